/* Says what a happening has changed, for the game master. */
#pragma once

#include "settlement/settlement.h"

/* A translated line for each change; empty if there is none. */
char *ts_changes_describe (const TsSettlement *before, const TsSettlement *after);
