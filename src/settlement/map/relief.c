/* Raises a site's hills. None reaches the water, which therefore lies level and lowest. */
#include "settlement/map/sketch.h"

#define CRAG_RADIUS 130
#define N_SOUNDINGS 150

typedef struct
{
  guint n_near; /* knolls, of a size that shows on a village's map */
  guint n_far;
  double steepness; /* height over radius */
} Relief;

static const Relief reliefs[TS_N_LANDS] = {
  [TS_LAND_FARMLAND] = { 0, 5, 0.025 }, [TS_LAND_HILLS] = { 9, 34, 0.17 },
  [TS_LAND_FOREST] = { 1, 10, 0.05 },   [TS_LAND_MARSH] = { 0, 0, 0 },
  [TS_LAND_DESERT] = { 2, 14, 0.05 },   [TS_LAND_SNOW] = { 3, 18, 0.09 },
};

static double
get_room (const TsLandscape *land, TsVec centre)
{
  double room =
      land->wetland->len > 0 ? ts_line_locate (TS_POINTS (land->water), centre, NULL) : G_MAXFLOAT;

  for (TS_EACH (const TsMere, mere, land->meres))
    room = fmin (room, ts_line_locate (TS_POINTS (mere->water), centre, NULL));
  return ts_landscape_is_wet (land, centre) ? 0 : room - 4;
}

static void
add_hill (TsSketch *self, TsVec centre, double radius, double steepness)
{
  double fitted = floor (MIN (radius, get_room (self->land, centre)));

  if (fitted > MAX (radius * 0.4, 45))
    TS_APPEND (self->land->hills, TsHill, centre, fitted, ceil (fitted * steepness));
}

/* The height on which the citadel will stand: inland, and just within the town that builds it. */
static void
add_summit (TsSketch *self)
{
  const TsLandscape *land = self->land;
  double reach = land->citadel_reach > 0 ? MAX (land->citadel_reach * 0.72, 95) : 210;
  double angle = -G_PI / 2 + (ts_random_chance (self->random, 0.5) ? 1 : -1) *
                                 ts_random_between (self->random, 0.45, 0.8);
  TsVec at = ts_vec_polar (angle, reach);

  add_hill (self, ts_sketch_bend (self, at.x, at.y),
            ts_random_between (self->random, 1.15, 1.5) * MAX (reach, 150), 0.24);
}

void
ts_sketch_raise_hills (TsSketch *self)
{
  const Relief *relief = &reliefs[self->land->kind];

  if (self->land->kind == TS_LAND_HILLS)
    add_summit (self);

  /* Round a spiral, which spreads them evenly. */
  for (guint i = 0; i < relief->n_near + relief->n_far; i++)
    {
      gboolean is_near = i < relief->n_near;
      double distance = is_near ? 110 + 330.0 * i / relief->n_near
                                : 560 + 1400.0 * (i - relief->n_near) / relief->n_far;
      double angle = i * 2.4 + ts_random_between (self->random, -0.9, 0.9);
      double radius = (55 + distance * 0.36) * ts_random_between (self->random, 0.75, 1.35);

      add_hill (self, ts_vec_polar (angle, distance), radius,
                relief->steepness * ts_random_between (self->random, 0.6, 1.2) *
                    (is_near ? 0.7 : 1));
    }
}

TsHill
ts_landscape_fit_crag (const TsLandscape *self, TsVec at)
{
  TsHill crag = { { round (at.x), round (at.y) } };
  double own = ts_hills_get_height (self->hills, at);

  /* A town with its back to the sea spreads further inland. */
  double reach = (self->terrain == TS_TERRAIN_COAST ? 1.5 : 1.25) * self->citadel_reach + 40;

  crag.radius = floor (CLAMP (get_room (self, crag.centre), 1, CRAG_RADIUS));
  for (guint i = 0; i < N_SOUNDINGS; i++)
    {
      TsVec point = ts_vec_polar (i * 2.4, reach * sqrt ((double) i / N_SOUNDINGS));
      double rest = fmax (1 - pow (ts_vec_distance (point, at) / crag.radius, 2), 0);

      /* The crag lifts what lies near it too. */
      crag.height = fmax (crag.height, ceil ((ts_hills_get_height (self->hills, point) - own) /
                                             fmax (1 - rest * rest, 0.4)));
    }
  return crag;
}

TsVec
ts_landscape_get_slope (const TsLandscape *self, TsVec point)
{
  TsVec slope = { 0 };

  for (TS_EACH (const TsHill, hill, self->hills))
    {
      TsVec away = ts_vec_sub (point, hill->centre);
      double square = hill->radius * hill->radius, rest = 1 - ts_vec_dot (away, away) / square;

      if (rest > 0)
        slope = ts_vec_step (slope, away, -4 * hill->height * rest / square);
    }
  return slope;
}
