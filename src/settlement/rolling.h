/* The dice: rolling a settlement, growing it, and rolling parts of it again. Each returns a new
 * settlement, or NULL with TS_ERROR_USAGE or TS_ERROR_LIMIT in words fit to show. */
#pragma once

#include "settlement/reshaping.h"

/* What a settlement is like, besides its size. All zeros leave it to the rules. */
typedef struct
{
  TsTone tone;
  const char *culture; /* one that the lexicon has, or NULL */
  TsLand land;
  TsDefences defences;
  guint n_roads;
} TsCharacter;

typedef struct
{
  TsSize size;
  guint64 seed;
  guint population;    /* 0 to roll it */
  const GArray *rolls; /* optional, guint: the first faces, as from real dice */
  gboolean has_terrain;
  TsTerrain terrain;
  const char *name; /* NULL to roll it */
  TsCharacter character;
  const GPtrArray *unlike; /* optional: settlements whose lines and names it keeps off */

  /* Optional: the settlement whose neighbour this is, and how it looks from here. */
  const TsSettlement *origin;
  const TsNeighbour *way_back;
} TsRollOptions;

TsSettlement *ts_settlement_roll (TsTableSet *tables, TsLexicon *lexicon,
                                  const TsRollOptions *options, GError **error);

/* To the next size. People age, and the very old die. rolls is optional. */
TsSettlement *ts_settlement_grow (const TsSettlement *self, const GArray *rolls, GError **error);

/* A new die for a rolled place, and for any place new words; only its id stays. What the user
 * wrote of it moves to the settlement's notes, and a keeper whom the user wrote or locked stays in
 * town. A locked place is refused. */
TsSettlement *ts_settlement_reroll_place (const TsSettlement *self, guint id, GError **error);

/* Every place that is not locked, but for those that the user made up. The settlement keeps its
 * name. */
TsSettlement *ts_settlement_reroll_unlocked (const TsSettlement *self);

/* What real dice showed for the present size, in order, for the places that its dice gave. A place
 * whose face is the same stays as it is; changing a locked one is refused. */
TsSettlement *ts_settlement_set_rolls (const TsSettlement *self, const GArray *rolls,
                                       GError **error);

/* The faces (guint) that ts_settlement_set_rolls() would change. */
GArray *ts_settlement_list_rolls (const TsSettlement *self);

/* The month that it is when a settlement is rolled. */
guint ts_settlement_roll_month (const TsSettlement *self);

gboolean ts_settlement_check_population (const TsTableSet *tables, TsSize size, guint population,
                                         GError **error);
