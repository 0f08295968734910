/* Makes plans on a worker, one at a time, and keeps the last. */
#pragma once

#include "settlement/map/siting.h"

typedef struct _TsPlanMaker TsPlanMaker;

/* Called on the main thread when a plan is ready. */
typedef void (*TsPlannedFunc) (gpointer user_data);

TsPlanMaker *ts_plan_maker_new (TsPlannedFunc planned, gpointer user_data);

/* Waits for nothing. A plan in the making is thrown away. */
void ts_plan_maker_free (TsPlanMaker *self);

/* The last plan, if it is the one that this town would get. */
TsPlan *ts_plan_maker_peek (TsPlanMaker *self, const TsSettlement *town);

/* Does nothing while another plan is being made: ask again when that is ready. */
void ts_plan_maker_start (TsPlanMaker *self, TsSettlement *town);

/* Blocks until ts_plan_maker_peek() has this town's plan. */
void ts_plan_maker_finish (TsPlanMaker *self, TsSettlement *town);
