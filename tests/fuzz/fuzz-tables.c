/* Reads any bytes as tables, under each kind of file name. Besides not crashing: a refusal has a
 * reason, entries are clean, and whatever opens can be saved and reads back the same. */
#include "formats/settlement/tables/table-reader.h"
#include "fuzz/fuzz.h"

static void
assert_clean (const TsTable *table)
{
  g_assert_cmpuint (ts_table_get_length (table), >, 0);
  g_assert_cmpuint (ts_table_count_faces (table), <=, TS_MAX_TABLE_ENTRIES);
  for (guint i = 0; i < ts_table_get_length (table); i++)
    {
      const TsEntry *entry = ts_table_get (table, i);

      g_assert_true (entry->faces > 0 && *entry->text && g_utf8_validate (entry->text, -1, NULL));
      for (const char *p = entry->text; *p; p = g_utf8_next_char (p))
        g_assert_false (g_unichar_iscntrl (g_utf8_get_char (p)));
    }
}

static void
assert_survives (const TsTableSet *set)
{
  g_autofree char *text = ts_tables_to_text (set);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (TsTableSet) again = ts_tables_read_bytes ("saved.json", bytes, NULL, NULL);

  g_assert_nonnull (again);
  g_assert_cmpmem (again->bands, sizeof again->bands, set->bands, sizeof set->bands);
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      assert_clean (set->tables[size]);
      g_assert_true (ts_table_equal (set->tables[size], again->tables[size]));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char *const names[] = { "set.md", "set.csv", "Hamlet.txt", "Hamlet.csv",
                                       "TownSizes" };
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (TsProblems) problems = ts_problems_new ();
      g_autoptr (TsTableSet) set = ts_tables_read_bytes (names[i], bytes, NULL, problems);

      g_assert_cmpint (set == NULL, ==, ts_problems_count_errors (problems) > 0);
      for (guint j = 0; j < ts_problems_get_length (problems); j++)
        g_assert_true (g_utf8_validate (ts_problems_get (problems, j)->message, -1, NULL));
      if (set && i == size % G_N_ELEMENTS (names))
        assert_survives (set);
    }
  return 0;
}
