/* Joins a plan's stretches into streets with names, and gives houses their addresses. */
#pragma once

#include "settlement/map/plan.h"
#include "settlement/prose/writer.h"

typedef struct
{
  guint stretch; /* the last, in the plan's streets */
  guint bearing;
} TsRoadOut;

/* TsRoadOut: the highways that reach the edge of the plan. */
GArray *ts_plan_list_roads_out (const TsPlan *plan);

/* From 0 to 180. */
guint ts_bearing_get_gap (guint a, guint b);

/* For the writer's town, which has a new plan and its neighbours. */
void ts_streets_name (TsWriter *writer);

/* Ids of streets, or 0 without a plan. A lot counts from 1. */
guint ts_settlement_get_lot_street (const TsSettlement *self, guint lot);
guint ts_place_get_street (const TsPlace *self, const TsSettlement *town);

/* "12 Eel Lane". Houses are numbered in the order in which they are built, so a number never
 * changes. A place with a block to itself has only the street. Empty without a plan. */
char *ts_settlement_dup_address (const TsSettlement *self, guint lot);
char *ts_place_dup_address (const TsPlace *self, const TsSettlement *town);
