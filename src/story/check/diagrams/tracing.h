/* Finds one play among all that the sets hold, by going back through the times that they grew. */
#pragma once

#include "story/check/diagrams/reach.h"

typedef struct _TsTracer TsTracer;

/* It is of no use once the search has spread again. */
TsTracer *ts_tracer_new (TsReachable *reach);
void ts_tracer_free (TsTracer *self);

/* When node first had one of these states, or G_MAXUINT if it has none. */
guint ts_tracer_find_time (const TsTracer *self, guint node, TsSet goal);

/* Adds to the verdict a route to a state of node in goal, and returns its last step: TS_SOMEHOW if
 * the sets broke down. node must have such a state. */
guint32 ts_tracer_trace (TsTracer *self, guint node, TsSet goal);

/* The same for a route that ends by taking move from one of sources, which all lead into goal
 * and are not all out of reach. */
guint32 ts_tracer_trace_move (TsTracer *self, const TsMove *move, TsSet sources, TsSet goal);

/* Adds one more move to the route that was last traced, from whose end it must lead into goal. */
guint32 ts_tracer_go_on (TsTracer *self, guint32 step, const TsMove *move, TsSet goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsTracer, ts_tracer_free)
