/* A rolled settlement. Immutable: a change returns a new one, so undo is keeping the old. */
#pragma once

#include "settlement/table-set.h"

typedef enum
{
  TS_ORIGIN_ROLLED,
  TS_ORIGIN_INCLUDED,
  TS_ORIGIN_LANDMARK,
} TsOrigin;

typedef struct
{
  guint id;    /* from 1, and never used again within a settlement */
  char *entry; /* a GRefString */
  TsSize table;
  TsOrigin origin;
  TsSize era;  /* the size whose dice or rules brought it in */
  guint face;  /* 0 unless rolled */
  guint total; /* the face plus the bonus */
} TsPlace;

typedef struct
{
  TsTableSet *tables;
  TsSize size;
  guint population;
  guint64 seed;
  GArray *places; /* TsPlace, in the order they were rolled or added */
  guint last_id;
} TsSettlement;

typedef struct
{
  TsSize size;
  guint64 seed;
  guint population;    /* 0 to roll it */
  const GArray *rolls; /* optional, guint: the first faces, as from real dice */
} TsRollOptions;

/* An entry that may be added by hand. The text belongs to the settlement's tables. */
typedef struct
{
  const char *entry;
  TsSize table;
  TsOrigin origin;
} TsOffer;

/* Fails, with TS_ERROR_USAGE, only over a population or rolls that were given. */
TsSettlement *ts_settlement_roll (TsTableSet *tables, const TsRollOptions *options, GError **error);
TsSettlement *ts_settlement_ref (TsSettlement *self);
void ts_settlement_unref (TsSettlement *self);

const TsPlace *ts_settlement_get_place (const TsSettlement *self, guint index);

/* TsOffer, in the order of the tables, each text once. */
GArray *ts_settlement_list_offers (const TsSettlement *self);

/* Adds the entry on offer that has this text, in any letter case. */
TsSettlement *ts_settlement_include (const TsSettlement *self, const char *entry, GError **error);

/* The place with exactly this text that was added by hand, or NULL. */
const TsPlace *ts_settlement_find_included (const TsSettlement *self, const char *entry);
TsSettlement *ts_settlement_remove (const TsSettlement *self, guint id);

/* How many places have this one's entry, itself included. */
guint ts_settlement_count_namesakes (const TsSettlement *self, const TsPlace *place);

/* The TsPlaces that one table gave, by their number in it, so that namesakes stand together. */
GPtrArray *ts_settlement_list_table (const TsSettlement *self, TsSize table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsSettlement, ts_settlement_unref)
