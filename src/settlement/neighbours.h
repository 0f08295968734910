/* The settlements that the roads lead to. */
#pragma once

#include "settlement/prose/writer.h"

/* "north-east", as JSON has it. */
const char *ts_neighbour_get_direction (const TsNeighbour *self);

/* The same, translated. */
const char *ts_neighbour_get_direction_label (const TsNeighbour *self);

/* The neighbour as a settlement of its own, with this town's tables and words. It is the same each
 * time, and one of its roads leads back. It has no plan yet. The origin is refused. */
TsSettlement *ts_neighbour_roll (const TsNeighbour *self, const TsSettlement *town, GError **error);

/* By its name, whatever the letter case; or NULL. */
const TsNeighbour *ts_settlement_find_neighbour_called (const TsSettlement *self, const char *name);

/* Gives the writer's town, which has a new plan, one for each road out. Those that it had move to
 * the nearest roads. */
void ts_neighbours_follow_roads (TsWriter *writer);
