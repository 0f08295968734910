/* What can be told of calls and diverts from the links between passages alone. */
#pragma once

#include "story/check/model.h"

/* For each passage: whether a choice that returns can follow it, leaving aside what it calls. */
guint8 *ts_flow_find_returns (const TsModel *model);

/* NULL if diverts can never follow each other so often that play halts. Otherwise, for each
 * passage, 0; or a number that it shares with the rest of a circle of diverts that dice can end. To
 * count those would be to say that any reroll can go wrong a thousand times. */
guint32 *ts_flow_find_lucky_circles (const TsModel *model);
