/* What the players may know of a settlement. */
#pragma once

#include "settlement/settlement.h"

/* Without hooks, notes, secret places, and any text that speaks of one or of its owner. */
TsSettlement *ts_settlement_for_players (const TsSettlement *self);
