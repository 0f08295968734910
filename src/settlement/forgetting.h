/* Takes every mention of a place out of a settlement that the caller may change. */
#pragma once

#include "settlement/settlement.h"

typedef enum
{
  TS_FORGET_REPLACED, /* another takes its id, which a hook may go on mentioning */
  TS_FORGET_REMOVED,
  TS_FORGET_HIDDEN, /* nothing may hint that it was there, and nothing is written again */
} TsForgetting;

/* Leaves blank what ts_prose_fill() should write again. The place itself stays. */
void ts_settlement_forget (TsSettlement *self, guint id, TsForgetting how);
