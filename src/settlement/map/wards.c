#include "settlement/map/wards.h"

#define WARD_AREA 70000
#define PRECINCT_AREA 15000
#define SQUARE_AREA 1900
#define DISTRICT_REACH 185

/* Its height over its radius. */
#define STEEPEST_CRAG 0.3

typedef struct
{
  TsSurvey *survey;
  GPtrArray *regions;
  TsLandscape *land;
  TsPlan *plan;
  GArray *centres; /* TsVec, by district */
} Wards;

TsGrain
ts_quarter_get_grain (TsQuarter quarter, TsLand land)
{
  static const TsGrain grains[] = {
    [TS_QUARTER_OLD] = { 3300, 0.15, 8.4, 11, 0.06, 0 },
    [TS_QUARTER_POOR] = { 1700, 0, 6.2, 8.4, 0.02, 0 },
    [TS_QUARTER_TRADE] = { 3500, 0.55, 9.5, 13.5, 0.05, 0.1 },
    [TS_QUARTER_RICH] = { 6400, 0.9, 16, 15, 0.9, 0.5 },
    [TS_QUARTER_WATER] = { 3000, 0.75, 9.5, 16, 0.12, 0 },
    [TS_QUARTER_SUBURB] = { 4600, 0.2, 10, 10.5, 0.5, 0 },
  };
  TsGrain grain = grains[quarter];

  /* Walls that touch keep out the sun, and the cold. */
  if (land == TS_LAND_DESERT || land == TS_LAND_SNOW)
    {
      grain.block *= 0.66;
      grain.gaps *= 0.2;
    }
  if (land == TS_LAND_DESERT)
    {
      grain.order *= 0.4;
      grain.width *= 1.25;
      grain.depth *= 1.15;
      grain.courts = 0.85;
    }
  return grain;
}

static TsGrain
get_grain (const Wards *self, const TsRegion *region)
{
  return ts_quarter_get_grain (
      g_array_index (self->plan->districts, TsDistrict, region->district).quarter,
      self->land->kind);
}

/* How far the town goes on past its last ring, if that is drawn tight. */
static double
get_overflow (const TsLandscape *land)
{
  return MAX (440 * land->scale - land->spans[TS_N_RINGS - 1], 0);
}

static gboolean
is_out_of_reach (const Wards *self, const TsRegion *region)
{
  const TsLandscape *land = self->land;

  /* Water leaves less to build on. */
  double reach =
      (390 + 130 * (land->kind == TS_LAND_MARSH) + 150 * (land->terrain == TS_TERRAIN_COAST)) *
          land->scale +
      get_overflow (land) * 1.6;

  for (TS_EACH (const TsVec, point, region->points))
    if (ts_landscape_past_rings (land, *point) < reach)
      return FALSE;
  return TRUE;
}

/* Past the last wall, no cut has told one zone from the next. */
static guint
get_zone (const Wards *self, const TsRegion *region)
{
  const TsLandscape *land = self->land;

  if (region->zone < land->n_walls)
    return region->zone;
  if (land->n_walls == 0 &&
      ts_vec_length (ts_outline_nearest (TS_POINTS (region->points), (TsVec){ 0 })) < 30)
    return 0;
  return MAX (ts_landscape_get_zone (land, ts_region_get_probe (region)), land->n_walls);
}

static gboolean
is_gridded (const Wards *self, const TsRegion *region)
{
  return region->zone < self->land->habits.n_gridded;
}

static gboolean
halve (Wards *self, guint index, TsWay way, double order)
{
  gboolean is_grid = is_gridded (self, self->regions->pdata[index]);

  return (is_grid && ts_survey_follow_grid (self->survey, self->regions, index, way, self->land)) ||
         (self->land->kind == TS_LAND_HILLS &&
          ts_survey_follow_contour (self->survey, self->regions, index, way, self->land)) ||
         ts_survey_halve (self->survey, self->regions, index, way, is_grid ? 1 : order);
}

static void
cut_wards (Wards *self)
{
  for (guint i = 0; i < self->regions->len;)
    {
      TsRegion *region = self->regions->pdata[i];

      region->zone = get_zone (self, region);
      if (is_out_of_reach (self, region))
        g_ptr_array_remove_index_fast (self->regions, i);
      else if (region->area < WARD_AREA ||
               !halve (self, i, region->zone < TS_N_RINGS ? TS_WAY_MAIN : TS_WAY_LANE, 0.1))
        i++;
    }
}

static gboolean
surrounds (const TsRegion *region, const TsMere *mere)
{
  gboolean holds = ts_box_meets (region->box, mere->box, 0);

  for (guint i = 0; i < mere->shore->len && holds; i++)
    holds = ts_outline_contains (TS_POINTS (region->points), TS_POINT (mere->shore, i));
  return holds;
}

/* A shore can only be cut where something crosses it, so a lane is led down to the water. */
static void
lead_lane_to (Wards *self, guint index, const TsMere *mere)
{
  GPtrArray *parts = ts_regions_new ();
  TsRegion *region = g_ptr_array_steal_index_fast (self->regions, index);
  TsVec heading =
      ts_vec_toward (mere->centre, ts_outline_nearest (TS_POINTS (region->points), mere->centre));
  g_autoptr (GArray) lane = g_array_new (FALSE, FALSE, sizeof (TsVec));

  for (int side = 1; side >= -1; side -= 2)
    g_array_append_vals (
        lane, (TsVec[]){ ts_vec_place (mere->centre, heading, side * TS_PLAN_RADIUS, side * 200) },
        1);
  g_ptr_array_add (parts, region);
  ts_survey_cut (self->survey, parts, lane, FALSE, TS_WAY_LANE);
  g_ptr_array_extend_and_steal (self->regions, parts);
}

static void
cut_mere (Wards *self, const TsMere *mere)
{
  for (guint i = self->regions->len; i-- > 0;)
    if (surrounds (self->regions->pdata[i], mere))
      lead_lane_to (self, i, mere);
  ts_survey_cut (self->survey, self->regions, mere->shore, TRUE, TS_WAY_LANE);
}

static gboolean
is_flooded (const Wards *self, const TsRegion *region)
{
  for (TS_EACH (const TsMere, mere, self->land->meres))
    if (ts_box_meets (region->box, mere->box, 0) &&
        ts_outline_contains (TS_POINTS (region->points), mere->centre))
      return TRUE;
  return ts_landscape_is_in_mere (self->land, ts_region_get_probe (region));
}

static void
cut_meres (Wards *self)
{
  for (TS_EACH (const TsMere, mere, self->land->meres))
    cut_mere (self, mere);
  for (guint i = self->regions->len; self->land->meres->len > 0 && i-- > 0;)
    if (is_flooded (self, self->regions->pdata[i]))
      g_ptr_array_remove_index_fast (self->regions, i);
}

static TsQuarter
choose_quarter (const Wards *self, const TsRegion *region)
{
  static const TsQuarter inland[] = { TS_QUARTER_TRADE, TS_QUARTER_POOR, TS_QUARTER_RICH,
                                      TS_QUARTER_TRADE, TS_QUARTER_POOR };

  if (region->zone == TS_N_RINGS &&
      ts_landscape_past_rings (self->land, ts_region_get_centre (region)) >
          get_overflow (self->land))
    return ts_random_chance (self->survey->random, 0.3) ? TS_QUARTER_POOR : TS_QUARTER_SUBURB;
  if (ts_region_touches (region, self->survey, TS_WAY_QUAY) &&
      ts_random_chance (self->survey->random, 0.5))
    return TS_QUARTER_WATER;
  return inland[self->plan->districts->len % G_N_ELEMENTS (inland)];
}

static int
compare_areas (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE ((*(TsRegion *const *) b)->area, (*(TsRegion *const *) a)->area);
}

static void
add_district (Wards *self, TsQuarter quarter, TsVec centre)
{
  TS_APPEND (self->plan->districts, TsDistrict, g_strdup (""), quarter);
  g_array_append_val (self->centres, centre);
}

/* The large wards start districts, and the small ones join those beside them. */
static void
form_districts (Wards *self)
{
  add_district (self, TS_QUARTER_OLD, (TsVec){ 0 });
  g_ptr_array_sort (self->regions, compare_areas);
  for (TS_EACH_POINTER (TsRegion, region, self->regions))
    {
      TsVec centre = ts_region_get_probe (region);
      double nearest =
          DISTRICT_REACH * (region->zone == TS_N_RINGS || region->area < PRECINCT_AREA ? 1.7 : 1);

      for (guint j = 1; j < self->centres->len && region->zone > 0; j++)
        {
          TsVec other = g_array_index (self->centres, TsVec, j);

          if (ts_vec_distance (centre, other) < nearest &&
              ts_landscape_get_zone (self->land, other) == region->zone)
            {
              nearest = ts_vec_distance (centre, other);
              region->district = j;
            }
        }
      if (region->zone > 0 && region->district == 0)
        {
          region->district = self->centres->len;
          add_district (self, choose_quarter (self, region), centre);
        }
    }
}

/* How much of it is left once its sides are straightened. */
static double
get_fullness (const Wards *self, const TsRegion *region)
{
  TsConvex ground = ts_region_get_ground (region, self->survey, 0.5);

  return ts_convex_get_area (&ground) / MAX (region->area, 1);
}

static TsWay
choose_way (const Wards *self, const TsRegion *region, const TsGrain *grain)
{
  if (region->area > 32000 && region->zone < TS_N_RINGS)
    return TS_WAY_MAIN;
  return region->area > grain->block * (self->land->kind == TS_LAND_DESERT ? 4 : 1.7)
             ? TS_WAY_LANE
             : TS_WAY_ALLEY;
}

static void
cut_down (Wards *self, gboolean to_blocks)
{
  for (guint i = 0; i < self->regions->len;)
    {
      const TsRegion *region = self->regions->pdata[i];
      TsGrain grain = get_grain (self, region);
      TsVec pitch = self->land->habits.pitch;
      double block = is_gridded (self, region)
                         ? pitch.x * pitch.y * (grain.block < 2000 ? 0.7 : 1.5)
                         : grain.block;
      double largest =
          to_blocks ? block * ts_random_between (self->survey->random, 0.9, 1.25) : PRECINCT_AREA;
      gboolean is_crooked = to_blocks && region->area > 1500 && region->area < largest &&
                            get_fullness (self, region) < 0.58;

      if (region->use != TS_USE_HOUSES || (region->area < largest && !is_crooked) ||
          !halve (self, i, choose_way (self, region, &grain), grain.order))
        i++;
    }
}

/* Roomy, high, within the walls of its day and at the edge of the houses. */
static double
judge_citadel (const Wards *self, const TsRegion *region)
{
  const TsLandscape *land = self->land;
  TsConvex ground = ts_region_get_ground (region, self->survey, 0.5);
  TsVec centre = ts_region_get_centre (region);
  double girth = ts_convex_get_girth (&ground), distance = ts_vec_length (centre);
  double room = ts_convex_get_room (&ground), wanted = MAX (land->citadel_reach * 0.8, 85);
  gboolean is_in_reach = land->citadel_walls > 0 && land->spans[land->citadel_walls - 1] > 200
                             ? region->zone < land->citadel_walls
                             : distance < land->citadel_reach + 90;

  return 2.5 * MIN (room, 40 + land->citadel_reach / 8) - (girth < 42 ? 600 : 0) -
         fabs (distance - wanted) / 5 - MAX (region->area - 50 * land->citadel_reach, 0) / 200 -
         (is_in_reach ? 0
                      : 200 + distance / 2 + 2 * MAX (distance - land->citadel_reach - 170, 0)) -
         (distance < 70 ? 200 : 0) - (region->zone == 0 && land->citadel_walls > 1 ? 160 : 0) +
         2.5 * fmin (ts_hills_get_height (land->hills, centre), 70);
}

/* The very top may be taken by a road or a wall, so the best precinct is raised on a crag. */
static void
reserve_citadel (Wards *self)
{
  TsHill best_crag = { 0 };
  TsRegion *best = NULL;
  double best_score = -G_MAXFLOAT;

  for (TS_EACH_POINTER (TsRegion, region, self->regions))
    {
      double score = judge_citadel (self, region);
      TsConvex ground;
      TsHill crag;

      if (score <= best_score)
        continue;
      ground = ts_region_get_ground (region, self->survey, 0.5);
      crag = ts_landscape_fit_crag (self->land, ts_outline_get_centre (ground.points, ground.n));
      score -= CLAMP (25 * (crag.height - crag.radius * STEEPEST_CRAG), 0, 550);
      if (score > best_score)
        {
          best = region;
          best_score = score;
          best_crag = crag;
        }
    }
  if (best)
    best->use = TS_USE_CITADEL;
  best_crag.height = fmin (best_crag.height, floor (best_crag.radius * STEEPEST_CRAG));
  if (best_crag.height > 0)
    g_array_append_val (self->land->hills, best_crag);
}

/* The roomiest precinct of a zone, with a liking for one at this distance past a ring. */
static void
reserve (Wards *self, TsUse use, guint zone, guint ring, double past)
{
  TsRegion *best = NULL;
  double best_score = -G_MAXFLOAT;

  for (TS_EACH_POINTER (TsRegion, region, self->regions))
    {
      TsConvex ground;
      double score;

      if (region->zone != zone || region->use != TS_USE_HOUSES)
        continue;
      ground = ts_region_get_ground (region, self->survey, 0.5);
      score =
          MIN (ts_convex_get_girth (&ground), use == TS_USE_CLOSE ? 55 : 95) +
          ts_random_between (self->survey->random, 0, 14) -
          fabs (ts_landscape_past_ring (self->land, ring, ts_region_get_centre (region)) - past) /
              3 -
          (use == TS_USE_CLOSE ? region->area / 400 : 0);
      if (score > best_score)
        {
          best = region;
          best_score = score;
        }
    }
  if (best)
    best->use = use;
}

static int
find_square (const Wards *self, guint district, TsVec near)
{
  double best = G_MAXFLOAT;
  int found = -1;

  for (guint i = 0; i < self->regions->len; i++)
    {
      const TsRegion *region = self->regions->pdata[i];
      TsConvex ground;
      double fault;

      if (region->district != district || region->use != TS_USE_HOUSES)
        continue;
      ground = ts_region_get_ground (region, self->survey, 0.5);
      fault = ts_vec_distance (ts_region_get_centre (region), near) +
              (ts_convex_get_girth (&ground) < 16 ? 500 : 0) +
              (ts_region_touches (region, self->survey, TS_WAY_HIGHWAY) ||
                       ts_region_touches (region, self->survey, TS_WAY_MAIN)
                   ? 0
                   : 45);
      if (fault < best)
        {
          best = fault;
          found = (int) i;
        }
    }
  return found;
}

static void
open_square (Wards *self, guint district, TsVec near, double area, gboolean is_heart)
{
  int index = find_square (self, district, near);
  TsRegion *region;

  if (index >= 0 && ((TsRegion *) self->regions->pdata[index])->area > area * 1.3 &&
      halve (self, index, TS_WAY_LANE, 1))
    index = find_square (self, district, near);
  if (index < 0)
    return;
  region = self->regions->pdata[index];
  region->use = TS_USE_SQUARE;
  region->is_heart = is_heart;
}

static void
open_squares (Wards *self)
{
  const TsLandscape *land = self->land;
  TsVec furthest = { 0 };

  open_square (self, 0, (TsVec){ 0 }, MIN (land->habits.square, land->spans[0] * 20), TRUE);
  for (guint i = 1; i < self->centres->len; i++)
    open_square (self, i, TS_POINT (self->centres, i), SQUARE_AREA, FALSE);

  /* A second in the old town, since one has too few fronts for all a town's halls. */
  for (TS_EACH (const TsVec, point, land->rings[0]))
    if (ts_vec_length (*point) > ts_vec_length (furthest) && !ts_landscape_is_wet (land, *point))
      furthest = *point;
  if (land->spans[0] > 90)
    open_square (self, 0, ts_vec_mix ((TsVec){ 0 }, furthest, 0.6), SQUARE_AREA * 0.7, FALSE);
}

void
ts_wards_lay_out (TsSurvey *survey, GPtrArray *regions, TsLandscape *land, TsPlan *plan)
{
  g_autoptr (GArray) centres = g_array_new (FALSE, FALSE, sizeof (TsVec));
  Wards self = { survey, regions, land, plan, centres };

  cut_wards (&self);
  cut_meres (&self);
  form_districts (&self);
  cut_down (&self, FALSE);
  if (land->citadel_reach > 0)
    reserve_citadel (&self);

  /* The close comes with the second wall, if that leaves room for it. */
  if (land->n_walls > 1 && land->spans[1] > 150 * land->scale)
    reserve (&self, TS_USE_CLOSE, 1, 0, 50);

  /* Parks would fill a tight third wall. */
  if (land->spans[2] > 300 * land->scale)
    {
      reserve (&self, TS_USE_PARK, 2, 1, 70);
      reserve (&self, TS_USE_PARK, 2, 2, -70);
    }
  cut_down (&self, TRUE);
  open_squares (&self);
}
