/* A settlement as a story, over seeds and sizes. With "-m slow", many more. */
#include "formats/settlement/export/walk.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/map/siting.h"
#include "settlement/players.h"
#include "settlement/time/proposals.h"
#include "story/check/odds.h"
#include "support/scratch.h"
#include "support/towns.h"
#include "tour/tour.h"

#define N_PLAYERS 100

static void
assert_luck_seldom_wins (TsStory *story, guint win)
{
  g_autoptr (TsOdds) odds = ts_odds_sample (story, N_PLAYERS, 1, NULL);

  g_assert_cmpfloat (ts_odds_get_share (odds, win), <, 0.1);
}

/* With no problems, the story's own expectations hold too. Returns the text. */
static char *
prove (const TsSettlement *town)
{
  char *text = ts_tour_write (town);
  g_autoptr (TsSource) source = ts_source_new_from_string ("tour", text);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsStory) story = ts_story_new (source, problems);
  g_autoptr (TsReport) report = ts_story_check (story, NULL, problems, NULL);
  guint n_wins = 0;

  if (ts_problems_get_length (problems) > 0)
    g_error ("seed %u: %s", (guint) town->seed,
             ts_problem_to_string (ts_problems_get (problems, 0)));
  g_assert_true (ts_report_is_complete (report));
  g_assert_cmpuint (ts_report_count_endings (report), >=, 5);
  for (guint i = 0; i < ts_report_count_endings (report); i++)
    {
      g_assert_cmpint (ts_report_get_ending (report, i)->reach, ==, TS_REACH_YES);
      if (ts_report_get_ending (report, i)->outcome != TS_OUTCOME_WIN)
        continue;
      n_wins++;
      assert_luck_seldom_wins (story, ts_report_get_ending (report, i)->node);
    }
  g_assert_cmpuint (n_wins, ==, 1);
  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    g_assert_cmpuint (ts_report_get_node (report, i)->n_options, <=, TS_TOUR_MAX_CHOICES);
  g_assert_null (strstr (text, "\"…\""));
  ts_assert_contains (text, "\"always\" : \"'lie' in notes and '");
  g_assert_false (g_regex_match_simple ("<[a-z]+>|\\(null\\)|\"reply\" : \"\"", text, 0, 0));
  return text;
}

/* Planning is the slow part, and any plan of the terrain will do. */
static TsSettlement *
make_town (guint seed, TsPlan **plans)
{
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load_built_in ();
  TsRollOptions options = { (seed + seed / 8) % TS_N_SIZES, seed, .has_terrain = TRUE,
                            .terrain = seed % TS_N_TERRAINS, .character.tone = seed % TS_N_TONES };
  TsSettlement *town = ts_settlement_roll (tables, lexicon, &options, NULL);

  if (!plans[town->terrain])
    plans[town->terrain] = ts_settlement_make_plan (town);
  ts_test_step (&town, ts_settlement_set_plan (town, plans[town->terrain]));
  return town;
}

static TsSettlement *
wait_fifty_years (const TsSettlement *town)
{
  g_autoptr (TsProposals) proposals = ts_proposals_new (town, 50 * 12, NULL);

  return ts_proposals_dup_result (proposals);
}

static void
test_every_town_can_be_won (void)
{
  static const char *const marks[] = { "'loot'", "'buyers'", "'letter'", "'boy'" };
  TsPlan *plans[TS_N_TERRAINS] = { 0 };
  guint plots_seen = 0;

  for (guint seed = 0; seed < (g_test_slow () ? 200 : 16); seed++)
    {
      g_autoptr (TsSettlement) town = make_town (seed, plans);
      g_autofree char *text = NULL;

      if (seed % 8 == 2)
        ts_test_step (&town, wait_fifty_years (town));
      if (seed % 5 == 0)
        ts_test_step (&town, ts_settlement_for_players (town));
      text = prove (town);
      g_assert_cmpuint (strlen (text), <, 60000);
      for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
        plots_seen |= (strstr (text, marks[i]) != NULL) << i;
    }
  g_assert_cmpuint (plots_seen, ==, 0xf);
  for (guint i = 0; i < TS_N_TERRAINS; i++)
    ts_plan_unref (plans[i]);
}

static void
test_the_most_places (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_METROPOLIS, TS_SIZE_METROPOLIS, 3);
  g_autofree char *text = NULL;

  while (town->places->len < TS_MAX_PLACES)
    ts_test_step (&town, ts_settlement_add_custom (town, "bakery", NULL));
  text = prove (town);
  g_assert_cmpuint (strlen (text), <, 60000);
}

static void
test_maps_are_saved_with_the_story (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_VILLAGE, 1);
  g_autoptr (TsStoryFile) walk = ts_walk_new (town, &(TsExportOptions){ 0 });
  g_autoptr (GFile) file = ts_test_scratch ("walk.tale");
  g_autoptr (TsStoryFile) saved = ts_story_file_save (walk, file, NULL);
  g_autoptr (GList) paths = g_hash_table_get_keys (walk->pictures);

  g_assert_cmpuint (g_list_length (paths), >=, 8);
  for (const GList *path = paths; path; path = path->next)
    {
      g_autoptr (GBytes) carried =
          ts_story_file_read_asset (walk, TS_ASSET_PICTURE, path->data, NULL, NULL);
      g_autoptr (GBytes) written = ts_asset_read (file, TS_ASSET_PICTURE, path->data, NULL, NULL);

      g_assert_nonnull (carried);
      g_assert_nonnull (written);
      g_assert_true (g_bytes_equal (carried, written));
    }
  g_assert_nonnull (saved);
}

static void
test_odd_towns (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 1);

  ts_test_step (&town, ts_settlement_with_map (town));
  ts_test_step (&town, ts_settlement_set_text (town, TS_PART_TOWN_NAME, 0, "{gold} *x* \\", NULL));
  for (guint id = 1; id <= 5; id++)
    for (TsPart part = 0; part <= TS_PART_ENTRY; part++)
      {
        g_autofree char *odd = g_strdup_printf ("it's}%u; {if} **\"[[x]]\\", id);

        ts_test_step (&town, ts_settlement_set_text (town, part, id, odd, NULL));
      }
  ts_test_step (&town, ts_settlement_set_secret (town, (TsThing){ TS_KIND_PLACE, 5 }, TRUE));

  /* Down to no places at all, and then to nobody whom the players know. */
  while (TRUE)
    {
      g_autofree char *text = town->places->len % 2 == 0 ? prove (town) : ts_tour_write (town);

      ts_assert_contains (text, "{{gold}} \\\\*x\\\\*");
      if (town->places->len == 0)
        break;
      ts_test_step (&town,
                    ts_settlement_remove (
                        town, (TsThing){ TS_KIND_PLACE, ts_settlement_get_place (town, 0)->id }));
    }
  for (guint i = 0; i < town->people->len; i++)
    {
      TsThing person = { TS_KIND_PERSON, ts_settlement_get_person (town, i)->id };

      if (!ts_settlement_is_secret (town, person))
        ts_test_step (&town, ts_settlement_set_secret (town, person, TRUE));
    }
  ts_test_step (&town, ts_settlement_for_players (town));
  g_free (prove (town));
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/tour/every-town-can-be-won", test_every_town_can_be_won);
  g_test_add_func ("/tour/odd-towns", test_odd_towns);
  g_test_add_func ("/tour/the-most-places", test_the_most_places);
  g_test_add_func ("/tour/maps-are-saved-with-the-story", test_maps_are_saved_with_the_story);
  return g_test_run ();
}
