/* A settlement as a story, over seeds and sizes. With "-m slow", many more. */
#include "formats/story/story-file.h"
#include "settlement/editing.h"
#include "settlement/map/siting.h"
#include "settlement/players.h"
#include "support/scratch.h"
#include "support/towns.h"
#include "tour/tour.h"

/* Returns the text. */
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
  g_assert_cmpuint (ts_report_count_endings (report), >=, 2);
  for (guint i = 0; i < ts_report_count_endings (report); i++)
    {
      g_assert_cmpint (ts_report_get_ending (report, i)->reach, ==, TS_REACH_YES);
      n_wins += ts_report_get_ending (report, i)->outcome == TS_OUTCOME_WIN;
    }
  g_assert_cmpuint (n_wins, >, 0);
  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    g_assert_cmpuint (ts_report_get_node (report, i)->n_options, <=, TS_TOUR_MAX_CHOICES);
  g_assert_null (strstr (text, "\"…\""));
  return text;
}

/* Planning is the slow part, and any plan of the terrain will do. */
static TsSettlement *
make_town (TsSize first, TsSize size, guint seed, TsPlan **plans)
{
  TsSettlement *town = ts_test_town (first, size, seed);

  if (!plans[town->terrain])
    plans[town->terrain] = ts_settlement_make_plan (town);
  ts_test_step (&town, ts_settlement_set_plan (town, plans[town->terrain]));
  return town;
}

static void
test_every_town_can_be_won (void)
{
  TsPlan *plans[TS_N_TERRAINS] = { 0 };

  for (guint seed = 0; seed < (g_test_slow () ? 3000 : 40); seed++)
    {
      TsSize size = (seed + seed / 8) % TS_N_SIZES;
      g_autoptr (TsSettlement) town =
          make_town (seed % 5 ? size : TS_SIZE_THORP, size, seed, plans);
      g_autofree char *text = NULL;

      if (seed % 7 == 0)
        ts_test_step (&town, ts_settlement_for_players (town));
      text = prove (town);
      for (guint i = 0; i < town->places->len; i++)
        {
          g_autofree char *owner =
              ts_settlement_dup_text (town, TS_PART_OWNER, ts_settlement_get_place (town, i)->id);

          ts_assert_contains (text, owner);
        }
    }
  for (guint i = 0; i < TS_N_TERRAINS; i++)
    ts_plan_unref (plans[i]);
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

  for (guint id = 1; id <= 6; id++)
    {
      g_autofree char *text = prove (town);

      ts_assert_contains (text, "{{gold}} \\\\*x\\\\*");
      ts_test_step (&town, ts_settlement_remove (town, (TsThing){ TS_KIND_PLACE, id }));
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/tour/every-town-can-be-won", test_every_town_can_be_won);
  g_test_add_func ("/tour/odd-towns", test_odd_towns);
  return g_test_run ();
}
