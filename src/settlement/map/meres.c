/* Standing water: the meres of a marsh, and the spring of a desert town. Each spreads from a point
 * until it nears a wall, a shore or another mere, so that what is left between them are islands. */
#include "settlement/map/sketch.h"

#define N_RAYS 36

/* From the lane round a mere to its water. */
#define BANK 6.0

typedef struct
{
  TsVec centre;
  double radii[N_RAYS];
  double longest;
} Spread;

static TsVec
get_ray (guint index)
{
  return ts_vec_polar (2 * G_PI * index / N_RAYS, 1);
}

static Spread
make_spread (TsRandom *random, TsVec centre, double radius, double stretch, double axis)
{
  Spread self = { centre };
  double phases[3];

  for (guint k = 0; k < 3; k++)
    phases[k] = ts_random_between (random, 0, 2 * G_PI);
  for (guint i = 0; i < N_RAYS; i++)
    {
      double angle = 2 * G_PI * i / N_RAYS, lobes = 1;

      for (guint k = 0; k < 3; k++)
        lobes += (stretch - 0.85) * 0.2 / (1 + k * 0.4) * sin ((k + 3) * angle + phases[k]);
      self.radii[i] =
          radius * lobes / hypot (cos (angle - axis) / stretch, sin (angle - axis) * stretch);
      self.longest = MAX (self.longest, self.radii[i]);
    }
  return self;
}

/* Each ray stops where it would enter a circle round the point. */
static void
keep_from_point (Spread *self, const TsVec *rays, TsVec point, double margin)
{
  TsVec away = ts_vec_sub (point, self->centre);
  double square = ts_vec_dot (away, away);

  if (square > (self->longest + margin) * (self->longest + margin))
    return;
  for (guint i = 0; i < N_RAYS; i++)
    {
      double along = ts_vec_dot (away, rays[i]), rest = margin * margin - square + along * along;

      if (rest > 0 && along > 0)
        self->radii[i] = fmin (self->radii[i], along - sqrt (rest));
    }
}

static void
keep_from_line (Spread *self, const TsVec *rays, const GArray *line, double margin)
{
  TsBox box = { self->centre, self->centre };

  for (guint i = 0; i + 1 < line->len; i++)
    {
      const TsVec *ends = &TS_POINT (line, i);
      guint n_steps;

      if (!ts_box_meets (box, (TsBox){ *ends, *ends }, self->longest + margin + 70))
        continue;
      n_steps = (guint) (ts_vec_distance (ends[0], ends[1]) / margin) + 1;
      for (guint j = 0; j <= n_steps; j++)
        keep_from_point (self, rays, ts_vec_mix (ends[0], ends[1], (double) j / n_steps), margin);
    }
}

static void
confine (Spread *self, const TsLandscape *land)
{
  gboolean is_spring = land->kind == TS_LAND_DESERT;
  TsVec rays[N_RAYS];

  for (guint i = 0; i < N_RAYS; i++)
    rays[i] = get_ray (i);
  keep_from_point (self, rays, (TsVec){ 0 }, is_spring ? 10 : 52);
  for (guint i = 0; i < land->n_walls; i++)
    keep_from_line (self, rays, land->rings[i], TS_WALL_STRIP + 7);
  for (TS_EACH_POINTER (const GArray, quay, land->quays))
    keep_from_line (self, rays, quay, 26);
  for (TS_EACH (const TsMere, mere, land->meres))
    if (ts_box_meets (mere->box, (TsBox){ self->centre, self->centre }, self->longest + 30))
      keep_from_line (self, rays, mere->shore, 24);
  for (guint i = 0; i < land->highways->len && is_spring; i++)
    keep_from_line (self, rays, land->highways->pdata[i], 8);
}

/* Only ever inward, so that it stays clear. Returns the shortest ray. */
static double
round_off (Spread *self)
{
  double shortest = G_MAXFLOAT;

  for (guint i = 0; i < 3 * N_RAYS; i++)
    {
      double *radius = &self->radii[i % N_RAYS];
      double beside = self->radii[(i + 1) % N_RAYS] + self->radii[(i + N_RAYS - 1) % N_RAYS];

      *radius = MIN (*radius, beside * 0.53);
      shortest = MIN (shortest, *radius);
    }
  return shortest;
}

static void
add_mere (TsLandscape *land, const Spread *spread)
{
  TsMere mere = { ts_line_new (), ts_line_new (), spread->centre };
  TsVec banks[N_RAYS];

  for (guint i = 0; i < N_RAYS; i++)
    {
      ts_line_append (mere.shore, ts_vec_step (spread->centre, get_ray (i), spread->radii[i]));
      banks[i] = ts_vec_step (spread->centre, get_ray (i), spread->radii[i] - BANK);
    }

  /* Two points for each of the shore's, which cuts its corners. */
  for (guint i = 0; i < 2 * N_RAYS; i++)
    ts_line_append (mere.water,
                    ts_vec_mix (banks[i / 2], banks[(i / 2 + 1) % N_RAYS], i % 2 ? 0.75 : 0.25));
  mere.box = ts_points_get_box (TS_POINTS (mere.shore));
  g_array_append_val (land->meres, mere);
}

static void
try_mere (TsSketch *self, TsVec centre, double radius, double stretch)
{
  TsLandscape *land = self->land;
  Spread spread;

  if (ts_landscape_is_in_mere (land, centre) || ts_landscape_is_wet (land, centre))
    return;

  /* Lying round the town rather than pointing at it. */
  spread = make_spread (self->random, centre, radius, stretch,
                        atan2 (centre.y, centre.x) + ts_random_between (self->random, 0.8, 2.3));
  confine (&spread, land);
  if (round_off (&spread) > MAX (BANK + 7, radius * 0.2))
    add_mere (land, &spread);
}

void
ts_sketch_flood (TsSketch *self)
{
  TsLandscape *land = self->land;
  gboolean has_spring = land->kind == TS_LAND_DESERT && land->terrain == TS_TERRAIN_DRY;
  double turn = ts_random_between (self->random, 0, 2 * G_PI);

  for (guint i = 0; has_spring && land->meres->len == 0 && i < 900; i++)
    try_mere (self, ts_vec_polar (turn + i * 2.4, 36 + i * 0.4),
              ts_random_between (self->random, 22, 32), 1.15);
  for (guint i = 0; land->kind == TS_LAND_MARSH && i < 130; i++)
    {
      double distance = 82 * pow (1.024, i);

      try_mere (self, ts_vec_polar (turn + i * 2.4, distance),
                (26 + distance * 0.13) * ts_random_between (self->random, 0.65, 1.3),
                ts_random_between (self->random, 1.2, 1.65));
    }
}

gboolean
ts_landscape_is_in_mere (const TsLandscape *self, TsVec point)
{
  for (TS_EACH (const TsMere, mere, self->meres))
    if (ts_box_meets (mere->box, (TsBox){ point, point }, 0) &&
        ts_outline_contains (TS_POINTS (mere->shore), point))
      return TRUE;
  return FALSE;
}
