/* Makes up a name that sounds like some others. */
#pragma once

#include "base/random.h"

/* samples are TsWordLine. NULL if there are none. It is one of them only if they allow no other. */
char *ts_name_coin (const GArray *samples, TsRandom *random);
