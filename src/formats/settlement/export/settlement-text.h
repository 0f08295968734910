/* A settlement in words: the whole as plain text, and the phrases that the window shares with it.
 */
#pragma once

#include "settlement/settlement.h"

char *ts_settlement_to_text (const TsSettlement *settlement);

/* "Small Town on a river". */
char *ts_settlement_describe_kind (const TsSettlement *settlement);

/* Its entry, and whether it is a secret. */
char *ts_place_describe_kind (const TsPlace *place);

/* "Mara Oddy, innkeeper". */
char *ts_place_describe_owner (const TsPlace *place, const TsSettlement *settlement);

/* "Population 1,450". */
char *ts_settlement_describe_population (const TsSettlement *settlement);

/* The seed and the tables: what it takes to roll the same again. */
char *ts_settlement_describe_source (const TsSettlement *settlement);

/* "Hamlet table (7–12)", or "Landmarks". */
char *ts_table_describe (const TsTableSet *tables, TsSize table);

/* "Rolled 1 + 6 = 7", or how else the place came to be there. */
char *ts_place_describe_origin (const TsPlace *place);

/* "One of 2 in this settlement", or NULL for the only place of its name. */
char *ts_place_describe_namesakes (const TsPlace *place, const TsSettlement *settlement,
                                   TsSize era);
