/* Bounds on what slots can hold, found without playing. A flag is 0 or 1, and each text a number of
 * its own. */
#pragma once

#include "story/check/model.h"

typedef struct
{
  int low, high; /* low is above high while there is nothing */
} TsRange;

#define TS_ANY_RANGE ((TsRange){ -TS_MAX_INTEGER, TS_MAX_INTEGER })
#define TS_NO_RANGE ((TsRange){ TS_MAX_INTEGER, -TS_MAX_INTEGER })

/* A range that still grows after this many rounds is a counter's, and is opened up on that side. */
#define TS_PATIENT_ROUNDS 3

TsRange ts_range_only (TsValue value);
TsRange ts_range_unite (TsRange a, TsRange b);

/* slots has a range for each. */
TsRange ts_range_of (const TsRange *slots, const TsExpr *expr);
gboolean ts_ranges_allow (const TsRange *slots, const TsExpr *condition);

/* Lets the assigned slot hold the new values too. Returns whether it had to grow. */
gboolean ts_ranges_widen (TsRange *slots, const TsAssignment *assignment, gboolean patient);

/* For each slot, all that these TsAssignments can ever give it, in any order. */
TsRange *ts_ranges_survey (const TsModel *model, const GPtrArray *assignments);
