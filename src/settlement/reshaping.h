/* What a game master changes of a settlement's site. Each returns a new settlement. */
#pragma once

#include "settlement/settlement.h"

typedef struct
{
  gboolean has_walls; /* without this and the next, the size decides */
  gboolean has_citadel;
  guint n_walls; /* up to TS_N_RINGS, by the present size. Growth then builds no more */
  gboolean citadel;
} TsDefences;

/* These three leave it without a plan. Texts that would be untrue there are written again, unless
 * the user wrote or locked them. A number of roads runs up to TS_MAX_ROADS, and 0 leaves it to the
 * site. */
TsSettlement *ts_settlement_set_terrain (const TsSettlement *self, TsTerrain terrain);
TsSettlement *ts_settlement_set_land (const TsSettlement *self, TsLand land);
TsSettlement *ts_settlement_set_roads (const TsSettlement *self, guint n_roads);

/* The plan stays, and the history tells of them anew. What is not given stays as it is. */
TsSettlement *ts_settlement_set_defences (const TsSettlement *self, TsDefences defences);

/* For words still to come. */
TsSettlement *ts_settlement_set_voice (const TsSettlement *self, TsTone tone, const char *culture);

/* Marks the house on a lot as a ruin, or as whole again. Those who lived there move. */
TsSettlement *ts_settlement_set_derelict (const TsSettlement *self, guint lot,
                                          gboolean is_derelict);
gboolean ts_settlement_is_derelict (const TsSettlement *self, guint lot);

/* For a settlement that the caller may change: sets only the eras. */
void ts_settlement_date_defences (TsSettlement *self, TsDefences defences);
