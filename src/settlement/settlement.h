/* A settlement: its places, its people and its history. Immutable: a change returns a new one, so
 * undo is keeping the old. rolling.h makes one, and editing.h changes it. */
#pragma once

#include "settlement/lexicon.h"
#include "settlement/people/person.h"
#include "settlement/table-set.h"

#define TS_MAX_PLACES 500
#define TS_MAX_PEOPLE 2000
#define TS_MAX_TIES 5000
#define TS_MAX_FACTIONS 100
#define TS_MAX_NEIGHBOURS 20
#define TS_MAX_ROADS 6
#define TS_MAX_KM 100000
#define TS_MAX_EVENTS 5000
#define TS_MAX_YEAR 100000

typedef enum
{
  TS_ORIGIN_ROLLED,
  TS_ORIGIN_INCLUDED,
  TS_ORIGIN_LANDMARK,
  TS_ORIGIN_CUSTOM,
} TsOrigin;

extern const char *const ts_origin_names[];

/* The kinds of thing that a settlement lists. The struct of each begins with its id, and then with
 * is_locked and is_secret. */
typedef enum
{
  TS_KIND_TOWN, /* the settlement itself, whose id is 0 */
  TS_KIND_PLACE,
  TS_KIND_EVENT,
  TS_KIND_PERSON,
  TS_KIND_TIE,
  TS_KIND_FACTION,
  TS_KIND_RUMOUR,
  TS_KIND_NEIGHBOUR,
  TS_KIND_STREET,
  TS_KIND_MAP_NAME,
} TsKind;

#define TS_N_KINDS (TS_KIND_MAP_NAME + 1)

typedef struct
{
  TsKind kind;
  guint id;
} TsThing;

/* Each text of a settlement is found by a part, and the id of a thing of that part's kind. The
 * numbers are in the window's actions, so new parts go last. */
typedef enum
{
  TS_PART_NAME,
  TS_PART_OWNER, /* this and the next two are the keeper's, found by the place's id */
  TS_PART_ROLE,
  TS_PART_TRAIT,
  TS_PART_WHY,
  TS_PART_HOOK,
  TS_PART_NOTES,
  TS_PART_ENTRY, /* a plain string, with no TsText */
  TS_PART_EVENT,
  TS_PART_TOWN_NAME,
  TS_PART_TOWN_NOTES,
  TS_PART_STOCK,
  TS_PART_CAUSE,
  TS_PART_PERSON_NAME,
  TS_PART_PERSON_ROLE,
  TS_PART_PERSON_TRAIT,
  TS_PART_PERSON_LOOK,
  TS_PART_PERSON_WANTS,
  TS_PART_PERSON_NOTES,
  TS_PART_TIE,
  TS_PART_FACTION_NAME,
  TS_PART_FACTION_AIM,
  TS_PART_RUMOUR,
  TS_PART_NEIGHBOUR_NAME,
  TS_PART_STREET_NAME,
  TS_PART_MAP_NAME,
} TsPart;

#define TS_N_PARTS (TS_PART_MAP_NAME + 1)

/* Its strings are GRefStrings. */
typedef struct
{
  guint id; /* from 1, and never used again within a settlement */
  gboolean is_locked;
  gboolean is_secret;
  TsText name, why, hook, notes;
  TsText stock; /* a line for each item: stock.h */
  guint keeper; /* who is here. Only the players' version may have none */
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
  gboolean is_essential;  /* came from Add Essentials */
  gboolean is_discovered; /* the players have come across it */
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
  TS_EVENT_NEWS, /* happened while time passed, and so is never written again */
} TsEventKind;

extern const char *const ts_event_kind_names[];

typedef struct
{
  guint id;
  gboolean is_locked;
  gboolean is_secret;
  TsText text;
  TsText cause; /* of news: what was already true, for the game master alone */
  guint year;
  guint month; /* from 1, or 0 if only the year is told */
  TsEventKind kind;
  guint place; /* the id of the place that opens or is taken in, or else 0 */
  gboolean is_discovered;
} TsEvent;

/* What is said at a place where people gossip. */
typedef struct
{
  guint id;
  gboolean is_locked;
  gboolean is_secret;
  TsText text;
  guint place;
  gboolean is_true;

  /* What it claims, so that it goes when that changes: that other is this to person, or else that
   * the place called subject has the hook with this pattern. */
  TsTieKind claim;
  guint person, other;
  guint subject;
  guint32 pattern;
} TsRumour;

typedef struct
{
  guint id;
  gboolean is_locked;
  gboolean is_secret;
  TsText name;
  TsSize size;
  guint km;
  guint bearing; /* in degrees, clockwise from north */
  guint64 seed;
  gboolean is_origin; /* this settlement was rolled as its neighbour, so a road must lead there */
} TsNeighbour;

typedef struct
{
  guint id; /* its index, from 1 */
  gboolean is_locked;
  gboolean is_secret;
  TsText name;
} TsStreet;

typedef enum
{
  TS_NAMED_DISTRICT,
  TS_NAMED_GATE,
  TS_NAMED_WATER,
  TS_NAMED_CITADEL, /* this and the next are blocks */
  TS_NAMED_CLOSE,
} TsNamed;

extern const char *const ts_named_names[];

/* The name of something else on the map. */
typedef struct
{
  guint id;
  gboolean is_locked;
  gboolean is_secret;
  TsText name;
  TsNamed what;
  guint index; /* in the plan's list of such things */
} TsMapName;

typedef struct
{
  guint lot;
  TsDate since;
} TsRuin;

#define TS_N_RINGS 3

/* As an era: it is never built. */
#define TS_NEVER_BUILT ((TsSize) TS_N_SIZES)

/* The sizes at which a settlement builds each wall and its citadel, unless the user chooses. */
extern const TsSize ts_usual_wall_eras[TS_N_RINGS];
#define TS_USUAL_CITADEL_ERA TS_SIZE_SMALL_CITY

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
  TsLexicon *lexicon; /* the voice for its tone and culture */
  TsTone tone;
  const char *culture; /* interned. The lexicon may lack it, if it was somebody else's own */
  TsSize size;
  TsSize first_size; /* at which it was rolled, before any growth */
  guint population;
  guint64 seed;
  TsTerrain terrain;
  TsLand land;
  guint n_roads;                /* that the user asked for, or 0 */
  TsSize wall_eras[TS_N_RINGS]; /* never falling */
  TsSize citadel_era;
  gboolean is_for_players; /* it came from players.h, and has no dice to tell of */
  TsText name;
  TsText notes;
  TsEra eras[TS_N_SIZES]; /* up to size */
  guint month;            /* of today, from 1 */
  TsDate news_since;      /* the date before time last passed, or 0 */
  guint ruler;            /* who is here. Only the players' version may have none */

  GArray *places;     /* TsPlace, in the order they were rolled or added */
  GArray *history;    /* TsEvent, by date. The user's own may lie in the future */
  GArray *people;     /* TsPerson, the dead too */
  GArray *ties;       /* TsTie */
  GArray *factions;   /* TsFaction */
  GArray *rumours;    /* TsRumour */
  GArray *neighbours; /* TsNeighbour: one for each road out, once there is a plan */

  /* These come and go with the plan. */
  struct _TsPlan *plan; /* NULL until map/siting.h gives it one */
  guint layout;         /* how often it was given a new layout */
  GArray *streets;      /* TsStreet */
  GArray *street_ids; /* guint, for each of the plan's stretches of street. Shared: never changed */
  GArray *map_names;  /* TsMapName */
  GArray *derelict;   /* guint: the lots that the user marked as ruins, where nobody lives */
  GArray *ruins;      /* TsRuin: houses that have burnt and are not yet rebuilt */
  struct _TsFolk *folk; /* what the census is made from */

  guint last_id;
  guint last_event_id;
  guint last_person_id;
  guint last_other_id; /* of ties, factions, rumours, neighbours and names on the map */
  guint n_changes;     /* how often anything was rolled again or added, so that each time differs */
} TsSettlement;

/* With nothing in it, for a reader to fill. */
TsSettlement *ts_settlement_new (TsTableSet *tables, TsLexicon *lexicon);

/* The caller may change the copy until it shares it. */
TsSettlement *ts_settlement_copy (const TsSettlement *self);
TS_DECLARE_REF_FUNCS (TsSettlement, ts_settlement)

/* Replaces *self with what was made from it, which may be NULL. */
void ts_settlement_step (TsSettlement **self, TsSettlement *next);

/* Things of any kind but the town. Adding to a list moves its items. */
GArray *ts_settlement_get_list (const TsSettlement *self, TsKind kind);
guint ts_settlement_get_id (const TsSettlement *self, TsKind kind, guint index);
gpointer ts_settlement_find (const TsSettlement *self, TsThing thing); /* NULL if there is none */

/* Takes a thing out of its list, and does no more: see forgetting.h. */
void ts_settlement_drop (TsSettlement *self, TsThing thing);

/* NULL if there is no such thing. */
gboolean *ts_settlement_find_lock (const TsSettlement *self, TsThing thing);
gboolean *ts_settlement_find_secrecy (const TsSettlement *self, TsThing thing);

/* Only places, people and events can be discovered. NULL for anything else. */
gboolean ts_kind_can_be_discovered (TsKind kind);
gboolean *ts_settlement_find_discovery (const TsSettlement *self, TsThing thing);
gboolean ts_settlement_is_discovered (const TsSettlement *self, TsThing thing);

/* The keeper of a locked place is locked too. */
gboolean ts_settlement_is_locked (const TsSettlement *self, TsThing thing);
gboolean ts_settlement_is_secret (const TsSettlement *self, TsThing thing);

TsPlace *ts_settlement_get_place (const TsSettlement *self, guint index);
TsEvent *ts_settlement_get_event (const TsSettlement *self, guint index);
TsPerson *ts_settlement_get_person (const TsSettlement *self, guint index);

/* NULL if there is none with this id. */
TsPlace *ts_settlement_find_place (const TsSettlement *self, guint id);
TsEvent *ts_settlement_find_event (const TsSettlement *self, guint id);
TsPerson *ts_settlement_find_person (const TsSettlement *self, guint id);
TsFaction *ts_settlement_find_faction (const TsSettlement *self, guint id);

/* The tie between two people, and the place that a person keeps; or NULL. */
TsTie *ts_settlement_find_tie (const TsSettlement *self, guint person, guint other);
TsPlace *ts_settlement_find_kept_place (const TsSettlement *self, guint person);

/* Texts */

TsKind ts_part_get_kind (TsPart part);

/* The part that holds the name of such a thing, or else its one text. */
TsPart ts_kind_get_name_part (TsKind kind);

/* One line, which cannot be empty. */
gboolean ts_part_is_name (TsPart part);

/* Turns a keeper's part and a place's id into the person's own. */
void ts_settlement_resolve (const TsSettlement *self, TsPart *part, guint *id);
TsText *ts_settlement_find_text (const TsSettlement *self, TsPart part, guint id);

/* As it reads, with every mention filled in. Empty if there is no such text. */
char *ts_settlement_dup_text (const TsSettlement *self, TsPart part, guint id);
char *ts_settlement_dup_name (const TsSettlement *self, TsThing thing);

/* for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);) gives each text once. */
typedef struct
{
  TsPart part;
  TsThing thing;
  TsText *text;
  guint next; /* the index of the next thing */
} TsTextIter;

gboolean ts_settlement_next_text (const TsSettlement *self, TsTextIter *iter);

/* Time */

/* The size that the settlement had in this year. */
TsSize ts_settlement_find_era (const TsSettlement *self, guint year);
guint ts_settlement_get_today (const TsSettlement *self); /* the year */
TsDate ts_settlement_get_date (const TsSettlement *self);
guint ts_settlement_get_age (const TsSettlement *self, const TsPerson *person);

/* An event that has only a year counts as in its first month. */
TsDate ts_event_get_date (const TsEvent *self);

/* Places */

/* As lists and pins show it. Secret places come last, so that the players' version has the same
 * numbers and no gaps. */
guint ts_settlement_get_number (const TsSettlement *self, const TsPlace *place);

/* The places (TsPlace), by number. */
GPtrArray *ts_settlement_list_places (const TsSettlement *self);

/* How many places have this one's entry, itself included. */
guint ts_settlement_count_namesakes (const TsSettlement *self, const TsPlace *place, TsSize era);

/* How many walls it had at this size. */
guint ts_settlement_count_walls (const TsSettlement *self, TsSize size);

/* The bits of its terrain and its land, to set against a text's unfit. */
guint ts_settlement_get_ground (const TsSettlement *self);

/* Takes the voice of these words that suits its tone and culture. */
void ts_settlement_use_words (TsSettlement *self, TsLexicon *lexicon);
