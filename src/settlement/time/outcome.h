/* What the dice added after a happening: new names, hooks, wants, ties and members. It is kept so
 * that the happening reads the same when it happens again after another was dropped. */
#pragma once

#include "settlement/settlement.h"

/* No whole settlement: it has only the things of after that differ from before. */
TsSettlement *ts_outcome_new (const TsSettlement *before, const TsSettlement *after);

/* Fills the town's blanks from it, as far as that is still true. */
void ts_outcome_restore (const TsSettlement *self, TsSettlement *town);

/* Whether all that a text mentions exists, and with must_be_here has not died or left. */
gboolean ts_text_holds (const TsText *self, const TsSettlement *town, gboolean must_be_here);
