#include "settlement/map/wards.h"

#define WARD_AREA 70000
#define PRECINCT_AREA 15000
#define SQUARE_AREA 1900
#define DISTRICT_REACH 185

typedef struct
{
  TsSurvey *survey;
  GPtrArray *regions;
  const TsLandscape *land;
  TsPlan *plan;
  GArray *centres; /* TsVec, by district */
} Wards;

const TsGrain *
ts_quarter_get_grain (TsQuarter quarter)
{
  static const TsGrain grains[] = {
    [TS_QUARTER_OLD] = { 3300, 0.15, 8.4, 11, 0.06 },
    [TS_QUARTER_POOR] = { 2100, 0, 7.2, 10, 0.04 },
    [TS_QUARTER_TRADE] = { 3500, 0.55, 9.5, 13.5, 0.05 },
    [TS_QUARTER_RICH] = { 5200, 0.9, 12, 12.5, 0.6 },
    [TS_QUARTER_WATER] = { 3000, 0.75, 9.5, 15, 0.12 },
    [TS_QUARTER_SUBURB] = { 4600, 0.2, 10, 10.5, 0.5 },
  };

  return &grains[quarter];
}

static const TsGrain *
get_grain (const Wards *self, const TsRegion *region)
{
  return ts_quarter_get_grain (
      g_array_index (self->plan->districts, TsDistrict, region->district).quarter);
}

static gboolean
is_out_of_reach (const Wards *self, const TsRegion *region)
{
  for (guint i = 0; i < region->points->len; i++)
    if (ts_landscape_past_ring (self->land, TS_N_RINGS - 1,
                                g_array_index (region->points, TsVec, i)) < 400 * self->land->scale)
      return FALSE;
  return TRUE;
}

static void
cut_wards (Wards *self)
{
  for (guint i = 0; i < self->regions->len;)
    {
      const TsRegion *region = self->regions->pdata[i];

      if (is_out_of_reach (self, region))
        g_ptr_array_remove_index_fast (self->regions, i);
      else if (region->area < WARD_AREA ||
               !ts_survey_halve (self->survey, self->regions, i,
                                 region->zone < TS_N_RINGS ? TS_WAY_MAIN : TS_WAY_LANE, 0.1))
        i++;
    }
}

static TsQuarter
choose_quarter (const Wards *self, const TsRegion *region)
{
  static const TsQuarter inland[] = { TS_QUARTER_TRADE, TS_QUARTER_POOR, TS_QUARTER_RICH,
                                      TS_QUARTER_TRADE, TS_QUARTER_POOR };

  if (region->zone == TS_N_RINGS)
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

static void
cut_down (Wards *self, gboolean to_blocks)
{
  for (guint i = 0; i < self->regions->len;)
    {
      const TsRegion *region = self->regions->pdata[i];
      const TsGrain *grain = get_grain (self, region);
      double largest = to_blocks
                           ? grain->block * ts_random_between (self->survey->random, 0.9, 1.25)
                           : PRECINCT_AREA;
      TsWay way = region->area > 32000 && region->zone < TS_N_RINGS ? TS_WAY_MAIN
                  : region->area > grain->block * 1.7               ? TS_WAY_LANE
                                                                    : TS_WAY_ALLEY;
      gboolean is_crooked = to_blocks && region->area > 1500 && region->area < largest &&
                            get_fullness (self, region) < 0.58;

      if (region->use != TS_USE_HOUSES || (region->area < largest && !is_crooked) ||
          !ts_survey_halve (self->survey, self->regions, i, way, grain->order))
        i++;
    }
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
open_square (Wards *self, guint district, TsVec near)
{
  int index = find_square (self, district, near);

  if (index >= 0 && ((TsRegion *) self->regions->pdata[index])->area > SQUARE_AREA * 1.3 &&
      ts_survey_halve (self->survey, self->regions, index, TS_WAY_LANE, 1))
    index = find_square (self, district, near);
  if (index >= 0)
    ((TsRegion *) self->regions->pdata[index])->use = TS_USE_SQUARE;
}

void
ts_wards_lay_out (TsSurvey *survey, GPtrArray *regions, const TsLandscape *land, TsPlan *plan)
{
  g_autoptr (GArray) centres = g_array_new (FALSE, FALSE, sizeof (TsVec));
  Wards self = { survey, regions, land, plan, centres };

  cut_wards (&self);
  form_districts (&self);
  cut_down (&self, FALSE);
  reserve (&self, TS_USE_CITADEL, 1, 1, -55);
  reserve (&self, TS_USE_CLOSE, 1, 0, 50);
  reserve (&self, TS_USE_PARK, 2, 1, 70);
  reserve (&self, TS_USE_PARK, 2, 2, -70);
  cut_down (&self, TRUE);
  for (guint i = 0; i < centres->len; i++)
    open_square (&self, i, g_array_index (centres, TsVec, i));
}
