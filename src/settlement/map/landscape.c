#include "settlement/map/landscape.h"

/* Lines run a little past the edge of the plan, so that they cross it. */
#define REACH (TS_PLAN_RADIUS * 0.97)
#define N_WAVES 4

typedef struct
{
  double heights[N_WAVES];
  double rates[N_WAVES];
  double phases[N_WAVES];
} Waves;

/* The site is first drawn with its water running straight along x, at y = shore. Bending it all
 * together keeps a road that runs beside the water out of it. */
typedef struct
{
  TsLandscape *land;
  TsRandom *random;
  Waves bends;
  double bay; /* how far a coast curves round the town */
  double shore;
  double mirror;
} Sketch;

static Waves
make_waves (TsRandom *random, double length, double height, double falloff)
{
  Waves waves;

  for (guint i = 0; i < N_WAVES; i++)
    {
      waves.heights[i] = height * ts_random_between (random, 0.55, 1.15);
      waves.rates[i] = 2 * G_PI / (length * ts_random_between (random, 0.8, 1.25));
      waves.phases[i] = ts_random_between (random, 0, 2 * G_PI);
      length /= 2.3;
      height *= falloff;
    }
  return waves;
}

/* 0 at 0. */
static double
wave (const Waves *waves, double x)
{
  double y = 0;

  for (guint i = 0; i < N_WAVES; i++)
    y +=
        waves->heights[i] * (sin (x * waves->rates[i] + waves->phases[i]) - sin (waves->phases[i]));
  return y;
}

static TsVec
bend (const Sketch *self, double x, double y)
{
  double away = (y - self->shore) / 800;
  double shift = wave (&self->bends, x) + self->bay * (1 - exp (-x * x / (420.0 * 420.0)));

  return ts_vec_place ((TsVec){ 0 }, ts_vec_polar (self->land->flow, 1), x,
                       self->mirror * (y + shift * exp (-away * away)));
}

static GArray *
new_line (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TsVec));
}

static void
append (GArray *line, TsVec point)
{
  g_array_append_val (line, point);
}

static void
append_reversed (GArray *line, const GArray *other)
{
  for (guint i = other->len; i-- > 0;)
    append (line, g_array_index (other, TsVec, i));
}

/* Finer near the middle, which is seen at the largest scale. */
static double
get_step (double distance)
{
  return 7 + fabs (distance) / 55;
}

/* A point this far to the side of the water's own line. */
static TsVec
beside_water (const Sketch *self, double x, double offset)
{
  TsVec along = ts_vec_toward (bend (self, x - 12, self->shore), bend (self, x + 12, self->shore));

  return ts_vec_place (bend (self, x, self->shore), along, 0, offset * self->mirror);
}

static void
draw_river (Sketch *self)
{
  TsLandscape *land = self->land;
  double half = ts_random_between (self->random, 11, 19);
  Waves swell = make_waves (self->random, 700, 0.13, 0.6);
  g_autoptr (GArray) far_bank = new_line ();

  self->shore = half + ts_random_between (self->random, 52, 80);
  self->bends = make_waves (self->random, 1500, 125, 0.4);
  self->bends.heights[3] = 0.6;
  for (int side = -1; side <= 1; side += 2)
    {
      Waves ripple = make_waves (self->random, 190, 0.9, 0.55);
      GArray *quay = new_line ();

      for (double x = -REACH; x < REACH;)
        {
          double width =
              half * (1 + 0.4 * tanh (x / 700)) * (1 + fabs (x) / 2200) * exp (wave (&swell, x));

          append (quay, beside_water (self, x, side * (width + 8)));
          append (side < 0 ? land->water : far_bank,
                  beside_water (self, x, side * (width + 1.6 * tanh (wave (&ripple, x)))));
          x += get_step (x);
        }
      g_ptr_array_add (land->quays, quay);
    }
  append_reversed (land->water, far_bank);
  g_array_append_vals (land->wetland, TS_POINTS ((GArray *) land->quays->pdata[0]));
  append_reversed (land->wetland, land->quays->pdata[1]);
}

/* How far a beach reaches from the quay. */
static double
get_beach (const Waves *ripple, double along, double from_centre)
{
  double rough = 0.5 + 0.5 * tanh (wave (ripple, along));

  return 6 + rough * (7 + MIN (from_centre / 22, 45));
}

static void
draw_coast (Sketch *self)
{
  TsLandscape *land = self->land;
  Waves ripple = make_waves (self->random, 260, 0.7, 0.6);
  GArray *quay = new_line ();

  self->shore = ts_random_between (self->random, 55, 80);
  self->bends = make_waves (self->random, 1500, 75, 0.36);
  self->bends.heights[3] = 0.8;
  self->bay = ts_random_chance (self->random, 0.7) ? ts_random_between (self->random, 120, 330)
                                                   : ts_random_between (self->random, -170, -60);
  for (double x = -REACH; x < REACH;)
    {
      append (quay, beside_water (self, x, 0));
      append (land->water, beside_water (self, x, get_beach (&ripple, x, fabs (x))));
      x += get_step (x) * 0.7;
    }
  g_ptr_array_add (land->quays, quay);
  g_array_append_vals (land->wetland, TS_POINTS (quay));
  for (int side = 1; side >= -1; side -= 2)
    {
      append (land->water, bend (self, side * REACH, REACH));
      append (land->wetland, bend (self, side * REACH, REACH));
    }
}

static void
draw_lake (Sketch *self)
{
  TsLandscape *land = self->land;
  double radius = ts_random_between (self->random, 210, 380);
  Waves ripple = make_waves (self->random, 230, 0.6, 0.6);
  double lobes[4], phases[4], radii[200];
  GArray *quay = new_line ();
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

      append (quay, bend (self, radii[i] * sin (angle), middle - radii[i] * cos (angle)));
      append (land->water, bend (self, (radii[i] - beach) * sin (angle),
                                 middle - (radii[i] - beach) * cos (angle)));
    }
  g_array_append_vals (land->wetland, TS_POINTS (quay));
  g_ptr_array_add (land->quays, quay);
  for (int i = -1; i < 100; i++)
    append (land->spoke, bend (self, 3 + 10 * sin (i / 5.0), i * 26.0));
}

/* Sets out on one heading and settles on another. Before the bend, as x and y. */
static GArray *
trace_road (Sketch *self, TsVec start, double first_heading, double heading, double winding)
{
  Waves turns = make_waves (self->random, 900, 0.13 * winding, 0.75);
  GArray *line = new_line ();
  TsVec at = start;

  turns.heights[3] *= 0.3;
  for (double gone = 0; ts_vec_length (at) < REACH && line->len < 600;)
    {
      double step = get_step (ts_vec_length (at)) + 3;
      double drift = wave (&turns, gone);

      /* Less its mean, which would carry the road off its heading. */
      for (guint i = 0; i < N_WAVES; i++)
        drift += turns.heights[i] * sin (turns.phases[i]);
      append (line, at);
      at = ts_vec_step (
          at, ts_vec_polar (heading + (first_heading - heading) * exp (-gone / 110) + drift, 1),
          step);
      gone += step;
    }
  return line;
}

static void
add_highway (Sketch *self, const GArray *road, gboolean is_branch)
{
  GArray *line = new_line ();

  for (guint i = 0; i < road->len; i++)
    append (line, bend (self, g_array_index (road, TsVec, i).x, g_array_index (road, TsVec, i).y));
  if (is_branch)
    g_array_index (line, TsVec, 0) = ts_line_at (TS_POINTS (line), -0.2);
  g_ptr_array_add (self->land->highways, line);
}

static TsVec
find_fork (const GArray *road, double distance)
{
  guint i = 0;

  while (i + 2 < road->len && ts_vec_length (g_array_index (road, TsVec, i)) < distance)
    i++;
  return ts_line_at (TS_POINTS (road), i + 0.4);
}

static void
add_fork (Sketch *self, const GArray *road, double heading, double turn)
{
  TsVec start = find_fork (road, ts_random_between (self->random, 215, 290) * self->land->scale);
  g_autoptr (GArray) fork = trace_road (self, start, heading + turn * 1.6, heading + turn, 1);

  add_highway (self, fork, TRUE);
}

static void
draw_highways (Sketch *self)
{
  TsTerrain terrain = self->land->terrain;
  double least = terrain == TS_TERRAIN_DRY ? -0.25 : 0.2;
  double east = -ts_random_between (self->random, least, 0.55);
  double west = -G_PI + ts_random_between (self->random, least, 0.55);
  double inland = (east + west) / 2 + ts_random_between (self->random, -0.2, 0.2);
  double across = G_PI / 2 + ts_random_between (self->random, -0.3, 0.3);
  g_autoptr (GArray) eastward = trace_road (self, (TsVec){ 0 }, east * 0.6, east, 1);
  g_autoptr (GArray) westward =
      trace_road (self, (TsVec){ 0 }, -G_PI + (west + G_PI) * 0.6, west, 1);
  g_autoptr (GArray) through = new_line ();
  TsVec start = find_fork (ts_random_chance (self->random, 0.5) ? eastward : westward,
                           ts_random_between (self->random, 25, 60));
  g_autoptr (GArray) up = trace_road (self, start, -G_PI / 2, inland, 1.2);
  g_autoptr (GArray) over = trace_road (self, find_fork (eastward, 0), G_PI / 2, across, 0.8);

  append_reversed (through, westward);
  g_array_append_vals (through, &g_array_index (eastward, TsVec, 1), eastward->len - 1);
  add_highway (self, through, FALSE);
  add_highway (self, up, TRUE);
  if (terrain != TS_TERRAIN_LAKE)
    add_highway (self, over, TRUE);

  if (ts_random_chance (self->random, 0.5))
    add_fork (self, eastward, east, (inland - east) / 2);
  else
    add_fork (self, up, inland, (east - inland) / 2);
  if (ts_random_chance (self->random, 0.6))
    add_fork (self, westward, west, (inland - west) / 2);
  if (terrain == TS_TERRAIN_RIVER || terrain == TS_TERRAIN_DRY)
    add_fork (self, over, across, across > G_PI / 2 ? -0.8 : 0.8);
}

static TsVec
get_spoke (guint index, double radius)
{
  return ts_vec_polar (2 * G_PI * index / TS_RING_POINTS, radius);
}

/* A lopsided polygon of about unit radius, with its corners a little rounded. */
static void
shape_ring (TsRandom *random, double *shape)
{
  const double heights[] = { ts_random_between (random, 0.08, 0.3),
                             ts_random_between (random, 0.03, 0.14),
                             ts_random_between (random, 0, 0.05) };
  guint n_corners = 7 + ts_random_below (random, 4);
  double turn = ts_random_between (random, 0, 2 * G_PI), phases[3], sharp[TS_RING_POINTS];
  TsVec corners[10];

  for (guint k = 0; k < 3; k++)
    phases[k] = ts_random_between (random, 0, 2 * G_PI);
  for (guint i = 0; i < n_corners; i++)
    {
      double angle = turn + 2 * G_PI * (i + ts_random_between (random, -0.27, 0.27)) / n_corners;
      double radius = ts_random_between (random, 0.94, 1.06);

      for (guint k = 0; k < 3; k++)
        radius += heights[k] * sin ((k + 1) * angle + phases[k]);
      corners[i] = ts_vec_polar (angle, radius);
    }
  for (guint i = 0; i < TS_RING_POINTS; i++)
    {
      double place, along;

      sharp[i] = 1;
      for (guint j = 0; j < n_corners; j++)
        if (ts_segments_cross ((TsVec){ 0 }, get_spoke (i, 2), corners[j],
                               corners[(j + 1) % n_corners], &place, &along))
          sharp[i] = 2 * place;
    }
  for (guint i = 0; i < TS_RING_POINTS; i++)
    shape[i] = (sharp[(i + TS_RING_POINTS - 1) % TS_RING_POINTS] + 2 * sharp[i] +
                sharp[(i + 1) % TS_RING_POINTS]) /
               4;
}

/* Each ring is blown up until it holds its share of dry land. */
static void
draw_rings (Sketch *self)
{
  static const double hectares[] = { 6, 26, 68 };
  TsLandscape *land = self->land;

  for (guint ring = 0; ring < TS_N_RINGS; ring++)
    {
      double wanted = hectares[ring] * 10000 * land->scale * land->scale *
                      ts_random_between (self->random, 0.92, 1.1);
      double shape[TS_RING_POINTS];
      double area = 0, size = 0, step = 14 * land->scale * (ring + 1);

      shape_ring (self->random, shape);
      for (guint round = 0; round < 100 && area < wanted; round++)
        {
          double more = 0;

          for (guint i = 0; i < TS_RING_POINTS; i += 4)
            if (!ts_landscape_is_wet (land, get_spoke (i, shape[i] * (size + step / 2))))
              more += 8 * G_PI / TS_RING_POINTS * shape[i] * shape[i] * (size + step / 2) * step;
          size += area + more > wanted ? step * (wanted - area) / more : step;
          area += more;
        }

      /* A smooth maximum keeps it clear of the ring before. */
      for (guint i = 0; i < TS_RING_POINTS; i++)
        {
          double least = ring > 0 ? land->radii[ring - 1][i] + 70 * land->scale : 0;
          double over = shape[i] * size - least;

          land->radii[ring][i] = least + (over + sqrt (over * over + 900)) / 2;
        }
    }
}

void
ts_landscape_init (TsLandscape *self, TsTerrain terrain, double scale, int turn, TsRandom *random)
{
  Sketch sketch = { self, random, .mirror = ts_random_chance (random, 0.5) ? 1 : -1 };

  *self = (TsLandscape){ terrain, (ts_random_below (random, 360) + 360 + turn) % 360 * G_PI / 180,
                         new_line (), new_line (), .scale = scale };
  self->quays = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->highways = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->spoke = new_line ();

  if (terrain == TS_TERRAIN_RIVER)
    draw_river (&sketch);
  else if (terrain == TS_TERRAIN_COAST)
    draw_coast (&sketch);
  else if (terrain == TS_TERRAIN_LAKE)
    draw_lake (&sketch);
  draw_highways (&sketch);
  draw_rings (&sketch);
}

void
ts_landscape_clear (TsLandscape *self)
{
  g_array_unref (self->water);
  g_array_unref (self->wetland);
  g_array_unref (self->spoke);
  g_ptr_array_unref (self->quays);
  g_ptr_array_unref (self->highways);
}

gboolean
ts_landscape_is_wet (const TsLandscape *self, TsVec point)
{
  return ts_outline_contains (TS_POINTS (self->wetland), point);
}

double
ts_landscape_past_ring (const TsLandscape *self, guint ring, TsVec point)
{
  double place = (atan2 (point.y, point.x) / (2 * G_PI) + 1) * TS_RING_POINTS;
  double before = self->radii[ring][(guint) place % TS_RING_POINTS];
  double after = self->radii[ring][((guint) place + 1) % TS_RING_POINTS];

  return ts_vec_length (point) - (before + (after - before) * (place - floor (place)));
}

guint
ts_landscape_get_zone (const TsLandscape *self, TsVec point)
{
  guint zone = 0;

  while (zone < TS_N_RINGS && ts_landscape_past_ring (self, zone, point) > 0)
    zone++;
  return zone;
}

GArray *
ts_landscape_trace_ring (const TsLandscape *self, guint ring, double offset)
{
  const double *radii = self->radii[ring];
  GArray *line = new_line ();

  for (guint i = 0; i < TS_RING_POINTS; i++)
    {
      guint before = (i + TS_RING_POINTS - 1) % TS_RING_POINTS, after = (i + 1) % TS_RING_POINTS;
      TsVec along =
          ts_vec_toward (get_spoke (before, radii[before]), get_spoke (after, radii[after]));

      append (line, ts_vec_place (get_spoke (i, radii[i]), along, 0, -offset));
    }
  return line;
}
