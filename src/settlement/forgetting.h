/* Takes every mention of a place out of a settlement that the caller may change. */
#pragma once

#include "settlement/settlement.h"

typedef enum
{
  TS_FORGET_REPLACED, /* another takes its id, which a hook may go on mentioning */
  TS_FORGET_REMOVED,
} TsForgetting;

/* Leaves blank what ts_prose_fill() should write again. What is typed or locked reads as it did.
 * The place itself stays. */
void ts_settlement_forget (TsSettlement *self, guint id, TsForgetting how);
