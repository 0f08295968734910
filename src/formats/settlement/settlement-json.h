/* Settlements and tables as the JSON that scripts rely on. Each adds members to an open object. */
#pragma once

#include "settlement/settlement.h"
#include "json/write.h"

/* What depends on a map is null if it has none. */
void ts_json_put_settlement (JsonBuilder *builder, const TsSettlement *settlement,
                             gboolean with_census);

/* The parts of that which a .settlement file shares: "eras", and all of a place but its words. */
void ts_json_put_eras (JsonBuilder *builder, const TsSettlement *settlement);
void ts_json_put_place_roll (JsonBuilder *builder, const TsPlace *place);

/* "tables" and "rules", which are empty for a NULL set. */
void ts_json_put_table_set (JsonBuilder *builder, const TsTableSet *set);
