/* That oversized passages arrive whole. How fast is for the benchmarks. */
#include "ui/reader/reader.h"

static void
assert_whole (const char *piece, guint n)
{
  g_autoptr (GString) text = g_string_new ("{`game`: {`0`: {`textbody`: `");
  g_autofree char *shown = NULL;
  gpointer window;
  guint found = 0;

  for (guint i = 0; i < n; i++)
    g_string_append (text, piece);
  g_string_append (text, " Finis`}}}");

  window = open_reader (ts_test_write_story ("s.json", text->str), "Finis");
  ts_test_wait_for_frame (window);
  shown = ts_test_shown_text (ts_test_find_id (window, "passage"));
  for (const char *p = shown; *p; p++)
    found += *p == *piece;

  g_assert_cmpuint (found, ==, n);
  g_assert_cmpint (gtk_widget_get_width (window), <=, 1040);
  ts_test_close_window (window);
}

static void
test_long_passage (void)
{
  assert_whole ("water and ", 50000);
}

static void
test_long_word (void)
{
  assert_whole ("w", 5000);
  assert_whole ("w", 10000);
}

static void
test_many_choices (void)
{
  g_autoptr (GString) text = g_string_new (
      "{`game`: {`last`: {`textbody`: `The last door`}, `0`: {`textbody`: `Doors`, `options`: [");
  gpointer window;

  for (int i = 1; i < TS_MAX_OPTIONS; i++)
    g_string_append (text, "0,");
  window = open_reader (ts_test_write_story ("s.json", g_string_append (text, "`last`]}}}")->str),
                        "Doors");

  ts_wait_until (count_choices (window) == TS_MAX_OPTIONS);
  type_keys (window, "1000");
  g_assert_true (reads (window, "The last door"));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/reader/large/long-passage", test_long_passage);
  g_test_add_func ("/reader/large/long-word", test_long_word);
  g_test_add_func ("/reader/large/many-choices", test_many_choices);
  return g_test_run ();
}
