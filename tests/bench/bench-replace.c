/* For each number of passages given, prints the milliseconds that Replace All takes on prose alone,
 * and then with the passages' names too. Finding is included. */
#include "story/edit/finding.h"

static TsStory *
make_story (guint n)
{
  g_autoptr (GString) text = g_string_new ("{\n \"talestead\": 2,\n \"game\": {");
  g_autoptr (TsSource) source = NULL;

  for (guint i = 0; i < n; i++)
    g_string_append_printf (
        text,
        "%s\n  \"Crane %u\": {\n   \"textbody\": \"Crane bows.{if visited('Crane 0')} *Crane* "
        "again.{end} Nobody else in the house has moved since the clock struck.\",\n   \"options\": "
        "[{ \"text\": \"Follow Crane\", \"nextnode\": \"Crane %u\" }, \"Crane 0\"]\n  }",
        i > 0 ? "," : "", i, (i + 1) % n);
  source = ts_source_new_from_string ("bench", g_string_append (text, "\n }\n}\n")->str);
  return ts_story_new (source, NULL);
}

static double
time_replacing (guint n, gboolean takes_code)
{
  g_autoptr (TsStory) story = make_story (n);
  g_auto (TsEdit) edit = ts_edit_begin (story);
  g_autoptr (GRegex) sought = ts_sought_new ("Crane", TS_FIND_WHOLE_WORDS);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GArray) matches = ts_story_find_words (story, sought, NULL);

  ts_matches_keep_replaceable (matches, takes_code);
  for (TS_EACH (TsMatch, match, matches))
    g_ptr_array_add (all, match);
  ts_edit_replace (&edit, all, sought, "Stork");
  g_assert_no_error (edit.error);
  g_assert_cmpuint (all->len, ==, (takes_code ? 4 : 3) * n);
  return (double) (g_get_monotonic_time () - start) / 1000;
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      guint n = g_ascii_strtoull (argv[i], NULL, 10);

      g_print ("%f %f\n", time_replacing (n, FALSE), time_replacing (n, TRUE));
    }
  return 0;
}
