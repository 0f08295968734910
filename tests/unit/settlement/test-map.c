/* What is always true of a map, over seeds, sizes and terrains. With "-m slow", many more. */
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/map/chance.h"
#include "settlement/map/era-map.h"
#include "settlement/map/siting.h"
#include "settlement/map/streets.h"
#include "settlement/mentions.h"
#include "support/scratch.h"
#include "support/towns.h"

#define CELL 30.0
#define HOUSE_AREA 80

typedef struct
{
  const TsEraMap *map;
  guint seed;
  GHashTable *cells; /* to GPtrArray of the buildings that touch it */
} Check;

#define FAIL(check, point, what)                                                                   \
  g_error ("seed %u, %s, at %.1f, %.1f: %s", (check)->seed, ts_size_get_name ((check)->map->size), \
           (point).x, (point).y, what)

static guint
count_seeds (guint quick)
{
#ifdef __SANITIZE_ADDRESS__
  quick = MAX (quick / 4, 1);
#endif
  return g_test_slow () ? 100 * quick : quick;
}

static const TsVec *
get_points (const Check *self, const TsFeature *feature)
{
  return ts_era_map_get_points (self->map, feature);
}

/* The buildings near a box, some more than once; and files one more there, if given. */
static GPtrArray *
visit (const Check *self, TsBox box, double margin, const TsFeature *building)
{
  GPtrArray *near = g_ptr_array_new ();

  for (int x = (int) floor ((box.min.x - margin) / CELL); x * CELL <= box.max.x + margin; x++)
    for (int y = (int) floor ((box.min.y - margin) / CELL); y * CELL <= box.max.y + margin; y++)
      {
        gpointer key = GINT_TO_POINTER (x * 1009 + y);
        GPtrArray *cell = g_hash_table_lookup (self->cells, key);

        if (cell)
          g_ptr_array_extend (near, cell, NULL, NULL);
        else if (building)
          g_hash_table_insert (self->cells, key, cell = g_ptr_array_new ());
        if (building)
          g_ptr_array_add (cell, (gpointer) building);
      }
  return near;
}

static double
get_distance (const Check *self, const TsFeature *building, TsVec a, TsVec b)
{
  const TsVec *points = get_points (self, building);
  double distance = ts_outline_contains (points, building->n_points, a) ? 0 : G_MAXFLOAT, t, u;

  for (guint i = 0; i < building->n_points; i++)
    {
      if (ts_segments_cross (a, b, points[i], points[(i + 1) % building->n_points], &t, &u))
        return 0;
      distance = MIN (distance, ts_vec_distance (ts_segment_nearest (a, b, points[i]), points[i]));
    }
  return MIN (distance, ts_vec_distance (ts_outline_nearest (points, building->n_points, b), b));
}

static void
check_buildings (const Check *self)
{
  for (guint i = 0; i < self->map->features[TS_FEATURE_BUILDING]->len; i++)
    {
      const TsFeature *building = ts_era_map_get (self->map, TS_FEATURE_BUILDING, i);
      const TsVec *points = get_points (self, building);
      guint n = building->n_points;
      TsBox box = ts_points_get_box (points, n);
      g_autoptr (GPtrArray) near = visit (self, box, 0, building);
      double area = ts_outline_get_area (points, n),
             around = ts_line_get_length (points, n) + ts_vec_distance (points[0], points[n - 1]);

      if (area < 9 || area / around < 0.75)
        FAIL (self, *points, "a sliver");
      for (guint j = 0; j < near->len; j++)
        {
          const TsFeature *other = near->pdata[j];

          for (guint k = 0;
               k < n &&
               ts_box_meets (box, ts_points_get_box (get_points (self, other), other->n_points), 0);
               k++)
            if (get_distance (self, other, points[k], points[(k + 1) % n]) == 0 ||
                ts_outline_contains (points, n, *get_points (self, other)))
              FAIL (self, points[k], "two buildings overlap");
        }
    }
}

/* Returns the buildings that stand within a few steps of such a line. */
static GHashTable *
check_clear_of (const Check *self, TsFeatureKind kind, const char *fault)
{
  GHashTable *beside = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->map->features[kind]->len; i++)
    {
      const TsFeature *line = ts_era_map_get (self->map, kind, i);
      const TsVec *points = get_points (self, line);

      for (guint j = 0; j + 1 < line->n_points; j++)
        {
          g_autoptr (GPtrArray) near = visit (self, ts_points_get_box (points + j, 2), 14, NULL);

          for (guint k = 0; k < near->len; k++)
            {
              double distance = get_distance (self, near->pdata[k], points[j], points[j + 1]);

              if (distance <= line->size / 2)
                FAIL (self, *get_points (self, near->pdata[k]), fault);
              if (distance < 13)
                g_hash_table_add (beside, near->pdata[k]);
            }
        }
    }
  return beside;
}

static guint
find_root (GHashTable *parents, guint key)
{
  for (gpointer parent; (parent = g_hash_table_lookup (parents, GUINT_TO_POINTER (key)));)
    key = GPOINTER_TO_UINT (parent);
  return key;
}

static guint
get_key (TsVec point)
{
  return (guint) lround (point.x * 10 + 30000) * 60013 + (guint) lround (point.y * 10 + 30000);
}

static void
check_roads_connect (const Check *self)
{
  g_autoptr (GHashTable) parents = g_hash_table_new (NULL, NULL);
  guint n_roads = self->map->features[TS_FEATURE_ROAD]->len;

  g_assert_cmpuint (n_roads, >, 0);
  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < n_roads; i++)
      {
        const TsFeature *road = ts_era_map_get (self->map, TS_FEATURE_ROAD, i);
        guint a = find_root (parents, get_key (*get_points (self, road)));
        guint b = find_root (
            parents,
            get_key (pass ? *get_points (self, ts_era_map_get (self->map, TS_FEATURE_ROAD, 0))
                          : get_points (self, road)[road->n_points - 1]));

        if (a != b && pass)
          FAIL (self, *get_points (self, road), "a road leads nowhere");
        if (a != b)
          g_hash_table_insert (parents, GUINT_TO_POINTER (b), GUINT_TO_POINTER (a));
      }
}

static void
check_water (const Check *self, TsTerrain terrain)
{
  const TsEraMap *map = self->map;
  const TsFeature *water =
      terrain != TS_TERRAIN_DRY ? ts_era_map_get (map, TS_FEATURE_WATER, 0) : NULL;

  g_assert_cmpuint (map->features[TS_FEATURE_WATER]->len, ==, water != NULL);
  g_assert_cmpint (map->features[TS_FEATURE_BRIDGE]->len > 0, ==, terrain == TS_TERRAIN_RIVER);
  for (guint i = 0; i < map->features[TS_FEATURE_PIER]->len; i++)
    {
      const TsFeature *pier = ts_era_map_get (map, TS_FEATURE_PIER, i);

      if (!water ||
          !ts_outline_contains (get_points (self, water), water->n_points,
                                ts_line_at (get_points (self, pier), pier->n_points, 1.5)))
        FAIL (self, *get_points (self, pier), "a pier on land");
    }

  /* No shore crosses a building, so one corner tells for all of it. */
  for (guint i = 0; water && i < map->features[TS_FEATURE_BUILDING]->len; i += 3)
    if (ts_outline_contains (get_points (self, water), water->n_points,
                             *get_points (self, ts_era_map_get (map, TS_FEATURE_BUILDING, i))))
      FAIL (self, *get_points (self, ts_era_map_get (map, TS_FEATURE_BUILDING, i)),
            "a building in the water");
}

static double
get_gap (const Check *self, TsFeatureKind kind, TsVec point)
{
  double least = G_MAXFLOAT;

  for (TS_EACH (const TsFeature, feature, self->map->features[kind]))
    {
      const TsVec *points = get_points (self, feature);

      if (ts_vec_distance (*points, point) < 300)
        least = fmin (
            least,
            ts_outline_contains (points, feature->n_points, point)
                ? 0
                : ts_vec_distance (ts_outline_nearest (points, feature->n_points, point), point));
    }
  return least;
}

static void
check_pools (const Check *self, const TsSettlement *town)
{
  const TsPlan *plan = town->plan;

  if ((ts_plan_count (plan, TS_LAYER_POOLS) > 0) !=
      (town->land == TS_LAND_MARSH ||
       (town->land == TS_LAND_DESERT && town->terrain == TS_TERRAIN_DRY)))
    FAIL (self, self->map->centre, "the wrong pools");
  for (TS_EACH (const TsPlot, pool, plan->layers[TS_LAYER_POOLS]))
    {
      const TsVec *shore = ts_plan_get_points (plan, pool);
      g_autoptr (GPtrArray) near = visit (self, ts_points_get_box (shore, pool->n_points), 0, NULL);

      for (TS_EACH_POINTER (const TsFeature, building, near))
        for (guint i = 0; i < building->n_points; i++)
          if (ts_outline_contains (shore, pool->n_points, get_points (self, building)[i]))
            FAIL (self, *get_points (self, building), "a building in a pool");
    }
  for (TS_EACH (const TsPlot, water, plan->layers[TS_LAYER_WATER]))
    for (guint i = 0; i < water->n_points; i++)
      if (ts_hills_get_height (plan->hills, ts_plan_get_points (plan, water)[i]) > 0)
        FAIL (self, ts_plan_get_points (plan, water)[i], "water on a slope");
}

static void
check_bridges (const Check *self, const TsPlan *plan)
{
  for (TS_EACH (const TsPlot, street, plan->layers[TS_LAYER_STREETS]))
    if (street->zone)
      {
        const TsPlot *water = ts_plan_get (plan, TS_LAYER_WATER, 0);
        const TsVec *deck = ts_plan_get_points (plan, street);
        TsVec middle = ts_vec_mix (deck[0], deck[street->n_points - 1], 0.5);
        double span = ts_vec_distance (deck[0], deck[street->n_points - 1]);

        if (ts_line_get_length (deck, street->n_points) > span + 0.1)
          FAIL (self, middle, "a bridge bends");

        /* It runs from quay to quay, and each is 8 m from the water. */
        if (span >
            1.1 * 2 *
                (8 + 2 +
                 ts_line_locate (ts_plan_get_points (plan, water), water->n_points, middle, NULL)))
          FAIL (self, middle, "a bridge crosses at a slant");
      }
}

static guint
count_ends (GHashTable *ends, TsVec point)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (ends, GUINT_TO_POINTER (get_key (point))));
}

static GHashTable *
list_ends (const Check *self)
{
  GHashTable *ends = g_hash_table_new (NULL, NULL);

  for (TS_EACH (const TsFeature, road, self->map->features[TS_FEATURE_ROAD]))
    for (guint i = 0; i < road->n_points; i += road->n_points - 1)
      g_hash_table_insert (ends, GUINT_TO_POINTER (get_key (get_points (self, road)[i])),
                           GUINT_TO_POINTER (count_ends (ends, get_points (self, road)[i]) + 1));
  return ends;
}

static void
check_lanes (const Check *self, GHashTable *ends)
{
  for (TS_EACH (const TsFeature, road, self->map->features[TS_FEATURE_ROAD]))
    for (guint i = 0; i < road->n_points && road->style != TS_WAY_HIGHWAY; i += road->n_points - 1)
      {
        TsVec end = get_points (self, road)[i];
        gboolean serves = count_ends (ends, end) > 1;

        for (TsFeatureKind kind = TS_FEATURE_BUILDING; kind >= TS_FEATURE_YARD && !serves; kind--)
          serves = get_gap (self, kind, end) < 25;
        if (!serves)
          FAIL (self, end, "a lane stops dead");
      }
}

static void
check_gates (const Check *self, const TsSettlement *town, GHashTable *ends)
{
  const TsPlan *plan = town->plan;

  for (TS_EACH (const TsPlot, gate, plan->layers[TS_LAYER_GATES]))
    {
      const TsPlot *street = ts_plan_get (plan, TS_LAYER_STREETS, gate->street);
      const TsVec *way = ts_plan_get_points (plan, street);
      TsVec at = ts_line_at (ts_plan_get_points (plan, gate), 2, 0.5);

      if (town->wall_eras[gate->zone] == TS_NEVER_BUILT)
        FAIL (self, at, "a gate for a wall that is never built");
      for (const TsPlot *other = ts_plan_get (plan, TS_LAYER_GATES, 0); other < gate; other++)
        if (ts_vec_distance (at, ts_line_at (ts_plan_get_points (plan, other), 2, 0.5)) < 22)
          FAIL (self, at, "two gates touch");
      if (street->kind > TS_WAY_MAIN ||
          (town->wall_eras[gate->zone] <= town->size &&
           MIN (count_ends (ends, way[0]), count_ends (ends, way[street->n_points - 1])) < 2))
        FAIL (self, at, "a gate leads nowhere");
    }
}

static void
check_squares (const TsSettlement *town, guint seed)
{
  for (TsSize era = 0; era <= town->size; era++)
    {
      g_autoptr (TsEraMap) map = NULL;

      for (TS_EACH (const TsPlace, place, town->places))
        if (place->site == TS_SITE_SQUARE && place->founded == era)
          {
            TsVec at = ts_place_get_position (place, town->plan);
            guint block = place->block
                              ? place->block - 1
                              : ts_plan_get (town->plan, TS_LAYER_LOTS, place->lot - 1)->parent;
            Check check = { map = map ? map : ts_era_map_new (town, era), seed };

            /* Where there is no wall, a square is a green. */
            if (get_gap (&check, TS_FEATURE_SQUARE, at) > 40 &&
                (ts_settlement_count_walls (town, era) > 0 ||
                 get_gap (&check, TS_FEATURE_PARK, at) > 40))
              FAIL (&check, at, "a place on the square is far from one");
            if (ts_plan_get (town->plan, TS_LAYER_BLOCKS, block)->zone >=
                MAX (ts_settlement_count_walls (town, era), 1))
              FAIL (&check, at, "a place on the square is outside the wall");
          }
    }
}

static void
check_places (const Check *self, const TsSettlement *town)
{
  g_autoptr (GHashTable) features = g_hash_table_new (NULL, NULL);

  g_assert_cmpuint (self->map->pins->len, ==, town->places->len);
  for (guint i = 0; i < town->places->len; i++)
    {
      const TsFeature *feature =
          ts_era_map_find_place (self->map, ts_settlement_get_place (town, i)->id);

      g_assert_nonnull (feature);
      g_assert_true (g_hash_table_add (features, (gpointer) feature));
    }
}

/* A few houses on another hill may look down on it. */
static void
check_citadel (const Check *self, const TsSettlement *town)
{
  const TsPlan *plan = town->plan;

  for (TS_EACH (const TsPlot, block, plan->layers[TS_LAYER_BLOCKS]))
    if (block->kind == TS_USE_CITADEL && town->citadel_era <= town->size &&
        town->land == TS_LAND_HILLS)
      {
        TsVec at = ts_plan_get_centre (plan, block);
        double height = ts_hills_get_height (plan->hills, at);
        guint n_houses = ts_plan_count_built (plan, town->eras[town->citadel_era].population);
        guint n_above = 0;

        for (guint i = 0; i < n_houses; i++)
          n_above += ts_hills_get_height (
                         plan->hills,
                         ts_plan_get_centre (plan, ts_plan_get (plan, TS_LAYER_LOTS, i))) > height;
        if (n_above > n_houses / 10)
          FAIL (self, at, "the citadel lies low");
      }
}

static void
check_town (const TsSettlement *town, guint seed)
{
  g_autoptr (TsEraMap) map = ts_era_map_new (town, town->size);
  g_autoptr (GHashTable) cells =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) on_a_street = NULL;
  g_autoptr (GHashTable) ends = NULL;
  g_autoptr (GArray) roads = ts_plan_list_roads_out (town->plan);
  Check check = { map, seed, cells };
  guint n_buildings = map->features[TS_FEATURE_BUILDING]->len, rings = 0;

  if (ts_plan_count (town->plan, TS_LAYER_LOTS) < TS_MAX_LOTS * 2 / 3)
    FAIL (&check, map->centre, "too few lots");
  g_assert_cmpuint (n_buildings, >=, ts_plan_count_built (town->plan, town->population) * 0.6);
  check_buildings (&check);
  g_hash_table_unref (check_clear_of (&check, TS_FEATURE_WATER, "a building on the shore"));
  g_hash_table_unref (check_clear_of (&check, TS_FEATURE_WALL, "a building in a wall"));
  on_a_street = check_clear_of (&check, TS_FEATURE_ROAD, "a building on a road");
  for (guint i = 0; i < n_buildings; i++)
    if (ts_era_map_get (map, TS_FEATURE_BUILDING, i)->lot &&
        !g_hash_table_contains (on_a_street, ts_era_map_get (map, TS_FEATURE_BUILDING, i)))
      FAIL (&check, *get_points (&check, ts_era_map_get (map, TS_FEATURE_BUILDING, i)),
            "a house with no street");
  check_roads_connect (&check);
  check_water (&check, town->terrain);
  check_pools (&check, town);
  check_bridges (&check, town->plan);
  ends = list_ends (&check);
  check_lanes (&check, ends);
  check_gates (&check, town, ends);
  check_citadel (&check, town);
  check_places (&check, town);
  check_squares (town, seed);
  if (town->n_roads && roads->len != town->n_roads)
    FAIL (&check, map->centre, "the wrong number of roads");

  /* The walls are those that the history tells of, and the citadel's. */
  for (guint i = 0; i < map->features[TS_FEATURE_GATE]->len; i++)
    rings |= 1U << ts_era_map_get (map, TS_FEATURE_GATE, i)->style;
  if (rings != ((1U << ts_settlement_count_walls (town, town->size)) - 1 +
                (town->size >= town->citadel_era ? 1U << TS_N_RINGS : 0)))
    FAIL (&check, map->centre, "the wrong walls");
}

/* Every land meets every water within 24 seeds. */
static TsSettlement *
roll_town (TsSize first, TsSize size, guint seed, TsCharacter character)
{
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load_built_in ();
  TsRollOptions options = { first, seed, .has_terrain = TRUE, .terrain = seed % TS_N_TERRAINS,
                            .character = character };
  TsSettlement *town;

  options.character.land = seed / TS_N_TERRAINS % TS_N_LANDS;
  town = ts_settlement_roll (tables, lexicon, &options, NULL);
  while (town->size < size)
    ts_test_step (&town, ts_settlement_grow (town, NULL, NULL));
  return town;
}

static void
test_always_true (void)
{
  for (guint seed = 0; seed < count_seeds (24); seed++)
    {
      TsSize size = (seed + seed / 4 * 3 + seed / 96) % TS_N_SIZES;
      g_autoptr (TsSettlement) town =
          roll_town (seed % 3 ? size : TS_SIZE_THORP, size, seed, (TsCharacter){ 0 });

      if (size == TS_SIZE_METROPOLIS)
        ts_test_step (&town, ts_settlement_set_population (town, TS_MAX_POPULATION, NULL));
      ts_test_step (&town, ts_settlement_with_map (town));
      check_town (town, seed);
    }
}

/* The last wall holds about as many houses as the town that built it has. */
static void
check_fit (const TsSettlement *town, TsSize era, guint seed)
{
  guint n_walls = ts_settlement_count_walls (town, era), n_inside = 0;
  guint n_wanted =
      ts_plan_count_built (town->plan, ts_size_get_rule (MIN (era, TS_SIZE_LARGE_CITY))->band.max);

  for (TS_EACH (const TsPlot, lot, town->plan->layers[TS_LAYER_LOTS]))
    n_inside += ts_plan_get (town->plan, TS_LAYER_BLOCKS, lot->parent)->zone < n_walls;
  if (n_inside > 2.6 * n_wanted + 125 * n_walls)
    g_error ("seed %u: walls for %u houses round %u", seed, n_inside, n_wanted);
}

static void
test_true_whatever_is_chosen (void)
{
  for (guint seed = 0; seed < count_seeds (24); seed++)
    {
      TsSize size = (guint) (ts_scatter (seed, 1) * TS_N_SIZES);
      TsCharacter character = {
        .defences = { TRUE, TRUE, (seed + seed / 4) % 4, ts_scatter (seed, 2) < 0.6 },
        .n_roads = 1 + (seed + seed / 12 + seed / 24) % TS_MAX_ROADS,
      };
      g_autoptr (TsSettlement) town =
          roll_town (size, MIN (size + seed % 3, TS_SIZE_METROPOLIS), seed, character);

      ts_test_step (&town, ts_settlement_with_map (town));
      check_town (town, seed);
      check_fit (town, size, seed);
    }
}

static char *
describe (const TsEraMap *map, const TsFeature *feature)
{
  return g_compute_checksum_for_data (G_CHECKSUM_MD5,
                                      (gconstpointer) ts_era_map_get_points (map, feature),
                                      feature->n_points * sizeof (TsVec));
}

static void
assert_holds (const TsEraMap *after, const TsEraMap *before, guint seed)
{
  g_autoptr (GHashTable) standing = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < after->features[TS_FEATURE_BUILDING]->len; i++)
    g_hash_table_add (standing, describe (after, ts_era_map_get (after, TS_FEATURE_BUILDING, i)));
  for (guint i = 0; i < before->features[TS_FEATURE_BUILDING]->len; i++)
    {
      const TsFeature *building = ts_era_map_get (before, TS_FEATURE_BUILDING, i);
      g_autofree char *key = describe (before, building);

      if (!g_hash_table_contains (standing, key))
        FAIL ((&(Check){ after, seed }), *ts_era_map_get_points (before, building),
              "growth took a building away");
    }
  for (guint i = 0; i < before->pins->len; i++)
    {
      const TsPin *pin = &g_array_index (before->pins, TsPin, i);

      g_assert_cmpfloat (ts_vec_distance (ts_era_map_find_pin (after, pin->place)->at, pin->at), ==,
                         0);
    }
}

static void
test_growth_moves_nothing (void)
{
  for (guint seed = 0; seed < count_seeds (3); seed++)
    {
      g_autoptr (TsSettlement) town = roll_town (seed % 5, seed % 5, seed * 7, (TsCharacter){ 0 });

      ts_test_step (&town, ts_settlement_with_map (town));
      while (town->size < TS_SIZE_METROPOLIS)
        {
          g_autoptr (TsEraMap) before = ts_era_map_new (town, town->size);
          g_autoptr (TsEraMap) after = NULL;
          g_autoptr (TsEraMap) looking_back = NULL;

          ts_test_step (&town, ts_settlement_grow (town, NULL, NULL));
          after = ts_era_map_new (town, town->size);
          looking_back = ts_era_map_new (town, town->size - 1);
          assert_holds (after, before, seed);
          assert_holds (before, looking_back, seed);
        }
    }
}

/* Siting drops what it cannot make true, so none of it may be lost. */
static void
test_words_agree_with_the_map (void)
{
  guint n_told = 0, n_kept = 0;

  for (guint seed = 0; seed < count_seeds (4); seed++)
    {
      g_autoptr (TsSettlement) town =
          roll_town (TS_SIZE_THORP, TS_SIZE_METROPOLIS, seed * 7, (TsCharacter){ 0 });
      g_autoptr (TsSettlement) mapped = ts_settlement_with_map (town);
      TsMention site;

      for (guint i = 0; i < town->places->len; i++)
        {
          const TsPlace *place = ts_settlement_get_place (mapped, i);

          n_told += ts_mentions_find_site (ts_settlement_get_place (town, i)->why.source, &site);
          n_kept += ts_mentions_find_site (place->why.source, &site);
          if (place->site == TS_SITE_WATER)
            g_assert_cmpuint (
                ts_plan_get (mapped->plan, TS_LAYER_STREETS,
                             ts_plan_get (mapped->plan, TS_LAYER_LOTS, place->lot - 1)->street)
                    ->kind,
                ==, town->terrain == TS_TERRAIN_DRY ? TS_WAY_HIGHWAY : TS_WAY_QUAY);
        }
      g_assert_cmpuint (mapped->history->len, ==, town->history->len);
    }
  g_assert_cmpuint (n_kept, >, n_told * 0.97);
}

static void
test_moving (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_VILLAGE, TS_SIZE_VILLAGE, 4);
  g_autoptr (TsSettlement) fresh = NULL;
  guint id;

  ts_test_step (&town, ts_settlement_with_map (town));
  ts_test_step (&town, ts_settlement_add_custom (town, "Owlery", NULL));
  ts_test_step (&town, ts_settlement_add_custom (town, "Rookery", NULL));
  id = town->last_id;
  g_assert_null (
      ts_settlement_move_place (town, id, ts_settlement_find_place (town, id - 1)->lot, NULL));
  g_assert_null (ts_settlement_move_place (town, id, TS_MAX_LOTS + 1, NULL));
  ts_test_step (&town, ts_settlement_move_place (town, id, 2000, NULL));
  g_assert_cmpuint (ts_settlement_find_place (town, id)->lot, ==, 2000);
  check_town (town, 4);
  ts_test_step (&town, ts_settlement_resite_place (town, id));
  g_assert_cmpuint (ts_settlement_find_place (town, id)->lot, <, 500);

  fresh = ts_settlement_new_layout (town);
  ts_test_step (&fresh, ts_settlement_with_map (fresh));
  g_assert_cmpuint (fresh->plan->points->len, !=, town->plan->points->len);
  g_assert_cmpuint (fresh->places->len, ==, town->places->len);
}

/* Even one that growth brought, when the old blocks were taken. */
static void
test_halls_outdo_houses (void)
{
  guint n_halls = 0, n_great = 0;

  for (guint seed = 0; seed < count_seeds (4); seed++)
    {
      g_autoptr (TsSettlement) town = roll_town (seed % 2 ? TS_SIZE_METROPOLIS : TS_SIZE_VILLAGE,
                                                 TS_SIZE_METROPOLIS, seed * 7, (TsCharacter){ 0 });
      g_autoptr (TsEraMap) map = NULL;

      ts_test_step (&town, ts_settlement_with_map (town));
      map = ts_era_map_new (town, town->size);
      for (TS_EACH (const TsPlace, place, town->places))
        if (place->look == TS_LOOK_COURT && place->founded >= TS_SIZE_LARGE_TOWN)
          {
            const TsFeature *ground = ts_era_map_find_place (map, place->id);
            double roof = 0;

            for (TS_EACH (const TsFeature, building, map->features[TS_FEATURE_BUILDING]))
              if (building == ground ||
                  (place->block &&
                   ts_outline_contains (ts_era_map_get_points (map, ground), ground->n_points,
                                        *ts_era_map_get_points (map, building))))
                roof +=
                    ts_outline_get_area (ts_era_map_get_points (map, building), building->n_points);
            if (g_strcmp0 (place->trade, "mint") == 0)
              g_assert_cmpfloat (roof, >, 3 * HOUSE_AREA);
            n_halls++;
            n_great += roof > 3 * HOUSE_AREA;
          }
    }
  g_assert_cmpuint (n_great, >, n_halls * 0.6);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/map/always-true", test_always_true);
  g_test_add_func ("/map/true-whatever-is-chosen", test_true_whatever_is_chosen);
  g_test_add_func ("/map/growth-moves-nothing", test_growth_moves_nothing);
  g_test_add_func ("/map/words-agree-with-the-map", test_words_agree_with_the_map);
  g_test_add_func ("/map/moving", test_moving);
  g_test_add_func ("/map/halls-outdo-houses", test_halls_outdo_houses);
  return g_test_run ();
}
