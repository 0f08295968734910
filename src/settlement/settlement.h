/* A settlement: its places, its people and its history. Immutable: a change returns a new one, so
 * undo is keeping the old. rolling.h makes one, and editing.h changes it. */
#pragma once

#include "settlement/lexicon.h"
#include "settlement/table-set.h"

#define TS_MAX_PLACES 500
#define TS_MAX_EVENTS 1000
#define TS_MAX_YEAR 100000

typedef enum
{
  TS_ORIGIN_ROLLED,
  TS_ORIGIN_INCLUDED,
  TS_ORIGIN_LANDMARK,
  TS_ORIGIN_CUSTOM,
} TsOrigin;

extern const char *const ts_origin_names[];

/* Words that may mention the town, its places and their owners. mentions.h has the notation. */
typedef struct
{
  char *source;     /* a GRefString; NULL is empty */
  guint32 pattern;  /* which line of the lexicon it came from, so that none is used twice */
  guint8 unfit;     /* a bit for each TsTerrain on which it would be untrue */
  guint8 is_edited; /* the user's own, and so never written over unasked */
  guint8 is_loose;  /* true of whichever other place it mentions */
} TsText;

/* Each text of a settlement is found by a part and an id. */
typedef enum
{
  /* With a place's id. */
  TS_PART_NAME,
  TS_PART_OWNER,
  TS_PART_ROLE, /* "innkeeper" */
  TS_PART_TRAIT,
  TS_PART_WHY,
  TS_PART_HOOK,
  TS_PART_NOTES,
  TS_PART_ENTRY,

  TS_PART_EVENT, /* with an event's id */

  /* With the id 0. */
  TS_PART_TOWN_NAME,
  TS_PART_TOWN_NOTES,
} TsPart;

#define TS_N_PLACE_TEXTS (TS_PART_NOTES + 1)

/* Its strings are GRefStrings. */
typedef struct
{
  guint id; /* from 1, and never used again within a settlement */
  char *entry;
  char *trade;  /* the key of its TsTrade, or empty if the lexicon knows none like it */
  char *noun;   /* what prose calls it: "tavern" */
  TsSize table; /* means nothing for TS_ORIGIN_CUSTOM */
  TsOrigin origin;
  TsSize era;     /* the size whose dice or rules brought it in */
  TsSize founded; /* the size at which the history says it opened */
  guint year;
  guint face;  /* 0 unless rolled */
  guint total; /* the face plus the bonus */
  TsSite site;
  TsBuildingLook look;
  guint lot; /* its spot in the plan, from 1: one of these is set once there is a plan */
  guint block;
  gboolean is_locked;
  gboolean is_secret;
  gboolean is_essential; /* came from Add Essentials */
  TsText texts[TS_N_PLACE_TEXTS];
} TsPlace;

typedef enum
{
  TS_EVENT_FOUNDING,
  TS_EVENT_GROWTH,
  TS_EVENT_WALL,
  TS_EVENT_CITADEL,
  TS_EVENT_ENCLOSURE, /* a wall takes in a place that stood outside */
  TS_EVENT_OPENING,
  TS_EVENT_INCIDENT,
  TS_EVENT_RECENT,
  TS_EVENT_CUSTOM,
} TsEventKind;

extern const char *const ts_event_kind_names[];

typedef struct
{
  guint id;
  guint year;
  TsEventKind kind;
  guint place; /* the id of the place that opens or is taken in, or else 0 */
  TsText text;
} TsEvent;

/* The years for which a settlement had one size. */
typedef struct
{
  guint first_year;
  guint last_year; /* of the present size, this is today */
  guint population;
} TsEra;

typedef struct
{
  TsTableSet *tables;
  TsLexicon *lexicon;
  TsSize size;
  TsSize first_size; /* at which it was rolled, before any growth */
  guint population;
  guint64 seed;
  TsTerrain terrain;
  struct _TsPlan *plan; /* NULL until map/siting.h gives it one */
  guint layout;         /* how often it was given a new layout */
  TsText name;
  TsText notes;
  TsEra eras[TS_N_SIZES]; /* up to size */
  GArray *places;         /* TsPlace, in the order they were rolled or added */
  GArray *history;        /* TsEvent, by year */
  guint last_id;
  guint last_event_id;
  guint n_changes; /* how often anything was rolled again or added, so that each time differs */
} TsSettlement;

/* With no places and no history, for a reader to fill. */
TsSettlement *ts_settlement_new (TsTableSet *tables, TsLexicon *lexicon);

/* The caller may change the copy until it shares it. */
TsSettlement *ts_settlement_copy (const TsSettlement *self);
TS_DECLARE_REF_FUNCS (TsSettlement, ts_settlement)

TsPlace *ts_settlement_get_place (const TsSettlement *self, guint index);
TsEvent *ts_settlement_get_event (const TsSettlement *self, guint index);

/* NULL if there is none with this id. */
TsPlace *ts_settlement_find_place (const TsSettlement *self, guint id);
TsEvent *ts_settlement_find_event (const TsSettlement *self, guint id);
TsText *ts_settlement_find_text (const TsSettlement *self, TsPart part, guint id);

/* As it reads, with every mention filled in. Empty if there is no such text. */
char *ts_settlement_dup_text (const TsSettlement *self, TsPart part, guint id);

/* The size that the settlement had in this year. */
TsSize ts_settlement_find_era (const TsSettlement *self, guint year);
guint ts_settlement_get_today (const TsSettlement *self);

/* How many places have this one's entry, itself included. */
guint ts_settlement_count_namesakes (const TsSettlement *self, const TsPlace *place, TsSize era);

/* Whether any of the place's texts holds each word of the query, whatever the case and accents. */
gboolean ts_settlement_place_matches (const TsSettlement *self, const TsPlace *place,
                                      const char *query);

/* Whether the history has a settlement of this size build a wall. */
gboolean ts_size_builds_wall (TsSize size);

void ts_text_set_source (TsText *self, const char *source);
void ts_text_clear (TsText *self);
