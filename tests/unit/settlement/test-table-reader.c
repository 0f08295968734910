#include "formats/settlement/tables/table-reader.h"
#include "support/scratch.h"

static TsTableSet *
read_folder_with (const char *name, const char *text, TsProblems *problems)
{
  g_autoptr (GFile) file = ts_test_write (name, text, -1);
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return ts_tables_read (folder, NULL, problems, NULL);
}

static void
test_untidy_list (void)
{
  g_autoptr (TsTableSet) set = read_folder_with (
      "set/thorp.TXT", "\uFEFFThorp:\r\n---\r\n# mine\r\n\u00A0Well \r\r3 Sisters\tInn", NULL);
  const TsTable *table = set->tables[TS_SIZE_THORP];

  g_assert_cmpuint (ts_table_get_length (table), ==, 2);
  g_assert_cmpstr (ts_table_get (table, 0)->text, ==, "Well");
  g_assert_cmpstr (ts_table_get (table, 1)->text, ==, "3 Sisters Inn");
}

static void
test_bands (void)
{
  g_autoptr (TsTableSet) set = read_folder_with (
      "set/town_sizes.txt", "Large City: 12,001 to 30,000\n| Metropolis | 30,001+ |", NULL);

  g_assert_cmpuint (set->bands[TS_SIZE_LARGE_CITY].max, ==, 30000);
  g_assert_cmpuint (set->bands[TS_SIZE_METROPOLIS].min, ==, 30001);
}

static void
test_problems (void)
{
  static const struct
  {
    const char *name;
    const char *text;
    TsProblemCode code;
    gboolean opens;
  } cases[] = {
    { "a/Thorp.txt", "\n# none\n", TS_PROBLEM_NO_TABLE, FALSE },
    { "b/notes.txt", "Eggs", TS_PROBLEM_NO_TABLE, FALSE },
    { "c/Thorp.txt", "{\\rtf1 Well}", TS_PROBLEM_NO_TABLE, FALSE },
    { "d/Thorp.txt", "Caf\xe9", TS_PROBLEM_ENCODING, TRUE },
    { "e/TownSizes.txt", "Thorp: 80 - 20", TS_PROBLEM_SYNTAX, FALSE },
    { "f/TownSizes.txt", "Thrup: 20 - 80", TS_PROBLEM_SYNTAX, FALSE },
    { "g/TownSizes.txt", "Thorp: 1 - 99999999999", TS_PROBLEM_LIMIT, FALSE },
    { "h/TownSizes.txt", "Thorp: 20 - 50", TS_PROBLEM_TABLE_GAP, TRUE },
    { "i/TownSizes.txt", "Thorp: 20 - 90", TS_PROBLEM_TABLE_OVERLAP, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsProblems) problems = ts_problems_new ();
      g_autoptr (TsTableSet) set = read_folder_with (cases[i].name, cases[i].text, problems);

      g_assert_cmpint (set != NULL, ==, cases[i].opens);
      g_assert_nonnull (ts_problems_find (problems, cases[i].code));
    }
}

static void
test_limit (void)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i <= TS_MAX_TABLE_ENTRIES; i++)
    g_string_append (text, "Well\n");
  g_assert_null (read_folder_with ("set/Thorp.txt", text->str, problems));
  g_assert_cmpuint (ts_problems_find (problems, TS_PROBLEM_LIMIT)->position.line, ==, 10001);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/table-reader/untidy-list", test_untidy_list);
  g_test_add_func ("/table-reader/bands", test_bands);
  g_test_add_func ("/table-reader/problems", test_problems);
  g_test_add_func ("/table-reader/limit", test_limit);
  return g_test_run ();
}
