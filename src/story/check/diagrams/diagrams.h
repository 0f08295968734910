/* The search on binary decision diagrams. It holds all the states of a node as one diagram, and
 * takes an option from all of them at once, so its cost follows how tangled a story is and not how
 * many states it has. BuDDy keeps its diagrams in globals: only one thread of a process may be in
 * here. */
#pragma once

#include "story/check/reduction.h"
#include "story/check/verdict.h"
#include "story/check/walker.h"

typedef enum
{
  TS_DIAGRAMS_PROVE,
  TS_DIAGRAMS_ASSUME,  /* the same, but a number that has no bound may be kept to a range */
  TS_DIAGRAMS_COUNT,   /* only the number of states is wanted */
  TS_DIAGRAMS_SIZE_UP, /* only whether there are too many to list */
} TsDiagramsAim;

/* With no probes asked of the reduction it looks for everything, and otherwise only for those. If
 * slots are hidden it only rules things out. spreads are a guess at each slot's values. Takes what
 * it does from work. FALSE if no more work would help, because the diagrams are too large. */
gboolean ts_diagrams_search (const TsReduction *reduction, const TsSpread *spreads,
                             TsDiagramsAim aim, guint64 *work, TsVerdict *verdict);

/* parts.c. Tries to settle each open matter on only the few slots that bear on it. */
void ts_diagrams_search_parts (const TsModel *model, const TsSpread *spreads, TsDiagramsAim aim,
                               guint64 work, TsVerdict *verdict);
