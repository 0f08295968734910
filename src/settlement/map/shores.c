/* Draws a site's river, coast or lake, and the bridges that a city adds. */
#include "settlement/map/sketch.h"

TsWaves
ts_waves_make (TsRandom *random, double length, double height, double falloff)
{
  TsWaves waves;

  for (guint i = 0; i < TS_N_WAVES; i++)
    {
      waves.heights[i] = height * ts_random_between (random, 0.55, 1.15);
      waves.rates[i] = 2 * G_PI / (length * ts_random_between (random, 0.8, 1.25));
      waves.phases[i] = ts_random_between (random, 0, 2 * G_PI);
      length /= 2.3;
      height *= falloff;
    }
  return waves;
}

double
ts_waves_at (const TsWaves *self, double x)
{
  double y = 0;

  for (guint i = 0; i < TS_N_WAVES; i++)
    y += self->heights[i] * (sin (x * self->rates[i] + self->phases[i]) - sin (self->phases[i]));
  return y;
}

static double
bell (double x, double width)
{
  return exp (-x * x / (width * width));
}

/* Level at x = 0, so that the road from the founding spot meets the water squarely. */
TsVec
ts_sketch_bend (const TsSketch *self, double x, double y)
{
  double shift = (ts_waves_at (&self->bends, x) - self->inlet * bell (x - self->inlet_at, 170)) *
                     (1 - bell (x, self->calm)) +
                 self->bays[x > 0] * (1 - bell (x, self->bay_width));

  return (TsVec){ x, self->mirror * (y + shift * bell (y - self->shore, 800)) };
}

/* A point this far to the side of the water's own line. */
static TsVec
beside_water (const TsSketch *self, double x, double offset)
{
  TsVec along = ts_vec_toward (ts_sketch_bend (self, x - 12, self->shore),
                               ts_sketch_bend (self, x + 12, self->shore));

  return ts_vec_place (ts_sketch_bend (self, x, self->shore), along, 0, offset * self->mirror);
}

static void
draw_river (TsSketch *self)
{
  TsLandscape *land = self->land;
  double half = ts_random_chance (self->random, 0.25) ? ts_random_between (self->random, 21, 30)
                                                      : ts_random_between (self->random, 9, 18);
  TsWaves swell = ts_waves_make (self->random, 700, 0.13, 0.6);
  g_autoptr (GArray) far_bank = ts_line_new ();

  self->shore = half + ts_random_between (self->random, 52, 80);
  self->bends = ts_waves_make (self->random, 1500, ts_random_between (self->random, 50, 150), 0.4);
  self->bends.heights[3] = 0.6;
  self->half = half;

  /* A town in a loop of its river. */
  if (land->habits.form == TS_FORM_ONE_BANK && ts_random_chance (self->random, 0.5))
    self->bays[0] = self->bays[1] = -ts_random_between (self->random, 220, 420);
  for (int side = -1; side <= 1; side += 2)
    {
      TsWaves ripple = ts_waves_make (self->random, 190, 0.9, 0.55);
      GArray *quay = ts_line_new ();

      for (double x = -TS_SKETCH_REACH; x < TS_SKETCH_REACH;)
        {
          double width = half * (1 + 0.4 * tanh (x / 700)) * (1 + fabs (x) / 2200) *
                         exp (ts_waves_at (&swell, x));

          ts_line_append (quay, beside_water (self, x, side * (width + 8)));
          ts_line_append (
              side < 0 ? land->water : far_bank,
              beside_water (self, x, side * (width + 1.6 * tanh (ts_waves_at (&ripple, x)))));
          x += ts_sketch_get_step (x);
        }
      g_ptr_array_add (land->quays, quay);
    }
  ts_line_append_reversed (land->water, far_bank);
  g_array_append_vals (land->wetland, TS_POINTS ((GArray *) land->quays->pdata[0]));
  ts_line_append_reversed (land->wetland, land->quays->pdata[1]);
}

/* How far a beach reaches from the quay. */
static double
get_beach (const TsWaves *ripple, double along, double from_centre)
{
  double rough = 0.5 + 0.5 * tanh (ts_waves_at (ripple, along));

  return 6 + rough * (7 + MIN (from_centre / 22, 45));
}

/* An open strand, a bay, a headland, a cove with one arm, or an estuary. */
static void
shape_coast (TsSketch *self)
{
  guint kind = ts_random_below (self->random, 5), side = ts_random_below (self->random, 2);
  double depth = ts_random_between (self->random, 200, 400);

  if (kind == 1)
    self->bays[0] = self->bays[1] = depth * 0.8;
  else if (kind == 2)
    self->bays[0] = self->bays[1] = -depth * 1.3;
  else if (kind == 3)
    {
      self->bays[side] = depth;
      self->bays[!side] = -depth / 3;
    }
  else if (kind == 4)
    {
      self->inlet = 150 + depth * 0.7;
      self->inlet_at = (side ? 1 : -1) * ts_random_between (self->random, 260, 380);
    }
  self->bay_width *= ts_random_between (self->random, 0.55, 0.9);
}

static void
draw_coast (TsSketch *self)
{
  TsLandscape *land = self->land;
  TsWaves ripple = ts_waves_make (self->random, 260, 0.7, 0.6);
  GArray *quay = ts_line_new ();

  self->shore = ts_random_between (self->random, 55, 80);
  self->bends = ts_waves_make (self->random, 1500, 75, 0.36);
  self->bends.heights[3] = 0.8;
  shape_coast (self);
  for (double x = -TS_SKETCH_REACH; x < TS_SKETCH_REACH;)
    {
      ts_line_append (quay, beside_water (self, x, 0));
      ts_line_append (land->water, beside_water (self, x, get_beach (&ripple, x, fabs (x))));
      x += ts_sketch_get_step (x) * 0.7;
    }
  g_ptr_array_add (land->quays, quay);
  g_array_append_vals (land->wetland, TS_POINTS (quay));
  for (int side = 1; side >= -1; side -= 2)
    {
      ts_line_append (land->water, ts_sketch_bend (self, side * TS_SKETCH_REACH, TS_SKETCH_REACH));
      ts_line_append (land->wetland,
                      ts_sketch_bend (self, side * TS_SKETCH_REACH, TS_SKETCH_REACH));
    }
}

static void
draw_lake (TsSketch *self)
{
  TsLandscape *land = self->land;
  double radius = ts_random_between (self->random, 150, 480);
  TsWaves ripple = ts_waves_make (self->random, 230, 0.6, 0.6);
  double lobes[4], phases[4], radii[200];
  GArray *quay = ts_line_new ();
  guint n = G_N_ELEMENTS (radii);
  double middle;

  for (guint k = 0; k < 4; k++)
    {
      lobes[k] = ts_random_between (self->random, 0.1, 0.24) / (1 + k * 0.75);
      phases[k] = ts_random_between (self->random, 0, 2 * G_PI);
    }
  for (guint i = 0; i < n; i++)
    {
      radii[i] = radius;
      for (guint k = 0; k < 4; k++)
        radii[i] += radius * lobes[k] * sin ((k + 2) * 2 * G_PI * i / n + phases[k]);
    }

  /* The first point is the one nearest the town. */
  self->shore = ts_random_between (self->random, 60, 80);
  middle = self->shore + radii[0];
  for (guint i = 0; i < n; i++)
    {
      double angle = 2 * G_PI * i / n;
      double beach = get_beach (&ripple, radius * (sin (angle) + 0.6 * cos (angle)),
                                radius * (1 - cos (angle)));

      ts_line_append (
          quay, ts_sketch_bend (self, radii[i] * sin (angle), middle - radii[i] * cos (angle)));
      ts_line_append (land->water, ts_sketch_bend (self, (radii[i] - beach) * sin (angle),
                                                   middle - (radii[i] - beach) * cos (angle)));
    }
  g_array_append_vals (land->wetland, TS_POINTS (quay));
  g_ptr_array_add (land->quays, quay);
  for (int i = -1; i < 100; i++)
    ts_line_append (land->spoke, ts_sketch_bend (self, 3 + 10 * sin (i / 5.0), i * 26.0));
}

static void
mark_far_bank (TsSketch *self)
{
  const GArray *near = self->land->quays->pdata[0], *far = self->land->quays->pdata[1];

  for (guint i = 0; i < near->len; i += 3)
    ts_line_append (self->land->far_bank, ts_vec_mix (TS_POINT (near, i), TS_POINT (far, i), 0.5));
  for (int side = 1; side >= -1; side -= 2)
    ts_line_append (self->land->far_bank,
                    ts_sketch_bend (self, side * TS_SKETCH_REACH, TS_SKETCH_REACH));
}

void
ts_sketch_draw_water (TsSketch *self)
{
  const TsLandscape *land = self->land;
  gboolean is_grid = land->habits.form == TS_FORM_GRID;

  self->calm = is_grid ? 520 : 130;
  self->bay_width = is_grid ? 900 : 400;
  if (land->terrain == TS_TERRAIN_RIVER)
    draw_river (self);
  else if (land->terrain == TS_TERRAIN_COAST)
    draw_coast (self);
  else if (land->terrain == TS_TERRAIN_LAKE)
    draw_lake (self);
  if (land->habits.form == TS_FORM_ONE_BANK)
    mark_far_bank (self);
}

/* The quays' points come in pairs, square across the river. */
static void
try_bridge (TsSketch *self, guint index, TsVec *last)
{
  TsVec from = ts_line_at (TS_POINTS ((GArray *) self->land->quays->pdata[0]), index + 0.5);
  TsVec to = ts_line_at (TS_POINTS ((GArray *) self->land->quays->pdata[1]), index + 0.5);
  GArray *line;

  if (ts_vec_distance (from, *last) < 150 + ts_vec_length (from) / 4 ||
      ts_landscape_get_zone (self->land, from) == TS_N_RINGS ||
      ts_landscape_get_zone (self->land, from) != ts_landscape_get_zone (self->land, to) ||
      ts_sketch_get_wall_distance (self, from) < 28 || ts_sketch_get_wall_distance (self, to) < 28)
    return;
  line = ts_line_new ();
  ts_line_append (line, ts_vec_mix (from, to, -0.01));
  ts_line_append (line, ts_vec_mix (from, to, 1.01));
  g_ptr_array_add (self->land->bridges, line);
  *last = from;
}

void
ts_sketch_draw_bridges (TsSketch *self)
{
  for (int way = -1; way <= 1 && self->land->terrain == TS_TERRAIN_RIVER; way += 2)
    {
      const GArray *quay = self->land->quays->pdata[0];
      TsVec last = TS_POINT (quay, quay->len / 2);

      for (guint i = quay->len / 2; i > 0 && i + 1 < quay->len; i += way)
        try_bridge (self, i, &last);
    }
}
