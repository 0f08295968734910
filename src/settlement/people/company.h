/* Who is at a tavern tonight. */
#pragma once

#include "settlement/people/census.h"

/* Whether people gather there, and so whether it has company and rumours. */
gboolean ts_place_has_gossip (const TsPlace *self, const TsSettlement *town);

/* TsResident: some notables who are no secret, and some who live nearby. They are the same for the
 * same month and night, which counts from 0. Empty for a place where nobody gathers. */
GArray *ts_census_list_company (TsCensus *self, const TsPlace *place, guint night);
