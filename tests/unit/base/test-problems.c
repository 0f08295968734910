#include <string.h>

#include "base/problems.h"
#include "support/scratch.h"

static void
assert_place (const char *text, guint line, guint column)
{
  g_autoptr (TsSource) source = ts_source_new_from_string ("f", text);
  TsPosition position = ts_source_locate (source, strchr (text, '!') - text);

  g_assert_cmpuint (position.line, ==, line);
  g_assert_cmpuint (position.column, ==, column);
}

static void
test_places (void)
{
  assert_place ("!", 1, 1);
  assert_place ("a\nb\r\nc\r终é!", 4, 3);

  /* Every way that a line end and a wide character can straddle a milestone. */
  for (guint pad = 245; pad < 262; pad++)
    {
      g_autofree char *text = g_strdup_printf ("%*s\r\n终终!", pad, "");

      assert_place (text, 2, 3);
    }
}

static void
test_excerpt (void)
{
  g_autofree char *text = g_strdup_printf ("first\n\t  é\t!rest\nx%100s!%100sy", "-", "-");
  g_autoptr (TsSource) source = ts_source_new_from_string ("f", text);
  guint caret;
  g_autofree char *whole = ts_source_excerpt (source, strchr (text, '!') - text, &caret);
  g_autofree char *part = NULL;

  g_assert_cmpstr (whole, ==, "é !rest");
  g_assert_cmpuint (caret, ==, 2);

  part = ts_source_excerpt (source, strrchr (text, '!') - text, &caret);
  g_assert_true (g_str_has_prefix (part, "…") && g_str_has_suffix (part, "…"));
  g_assert_cmpint (g_utf8_get_char (g_utf8_offset_to_pointer (part, caret)), ==, '!');
}

static void
test_list (void)
{
  g_autoptr (TsSource) source = ts_source_new_from_string ("a.json", "x\nyz");
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;

  ts_problems_add_at (problems, source, 3, TS_PROBLEM_TRAP, "Round %s.", "again");
  ts_problems_add (problems, "a.json", TS_PROBLEM_FILE, "Gone.");
  g_assert_null (ts_problems_add (NULL, "a.json", TS_PROBLEM_FILE, "Unheard."));
  ts_problems_sort (problems);

  first = ts_problem_to_string (ts_problems_get (problems, 0));
  last = ts_problem_to_string (ts_problems_get (problems, 1));
  g_assert_cmpstr (first, ==, "a.json: error: Gone.");
  g_assert_cmpstr (last, ==, "a.json:2:2: warning: Round again.");
  g_assert_cmpuint (ts_problems_count_errors (problems), ==, 1);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/problems/places", test_places);
  g_test_add_func ("/problems/excerpt", test_excerpt);
  g_test_add_func ("/problems/list", test_list);
  return g_test_run ();
}
