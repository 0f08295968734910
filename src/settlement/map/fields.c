#include "settlement/map/fields.h"

/* What grows on a kind of land. Two drifts, each from -2 to 2, lie across the country. */
typedef struct
{
  double wood;     /* where the first is above this */
  double wild;     /* and else where the second is */
  double home;     /* within this far of the founding spot, ground is more likely to be farmed */
  double orchards; /* the share of what is farmed */
  double pastures;
} Cover;

static const Cover covers[TS_N_LANDS] = {
  [TS_LAND_FARMLAND] = { 1, 9, 95, 0.08, 0.22 },  [TS_LAND_HILLS] = { 0.95, 0.9, 110, 0.08, 0.5 },
  [TS_LAND_FOREST] = { -1.05, 9, 105, 0.1, 0.4 }, [TS_LAND_MARSH] = { 1.45, -0.8, 80, 0.03, 0.6 },
  [TS_LAND_DESERT] = { 9, 9, 0, 0.4, 0.05 },      [TS_LAND_SNOW] = { 0.35, -1.5, 75, 0, 0.65 },
};

typedef struct
{
  const TsLandscape *land;
  TsRandom *random;
  double phases[8];
} Sower;

/* Finer near the middle, which is seen at the largest scale. */
static double
get_drift (const double *phases, TsVec point)
{
  TsVec at =
      ts_vec_step ((TsVec){ 0 }, point, 1 / pow (MAX (ts_vec_length (point), 1), 0.45) / 5.5);

  return sin (at.x + phases[0] + sin (at.y * 0.7 + phases[1])) +
         sin (at.y * 1.1 + phases[2] + sin (at.x * 0.6 + phases[3]));
}

/* Wood, wild, or corn for anything that is farmed. */
static TsCrop
get_cover (const Sower *self, TsVec point)
{
  const TsLandscape *land = self->land;
  const Cover *cover = &covers[land->kind];
  double tended = 4 * MAX (1.4 - ts_vec_length (point) / MAX (cover->home, 1) * 0.75, 0);
  double other = get_drift (self->phases + 4, point);

  if (land->kind == TS_LAND_DESERT)
    {
      double reach = land->terrain == TS_TERRAIN_DRY     ? 150
                     : land->terrain == TS_TERRAIN_COAST ? 40
                                                         : 115;

      return ts_landscape_get_thirst (land, point) < reach * (1 + other / 5) ? TS_CROP_CORN
                                                                             : TS_CROP_WILD;
    }
  if (get_drift (self->phases, point) - tended > cover->wood)
    return TS_CROP_WOOD;

  /* The tops are heath. */
  if (land->kind == TS_LAND_HILLS)
    other = other / 2 + ts_hills_get_height (land->hills, point) / 28;
  return other - tended > cover->wild ? TS_CROP_WILD : TS_CROP_CORN;
}

static gboolean
touches_mere (const TsLandscape *land, const TsConvex *ground, TsVec centre)
{
  for (guint i = 0; i < ground->n; i++)
    if (ts_landscape_is_in_mere (land, ts_vec_mix (ground->points[i], centre, 0.2)))
      return TRUE;
  return ts_landscape_is_in_mere (land, centre);
}

static TsCrop
choose_crop (Sower *self, const TsConvex *ground, TsVec centre)
{
  const Cover *cover = &covers[self->land->kind];
  double luck = ts_random_between (self->random, 0, 1);
  TsCrop crop = get_cover (self, centre);

  if (self->land->kind == TS_LAND_MARSH && touches_mere (self->land, ground, centre))
    return TS_CROP_WILD;
  if (crop != TS_CROP_CORN)
    return crop;
  return luck < cover->orchards                     ? TS_CROP_ORCHARD
         : luck < cover->orchards + cover->pastures ? TS_CROP_PASTURE
                                                    : TS_CROP_CORN;
}

/* Small fields there let the edge of a wood wander, where a large one would rule it straight. */
static gboolean
is_on_an_edge (const Sower *self, const TsRegion *region)
{
  guint n = region->points->len;
  TsCrop first = get_cover (self, TS_CORNER (region, 0));

  for (guint i = 1; i < 4; i++)
    if (get_cover (self, TS_CORNER (region, i * n / 4)) != first)
      return TRUE;
  return FALSE;
}

void
ts_fields_sow (TsSurvey *survey, GPtrArray *regions, const TsLandscape *land, TsPlan *plan)
{
  Sower self = { land, survey->random };

  for (guint i = 0; i < G_N_ELEMENTS (self.phases); i++)
    self.phases[i] = ts_random_between (self.random, 0, 2 * G_PI);
  for (guint i = 0; i < regions->len;)
    {
      const TsRegion *region = regions->pdata[i];
      TsVec centre = ts_region_get_centre (region);
      double distance = ts_vec_length (centre);
      double largest = (2600 + 24 * distance) * ts_random_between (self.random, 0.8, 1.4);
      gboolean is_large = region->area > largest;
      TsConvex ground;

      if (is_large && land->kind == TS_LAND_HILLS && region->area < 6 * largest && distance < 900 &&
          ts_survey_follow_contour (survey, regions, i, TS_WAY_NONE, land))
        continue;
      if ((is_large ||
           (region->area > largest * 0.4 && distance < 1100 && is_on_an_edge (&self, region))) &&
          ts_survey_halve (survey, regions, i, TS_WAY_NONE, region->area > 4 * largest ? 0.3 : 1))
        continue;
      ground = ts_region_get_ground (region, survey, 1 + distance / 600);
      if (ts_convex_get_girth (&ground) > 12)
        ts_plan_add (plan, TS_LAYER_FIELDS,
                     (TsPlot){ .kind = choose_crop (&self, &ground, centre) }, ground.points,
                     ground.n);
      i++;
    }
}
