/* Draws the roads out of a site: one through it along the water, one inland, one across, and as
 * many forks as are wanted. */
#include "settlement/map/sketch.h"

/* Where the road across leaves the through road, clear of that road's own points. */
#define CROSSING 4.0

/* The way that a road takes, before the bend. */
typedef struct
{
  TsVec start;
  double first_heading;
  double heading;  /* on which it settles */
  double straight; /* for this far */
} Route;

/* How far to turn aside, to go round a hill rather than over it. */
static double
get_detour (const TsSketch *self, TsVec at, double heading)
{
  TsVec slope = ts_landscape_get_slope (self->land, ts_sketch_bend (self, at.x, at.y));
  double turn;

  slope.y *= self->mirror;
  turn = 0.75 * tanh (-9 * ts_vec_cross (ts_vec_polar (heading, 1), slope));

  /* But not down into the water. */
  if (self->land->terrain != TS_TERRAIN_DRY && turn * cos (heading) * (self->shore - at.y) > 0)
    turn *= CLAMP ((fabs (self->shore - at.y) - 110) / 200, 0, 1);
  return turn;
}

static GArray *
trace_road (TsSketch *self, Route route)
{
  TsLand kind = self->land->kind;
  double winding = kind == TS_LAND_FOREST ? 0.2 : kind == TS_LAND_DESERT ? 0.08 : 0.13;
  TsWaves turns = ts_waves_make (self->random, 900, winding, 0.75);
  GArray *line = ts_line_new ();
  TsVec at = route.start;
  double detour = 0;

  turns.heights[3] *= 0.3;
  for (double gone = 0; ts_vec_length (at) < TS_SKETCH_REACH && line->len < 600;)
    {
      double step = ts_sketch_get_step (ts_vec_length (at)) + 3;
      double freedom = gone > route.straight ? 1 - exp ((route.straight - gone) / 110) : 0;
      double drift = ts_waves_at (&turns, gone);

      /* Less its mean, which would carry the road off its heading. */
      for (guint i = 0; i < TS_N_WAVES; i++)
        drift += turns.heights[i] * sin (turns.phases[i]);
      detour += (get_detour (self, at, route.heading) - detour) * 0.35;
      ts_line_append (line, at);
      at = ts_vec_step (at,
                        ts_vec_polar (route.first_heading +
                                          (route.heading - route.first_heading) * freedom +
                                          (drift + detour) * MIN (3 * freedom, 1),
                                      1),
                        step);
      gone += step;
    }
  return line;
}

static void
add_highway (TsSketch *self, const GArray *road, gboolean leads_out)
{
  GPtrArray *highways = self->land->highways;
  GArray *line = ts_line_new ();

  for (TS_EACH (const TsVec, point, road))
    ts_line_append (line, ts_sketch_bend (self, point->x, point->y));
  if (highways->len > 0)
    TS_POINT (line, 0) = ts_line_at (TS_POINTS (line), -0.2);
  self->land->leads_out[highways->len] = leads_out;
  g_ptr_array_add (highways, line);
}

static TsVec
find_fork (const GArray *road, double distance)
{
  guint i = 0;

  while (i + 2 < road->len && ts_vec_length (TS_POINT (road, i)) < distance)
    i++;
  return ts_line_at (TS_POINTS (road), i + CROSSING / 10);
}

static void
add_fork (TsSketch *self, const GArray *road, double heading, double turn)
{
  double distance = ts_random_between (self->random, 190, 400) * self->land->scale;
  g_autoptr (GArray) fork =
      trace_road (self, (Route){ find_fork (road, distance), heading + copysign (1, turn),
                                 heading + turn, 20 });

  add_highway (self, fork, TRUE);
}

static guint
count_crossings (const GArray *road, const GArray *other)
{
  guint count = 0;
  double t, u;

  for (guint i = 0; i + 1 < road->len; i++)
    {
      const TsVec *ends = &TS_POINT (road, i);
      TsBox box = ts_points_get_box (ends, 2);

      for (guint j = 0; j + 1 < other->len; j++)
        count += ts_box_meets (box, (TsBox){ TS_POINT (other, j), TS_POINT (other, j) }, 70) &&
                 ts_segments_cross (ends[0], ends[1], TS_POINT (other, j), TS_POINT (other, j + 1),
                                    &t, &u);
    }
  return count;
}

/* Only the road across may touch the water, and a road meets no other but the one it leaves. */
static guint
count_faults (const TsLandscape *land)
{
  guint faults = 0;

  for (guint i = 0; i < land->highways->len; i++)
    {
      gboolean is_across = i == 2 && land->terrain != TS_TERRAIN_LAKE;
      guint n_met = 0;

      for (TS_EACH_POINTER (const GArray, quay, land->quays))
        faults += count_crossings (land->highways->pdata[i], quay) != (guint) is_across;
      for (guint j = 0; j < i; j++)
        n_met += count_crossings (land->highways->pdata[i], land->highways->pdata[j]);
      faults += n_met != (i > 0);
    }
  return faults;
}

static guint
choose_n_roads (TsSketch *self)
{
  TsTerrain terrain = self->land->terrain;
  guint least = terrain == TS_TERRAIN_RIVER ? 3 : 2;

  if (self->land->habits.form == TS_FORM_RIBBON)
    return least + ts_random_below (self->random, 2);
  return 3 + ts_random_below (self->random,
                              terrain == TS_TERRAIN_RIVER || terrain == TS_TERRAIN_DRY ? 4 : 3);
}

enum
{
  EAST,
  WEST,
  INLAND,
  ACROSS,
  N_ARMS
};

/* Each takes a sector of its own, or a third of one. */
static void
add_forks (TsSketch *self, GArray *const *arms, const Route *routes, guint n_forks)
{
  gboolean has_far_side =
      self->land->terrain == TS_TERRAIN_RIVER || self->land->terrain == TS_TERRAIN_DRY;
  guint first = ts_random_below (self->random, 2);
  double inland = routes[INLAND].heading;

  for (guint i = 0; i < n_forks; i++)
    {
      guint side = (first + i) % 2;
      double heading = routes[side].heading, across = routes[ACROSS].heading;

      if (i == 1 && has_far_side)
        add_fork (self, arms[ACROSS], across, across > G_PI / 2 ? -0.7 : 0.7);
      else if (i == 2)
        add_fork (self, arms[INLAND], inland, (heading - inland) / 3);
      else
        add_fork (self, arms[side], heading, (inland - heading) / (n_forks > 2 ? 3 : 2));
    }
}

static void
trace_arms (TsSketch *self, GArray **arms, Route *routes)
{
  const TsLandscape *land = self->land;
  gboolean is_grid = land->habits.form == TS_FORM_GRID;
  double least = land->terrain == TS_TERRAIN_DRY ? -0.25 : 0.2;
  double most = land->habits.form == TS_FORM_RIBBON ? 0.3 : 0.55;
  double straight = is_grid ? land->spans[land->habits.n_gridded - 1] * 1.1 : 0;
  double east = -ts_random_between (self->random, least, most);
  double west = ts_random_between (self->random, least, most);
  double fork = is_grid ? land->habits.pitch.x - 8 : ts_random_between (self->random, 15, 60);

  routes[EAST] = (Route){ { 0 }, is_grid ? 0 : east * 0.6, east, straight };
  routes[WEST] = (Route){ { 0 }, -G_PI + (is_grid ? 0 : west * 0.6), west - G_PI, straight };
  for (guint i = EAST; i <= WEST; i++)
    arms[i] = trace_road (self, routes[i]);

  routes[INLAND] =
      (Route){ find_fork (arms[ts_random_below (self->random, 2)], fork), -G_PI / 2,
               (east + west - G_PI) / 2 + ts_random_between (self->random, -0.2, 0.2), straight };
  routes[ACROSS] = (Route){ find_fork (arms[EAST], 0), G_PI / 2,
                            G_PI / 2 + ts_random_between (self->random, -0.3, 0.3),
                            MAX (straight, self->shore + 1.5 * self->half + 25) };
  for (guint i = INLAND; i <= ACROSS; i++)
    arms[i] = trace_road (self, routes[i]);
}

guint
ts_sketch_draw_highways (TsSketch *self, guint n_roads)
{
  TsLandscape *land = self->land;
  g_autoptr (GArray) through = ts_line_new ();
  GArray *arms[N_ARMS];
  Route routes[N_ARMS];

  /* A river's first road is the one over its bridge. */
  guint n_left = (n_roads ? n_roads : choose_n_roads (self)) - (land->terrain == TS_TERRAIN_RIVER);
  guint n_arms = land->terrain == TS_TERRAIN_DRY ? 4 : 3;

  trace_arms (self, arms, routes);
  ts_line_append_reversed (through, arms[WEST]);
  g_array_append_vals (through, &TS_POINT (arms[EAST], 1), arms[EAST]->len - 1);
  add_highway (self, through, n_left > EAST);
  land->leads_back = n_left > WEST;
  add_highway (self, arms[INLAND], n_left > INLAND);
  if (land->terrain != TS_TERRAIN_LAKE)
    add_highway (self, arms[ACROSS], land->terrain != TS_TERRAIN_DRY || n_left > ACROSS);
  add_forks (self, arms, routes, n_left > n_arms ? n_left - n_arms : 0);

  for (guint i = 0; i < N_ARMS; i++)
    g_array_unref (arms[i]);
  return count_faults (land);
}

TsWay
ts_landscape_get_way (const TsLandscape *self, guint highway, TsVec point)
{
  gboolean is_back =
      highway == 0 && ts_vec_dot (point, ts_vec_polar (self->flow, 1)) < CROSSING - 1;

  return (is_back ? self->leads_back : self->leads_out[highway]) ? TS_WAY_HIGHWAY : TS_WAY_MAIN;
}
