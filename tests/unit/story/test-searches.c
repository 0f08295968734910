/* The thorough search and its process. test-brute-force.c covers what each method concludes. */
#include <signal.h>

#include "story/check/diagrams/diagrams.h"
#include "support/stories.h"

/* Six numbers that move by any amount: the search of it goes on for many seconds. */
static TsStory *
new_hard_story (const char *prose, int goal)
{
  g_autoptr (GString) text =
      g_string_new ("{`variables`: {`a`: 0, `b`: 0, `c`: 0, `d`: 0, `e`: 0, `f`: 0}, `game`: {");
  TsRandom random = ts_random_stream (1, "stories");

  for (int i = 0; i < 60; i++)
    {
      g_string_append_printf (text, "`%d`: {`textbody`: `%s`, `options`: [", i, prose);
      for (int j = 0; j < 3; j++)
        g_string_append_printf (text, "{`text`: `%s`, `nextnode`: %d, `set`: `%c += %d`},", prose,
                                i + 1, 'a' + ts_random_below (&random, 6),
                                (int) ts_random_below (&random, 61) - 30);
      g_string_append (text, "]},");
    }
  g_string_append_printf (
      text,
      "`60`: {`options`: [{`nextnode`: `win`, `if`: `a + b + c + d + e + f > %d`}, `end`]},"
      "`win`: {`outcome`: `win`}, `end`: {`outcome`: `lose`}}}",
      goal);
  return ts_test_story (text->str);
}

static TsReport *
check_quickly (TsStory *story, TsVerdict *known)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();

  return ts_story_check (story, &(TsCheckOptions){ .is_quick = TRUE, .known = known }, problems,
                         NULL);
}

/* The id of the one process that this thread has started, or 0. */
static int
find_worker (void)
{
  g_autofree char *children = NULL;

  g_assert_true (g_file_get_contents ("/proc/thread-self/children", &children, NULL, NULL));
  return (int) g_ascii_strtoll (children, NULL, 10);
}

static void
cancel (TsVerdict *verdict, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancelling_ends_the_worker (void)
{
  g_autoptr (TsStory) story = new_hard_story ("", 400);
  g_autoptr (TsReport) report = check_quickly (story, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_cmpfloat (ts_report_get_progress (report), <, 1);
  g_assert_null (ts_problems_find (ts_report_get_problems (report), TS_PROBLEM_INCOMPLETE));
  g_assert_null (ts_report_search_on (report, cancel, cancellable, cancellable));
  g_assert_cmpint (find_worker (), ==, 0);
}

/* As the kernel does when memory runs out. */
static void
kill_worker (TsVerdict *verdict, gpointer data)
{
  int worker = find_worker ();

  if (worker > 0)
    kill (worker, SIGKILL);
}

static void
test_a_lost_worker_leaves_what_it_found (void)
{
  g_autoptr (TsStory) story = new_hard_story ("", 400);
  g_autoptr (TsReport) first = check_quickly (story, NULL);
  g_autoptr (TsVerdict) verdict = ts_report_search_on (first, kill_worker, NULL, NULL);
  g_autoptr (TsReport) last = check_quickly (story, verdict);
  const TsProblem *warning =
      ts_problems_find (ts_report_get_problems (last), TS_PROBLEM_INCOMPLETE);

  g_assert_cmpint (ts_report_get_ending (first, 0)->reach, ==, TS_REACH_UNKNOWN);
  g_assert_cmpint (ts_report_get_ending (last, 0)->reach, ==, TS_REACH_YES);
  g_assert_cmpfloat (ts_report_get_progress (last), ==, 1);
  g_assert_cmpuint (g_strv_length (warning->variables), ==, 6);
  ts_assert_contains (warning->cause, "the many values of");
}

static void
test_only_logic_calls_for_a_new_search (void)
{
  g_autoptr (TsStory) story = new_hard_story ("Rain.", 400);
  g_autoptr (TsStory) reworded = new_hard_story ("It *pours* on {a}.", 400);
  g_autoptr (TsStory) changed = new_hard_story ("Rain.", 401);
  g_autoptr (TsReport) report = check_quickly (story, NULL);
  TsVerdict *known = ts_report_get_verdict (report);
  g_autoptr (TsReport) of_reworded = check_quickly (reworded, known);
  g_autoptr (TsReport) of_changed = check_quickly (changed, known);

  g_assert_true (ts_report_get_verdict (of_reworded) == known);
  g_assert_true (ts_report_get_verdict (of_changed) != known);
}

static char *
list_findings (TsStory *story, TsVerdict *known)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsReport) report =
      ts_story_check (story, &(TsCheckOptions){ 100000, TRUE, .known = known }, problems, NULL);
  GString *findings = g_string_new (NULL);

  if (!ts_report_get_verdict (report)->summary.is_counted)
    return g_string_free (findings, TRUE);

  g_string_append_printf (findings, "%.0f states, %d\n",
                          ts_report_get_verdict (report)->summary.n_states,
                          ts_report_is_complete (report));
  for (guint i = 0; i < ts_report_count_endings (report); i++)
    g_string_append_printf (findings, "%d in %u\n", ts_report_get_ending (report, i)->reach,
                            ts_report_get_ending (report, i)->n_choices);
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);

      g_string_append_printf (findings, "%s at %u in %u\n", ts_problem_get_code_name (problem),
                              problem->position.line,
                              problem->route ? g_strv_length (problem->route->keys) : 0);
    }
  return g_string_free (findings, FALSE);
}

static TsVerdict *
draw (TsStory *story)
{
  g_autoptr (TsModel) model = ts_model_new (story, NULL, NULL, NULL);
  g_autofree guint8 *asked = memset (g_malloc (model->probes->len + 1), TRUE, model->probes->len);
  TsVerdict *verdict = ts_verdict_new (model);
  g_auto (TsWalker) walker = { 0 };

  ts_walker_init (&walker, model, 0);
  for (guint pass = 0; pass < 2; pass++)
    {
      g_auto (TsReduction) reduction = ts_reduction_find (model, pass ? asked : NULL, NULL, NULL);
      guint64 work = 2000000;

      ts_diagrams_search (&reduction, walker.spreads, TS_DIAGRAMS_PROVE, &work, verdict);
    }
  verdict->logic = ts_model_describe (model);
  return verdict;
}

/* Returns how many stories were compared. */
static guint
compare_folder (GFile *folder)
{
  g_autoptr (GDir) entries = g_dir_open (g_file_peek_path (folder), 0, NULL);
  guint n = 0;

  for (const char *name; entries && (name = g_dir_read_name (entries));)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, name);
      gboolean is_json = g_str_has_suffix (name, ".tale") || g_str_has_suffix (name, ".json");
      g_autofree char *text = is_json ? ts_test_read (file) : NULL;
      g_autoptr (TsSource) source =
          text && g_utf8_validate (text, -1, NULL) ? ts_source_new_from_string (name, text) : NULL;
      g_autoptr (TsStory) story = source ? ts_story_new (source, NULL) : NULL;
      g_autofree char *listed = story ? list_findings (story, NULL) : NULL;
      g_autoptr (TsVerdict) verdict = listed ? draw (story) : NULL;
      g_autofree char *drawn = verdict ? list_findings (story, verdict) : NULL;

      if (g_strcmp0 (listed, drawn) != 0)
        g_error ("%s is listed as\n%s\nand drawn as\n%s", name, listed, drawn);
      n += (listed != NULL) + compare_folder (file);
    }
  return n;
}

static void
test_diagrams_and_listing_agree_on_every_story (void)
{
  g_autoptr (GFile) fixtures = ts_test_fixture (".");
  g_autoptr (GFile) examples = ts_test_fixture ("../../data/stories");

  g_assert_cmpuint (compare_folder (fixtures), >, 20);
  g_assert_cmpuint (compare_folder (examples), >, 0);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/searches/cancelling", test_cancelling_ends_the_worker);
  g_test_add_func ("/searches/lost-worker", test_a_lost_worker_leaves_what_it_found);
  g_test_add_func ("/searches/only-logic", test_only_logic_calls_for_a_new_search);
  g_test_add_func ("/searches/agree", test_diagrams_and_listing_agree_on_every_story);
  return g_test_run ();
}
