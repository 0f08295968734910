/* Which searches are tried, in what order, and for how long. Every limit is on work that is
 * counted, so a verdict is the same on every machine. */
#pragma once

#include "story/check/worker.h"

/* The most states that are listed one by one, unless the user says otherwise. */
#define TS_MAX_LISTED_STATES 2000000

/* Lists up to so many states, or with 0, as many as take a moment. NULL if cancelled. */
TsVerdict *ts_search_quickly (const TsModel *model, guint max_states, GCancellable *cancellable);

/* Goes on from a quick verdict. Only for a worker, since it cannot be stopped and no two can run in
 * one process. Calls on_progress after each stage, the last too. A story may be settled without its
 * states being counted, and wants_count is whether to spend time on that alone. */
void ts_search_thoroughly (const TsModel *model, TsVerdict *verdict, gboolean wants_count,
                           TsVerdictFunc on_progress, gpointer data);
