/* The large curves of a site, which come before any street: water, highways and the walls' rings.
 * Every line is a GArray of TsVec. */
#pragma once

#include "settlement/map/chance.h"
#include "settlement/map/plan.h"

/* A lane runs this far inside each wall, and another outside. */
#define TS_WALL_STRIP 8.5

#define TS_RING_POINTS 120

typedef struct
{
  TsTerrain terrain;
  double flow;         /* an angle */
  GArray *water;       /* an outline; empty on dry land */
  GArray *wetland;     /* the outline of the water with its banks, up to the quays */
  GPtrArray *quays;    /* lines */
  GPtrArray *highways; /* lines; each but the first starts just across an earlier one */
  GArray *spoke;       /* a lane that leads into a lake, which gives its shore something to cross */
  double radii[TS_N_RINGS][TS_RING_POINTS];
  double scale; /* of the rings: 1 for TS_MAX_LOTS */
} TsLandscape;

/* turn is in degrees, clockwise. */
void ts_landscape_init (TsLandscape *self, TsTerrain terrain, double scale, int turn,
                        TsRandom *random);
void ts_landscape_clear (TsLandscape *self);

gboolean ts_landscape_is_wet (const TsLandscape *self, TsVec point);

/* How far outside a ring the point lies, and so negative inside it. */
double ts_landscape_past_ring (const TsLandscape *self, guint ring, TsVec point);
guint ts_landscape_get_zone (const TsLandscape *self, TsVec point);

/* The outline of a ring, moved outward by this much. */
GArray *ts_landscape_trace_ring (const TsLandscape *self, guint ring, double offset);

#define TS_POINTS(line) ((const TsVec *) (gconstpointer) (line)->data), (line)->len
