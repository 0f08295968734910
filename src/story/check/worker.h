/* The thorough search runs in a process of its own, which is this same program. So it can be
 * stopped at once, and if it runs out of memory nothing else is lost. */
#pragma once

#include "story/check/verdict.h"

typedef void (*TsVerdictFunc) (TsVerdict *verdict, gpointer data);

/* Goes on from a quick verdict, and blocks until the search is over. Calls on_progress, which may
 * be NULL, with each verdict on the way, and returns the last: NULL if there was none, or if
 * cancelled. question is the model's. */
TsVerdict *ts_worker_search (const TsModel *model, const TsVerdict *quick,
                             const TsQuestion *question, gboolean wants_count,
                             TsVerdictFunc on_progress, gpointer data, GCancellable *cancellable);
