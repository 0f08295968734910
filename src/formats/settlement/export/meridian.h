/* Cuts a line or an outline where it crosses a line from north to south. */
#pragma once

#include "settlement/map/geometry.h"

/* Its parts, each a GArray of TsVec that lies on one side of x. An outline's are outlines too. */
GPtrArray *ts_cut_at_meridian (const TsVec *points, guint n, gboolean is_closed, double x);
