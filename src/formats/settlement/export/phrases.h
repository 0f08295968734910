/* The phrases about a settlement that the window and the handouts share. They are translated. */
#pragma once

#include "settlement/people/census.h"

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

/* "March", for 3. */
char *ts_month_describe (guint month);

/* "March, year 105", or for a month of 0 "Year 105". */
char *ts_date_describe (guint year, guint month);
char *ts_settlement_describe_date (const TsSettlement *settlement);

/* "reeve, aged 52". */
char *ts_person_describe (const TsPerson *person, const TsSettlement *settlement);

/* "Mara Oddy (52), weaver". */
char *ts_resident_describe (const TsResident *resident);

/* "Village, 14 km north-east". */
char *ts_neighbour_describe (const TsNeighbour *neighbour);

/* "Gaining ground". */
const char *ts_faction_describe_strength (const TsFaction *faction);
