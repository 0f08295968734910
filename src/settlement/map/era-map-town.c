/* The built part of a map: houses and their ground, streets, walls and the names of districts. */
#include "settlement/map/lanes.h"
#include "settlement/map/map-maker.h"
#include "settlement/map/map-names.h"
#include "settlement/place.h"
#include "settlement/reshaping.h"

#define WALL_WIDTH 3.2

/* A block with this share of its houses is built up, and has yards for gardens. */
#define BUILT_UP 0.55

typedef struct
{
  guint n_lots;
  guint n_built;
} Tally;

static gboolean
is_built_up (const Tally *tally)
{
  return tally->n_built > 0 && tally->n_built >= BUILT_UP * tally->n_lots;
}

static void
lay_street (TsMapMaker *self, guint street)
{
  for (; !self->streets[street];
       street = ts_plan_get (self->plan, TS_LAYER_STREETS, street)->street)
    self->streets[street] = TRUE;
}

static TsQuarter
get_quarter (const TsMapMaker *self, const TsPlot *block)
{
  return g_array_index (self->plan->districts, TsDistrict, block->parent).quarter;
}

static void
put_in_district (const TsMapMaker *self, TsFeature *ground, const TsPlot *block, guint style)
{
  ground->style = style;
  ground->named = ts_map_maker_find_name (self, TS_NAMED_DISTRICT, block->parent);
}

static void
add_garden (TsMapMaker *self, const TsPlot *lot, guint index)
{
  const TsVec *points = ts_plan_get_points (self->plan, lot);
  TsVec along = ts_vec_toward (points[0], points[1]), inward = ts_vec_turn (along);
  TsConvex garden =
      ts_plan_get_convex (self->plan, ts_plan_get (self->plan, TS_LAYER_BLOCKS, lot->parent));
  double width = ts_vec_distance (points[0], points[1]), depth = 19 + 9 * ts_scatter (index, 1);
  TsVec tree = ts_vec_place (points[0], along, width * ts_scatter (index, 2), depth - 4);

  ts_convex_slice (&garden, points[0], along, -4.5, width + 4.5);
  ts_convex_slice (&garden, points[0], inward, -4, depth);
  if (garden.n == 0)
    return;
  put_in_district (self, ts_map_maker_add_convex (self, TS_FEATURE_GARDEN, &garden),
                   ts_plan_get (self->plan, TS_LAYER_BLOCKS, lot->parent),
                   (guint) (ts_scatter (index, 3) * 4));
  if (ts_scatter (index, 4) < 0.55 && ts_outline_contains (garden.points, garden.n, tree))
    ts_map_maker_add (self, TS_FEATURE_TREE, &tree, 1, 2.4 + 1.4 * ts_scatter (index, 5));
}

/* Ruins are of today, so a map of an earlier size has none. */
static gboolean
is_burnt (const TsMapMaker *self, guint lot)
{
  for (TS_EACH (const TsRuin, ruin, self->town->ruins))
    if (ruin->lot == lot)
      return self->map->size == self->town->size;
  return FALSE;
}

static void
add_houses (TsMapMaker *self, const Tally *tallies)
{
  /* The oldest last, so that its garden lies on top. */
  for (guint i = ts_plan_count (self->plan, TS_LAYER_LOTS); i-- > 0;)
    {
      const TsPlot *lot = ts_plan_get (self->plan, TS_LAYER_LOTS, i);
      guint district = ts_plan_get (self->plan, TS_LAYER_BLOCKS, lot->parent)->parent;
      const TsPlace *place = self->lot_places[i];
      TsFeature *house;

      if (!self->lots[i])
        continue;
      house = ts_map_maker_add (self, TS_FEATURE_BUILDING, ts_plan_get_points (self->plan, lot),
                                lot->n_points, 0);
      house->lot = i + 1;
      house->is_burnt = is_burnt (self, i + 1);
      house->is_ruined = place ? ts_place_is_ruin (place) : FALSE;
      house->is_ruined |=
          self->map->size == self->town->size && ts_settlement_is_derelict (self->town, i + 1);
      house->place = place ? place->id : 0;
      house->style = place ? TS_STYLE_PLACE
                           : g_array_index (self->plan->districts, TsDistrict, district).quarter;
      lay_street (self, lot->street);
      if (!is_built_up (&tallies[lot->parent]))
        add_garden (self, lot, i);
      if (place && !house->is_burnt && !house->is_ruined)
        ts_map_maker_adorn (self, lot, place);
    }
}

/* Trees in the part that no house can reach, or all over a block that has none yet. */
static void
plant_block (TsMapMaker *self, const TsPlot *block, double margin, double density)
{
  TsConvex ground = ts_plan_get_convex (self->plan, block);
  TsBox box;

  ts_convex_keep_inside (&ground, &ground, margin);
  box = ts_points_get_box (ground.points, ground.n);
  for (guint i = 0; ground.n > 0 &&
                    i < 1 + (box.max.x - box.min.x) * (box.max.y - box.min.y) * density && i < 60;
       i++)
    {
      TsVec tree = { box.min.x + (box.max.x - box.min.x) * ts_scatter (block->rank, 3 * i),
                     box.min.y + (box.max.y - box.min.y) * ts_scatter (block->rank, 3 * i + 1) };

      if (ts_outline_contains (ground.points, ground.n, tree))
        ts_map_maker_add (self, TS_FEATURE_TREE, &tree, 1,
                          2.5 + 1.6 * ts_scatter (block->rank, 3 * i + 2));
    }
}

/* The rich plant what they do not build on, and the poor have no room to. */
static void
add_yard (TsMapMaker *self, const TsPlot *block)
{
  TsConvex ground = ts_plan_get_convex (self->plan, block);
  TsQuarter quarter = get_quarter (self, block);

  put_in_district (self, ts_map_maker_add_convex (self, TS_FEATURE_YARD, &ground), block, quarter);
  if (self->plan->edition > 0 && quarter == TS_QUARTER_RICH)
    plant_block (self, block, 11, 0.012);
  else if (self->plan->edition == 0 || quarter != TS_QUARTER_POOR)
    plant_block (self, block, 15, 0.004);
}

/* In the first edition a citadel came with the wall round it, and still does unless the user has
 * chosen otherwise. */
static gboolean
has_citadel (const TsMapMaker *self, const TsPlot *block)
{
  if (self->plan->edition == 0 && self->town->citadel_era == TS_USUAL_CITADEL_ERA)
    return block->zone < self->n_rings;
  return self->town->citadel_era <= self->map->size;
}

static gboolean
has_come_to (const TsMapMaker *self, const TsPlot *block)
{
  if (block->kind == TS_USE_CITADEL)
    return has_citadel (self, block);
  if (block->kind == TS_USE_CLOSE)
    return block->zone < self->n_rings;
  return block->zone < self->n_walls || block->rank < self->n_built;
}

static void
add_block (TsMapMaker *self, guint index, const Tally *tally)
{
  const TsPlot *block = ts_plan_get (self->plan, TS_LAYER_BLOCKS, index);
  const TsPlace *place = self->block_places[index];
  TsConvex ground = ts_plan_get_convex (self->plan, block);
  gboolean is_walled = block->zone < self->n_walls;
  gboolean is_reached = has_come_to (self, block);

  if (ts_map_maker_shows (self, place) ||
      (block->kind != TS_USE_HOUSES && is_reached && !(place && block->kind == TS_USE_CLOSE)))
    {
      ts_map_maker_add_landmark (self, block, ts_map_maker_shows (self, place) ? place : NULL);
      lay_street (self, block->street);
    }
  else if (is_built_up (tally))
    {
      add_yard (self, block);
    }
  else if (is_walled)
    {
      put_in_district (self, ts_map_maker_add_convex (self, TS_FEATURE_GARDEN, &ground), block,
                       index % 4);
      plant_block (self, block, tally->n_built ? 15 : 4, 0.002);
      if (self->plan->edition == 0)
        lay_street (self, block->street);
    }
}

static void
add_walls (TsMapMaker *self)
{
  for (TS_EACH (const TsPlot, wall, self->plan->layers[TS_LAYER_WALLS]))
    {
      const TsVec *towers = ts_plan_get_points (self->plan, wall);

      TsVec last = towers[0];

      if (wall->zone >= self->n_walls)
        continue;
      ts_map_maker_add (self, TS_FEATURE_WALL, towers, wall->n_points,
                        WALL_WIDTH + 0.7 * wall->zone)
          ->style = wall->zone;
      for (guint j = 1; j + 1 < wall->n_points; j++)
        if (ts_vec_distance (towers[j], last) > 20 &&
            ts_vec_distance (towers[j], towers[wall->n_points - 1]) > 15)
          {
            ts_map_maker_add (self, TS_FEATURE_TOWER, &towers[j], 1, 3.8 + 0.6 * wall->zone);
            last = towers[j];
          }
    }
  for (TS_EACH (const TsPlot, gate, self->plan->layers[TS_LAYER_GATES]))
    {
      TsFeature *towers;

      if (gate->zone >= self->n_walls)
        continue;
      towers = ts_map_maker_add (self, TS_FEATURE_GATE, ts_plan_get_points (self->plan, gate), 2,
                                 9 + gate->zone);
      towers->style = gate->zone;
      towers->named = ts_map_maker_find_name (self, TS_NAMED_GATE,
                                              gate - ts_plan_get (self->plan, TS_LAYER_GATES, 0));
      lay_street (self, gate->street);
    }
}

static gboolean
meets_laid_street (const TsMapMaker *self, TsVec end)
{
  for (guint i = 0; i < ts_plan_count (self->plan, TS_LAYER_STREETS); i++)
    {
      const TsPlot *street = ts_plan_get (self->plan, TS_LAYER_STREETS, i);
      const TsVec *points = ts_plan_get_points (self->plan, street);

      if (self->streets[i] && (ts_vec_distance (points[0], end) < 0.3 ||
                               ts_vec_distance (points[street->n_points - 1], end) < 0.3))
        return TRUE;
    }
  return FALSE;
}

double
ts_map_maker_get_width (const TsMapMaker *self, const TsPlot *street)
{
  double width = ts_way_get_width (street->kind);

  return MIN (width, 2.6 + (width - 2.6) * (0.45 + 0.18 * self->map->size));
}

static void
add_streets (TsMapMaker *self)
{
  guint n_streets = ts_plan_count (self->plan, TS_LAYER_STREETS);
  g_autofree TsLaneSpan *spans = NULL;

  for (guint i = 0; i < n_streets; i++)
    {
      const TsPlot *street = ts_plan_get (self->plan, TS_LAYER_STREETS, i);
      const TsVec *points = ts_plan_get_points (self->plan, street);

      if (street->kind == TS_WAY_HIGHWAY ||
          (street->zone && self->n_walls > 1 && meets_laid_street (self, points[0]) &&
           meets_laid_street (self, points[street->n_points - 1])))
        lay_street (self, i);
    }
  if (self->plan->edition > 0)
    spans = ts_lanes_finish (self->plan, self->streets, self->lots, self->n_walls);
  for (guint i = 0; i < n_streets; i++)
    {
      const TsPlot *street = ts_plan_get (self->plan, TS_LAYER_STREETS, i);
      g_autoptr (GArray) line = NULL;
      TsFeature *road;

      if (!self->streets[i])
        continue;
      line = ts_lanes_trace (self->plan, street,
                             spans ? spans[i] : (TsLaneSpan){ 0, street->n_points - 1 });
      road = ts_map_maker_add (self, TS_FEATURE_ROAD, &g_array_index (line, TsVec, 0), line->len,
                               ts_map_maker_get_width (self, street));
      road->style = street->kind;
      road->street = g_array_index (self->town->street_ids, guint, i);
    }
}

typedef struct
{
  TsVec sum;
  guint n_houses;
  guint district;
} Extent;

static int
compare_extents (gconstpointer a, gconstpointer b)
{
  return (int) ((const Extent *) b)->n_houses - (int) ((const Extent *) a)->n_houses;
}

static void
add_labels (TsMapMaker *self, const Tally *tallies)
{
  g_autoptr (GArray) extents =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Extent)), self->plan->districts->len);

  for (guint i = 0; i < ts_plan_count (self->plan, TS_LAYER_BLOCKS); i++)
    {
      const TsPlot *block = ts_plan_get (self->plan, TS_LAYER_BLOCKS, i);
      Extent *extent = &g_array_index (extents, Extent, block->parent);

      extent->sum =
          ts_vec_step (extent->sum, ts_plan_get_centre (self->plan, block), tallies[i].n_built);
      extent->n_houses += tallies[i].n_built;
      extent->district = block->parent;
    }
  g_array_sort (extents, compare_extents);
  for (TS_EACH (const Extent, extent, extents))
    if (extent->n_houses >= 40 + self->n_built / 60)
      TS_APPEND (self->map->labels, TsDistrictLabel,
                 ts_vec_step ((TsVec){ 0 }, extent->sum, 1.0 / extent->n_houses),
                 ts_settlement_dup_map_name (self->town, TS_NAMED_DISTRICT, extent->district),
                 ts_map_maker_find_name (self, TS_NAMED_DISTRICT, extent->district));

  /* One district is just the town. */
  if (self->map->labels->len == 1)
    g_array_set_size (self->map->labels, 0);
}

void
ts_map_maker_add_town (TsMapMaker *self)
{
  g_autofree Tally *tallies = g_new0 (Tally, ts_plan_count (self->plan, TS_LAYER_BLOCKS));

  for (guint i = 0; i < ts_plan_count (self->plan, TS_LAYER_LOTS); i++)
    {
      Tally *tally = &tallies[ts_plan_get (self->plan, TS_LAYER_LOTS, i)->parent];

      tally->n_lots++;
      tally->n_built += self->lots[i];
    }

  /* A village's houses stand in gardens, however close. */
  for (guint i = 0; i < ts_plan_count (self->plan, TS_LAYER_BLOCKS) && self->n_rings == 0; i++)
    tallies[i].n_lots = G_MAXINT;

  for (guint i = 0; i < ts_plan_count (self->plan, TS_LAYER_BLOCKS); i++)
    add_block (self, i, &tallies[i]);
  add_houses (self, tallies);
  add_walls (self);
  add_streets (self);
  add_labels (self, tallies);
}
