/* Finds whom a kind of happening could befall today, and draws among them. */
#pragma once

#include "base/random.h"
#include "settlement/time/kinds.h"

/* TsParties: all for whom its ground may hold. Their odds are still to be asked. */
GArray *ts_happening_kind_list_parties (const TsHappeningKind *self, const TsSettlement *town,
                                        TsRandom *random);

/* Gives them what is left to chance: luck, a neighbour and a buyer. */
void ts_parties_complete (TsParties *self, const TsSettlement *town, TsRandom *random);

/* One of the kinds that have a share, and its parties. NULL if this draw came to nothing. */
const TsHappeningKind *ts_happening_kind_draw (const TsSettlement *town, TsRandom *random,
                                               TsParties *parties);
