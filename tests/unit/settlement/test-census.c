/* Everybody in every house. */
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/map/era-map.h"
#include "support/scratch.h"
#include "support/towns.h"

static char *
describe_house (TsCensus *census, guint lot)
{
  const GArray *household = ts_census_list (census, lot);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (TS_EACH (const TsResident, resident, household))
    {
      g_autofree char *name = ts_resident_dup_name (resident);

      g_ptr_array_add (lines, g_strdup_printf ("%s %u %s", name, resident->age, resident->role));
    }
  return g_strjoinv ("\n", (char **) lines->pdata);
}

static guint
count_changed_houses (const TsSettlement *a, const TsSettlement *b)
{
  g_autoptr (TsCensus) first = ts_census_new (a), second = ts_census_new (b);
  guint count = 0;

  for (guint lot = 0; ts_census_next_house (first, &lot);)
    {
      g_autofree char *then = describe_house (first, lot), *now = describe_house (second, lot);

      count += !g_str_equal (then, now);
    }
  return count;
}

static void
assert_adds_up (const TsSettlement *town)
{
  g_autoptr (TsCensus) census = ts_census_new (town);
  g_autoptr (TsEraMap) map = ts_era_map_new (town, town->size);
  guint total = 0, n_children = 0, n_old = 0, n_notables = 0;

  for (TS_EACH (const TsFeature, building, map->features[TS_FEATURE_BUILDING]))
    {
      const GArray *household = ts_census_list (census, building->lot);
      guint eldest = 0;

      for (TS_EACH (const TsResident, resident, household))
        {
          g_assert_cmpuint (resident->age, <, 96);
          g_assert_cmpint (resident->age < 12, ==,
                           g_str_equal (resident->role, "child") ||
                               g_str_equal (resident->role, "infant"));
          eldest = MAX (eldest, resident->age);
          n_children += resident->age < 16;
          n_old += resident->age >= 60;
          n_notables += resident->person != 0;
        }
      g_assert_true (!building->lot || eldest >= 18);
      total += household->len;
    }
  g_assert_cmpuint (total, ==, MIN (town->population, TS_MAX_CENSUS));
  g_assert_cmpuint (n_notables, ==, town->people->len);
  if (total > 1000)
    g_assert_true (n_children > total / 5 && n_children < total / 2 && n_old > total / 25 &&
                   n_old < total / 5);
}

static void
test_adds_up (void)
{
  for (guint seed = 0; seed < 16; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_mapped_town (seed < 8 ? seed : TS_SIZE_THORP, seed);

      assert_adds_up (town);
      if (town->size == TS_SIZE_THORP || town->size == TS_SIZE_METROPOLIS)
        {
          ts_test_step (&town, ts_settlement_set_population (
                                   town, town->size ? TS_MAX_POPULATION : 20, NULL));
          assert_adds_up (town);
        }
    }
}

static void
test_the_largest_file_is_small (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_METROPOLIS, 1);
  g_autoptr (GBytes) bytes = NULL;

  ts_test_step (&town, ts_settlement_set_population (town, TS_MAX_CENSUS, NULL));
  ts_test_step (&town, ts_settlement_with_map (town));
  bytes = ts_settlement_to_bytes (town);
  g_assert_cmpuint (g_bytes_get_size (bytes), <, 1500000);
}

static void
test_changes_stay_local (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_SMALL_TOWN, 2);
  g_autoptr (TsSettlement) fuller = ts_settlement_set_population (town, town->population + 1, NULL);
  g_autoptr (TsSettlement) joined = ts_settlement_add_person (town, "Aldric Voss", NULL);
  g_autoptr (TsLexicon) empty = ts_lexicon_new (NULL, NULL, NULL);
  g_autoptr (TsSettlement) reworded = ts_settlement_set_lexicon (town, empty);

  g_assert_cmpuint (count_changed_houses (town, reworded), ==, 0);
  g_assert_cmpuint (count_changed_houses (town, fuller), <=, 6);
  g_assert_cmpuint (count_changed_houses (town, joined), ==, 1);
}

static void
test_people_age (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_VILLAGE, 2);
  g_autoptr (TsSettlement) later = ts_settlement_copy (town);
  g_autoptr (TsCensus) first = ts_census_new (town), second = NULL;
  guint n_stayed = 0;

  later->eras[later->size].last_year++;
  second = ts_census_new (later);
  for (guint lot = 0; ts_census_next_house (first, &lot);)
    {
      const GArray *then = ts_census_list (first, lot), *now = ts_census_list (second, lot);

      for (TS_EACH (const TsResident, a, then))
        for (TS_EACH (const TsResident, b, now))
          if (a->key == b->key && a->person == b->person)
            {
              g_assert_cmpstr (a->given, ==, b->given);
              g_assert_cmpuint (a->age + 1, ==, b->age);
              n_stayed++;
            }
    }
  g_assert_cmpuint (n_stayed, >, town->population * 9 / 10);
  g_assert_cmpuint (n_stayed, <, town->population);
}

static void
test_anybody_can_be_made_a_notable (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_HAMLET, 5);
  g_autoptr (TsCensus) census = ts_census_new (town);

  for (guint lot = 0; ts_census_next_house (census, &lot) && lot < 12;)
    for (guint i = 0; i < ts_census_count (census, lot); i++)
      {
        TsResident chosen = g_array_index (ts_census_list (census, lot), TsResident, i);
        g_autoptr (TsSettlement) raised =
            chosen.person ? NULL : ts_settlement_add_resident (town, &chosen, NULL);
        g_autoptr (TsCensus) after = raised ? ts_census_new (raised) : NULL;
        g_autofree char *then = describe_house (census, lot);
        g_autofree char *now = after ? describe_house (after, lot) : g_strdup (then);
        g_auto (GStrv) lines = g_strsplit (then, "\n", -1);

        g_assert_cmpuint (strlen (then), ==, strlen (now));
        for (GStrv line = lines; *line; line++)
          g_assert_nonnull (strstr (now, *line));
        if (raised)
          g_assert_nonnull (
              ts_settlement_find_person (raised, raised->last_person_id)->look.source);
      }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/census/adds-up", test_adds_up);
  g_test_add_func ("/census/the-largest-file-is-small", test_the_largest_file_is_small);
  g_test_add_func ("/census/changes-stay-local", test_changes_stay_local);
  g_test_add_func ("/census/people-age", test_people_age);
  g_test_add_func ("/census/anybody-can-be-made-a-notable", test_anybody_can_be_made_a_notable);
  return g_test_run ();
}
