/* Finds the whole names of the town and what is in it in what a user wrote, and makes
 * them mentions. The text reads the same afterwards. */
#pragma once

#include "settlement/settlement.h"

/* Every text that the user wrote or changed. */
void ts_settlement_link (TsSettlement *self);

/* One of them. */
void ts_settlement_link_text (TsSettlement *self, TsPart part, guint id);
