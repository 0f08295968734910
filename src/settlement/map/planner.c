/* Plans a site: its curves, its fields, its blocks, and its lots in the order they are built. */
#include "settlement/map/fields.h"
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
  GArray *houses;     /* TsHouse */
  GArray *grounds;    /* TsConvex, by region */
  GArray *wall_lanes; /* int: their curves */
  GArray *claims; /* Claim: one for each house, and one with no house for each block set aside */
} Planner;

#define NO_HOUSE G_MAXUINT

static GPtrArray *
cut_country (Planner *self)
{
  const TsLandscape *land = &self->land;
  GPtrArray *regions = ts_survey_start (&self->survey, TS_COUNTRY_RADIUS);

  for (guint i = 0; i < land->highways->len; i++)
    ts_survey_cut (&self->survey, regions, land->highways->pdata[i], FALSE, TS_WAY_HIGHWAY);
  ts_survey_cut (&self->survey, regions, land->spoke, FALSE, TS_WAY_MAIN);
  for (guint i = 0; i < land->quays->len; i++)
    ts_survey_cut (&self->survey, regions, land->quays->pdata[i], land->terrain == TS_TERRAIN_LAKE,
                   TS_WAY_QUAY);
  for (TS_EACH_POINTER (const GArray, bridge, land->bridges))
    ts_survey_cut (&self->survey, regions, bridge, FALSE, TS_WAY_MAIN);
  for (guint i = regions->len; i-- > 0;)
    if (ts_landscape_is_wet (land, ts_region_get_probe (regions->pdata[i])))
      g_ptr_array_remove_index (regions, i);
  return regions;
}

static void
sow_fields (Planner *self, const GPtrArray *country)
{
  g_autoptr (GPtrArray) regions = ts_regions_copy (country);

  ts_fields_sow (&self->survey, regions, &self->land, self->plan);
}

static GArray *
cut_wall_lane (Planner *self, GPtrArray *regions, guint ring, double offset)
{
  GArray *lane = ts_landscape_trace_ring (&self->land, ring, offset);
  int curve = ts_survey_cut (&self->survey, regions, lane, TRUE, TS_WAY_LANE);

  g_array_append_val (self->wall_lanes, curve);
  return lane;
}

/* Moves what the wall takes in from one list to the other, and leaves out the strip under it. */
static void
cut_ring (Planner *self, guint ring, GPtrArray *outside, GPtrArray *inside)
{
  g_autoptr (GArray) inner = cut_wall_lane (self, outside, ring, -TS_WALL_STRIP);
  g_autoptr (GArray) outer = cut_wall_lane (self, outside, ring, TS_WALL_STRIP);

  for (guint i = outside->len; i-- > 0;)
    {
      TsRegion *region = outside->pdata[i];
      TsVec probe = ts_region_get_probe (region);

      region->zone = ring + !ts_outline_contains (TS_POINTS (inner), probe);
      if (region->zone == ring)
        g_ptr_array_add (inside, g_ptr_array_steal_index (outside, i));
      else if (ts_outline_contains (TS_POINTS (outer), probe))
        g_ptr_array_remove_index (outside, i);
    }
}

/* A later wall cuts nothing inside an older one, and so ends where it meets it. */
static void
cut_rings (Planner *self, GPtrArray *regions)
{
  GPtrArray *done = ts_regions_new ();

  for (guint i = regions->len; i-- > 0;)
    if (ts_landscape_is_far_bank (&self->land, ts_region_get_probe (regions->pdata[i])))
      {
        ((TsRegion *) regions->pdata[i])->zone = TS_N_RINGS;
        g_ptr_array_add (done, g_ptr_array_steal_index (regions, i));
      }
  for (guint ring = 0; ring < self->land.n_walls; ring++)
    cut_ring (self, ring, regions, done);
  g_ptr_array_extend_and_steal (regions, done);
}

/* How far out a point is, if each ring were a circle. */
static double
get_remoteness (const TsLandscape *land, TsVec point, guint zone)
{
  double distance = ts_vec_length (point);

  if (zone == TS_N_RINGS)
    return land->spans[zone - 1] + MAX (ts_landscape_past_rings (land, point), 0);
  return MAX (land->spans[zone] * distance /
                  MAX (distance - ts_landscape_past_ring (land, zone, point), 1),
              zone > 0 ? land->spans[zone - 1] : 0);
}

/* A town fills its walls before it spills out, and fills its gaps long after it first spreads. */
static double
get_cost (Planner *self, double travel, TsVec point, guint zone)
{
  const TsLandscape *land = &self->land;
  guint n_passed = MIN (zone, land->n_walls);

  /* Where no wall parts them, a block may lie in two zones. */
  if (zone >= land->n_walls && land->n_walls < TS_N_RINGS)
    zone = MAX (ts_landscape_get_zone (land, point), land->n_walls);
  return 0.45 * travel + 0.6 * get_remoteness (land, point, zone) + 40.0 * n_passed;
}

/* Suburbs string out along the roads from the gates, and some towns do from the start. */
static double
get_pull (const Planner *self, TsWay way, guint zone)
{
  const TsHabits *habits = &self->land.habits;

  if (way == TS_WAY_HIGHWAY)
    return habits->road_pull + 22.0 * zone;
  return way == TS_WAY_QUAY ? habits->quay_pull : 0;
}

/* A desert town crowds round its water. */
static double
get_drought (const Planner *self, const TsRegion *region)
{
  return self->land.kind == TS_LAND_DESERT
             ? 0.4 * ts_landscape_get_thirst (&self->land, ts_region_get_centre (region))
             : 0;
}

/* How long a block that is set aside waits for the houses round it. */
static double
get_delay (const Planner *self, const TsRegion *region)
{
  if (region->is_heart)
    return -1000;
  if (region->use == TS_USE_CITADEL)
    return 0;
  return get_drought (self, region) + (region->use == TS_USE_SQUARE ? 35 : 60);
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
      double cost = get_cost (self, travel, middle, region->zone) + get_delay (self, region);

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
  double luck =
      ts_random_between (&self->random, 0, self->land.habits.scatter) + get_drought (self, region);
  TsGrain grain = ts_quarter_get_grain (
      g_array_index (self->plan->districts, TsDistrict, region->district).quarter, self->land.kind);

  ts_houses_build (self->houses, ground, &self->survey, &grain);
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
        claim.cost += MIN (region->zone == 0 ? 52 : 24, 3.3 * self->land.habits.scatter);
      if (claim.link < 0)
        continue;
      claim.cost -=
          get_pull (self, ts_network_get_link (&self->network, claim.link)->way, region->zone);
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
                           .zone = MIN (region->zone, self->land.n_walls),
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

/* With houses or without, they lead from each gate to the next. */
static void
lay_wall_lanes (Planner *self)
{
  for (TS_EACH (const int, curve, self->wall_lanes))
    for (guint i = g_array_index (self->network.firsts, guint, *curve);
         i < g_array_index (self->network.firsts, guint, *curve + 1); i++)
      if (ts_network_get_link (&self->network, (int) i)->cost < G_MAXFLOAT)
        ts_network_lay (&self->network, (int) i, self->plan);
}

static void
add_landscape (TsPlan *plan, const TsLandscape *land)
{
  plan->edition = TS_PLAN_EDITION;
  plan->flow = lround (land->flow * 180 / G_PI);
  g_array_append_vals (plan->hills, land->hills->data, land->hills->len);
  if (land->water->len > 0)
    ts_plan_add (plan, TS_LAYER_WATER, (TsPlot){ 0 }, TS_POINTS (land->water));
  for (TS_EACH (const TsMere, mere, land->meres))
    ts_plan_add (plan, TS_LAYER_POOLS, (TsPlot){ 0 }, TS_POINTS (mere->water));
}

TsPlan *
ts_plan_make (const TsPlanRequest *request)
{
  guint n_lots = request->n_lots ? request->n_lots : TS_MAX_LOTS;
  g_autofree char *stream = g_strdup_printf ("map/%u", request->layout);

  /* Growing by doubling would leave as much again behind, for the life of the thread. */
  g_autoptr (GArray) houses = g_array_sized_new (FALSE, FALSE, sizeof (TsHouse), 4 * n_lots);
  g_autoptr (GArray) grounds = g_array_new (FALSE, FALSE, sizeof (TsConvex));
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  g_autoptr (GArray) wall_lanes = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GPtrArray) regions = NULL;
  Planner self = { ts_plan_new (),   ts_random_stream (request->seed, stream),
                   .houses = houses, .grounds = grounds,
                   .claims = claims, .wall_lanes = wall_lanes };

  ts_landscape_init (&self.land, request, sqrt ((double) n_lots / TS_MAX_LOTS), &self.random);
  ts_survey_init (&self.survey, &self.random);

  regions = cut_country (&self);
  sow_fields (&self, regions);
  cut_rings (&self, regions);
  ts_wards_lay_out (&self.survey, regions, &self.land, self.plan);
  add_landscape (self.plan, &self.land);

  ts_network_init (&self.network, &self.survey, &self.land);
  stake_claims (&self, regions);
  add_lots (&self, regions, n_lots);
  mark_square_fronts (self.plan);
  lay_through_roads (&self);
  lay_wall_lanes (&self);
  ts_walls_raise (&self.land, &self.network, self.plan);

  ts_network_clear (&self.network);
  ts_survey_clear (&self.survey);
  ts_landscape_clear (&self.land);
  return self.plan;
}
