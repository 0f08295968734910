/* Streets, addresses and neighbours. */
#include "settlement/editing.h"
#include "settlement/map/streets.h"
#include "settlement/neighbours.h"
#include "settlement/people/census.h"
#include "support/scratch.h"
#include "support/towns.h"

static guint
measure_nearest_road (const TsSettlement *town, guint bearing)
{
  g_autoptr (GArray) roads = ts_plan_list_roads_out (town->plan);
  guint least = 180;

  g_assert_cmpuint (roads->len, ==, town->neighbours->len);
  g_assert_cmpuint (roads->len, >=, 2);
  for (TS_EACH (const TsRoadOut, road, roads))
    least = MIN (least, ts_bearing_get_gap (road->bearing, bearing));
  return least;
}

static void
test_addresses_differ (void)
{
  for (guint seed = 0; seed < 4; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_LARGE_TOWN, seed);
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (TsCensus) census = ts_census_new (town);

      for (TS_EACH (const TsStreet, street, town->streets))
        {
          char *name = ts_settlement_dup_text (town, TS_PART_STREET_NAME, street->id);

          g_assert_null (strpbrk (name, "{}|0123456789"));
          g_assert_true (*name && g_hash_table_add (seen, name));
        }
      for (guint lot = 0; ts_census_next_house (census, &lot);)
        g_assert_true (g_hash_table_add (seen, ts_settlement_dup_address (town, lot)));
    }
}

static void
test_each_road_leads_there_and_back (void)
{
  for (guint seed = 0; seed < 8; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_mapped_town (seed, seed);
      const TsNeighbour *there = &g_array_index (town->neighbours, TsNeighbour, seed % 2);
      g_autoptr (TsSettlement) other = ts_neighbour_roll (there, town, NULL);
      g_autofree char *home = ts_settlement_dup_text (town, TS_PART_TOWN_NAME, 0);
      const TsNeighbour *back;

      for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
        g_assert_cmpuint (measure_nearest_road (town, neighbour->bearing), ==, 0);
      if (seed % 2)
        ts_test_step (&other, ts_settlement_new_layout (other));
      ts_test_step (&other, ts_settlement_with_map (other));
      back = ts_settlement_find_neighbour_called (other, home);
      g_assert_cmpuint (ts_bearing_get_gap (back->bearing, there->bearing), ==, 180);
      g_assert_cmpuint (measure_nearest_road (other, back->bearing), <=, 10);
      g_assert_cmpuint (back->km, ==, there->km);
      g_assert_cmpint (other->size, ==, there->size);
    }
}

static void
test_a_named_neighbour_outlasts_the_layout (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_VILLAGE, 4);
  guint id = ts_settlement_get_id (town, TS_KIND_NEIGHBOUR, town->neighbours->len - 1);
  guint n_roads = 0;

  ts_test_step (&town, ts_settlement_set_text (town, TS_PART_NEIGHBOUR_NAME, id, "Farhaven", NULL));
  ts_test_step (&town, ts_settlement_set_terrain (town, TS_TERRAIN_LAKE));
  ts_test_step (&town, ts_settlement_with_map (town));
  g_assert_cmpuint (
      measure_nearest_road (town, ts_settlement_find_neighbour_called (town, "farhaven")->bearing),
      ==, 0);
  for (TS_EACH (const TsStreet, street, town->streets))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_STREET_NAME, street->id);

      n_roads += g_str_has_prefix (name, "Farhaven ");
    }
  g_assert_cmpuint (n_roads, ==, 1);
}

/* Undo relies on it, since an old roll gives up its plan. */
static void
test_the_same_plan_gets_the_same_names (void)
{
  for (guint seed = 0; seed < 48; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_HAMLET + seed % 3, seed);
      g_autoptr (TsSettlement) lighter = ts_settlement_copy (town);
      g_autoptr (TsSettlement) again = NULL;

      lighter->last_other_id -= lighter->map_names->len;
      again = ts_settlement_set_plan (lighter, town->plan);
      ts_assert_same_town (town, again);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/roads/addresses-differ", test_addresses_differ);
  g_test_add_func ("/roads/each-road-leads-there-and-back", test_each_road_leads_there_and_back);
  g_test_add_func ("/roads/a-named-neighbour-outlasts-the-layout",
                   test_a_named_neighbour_outlasts_the_layout);
  g_test_add_func ("/roads/the-same-plan-gets-the-same-names",
                   test_the_same_plan_gets_the_same_names);
  return g_test_run ();
}
