/* Plans a site: its curves, its fields, its blocks, and its lots in the order they are built. */
#include "settlement/map/houses.h"
#include "settlement/map/walls.h"

typedef struct
{
  double cost;
  guint house;
  guint block;
  int link;
} Claim;

typedef struct
{
  TsPlan *plan;
  TsRandom random;
  TsLandscape land;
  TsSurvey survey;
  TsNetwork network;
  GArray *houses;  /* TsHouse */
  GArray *grounds; /* TsConvex, by region */
  GArray *claims;  /* Claim: one for each house, and one with no house for each block set aside */
} Planner;

#define NO_HOUSE G_MAXUINT
#define COUNTRY_RADIUS (TS_PLAN_RADIUS * 0.78)

/* Moves the regions that lie in the water to a list of their own. */
static GPtrArray *
take_wet (const Planner *self, GPtrArray *regions)
{
  GPtrArray *wet = ts_regions_new ();

  for (guint i = regions->len; i-- > 0;)
    if (ts_landscape_is_wet (&self->land, ts_region_get_probe (regions->pdata[i])))
      g_ptr_array_add (wet, g_ptr_array_steal_index (regions, i));
  return wet;
}

static GPtrArray *
cut_country (Planner *self)
{
  const TsLandscape *land = &self->land;
  GPtrArray *regions = ts_survey_start (&self->survey, COUNTRY_RADIUS);

  for (guint i = 0; i < land->highways->len; i++)
    ts_survey_cut (&self->survey, regions, land->highways->pdata[i], FALSE, TS_WAY_HIGHWAY);
  ts_survey_cut (&self->survey, regions, land->spoke, FALSE, TS_WAY_MAIN);
  for (guint i = 0; i < land->quays->len; i++)
    ts_survey_cut (&self->survey, regions, land->quays->pdata[i], land->terrain == TS_TERRAIN_LAKE,
                   TS_WAY_QUAY);
  return regions;
}

/* Woods lie in drifts, and more of them further out. */
static TsCrop
choose_crop (Planner *self, TsVec centre, const double *phases)
{
  double distance = ts_vec_length (centre);
  TsVec at = ts_vec_step ((TsVec){ 0 }, centre, 1 / pow (MAX (distance, 1), 0.45) / 5.5);
  double drift = sin (at.x + phases[0] + sin (at.y * 0.7 + phases[1])) +
                 sin (at.y * 1.1 + phases[2] + sin (at.x * 0.6 + phases[3]));
  double luck = ts_random_between (&self->random, 0, 1);

  if (distance > 95 && drift + luck * 0.5 > 1.25)
    return TS_CROP_WOOD;
  return luck < 0.08 ? TS_CROP_ORCHARD : luck < 0.3 ? TS_CROP_PASTURE : TS_CROP_CORN;
}

/* The fields know nothing of streets to come, which the town will lay across them. */
static void
sow_fields (Planner *self, const GPtrArray *country)
{
  g_autoptr (GPtrArray) regions = ts_regions_copy (country);
  g_autoptr (GPtrArray) wet = take_wet (self, regions);
  double phases[4];

  for (guint i = 0; i < G_N_ELEMENTS (phases); i++)
    phases[i] = ts_random_between (&self->random, 0, 2 * G_PI);
  for (guint i = 0; i < regions->len;)
    {
      const TsRegion *region = regions->pdata[i];
      TsVec centre = ts_region_get_centre (region);
      double largest =
          (2600 + 24 * ts_vec_length (centre)) * ts_random_between (&self->random, 0.8, 1.4);
      TsConvex ground;

      if (region->area > largest && ts_survey_halve (&self->survey, regions, i, TS_WAY_NONE,
                                                     region->area > 4 * largest ? 0.3 : 1))
        continue;
      ground = ts_region_get_ground (region, &self->survey, 1 + ts_vec_length (centre) / 600);
      if (ts_convex_get_girth (&ground) > 12)
        ts_plan_add (self->plan, TS_LAYER_FIELDS,
                     (TsPlot){ .kind = choose_crop (self, centre, phases) }, ground.points,
                     ground.n);
      i++;
    }
}

/* The lane inside each wall crosses a river. The strips between the lanes are left out. */
static void
cut_rings (Planner *self, GPtrArray *regions)
{
  g_autoptr (GPtrArray) wet = NULL;

  for (int side = -1; side <= 1; side += 2)
    {
      for (guint ring = 0; ring < TS_N_RINGS; ring++)
        {
          g_autoptr (GArray) lane =
              ts_landscape_trace_ring (&self->land, ring, side * TS_WALL_STRIP);

          ts_survey_cut (&self->survey, regions, lane, TRUE, TS_WAY_LANE);
        }
      if (!wet)
        wet = take_wet (self, regions);
    }

  for (guint i = regions->len; i-- > 0;)
    {
      TsRegion *region = regions->pdata[i];
      TsVec probe = ts_region_get_probe (region);
      gboolean is_strip = FALSE;

      region->zone = ts_landscape_get_zone (&self->land, probe);
      for (guint ring = 0; ring < TS_N_RINGS; ring++)
        is_strip |= fabs (ts_landscape_past_ring (&self->land, ring, probe)) < TS_WALL_STRIP + 1;
      if (is_strip)
        g_ptr_array_remove_index (regions, i);
    }
}

/* A town fills its walls before it spills out, and fills its gaps long after it first spreads. */
static double
get_cost (Planner *self, double travel, TsVec point, guint zone)
{
  double walled =
      zone < TS_N_RINGS
          ? 1 + ts_landscape_past_ring (&self->land, zone, point) /
                    MAX (ts_vec_length (point) - ts_landscape_past_ring (&self->land, zone, point),
                         1)
          : 0;
  double round = zone < TS_N_RINGS ? walled * 150 * (zone + 1) * self->land.scale
                                   : 450 * self->land.scale +
                                         ts_landscape_past_ring (&self->land, zone - 1, point);

  return 0.55 * travel + 0.45 * round + 34.0 * zone;
}

static void
claim_block (Planner *self, const TsRegion *region, guint block, const TsConvex *ground)
{
  Claim best = { G_MAXFLOAT, NO_HOUSE, block, -1 };

  for (guint i = 0; i < ground->n; i++)
    {
      TsVec middle = ts_vec_mix (ground->points[i], ground->points[(i + 1) % ground->n], 0.5);
      double travel = 0;
      int link = ts_network_locate (&self->network, ground->tags[i], middle, &travel);
      double cost = get_cost (self, travel, middle, region->zone) + (region->zone > 0 ? 60 : -100);

      if (link >= 0 && cost < best.cost)
        best = (Claim){ cost, NO_HOUSE, block, link };
    }
  if (best.link >= 0)
    g_array_append_val (self->claims, best);
}

static void
claim_houses (Planner *self, const TsRegion *region, guint block, const TsConvex *ground)
{
  guint first = self->houses->len;
  double luck = ts_random_between (&self->random, 0, 16);

  ts_houses_build (
      self->houses, ground, &self->survey,
      ts_quarter_get_grain (
          g_array_index (self->plan->districts, TsDistrict, region->district).quarter));
  for (guint i = first; i < self->houses->len; i++)
    {
      const TsHouse *house = &g_array_index (self->houses, TsHouse, i);
      TsVec door = ts_vec_mix (house->points[0], house->points[1], 0.5);
      double travel = 0;
      Claim claim = { 0, i, block,
                      ts_network_locate (&self->network, house->curve, door, &travel) };

      claim.cost = get_cost (self, travel, door, region->zone) + luck +
                   ts_random_between (&self->random, 0, 26);
      if (house->is_infill)
        claim.cost += region->zone == 0 ? 52 : 24;

      /* Suburbs string out along the roads from the gates. */
      if (claim.link >= 0 && region->zone > 0 &&
          ts_network_get_link (&self->network, claim.link)->way == TS_WAY_HIGHWAY)
        claim.cost -= 22.0 * region->zone;
      if (claim.link >= 0)
        g_array_append_val (self->claims, claim);
    }
}

static void
keep_off_segment (TsConvex *ground, TsVec from, TsVec to, double clearance)
{
  TsVec nearest = from, edge = ts_outline_nearest (ground->points, ground->n, from);

  for (guint i = 0; i <= ground->n; i++)
    {
      TsVec corner =
          i < ground->n ? ground->points[i] : ts_outline_nearest (ground->points, ground->n, to);

      if (ts_vec_distance (ts_segment_nearest (from, to, corner), corner) <
          ts_vec_distance (nearest, edge))
        {
          nearest = ts_segment_nearest (from, to, corner);
          edge = corner;
        }
    }
  if (ts_vec_distance (nearest, edge) < clearance)
    ts_convex_clip (ground, nearest, ts_vec_toward (nearest, edge), clearance + 0.1, -1);
}

/* Two curves may run so close that the wider street reaches past the other. */
static void
keep_off_wide_streets (const GPtrArray *wide, TsConvex *ground)
{
  TsBox box = ts_points_get_box (ground->points, ground->n);

  for (TS_EACH_POINTER (const TsStretch, link, wide))
    for (guint j = 0; ts_box_meets (box, link->box, 5) && j + 1 < link->line->len && ground->n > 0;
         j++)
      keep_off_segment (ground, g_array_index (link->line, TsVec, j),
                        g_array_index (link->line, TsVec, j + 1),
                        ts_way_get_width (link->way) / 2 + 0.25);
}

static int
compare_claims (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const Claim *) a)->cost, ((const Claim *) b)->cost);
}

static void
stake_claims (Planner *self, const GPtrArray *regions)
{
  g_autoptr (GPtrArray) wide = g_ptr_array_new ();

  for (TS_EACH (TsStretch, link, self->network.links))
    if (link->way < TS_WAY_LANE)
      g_ptr_array_add (wide, link);
  for (guint i = 0; i < regions->len; i++)
    {
      const TsRegion *region = regions->pdata[i];
      TsConvex ground = ts_region_get_ground (region, &self->survey, 0.8);

      keep_off_wide_streets (wide, &ground);
      g_array_append_val (self->grounds, ground);
      if (ts_convex_get_girth (&ground) < 6)
        continue;
      if (region->use == TS_USE_HOUSES)
        claim_houses (self, region, i, &ground);
      else
        claim_block (self, region, i, &ground);
    }
  g_array_sort (self->claims, compare_claims);
}

static void
add_lots (Planner *self, const GPtrArray *regions, guint n_lots)
{
  TsPlan *plan = self->plan;
  g_autofree guint *blocks = g_new0 (guint, regions->len); /* from 1, by region */

  for (guint i = 0; i < self->claims->len && ts_plan_count (plan, TS_LAYER_LOTS) < n_lots; i++)
    {
      const Claim *claim = &g_array_index (self->claims, Claim, i);
      const TsRegion *region = regions->pdata[claim->block];
      const TsConvex *ground = &g_array_index (self->grounds, TsConvex, claim->block);
      guint street = ts_network_lay (&self->network, claim->link, plan);

      if (!blocks[claim->block])
        {
          TsPlot block = { .kind = region->use,
                           .street = street,
                           .parent = region->district,
                           .zone = region->zone,
                           .rank = ts_plan_count (plan, TS_LAYER_LOTS) };

          ts_plan_add (plan, TS_LAYER_BLOCKS, block, ground->points, ground->n);
          blocks[claim->block] = ts_plan_count (plan, TS_LAYER_BLOCKS);
        }
      if (claim->house != NO_HOUSE)
        {
          const TsHouse *house = &g_array_index (self->houses, TsHouse, claim->house);

          ts_plan_add (plan, TS_LAYER_LOTS,
                       (TsPlot){ .street = street, .parent = blocks[claim->block] - 1 },
                       house->points, house->n_points);
        }
    }
}

static void
mark_square_fronts (TsPlan *plan)
{
  for (TS_EACH (const TsPlot, square, plan->layers[TS_LAYER_BLOCKS]))
    {
      const TsVec *outline = ts_plan_get_points (plan, square);
      TsBox box = ts_points_get_box (outline, square->n_points);

      for (guint j = 0; square->kind == TS_USE_SQUARE && j < ts_plan_count (plan, TS_LAYER_LOTS);
           j++)
        {
          TsPlot *lot = &g_array_index (plan->layers[TS_LAYER_LOTS], TsPlot, j);
          TsVec door = ts_line_at (ts_plan_get_points (plan, lot), 2, 0.5);

          if (ts_box_meets (box, (TsBox){ door, door }, 12) &&
              ts_vec_distance (ts_outline_nearest (outline, square->n_points, door), door) < 12)
            lot->kind = 1;
        }
    }
}

static void
lay_through_roads (Planner *self)
{
  for (guint i = 0; i < self->network.links->len; i++)
    {
      const TsStretch *link = ts_network_get_link (&self->network, (int) i);

      if (link->cost < G_MAXFLOAT && (link->way == TS_WAY_HIGHWAY || link->is_bridge))
        ts_network_lay (&self->network, (int) i, self->plan);
    }
}

/* To give a road its heading, the site is drawn once to see where that road goes, and again,
 * turned.
 */
static void
draw_landscape (Planner *self, const TsPlanRequest *request, double scale)
{
  int turn = 0;

  if (request->has_heading)
    {
      TsRandom random = self->random;
      const GArray *road;
      guint end;

      ts_landscape_init (&self->land, request->terrain, scale, 0, &random);
      road = self->land.highways->pdata[0];
      for (end = road->len - 1; ts_vec_length (g_array_index (road, TsVec, end)) > COUNTRY_RADIUS;)
        end--;
      turn = (int) request->heading - (int) ts_vec_get_bearing (g_array_index (road, TsVec, end));
      ts_landscape_clear (&self->land);
    }
  ts_landscape_init (&self->land, request->terrain, scale, turn, &self->random);
}

TsPlan *
ts_plan_make (const TsPlanRequest *request)
{
  guint n_lots = request->n_lots ? request->n_lots : TS_MAX_LOTS;
  g_autofree char *stream = g_strdup_printf ("map/%u", request->layout);
  g_autoptr (GArray) houses = g_array_new (FALSE, FALSE, sizeof (TsHouse));
  g_autoptr (GArray) grounds = g_array_new (FALSE, FALSE, sizeof (TsConvex));
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  g_autoptr (GPtrArray) regions = NULL;
  Planner self = { ts_plan_new (), ts_random_stream (request->seed, stream), .houses = houses,
                   .grounds = grounds, .claims = claims };

  draw_landscape (&self, request, sqrt ((double) n_lots / TS_MAX_LOTS));
  ts_survey_init (&self.survey, &self.random);
  self.plan->flow = lround (self.land.flow * 180 / G_PI);
  if (self.land.water->len > 0)
    ts_plan_add (self.plan, TS_LAYER_WATER, (TsPlot){ 0 }, TS_POINTS (self.land.water));

  regions = cut_country (&self);
  sow_fields (&self, regions);
  cut_rings (&self, regions);
  ts_wards_lay_out (&self.survey, regions, &self.land, self.plan);

  ts_network_init (&self.network, &self.survey, &self.land);
  stake_claims (&self, regions);
  add_lots (&self, regions, n_lots);
  mark_square_fronts (self.plan);
  lay_through_roads (&self);
  ts_walls_raise (&self.land, &self.network, self.plan);

  self.plan->edition = TS_PLAN_EDITION;

  ts_network_clear (&self.network);
  ts_survey_clear (&self.survey);
  ts_landscape_clear (&self.land);
  return self.plan;
}
