#include "settlement/map/sketch.h"

/* A site with a fault is drawn again. Few need more than three tries. */
#define N_TRIES 120

/* The ground that a settlement of each size has filled when it outgrows it. */
static const double hectares[TS_N_SIZES] = { 1, 1.9, 3.5, 6, 14, 26, 42, 68 };

static TsTownForm
choose_form (const TsPlanRequest *request, TsRandom *random)
{
  /* By TsTownForm. Nobody rules a grid over hills or bog, or strings a town out in the cold. */
  static const guint odds[TS_N_LANDS][4] = {
    [TS_LAND_FARMLAND] = { 4, 3, 3, 4 }, [TS_LAND_HILLS] = { 5, 0, 2, 4 },
    [TS_LAND_FOREST] = { 4, 2, 4, 4 },   [TS_LAND_MARSH] = { 5, 0, 2, 2 },
    [TS_LAND_DESERT] = { 6, 2, 0, 4 },   [TS_LAND_SNOW] = { 6, 2, 0, 4 },
  };
  const guint *row = odds[request->land];
  guint total = row[0] + row[1] + row[2] + (request->terrain == TS_TERRAIN_RIVER ? row[3] : 0);
  TsTownForm form = 0;

  for (guint roll = ts_random_below (random, total); roll >= row[form]; form++)
    roll -= row[form];
  return form;
}

static TsHabits
choose_habits (const TsPlanRequest *request, TsRandom *random)
{
  TsHabits self = { choose_form (request, random) };
  gboolean huddles = request->land == TS_LAND_DESERT || request->land == TS_LAND_SNOW;

  for (guint ring = 1; ring < TS_N_RINGS; ring++)
    self.lobes |= (guint) ts_random_chance (random, 0.55) << ring;
  self.n_gridded = self.form == TS_FORM_GRID ? 1 + ts_random_below (random, TS_N_RINGS) : 0;
  self.pitch.x = ts_random_between (random, 52, 84);
  self.pitch.y = ts_random_between (random, 40, 52);
  self.road_pull = self.form == TS_FORM_RIBBON ? 55
                   : huddles                   ? 0
                                               : ts_random_between (random, 0, 14);
  self.quay_pull = ts_random_chance (random, 0.35) || request->land == TS_LAND_DESERT ? 45 : 0;
  self.scatter = huddles                                                          ? 6
                 : self.form == TS_FORM_ORGANIC && ts_random_chance (random, 0.4) ? 60
                                                                                  : 16;
  self.square = huddles ? 1300 : ts_random_between (random, 1300, 3400);
  return self;
}

static double
get_span (const TsLandscape *self, double area)
{
  /* Meres take their share of what a wall encloses, and a huddled town needs less. */
  static const double room[TS_N_LANDS] = { 1, 1.05, 1, 1.4, 0.95, 0.88 };

  return sqrt (area * room[self->kind] * 10000 / G_PI) * self->scale;
}

/* Each wall fits the town that builds it, and leaves room for any that is built with it. */
static void
size_defences (TsLandscape *self, const TsPlanRequest *request)
{
  const TsSize *eras = request->has_defences ? request->wall_eras : ts_usual_wall_eras;
  TsSize citadel = request->has_defences ? request->citadel_era : TS_USUAL_CITADEL_ERA;
  double areas[TS_N_RINGS] = { 6, 26, 68 };

  while (self->n_walls < TS_N_RINGS && eras[self->n_walls] != TS_NEVER_BUILT)
    self->citadel_walls += eras[self->n_walls++] <= citadel;
  for (guint ring = self->n_walls; ring-- > 0;)
    areas[ring] = MIN (hectares[eras[ring]], ring + 1 < self->n_walls ? areas[ring + 1] / 2 : 100);
  for (guint ring = 0; ring < TS_N_RINGS; ring++)
    {
      areas[ring] = MAX (areas[ring], ring > 0 ? areas[ring - 1] + 2 : hectares[0]);
      self->spans[ring] = get_span (self, areas[ring]);
    }
  self->citadel_reach = citadel == TS_NEVER_BUILT ? 0 : get_span (self, hectares[citadel]);
}

static void
mere_clear (TsMere *mere)
{
  g_array_unref (mere->shore);
  g_array_unref (mere->water);
}

static void
allocate (TsLandscape *self)
{
  self->water = ts_line_new ();
  self->wetland = ts_line_new ();
  self->far_bank = ts_line_new ();
  self->spoke = ts_line_new ();
  self->quays = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->bridges = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->highways = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->meres = TS_ARRAY_NEW (TsMere, mere_clear);
  self->hills = g_array_new (FALSE, FALSE, sizeof (TsHill));
  for (guint i = 0; i < TS_N_RINGS; i++)
    self->rings[i] = ts_line_new ();
}

void
ts_landscape_clear (TsLandscape *self)
{
  g_array_unref (self->water);
  g_array_unref (self->wetland);
  g_array_unref (self->far_bank);
  g_array_unref (self->spoke);
  g_ptr_array_unref (self->quays);
  g_ptr_array_unref (self->bridges);
  g_ptr_array_unref (self->highways);
  g_array_unref (self->meres);
  g_array_unref (self->hills);
  for (guint i = 0; i < TS_N_RINGS; i++)
    g_array_unref (self->rings[i]);
}

/* The last try is finished whatever its faults. */
static gboolean
try_site (TsLandscape *self, guint n_roads, gboolean is_last, TsRandom *random)
{
  TsSketch sketch = { self, random, .mirror = ts_random_chance (random, 0.5) ? 1 : -1 };

  allocate (self);
  ts_sketch_draw_water (&sketch);
  ts_sketch_raise_hills (&sketch);
  if (ts_sketch_draw_highways (&sketch, n_roads) > 0 && !is_last)
    return FALSE;
  ts_sketch_sound_water (&sketch);
  if (ts_sketch_draw_rings (&sketch) > 0 && !is_last)
    return FALSE;
  ts_sketch_draw_bridges (&sketch);
  ts_sketch_flood (&sketch);
  return TRUE;
}

static void
turn_point (TsVec *point, TsVec axis)
{
  *point = ts_vec_place ((TsVec){ 0 }, axis, point->x, point->y);
}

static void
turn_line (gpointer line, gpointer axis)
{
  for (TS_EACH (TsVec, point, (GArray *) line))
    turn_point (point, *(TsVec *) axis);
}

static void
turn (TsLandscape *self, guint degrees)
{
  GArray *lines[] = { self->water, self->wetland, self->far_bank, self->spoke };
  TsVec axis;

  self->flow = degrees % 360 * G_PI / 180;
  axis = ts_vec_polar (self->flow, 1);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    turn_line (lines[i], &axis);
  for (guint i = 0; i < TS_N_RINGS; i++)
    turn_line (self->rings[i], &axis);
  g_ptr_array_foreach (self->quays, turn_line, &axis);
  g_ptr_array_foreach (self->bridges, turn_line, &axis);
  g_ptr_array_foreach (self->highways, turn_line, &axis);
  for (TS_EACH (TsMere, mere, self->meres))
    {
      turn_line (mere->shore, &axis);
      turn_line (mere->water, &axis);
      turn_point (&mere->centre, axis);
      mere->box = ts_points_get_box (TS_POINTS (mere->shore));
    }
  for (TS_EACH (TsHill, hill, self->hills))
    {
      turn_point (&hill->centre, axis);
      hill->centre = (TsVec){ (double) lround (hill->centre.x), (double) lround (hill->centre.y) };
    }
}

static guint
get_first_bearing (const TsLandscape *self)
{
  const GArray *road = self->highways->pdata[self->leads_out[0] ? 0 : 2];
  guint end = road->len - 1;

  while (ts_vec_length (TS_POINT (road, end)) > TS_COUNTRY_RADIUS)
    end--;
  return ts_vec_get_bearing (TS_POINT (road, end));
}

void
ts_landscape_init (TsLandscape *self, const TsPlanRequest *request, double scale, TsRandom *random)
{
  *self = (TsLandscape){ request->terrain, request->land, choose_habits (request, random),
                         .scale = scale };
  size_defences (self, request);
  for (guint i = 1; !try_site (self, request->n_roads, i == N_TRIES, random); i++)
    {
      ts_landscape_clear (self);

      /* Tight walls leave no room for a lobe, or for a ribbon. */
      if (i == N_TRIES / 12)
        self->habits.lobes = 0;
      if (i == N_TRIES / 8 && self->habits.form == TS_FORM_RIBBON)
        self->habits.form = TS_FORM_ORGANIC;
    }
  turn (self, request->has_heading ? request->heading + 360 - get_first_bearing (self)
                                   : ts_random_below (random, 360));
}

gboolean
ts_landscape_is_wet (const TsLandscape *self, TsVec point)
{
  return ts_outline_contains (TS_POINTS (self->wetland), point);
}

gboolean
ts_landscape_is_far_bank (const TsLandscape *self, TsVec point)
{
  return ts_outline_contains (TS_POINTS (self->far_bank), point);
}

double
ts_landscape_get_thirst (const TsLandscape *self, TsVec point)
{
  double nearest = G_MAXFLOAT;

  for (guint i = 0; i < self->water->len; i += 4)
    nearest = fmin (nearest, ts_vec_distance (point, TS_POINT (self->water, i)));
  for (TS_EACH (const TsMere, mere, self->meres))
    nearest = fmin (nearest, ts_vec_distance (point, mere->centre));
  return nearest;
}
