/* Gives a settlement its map, and each place a spot on it. Each change returns a new settlement. */
#pragma once

#include "settlement/map/plan.h"
#include "settlement/settlement.h"

/* The plan that this settlement would get. Making it is slow: a window does that on a worker. */
TsPlanRequest ts_settlement_get_plan_request (const TsSettlement *self);
TsPlan *ts_settlement_make_plan (const TsSettlement *self);

/* With every place sited on that plan, and all that ts_settlement_inhabit() gives. Quick. */
TsSettlement *ts_settlement_set_plan (const TsSettlement *self, TsPlan *plan);

/* Both steps, or a new reference if it has a plan already. */
TsSettlement *ts_settlement_with_map (const TsSettlement *self);

/* Keeps the places, and has no plan until it is given one. */
TsSettlement *ts_settlement_new_layout (const TsSettlement *self);

/* To a lot, counted from 1, as TsFeature has it. One that holds another place is refused. What was
 * written of where the place stands is dropped if it is no longer so. */
TsSettlement *ts_settlement_move_place (const TsSettlement *self, guint id, guint lot,
                                        GError **error);

/* To another spot that suits it, as from a list. Needs a plan. */
TsSettlement *ts_settlement_resite_place (const TsSettlement *self, guint id);

/* Of a place that has a spot. */
TsVec ts_place_get_position (const TsPlace *self, const TsPlan *plan);
guint ts_place_get_district (const TsPlace *self, const TsPlan *plan);

/* Drops what is written of where a place stands, if that is not so on the map. */
void ts_settlement_check_sites (TsSettlement *self);

/* For a settlement that the caller may change: sites each place that has no spot, if there is a
 * plan; and takes the plan away, with every spot. */
void ts_settlement_site_places (TsSettlement *self);
void ts_settlement_drop_plan (TsSettlement *self);

/* The same, and done by siting: gives a plan what it lacks of neighbours, street names, a census
 * and homes for the notables. */
void ts_settlement_inhabit (TsSettlement *self);
