/* What the parts of landscape.c share. A site is first drawn with its water running straight along
 * x, at y = shore. Bending it all together keeps a road that runs beside the water out of it. Last
 * of all it is turned to its flow. */
#pragma once

#include "settlement/map/landscape.h"

/* Lines run a little past the edge of the plan, so that they cross it. */
#define TS_SKETCH_REACH (TS_PLAN_RADIUS * 0.97)
#define TS_N_WAVES 4

typedef struct
{
  double heights[TS_N_WAVES];
  double rates[TS_N_WAVES];
  double phases[TS_N_WAVES];
} TsWaves;

typedef struct
{
  TsLandscape *land;
  TsRandom *random;
  TsWaves bends;
  double bays[2]; /* how far the shore curves out to sea, upstream and downstream */
  double bay_width;
  double inlet; /* the depth of an estuary */
  double inlet_at;
  double calm; /* the shore is straight for about this far each way */
  double shore;
  double half; /* of a river's width */
  double mirror;

  /* Where each spoke of the rings enters the water, and leaves it. */
  double wet_from[TS_RING_POINTS];
  double wet_to[TS_RING_POINTS];
} TsSketch;

TsWaves ts_waves_make (TsRandom *random, double length, double height, double falloff);

/* 0 at 0. */
double ts_waves_at (const TsWaves *self, double x);

TsVec ts_sketch_bend (const TsSketch *self, double x, double y);

/* In this order. Those that return a number count what is amiss, for which the site is redrawn. */
void ts_sketch_draw_water (TsSketch *self);
void ts_sketch_raise_hills (TsSketch *self);
guint ts_sketch_draw_highways (TsSketch *self, guint n_roads);
void ts_sketch_sound_water (TsSketch *self);
guint ts_sketch_draw_rings (TsSketch *self);
void ts_sketch_draw_bridges (TsSketch *self);
void ts_sketch_flood (TsSketch *self);

/* To the nearest wall that is built. */
double ts_sketch_get_wall_distance (const TsSketch *self, TsVec point);

/* Finer near the middle, which is seen at the largest scale. */
static inline double
ts_sketch_get_step (double distance)
{
  return 7 + fabs (distance) / 55;
}

static inline GArray *
ts_line_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TsVec));
}

static inline void
ts_line_append (GArray *line, TsVec point)
{
  g_array_append_val (line, point);
}

static inline void
ts_line_append_reversed (GArray *line, const GArray *other)
{
  for (guint i = other->len; i-- > 0;)
    ts_line_append (line, TS_POINT (other, i));
}
