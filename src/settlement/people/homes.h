/* Where the notables live, in a settlement that the caller may change. */
#pragma once

#include "settlement/settlement.h"

/* If there is a plan, gives a house to each who has none that stands. A keeper lives over the shop,
 * and a spouse or a child with their family. */
void ts_settlement_house_people (TsSettlement *self);

/* After a place has moved from this lot, which may be 0: those who lived over it go along. */
void ts_settlement_move_household (TsSettlement *self, const TsPlace *place, guint from);
