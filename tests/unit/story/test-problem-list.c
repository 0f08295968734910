/* The order and folding of the list of problems, as reports follow one another. */
#include "document/problem-list.h"
#include "support/scratch.h"

/* A letter for each: u cannot be won, e an error, s a soft-lock, k an unknown key. A capital has
 * the one cause that there is. */
static TsProblems *
make (const char *letters)
{
  TsProblems *problems = ts_problems_new ();

  for (const char *p = letters; *p; p++)
    {
      char kind = g_ascii_tolower (*p);

      ts_problems_add (problems, NULL,
                       kind == 'u'   ? TS_PROBLEM_UNWINNABLE
                       : kind == 'e' ? TS_PROBLEM_STUCK
                       : kind == 's' ? TS_PROBLEM_SOFT_LOCK
                                     : TS_PROBLEM_UNKNOWN_KEY,
                       "%c", *p)
          ->cause = *p != kind ? g_strdup ("Why") : NULL;
    }
  return problems;
}

static void
set (TsProblemList *list, const char *open, const char *accepted, gboolean is_being_read)
{
  g_autoptr (TsProblems) first = make (open), second = make (accepted);

  ts_problem_list_set (list, first, second, is_being_read);
}

/* With * for a cause, and # for the heading of the accepted. */
static void
assert_lines (TsProblemList *list, const char *expected)
{
  g_autoptr (GString) got = g_string_new (NULL);

  for (const TsProblemLine *line; (line = ts_problem_list_get_line (list, got->len));)
    g_string_append (got, line->kind == TS_LINE_CAUSE      ? "*"
                          : line->kind == TS_LINE_ACCEPTED ? "#"
                                                           : line->problems[0]->message);
  g_assert_cmpstr (got->str, ==, expected);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (list)), ==, got->len);
}

static void
test_order (void)
{
  g_autoptr (TsProblemList) list = ts_problem_list_new ();

  set (list, "kkseu", "", FALSE);
  assert_lines (list, "ueskk");
  set (list, "kKseSU", "kSS", FALSE);
  assert_lines (list, "*esk#");
  ts_problem_list_toggle (list, 4);
  ts_problem_list_toggle (list, 0);
  assert_lines (list, "*USKesk#*k");
}

static void
test_later_report (void)
{
  g_autoptr (TsProblemList) list = ts_problem_list_new ();
  g_autoptr (GObject) before = NULL, after = NULL;

  set (list, "S", "", FALSE);
  before = g_list_model_get_item (G_LIST_MODEL (list), 0);
  set (list, "kKSe", "", TRUE);
  assert_lines (list, "e*SKk");
  after = g_list_model_get_item (G_LIST_MODEL (list), 2);
  g_assert_true (before == after);

  ts_problem_list_toggle (list, 1);
  set (list, "kKSSe", "", TRUE);
  assert_lines (list, "e*k");
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/problem-list/order", test_order);
  g_test_add_func ("/problem-list/later-report", test_later_report);
  return g_test_run ();
}
