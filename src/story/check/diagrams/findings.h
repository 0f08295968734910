/* Reads the sets into its verdict. */
#pragma once

#include "story/check/diagrams/tracing.h"

/* The options that are available, and routes to the nodes and probes that are reached. The search
 * need not have spread all the way, but no slot may be hidden. */
void ts_findings_add_routes (TsReachable *reach, TsTracer *tracer);

/* For a search that has spread all the way. Returns how many findings are new. */
guint ts_findings_rule_out (TsReachable *reach, gboolean *has_doubt);

/* For each kind of fault and each node, the states that are not sure to be free of it: that have no
 * choice, that cannot end, and that cannot win. NULL if the work ran out. */
TsSet *ts_findings_find_unsafe (TsReachable *reach);

#define ts_findings_unsafe(reach, unsafe, kind, node)                                              \
  (unsafe)[(gsize) (kind) * (reach)->model->n_nodes + (node)]

/* Replaces the verdict's faults. No slot may be hidden. */
void ts_findings_add_faults (TsReachable *reach, TsTracer *tracer, const TsSet *unsafe);
