/* Draws the lines of a site's walls. Each is a distance along every spoke from the founding spot.
 */
#include "settlement/map/sketch.h"

#define N TS_RING_POINTS
#define MAX_CORNERS 10

/* Keeps the rings' points off the axes, along which a grid's roads run. */
#define SKEW 0.37

/* In metres. */
#define GATE_SPACING 34
#define GATE_CLEARANCE 24

static TsVec
get_spoke (guint index, double radius)
{
  return ts_vec_polar (2 * G_PI * (index + SKEW) / N, radius);
}

void
ts_sketch_sound_water (TsSketch *self)
{
  const GArray *wetland = self->land->wetland;

  for (guint i = 0; i < N; i++)
    {
      TsVec end = get_spoke (i, 2 * TS_PLAN_RADIUS);
      double from = G_MAXFLOAT, to = G_MAXFLOAT, t, u;

      for (guint j = 0; j < wetland->len; j++)
        if (ts_segments_cross ((TsVec){ 0 }, end, TS_POINT (wetland, j),
                               TS_POINT (wetland, j + 1 < wetland->len ? j + 1 : 0), &t, &u))
          {
            to = MIN (to, MAX (from, t * 2 * TS_PLAN_RADIUS));
            from = MIN (from, t * 2 * TS_PLAN_RADIUS);
          }
      self->wet_from[i] = from;
      self->wet_to[i] = self->land->far_bank->len > 0 ? G_MAXFLOAT : to;
    }
}

/* About a unit circle. Returns how many. */
static guint
make_corners (TsSketch *self, guint ring, TsVec *corners)
{
  const TsHabits *habits = &self->land->habits;
  gboolean is_square = ring < habits->n_gridded;
  guint n_corners = is_square ? 4 : 5 + ts_random_below (self->random, MAX_CORNERS - 4);
  gboolean is_ribbon = habits->form == TS_FORM_RIBBON;
  double stretch = is_ribbon ? ts_random_between (self->random, 1.45, 1.7) - 0.12 * ring
                             : ts_random_between (self->random, 0.85, 1.25);
  double tilt = is_square || is_ribbon ? 0 : ts_random_between (self->random, 0, G_PI);
  double turn = is_square ? G_PI / 4 : ts_random_between (self->random, 0, 2 * G_PI);
  double slack = is_square ? 0 : 1;

  for (guint i = 0; i < n_corners; i++)
    {
      double angle =
          turn + 2 * G_PI * (i + slack * ts_random_between (self->random, -0.25, 0.25)) / n_corners;
      TsVec corner =
          ts_vec_polar (angle, 1 + slack * ts_random_between (self->random, -0.12, 0.14));

      corners[i] = ts_vec_place ((TsVec){ 0 }, ts_vec_polar (tilt, 1), corner.x * stretch,
                                 corner.y / stretch);
    }
  return n_corners;
}

static void
measure_spokes (const TsVec *corners, guint n_corners, TsVec from, double *lengths)
{
  for (guint i = 0; i < N; i++)
    {
      TsVec end = ts_vec_step (from, get_spoke (i, 1), 5);
      double place, along;

      lengths[i] = 0.1;
      for (guint j = 0; j < n_corners; j++)
        if (ts_segments_cross (from, end, corners[j], corners[(j + 1) % n_corners], &place, &along))
          lengths[i] = 5 * place;
    }
}

/* A polygon with its corners a little rounded, and the founding spot off its centre: for a lobe,
 * so far off that the back of it lies within the older walls. */
static void
shape_ring (TsSketch *self, guint ring, double *shape)
{
  const TsLandscape *land = self->land;
  gboolean is_lobe = land->habits.lobes >> ring & 1;
  TsVec corners[MAX_CORNERS];
  guint n_corners = make_corners (self, ring, corners), back = ts_random_below (self->random, N);
  double off = is_lobe ? ts_random_between (self->random, 0.78, 0.88)
                       : ts_random_between (self->random, 0.05, 0.5);
  double sharp[N];

  /* A ribbon's walls keep to its road, and nobody walls the sea. */
  if (land->habits.form == TS_FORM_RIBBON)
    back = back % 2 * N / 2;
  else if (self->wet_to[(back + N / 2) % N] - self->wet_from[(back + N / 2) % N] > 200)
    back = (back + N / 2) % N;
  measure_spokes (corners, n_corners, (TsVec){ 0 }, sharp);
  measure_spokes (corners, n_corners, get_spoke (back, off * sharp[back]), sharp);
  for (guint i = 0; i < N; i++)
    shape[i] = (sharp[(i + N - 1) % N] + 2 * sharp[i] + sharp[(i + 1) % N]) / 4;
}

/* That of the rings before it. */
static double
get_inner_radius (const TsLandscape *land, guint ring, guint spoke)
{
  double radius = 0;

  for (guint i = 0; i < ring; i++)
    radius = MAX (radius, land->radii[i][spoke]);
  return radius;
}

static double
get_dry_area (const TsSketch *self, guint ring, const double *shape, double size)
{
  double sum = 0;

  for (guint i = 0; i < N; i++)
    {
      double radius = MAX (shape[i] * size, get_inner_radius (self->land, ring, i));
      double from = MIN (radius, self->wet_from[i]), to = MIN (radius, self->wet_to[i]);

      sum += radius * radius - to * to + from * from;
    }
  return sum * G_PI / N;
}

/* It is blown up until it holds its share of dry land. */
static void
draw_ring (TsSketch *self, guint ring)
{
  TsLandscape *land = self->land;
  double wanted = G_PI * land->spans[ring] * land->spans[ring];
  double gap = CLAMP (land->spans[ring] / 4, 46, 70) * land->scale;
  double shape[N], size = 0;

  shape_ring (self, ring, shape);
  for (guint i = 0; i < 10; i++)
    if (get_dry_area (self, ring, shape, size + ldexp (land->spans[ring], -(int) i)) < wanted)
      size += ldexp (land->spans[ring], -(int) i);

  g_array_set_size (land->rings[ring], N + 1);
  for (guint i = 0; i < N; i++)
    {
      /* A smooth maximum keeps it clear of the rings before, unless it is to meet them. */
      double least =
          ring == 0 || land->habits.lobes >> ring & 1 ? 28 : get_inner_radius (land, ring, i) + gap;
      double over = shape[i] * size - least;

      land->radii[ring][i] = least + (over + sqrt (over * over + 200)) / 2;
      TS_POINT (land->rings[ring], i) = get_spoke (i, land->radii[ring][i]);
    }
  TS_POINT (land->rings[ring], N) = TS_POINT (land->rings[ring], 0);
}

static gboolean
is_dry (const TsSketch *self, guint spoke, double radius)
{
  return radius < self->wet_from[spoke] || radius > self->wet_to[spoke];
}

/* A wall should meet the water and older walls boldly, and not run along them or fence a scrap of
 * the far bank. */
static guint
count_grazes (const TsSketch *self, guint ring)
{
  const TsLandscape *land = self->land;
  double by_water = 0, by_wall = 0, across = -G_MAXFLOAT;

  for (guint i = 0; i < N; i++)
    {
      double radius = land->radii[ring][i], inner = get_inner_radius (land, ring, i);
      double length = ts_line_get_length (&TS_POINT (land->rings[ring], i), 2);

      by_wall += ring > 0 && fabs (radius - inner) < 30 && is_dry (self, i, radius) ? length : 0;
      if (radius < inner)
        continue;
      by_water += fabs (radius - self->wet_from[i] + 8) < 16 ? length : 0;
      across = MAX (across, radius - self->wet_to[i]);
    }
  return (by_water > 150) + (by_wall > 230) + (across > -12 && across < 50);
}

static gboolean
is_cramped (const TsSketch *self, guint ring, TsVec gate, const GArray *gates)
{
  const TsLandscape *land = self->land;

  for (TS_EACH (const TsVec, other, gates))
    if (ts_vec_distance (gate, *other) < GATE_SPACING)
      return TRUE;
  for (guint i = 0; i < land->n_walls; i++)
    if (i != ring && ts_line_locate (TS_POINTS (land->rings[i]), gate, NULL) < GATE_CLEARANCE)
      return TRUE;
  return land->wetland->len > 0 &&
         ts_line_locate (TS_POINTS (land->wetland), gate, NULL) < GATE_CLEARANCE;
}

/* Adds the gates of one road in one wall, and counts those that are cramped or askew. */
static guint
count_bad_gates (const TsSketch *self, guint ring, const GArray *road, GArray *gates)
{
  const TsLandscape *land = self->land;
  double before = ts_landscape_past_ring (land, ring, TS_POINT (road, 0));
  guint faults = ts_line_locate (TS_POINTS (land->rings[ring]), TS_POINT (road, 0), NULL) < 22;

  for (guint i = 1; i < road->len; i++)
    {
      double past = ts_landscape_past_ring (land, ring, TS_POINT (road, i)), place = 0;
      gboolean crosses = (past > 0) != (before > 0);
      TsVec gate = ts_line_at (TS_POINTS (road), i - 1 + (crosses ? before / (before - past) : 0));
      const TsVec *wall;

      before = past;
      if (!crosses || !ts_landscape_is_exposed (land, ring, gate) ||
          (land->terrain != TS_TERRAIN_RIVER && ts_landscape_is_wet (land, gate) &&
           ts_line_locate (TS_POINTS (land->wetland), gate, NULL) > TS_WALL_STRIP))
        continue;
      ts_line_locate (TS_POINTS (land->rings[ring]), gate, &place);
      wall = &TS_POINT (land->rings[ring], MIN ((guint) place, N - 1));
      faults +=
          is_cramped (self, ring, gate, gates) ||
          fabs (ts_vec_cross (ts_vec_toward (wall[0], wall[1]),
                              ts_vec_toward (TS_POINT (road, i - 1), TS_POINT (road, i)))) < 0.6;
      ts_line_append (gates, gate);
    }
  return faults;
}

/* A road that runs along a wall would cross it to and fro. */
static gboolean
runs_along (const TsLandscape *land, guint ring, const GArray *road)
{
  double length = 0;

  for (guint i = 1; i < road->len && length < 50; i++)
    {
      TsVec point = TS_POINT (road, i);
      gboolean is_near = fabs (ts_landscape_past_ring (land, ring, point)) < 150 &&
                         ts_landscape_is_exposed (land, ring, point) &&
                         ts_line_locate (TS_POINTS (land->rings[ring]), point, NULL) < 10;

      length = is_near ? length + ts_vec_distance (point, TS_POINT (road, i - 1)) : 0;
    }
  return length >= 50;
}

static guint
count_faults (const TsSketch *self, guint ring, GArray *gates)
{
  guint faults = count_grazes (self, ring), n_before = gates->len;

  for (guint i = 0; i < self->land->highways->len && faults == 0; i++)
    faults += count_bad_gates (self, ring, self->land->highways->pdata[i], gates) +
              runs_along (self->land, ring, self->land->highways->pdata[i]);
  faults += gates->len == n_before;
  if (self->land->spoke->len > 0 && faults == 0)
    faults += count_bad_gates (self, ring, self->land->spoke, gates);
  return faults;
}

/* A later wall must also keep clear of the gates that there are. */
static guint
count_crowded_gates (const TsLandscape *land, guint ring, const GArray *gates)
{
  guint count = 0;

  for (TS_EACH (const TsVec, gate, gates))
    count += ts_line_locate (TS_POINTS (land->rings[ring]), *gate, NULL) < GATE_CLEARANCE;
  return count;
}

guint
ts_sketch_draw_rings (TsSketch *self)
{
  g_autoptr (GArray) gates = ts_line_new ();
  guint all_faults = 0;

  for (guint ring = 0; ring < TS_N_RINGS; ring++)
    {
      guint n_gates = gates->len, faults = 1;

      for (guint i = 0; i < (all_faults ? 1 : 30) && faults > 0; i++)
        {
          g_array_set_size (gates, n_gates);
          draw_ring (self, ring);
          faults = ring < self->land->n_walls ? count_crowded_gates (self->land, ring, gates) : 0;
          faults += ring < self->land->n_walls ? count_faults (self, ring, gates) : 0;
        }
      all_faults += faults;
    }
  return all_faults;
}

double
ts_sketch_get_wall_distance (const TsSketch *self, TsVec point)
{
  double nearest = G_MAXFLOAT;

  for (guint i = 0; i < self->land->n_walls; i++)
    nearest = fmin (nearest, ts_line_locate (TS_POINTS (self->land->rings[i]), point, NULL));
  return nearest;
}

double
ts_landscape_past_ring (const TsLandscape *self, guint ring, TsVec point)
{
  double place = ((atan2 (point.y, point.x) - self->flow) / (2 * G_PI) + 2) * N - SKEW;
  double before = self->radii[ring][(guint) place % N];
  double after = self->radii[ring][((guint) place + 1) % N];

  return ts_vec_length (point) - (before + (after - before) * (place - floor (place)));
}

double
ts_landscape_past_rings (const TsLandscape *self, TsVec point)
{
  double least = ts_landscape_past_ring (self, TS_N_RINGS - 1, point);

  for (guint ring = 0; ring + 1 < TS_N_RINGS && self->habits.lobes; ring++)
    least = fmin (least, ts_landscape_past_ring (self, ring, point));
  return least;
}

guint
ts_landscape_get_zone (const TsLandscape *self, TsVec point)
{
  guint zone = ts_landscape_is_far_bank (self, point) ? TS_N_RINGS : 0;

  while (zone < TS_N_RINGS && ts_landscape_past_ring (self, zone, point) > 0)
    zone++;
  return zone;
}

gboolean
ts_landscape_is_exposed (const TsLandscape *self, guint ring, TsVec point)
{
  return ts_landscape_get_zone (self, point) >= ring && !ts_landscape_is_far_bank (self, point);
}

GArray *
ts_landscape_trace_ring (const TsLandscape *self, guint ring, double offset)
{
  const GArray *wall = self->rings[ring];
  GArray *line = ts_line_new ();

  for (guint i = 0; i < N; i++)
    {
      TsVec along = ts_vec_toward (TS_POINT (wall, (i + N - 1) % N), TS_POINT (wall, i + 1));
      TsVec point = ts_vec_place (TS_POINT (wall, i), along, 0, -offset);

      /* Inside a sharp corner the line would loop. */
      if (ts_line_locate (TS_POINTS (wall), point, NULL) > fabs (offset) * 0.93)
        ts_line_append (line, point);
    }
  return line;
}
