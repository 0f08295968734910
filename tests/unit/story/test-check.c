/* The reductions and limits of the search. test-brute-force.c covers what it concludes. */
#include "support/stories.h"

static TsReport *
check (const char *text, guint max_states)
{
  g_autoptr (TsStory) story = ts_test_story (text);
  g_autoptr (TsProblems) problems = ts_problems_new ();

  return ts_story_check (story, &(TsCheckOptions){ max_states }, problems, NULL);
}

/* n_states is 0 if the search cannot finish. */
static void
assert_loop (const char *set, const char *condition, guint n_states, TsReach reach)
{
  g_autofree char *text = g_strdup_printf (
      "{`variables`: {`n`: 0, `m`: 0, `step`: 2, `on`: true}, `game`: {"
      "`0`: {`options`: [{`nextnode`: 0, `set`: `%s`}, {`nextnode`: `end`, `if`: `%s`}]}, `end`: {}}}",
      set, condition);
  g_autoptr (TsReport) report = check (text, 2000);

  g_assert_cmpuint (
      ts_report_is_complete (report) ? (guint) ts_report_get_verdict (report)->summary.n_states : 0,
      ==, n_states);
  g_assert_cmpint (ts_report_get_ending (report, 0)->reach, ==, reach);
  g_assert_true ((ts_problems_find (ts_report_get_problems (report), TS_PROBLEM_INCOMPLETE) !=
                  NULL) == (n_states == 0));
}

static void
test_counters (void)
{
  assert_loop ("n += 1", "n >= 3", 6, TS_REACH_YES);
  assert_loop ("n -= 1", "-2 = n", 5, TS_REACH_YES);
  assert_loop ("n = d6 + n", "n", 3, TS_REACH_YES);
  assert_loop ("n += step", "n == 2 * 2 + 1", 4, TS_REACH_NO);
  assert_loop ("n = when(on, n + 1, n)", "n > step", 5, TS_REACH_YES);
  assert_loop ("n += 1; m += n", "n < 0", 2, TS_REACH_NO);

  assert_loop ("n += d3 - 2", "n == 3", 0, TS_REACH_YES);
  assert_loop ("n += 2", "n * n == 49", 0, TS_REACH_UNKNOWN);
  assert_loop ("n += 1; m += 1", "n < m", 0, TS_REACH_UNKNOWN);
}

static void
test_dice_do_not_multiply (void)
{
  assert_loop ("m = d1000 * d1000 * d1000; n = 1", "n", 3, TS_REACH_YES);
  assert_loop ("n = d20 + d20 + d20 + d20 + d20 + d20", "n == 120", 3, TS_REACH_YES);
  assert_loop (
      "m = d10; m += d10; m += d10; m += d10; m += d10; m += d10; m += d10; on = m == 70; m = 0",
      "not on", 3, TS_REACH_YES);
  assert_loop ("n = d1000 * d1000 * d1000", "n * 1 == -1", 0, TS_REACH_UNKNOWN);
}

static void
test_unvisited_is_false (void)
{
  ts_assert_problems (
      "{`variables`: {`seen`: true}, `game`: {`0`: {`set`: `seen = visited('a')`, `options`: [{`nextnode`: `a`, `if`: `seen == false`}]}, `a`: {}}}",
      "", NULL);
}

static void
test_many_once_only (void)
{
  g_autoptr (GString) text = g_string_new ("{`game`: {");
  g_autoptr (TsReport) report = NULL;

  for (int i = 0; i < 300; i++)
    g_string_append_printf (
        text,
        "`%d`: {`options`: [{`nextnode`: %d, `once`: true}, {`nextnode`: %d, `if`: `visited('%d') or true`}]},",
        i, i, i + 1, i);
  report = check (g_string_append (text, "`300`: {}}}")->str, 1000);

  g_assert_true (ts_report_is_complete (report));
  g_assert_cmpuint ((guint) ts_report_get_verdict (report)->summary.n_states, ==, 601);
}

static void
test_faults_prove_nothing (void)
{
  const char *text =
      "{`game`: {`0`: {`options`: [{`nextnode`: `a`, `if`: `oops`}]}, `a`: {`options`: [`win`]}, `win`: {`outcome`: `win`}, `orphan`: {}}}";
  g_autoptr (TsReport) report = check (text, 100);

  ts_assert_problems (text, "bad-expression unreachable", "No play reaches “orphan”");
  g_assert_false (ts_report_is_complete (report));
  g_assert_cmpint (ts_report_get_ending (report, 0)->reach, ==, TS_REACH_UNKNOWN);
}

static void
test_wording (void)
{
  ts_assert_problems (
      "{`variables`: {`key`: true}, `game`: {`0`: {`title`: `Well`, `options`: ["
      "{`text`: `Drop the *key*`, `nextnode`: 0, `set`: `key = false`}, {`nextnode`: `win`, `if`: `key`}, `out`]}, `win`: {`outcome`: `win`}, `out`: {}}}",
      "soft-lock", "After “Drop the key” in “Well”, the story can no longer be won.");
  ts_assert_problems (
      "{`variables`: {`n`: 0}, `game`: {`0`: {`set`: `n = d2`, `options`: [{`nextnode`: `win`, `if`: `n == 2`}]}, `win`: {`outcome`: `win`}}}",
      "stuck soft-lock", "After some rolls of the dice in “0”");
  ts_assert_problems ("{`game`: {`0`: {`outcome`: `win`, `options`: [0]}}}", "unknown-key",
                      "only in an ending");
}

static void
test_cancelling (void)
{
  g_autoptr (TsStory) story = ts_test_story ("{`game`: {`0`: {}}}");
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (ts_story_check (story, &(TsCheckOptions){ 100 }, problems, cancellable));
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/check/counters", test_counters);
  g_test_add_func ("/check/dice-do-not-multiply", test_dice_do_not_multiply);
  g_test_add_func ("/check/unvisited-is-false", test_unvisited_is_false);
  g_test_add_func ("/check/many-once-only", test_many_once_only);
  g_test_add_func ("/check/faults-prove-nothing", test_faults_prove_nothing);
  g_test_add_func ("/check/wording", test_wording);
  g_test_add_func ("/check/cancelling", test_cancelling);
  return g_test_run ();
}
