/* Reads the sets into its verdict. */
#pragma once

#include "story/check/diagrams/tracing.h"

/* The options that are available, and routes to the nodes and probes that are reached. The search
 * need not have spread all the way, but no slot may be hidden. */
void ts_findings_add_routes (TsReachable *reach, TsTracer *tracer);

/* For a search that has spread all the way. Returns how many findings are new. */
guint ts_findings_rule_out (TsReachable *reach, gboolean *has_doubt);

/* For each kind of fault and each node, states that are sure to be free of it: that have a choice,
 * that can end, and that can win. Some may not be reached. NULL if the work ran out. */
TsSet *ts_findings_find_safe (TsReachable *reach, guint64 work);

#define ts_findings_safe(reach, safe, kind, node)                                                  \
  (safe)[(gsize) (kind) * (reach)->model->n_nodes + (node)]

/* Whether every state that the node is reached in is safe. */
gboolean ts_findings_is_safe (const TsReachable *reach, const TsSet *safe, TsFaultKind kind,
                              guint node);

/* ways.c. Replaces the verdict's faults. No slot may be hidden. */
void ts_findings_add_faults (TsReachable *reach, TsTracer *tracer, const TsSet *safe);
