/* Which of a plan's lots have a house on them. The census rests on this, so for a saved town it
 * must never give another answer. */
#pragma once

#include "settlement/map/plan.h"
#include "settlement/settlement.h"

/* A flag for each lot. The settlement must have a plan. */
guint8 *ts_settlement_find_built_lots (const TsSettlement *self, TsSize era);

/* The same for today, less the ruins. */
guint8 *ts_settlement_find_dwellings (const TsSettlement *self);
