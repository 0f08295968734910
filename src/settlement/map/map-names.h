/* The names of a plan's districts, gates, water, citadel and temple close. */
#pragma once

#include "settlement/prose/writer.h"

/* For the writer's town, which has a new plan, its streets and its neighbours. */
void ts_map_names_add (TsWriter *writer);

/* Writes those that are blank. */
void ts_map_names_fill (TsWriter *writer);

/* NULL, or an empty text, if that thing has no name. */
TsMapName *ts_settlement_find_map_name (const TsSettlement *self, TsNamed what, guint index);
char *ts_settlement_dup_map_name (const TsSettlement *self, TsNamed what, guint index);
