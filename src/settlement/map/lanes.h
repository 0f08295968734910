/* Finishes the streets that an era has laid, so that none runs on to nothing: one that nearly meets
 * another is joined to it, the way out of a gate is led round to a road, and any other ends at its
 * last door. */
#pragma once

#include "settlement/map/plan.h"

/* The part of a street that is there, as places on its line. */
typedef struct
{
  double from;
  double to;
} TsLaneSpan;

/* laid and built have a flag for each street and lot, and laid gains some. Returns a span for each
 * street. */
TsLaneSpan *ts_lanes_finish (const TsPlan *plan, guint8 *laid, const guint8 *built, guint n_walls);

/* The points of that part. */
GArray *ts_lanes_trace (const TsPlan *plan, const TsPlot *street, TsLaneSpan span);
