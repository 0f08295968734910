/* The .settlement file. */
#include "base/error.h"
#include "formats/settlement/export/settlement-text.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/map/siting.h"
#include "support/scratch.h"
#include "support/towns.h"

static TsSettlement *
make_used_town (guint seed)
{
  TsSize size = seed % TS_N_SIZES;
  TsSettlement *town = ts_test_town (seed / 8 % (size + 1), size, seed);
  g_autoptr (TsTable) table = ts_table_new ();
  g_autoptr (TsTableSet) tables = NULL;

  ts_table_add_entry (table, &(TsEntry){ (char *) "1. \"Odd\" {entry}", 3 });
  tables = ts_table_set_replace (town->tables, TS_SIZE_THORP, table);
  ts_test_step (&town, ts_settlement_set_tables (town, tables));
  ts_test_step (&town, ts_settlement_add_essentials (town, NULL));
  ts_test_step (&town, ts_settlement_add_custom (town, "龙 Stable", NULL));
  ts_test_step (&town, ts_settlement_set_locked (town, (TsThing){ TS_KIND_PLACE, 1 }, TRUE));
  ts_test_step (&town, ts_settlement_set_secret (town, (TsThing){ TS_KIND_PLACE, 2 }, TRUE));
  ts_test_step (&town,
                ts_settlement_set_text (town, TS_PART_NOTES, 2, "a\n\t\"b\" \\ {{c} \x01 😀", NULL));
  ts_test_step (&town, ts_settlement_set_text (town, TS_PART_HOOK, 1, "", NULL));
  ts_test_step (&town, ts_settlement_reroll_place (town, 3, NULL));
  ts_test_step (&town, ts_settlement_remove (town, (TsThing){ TS_KIND_PLACE, 4 }));
  return town;
}

static void
test_save_then_open (void)
{
  g_autoptr (GFile) file = ts_test_scratch ("town.settlement");

  for (guint seed = 0; seed < 27; seed += 5)
    {
      g_autoptr (TsSettlement) town = make_used_town (seed);
      g_autoptr (TsSettlement) again = NULL;
      g_autofree char *text = NULL;
      g_autofree char *text_again = NULL;
      g_autoptr (GError) error = NULL;

      ts_test_step (&town, ts_settlement_with_map (town));
      text = ts_settlement_to_text (town, NULL);
      g_bytes_unref (ts_settlement_save (town, file, NULL));
      again = ts_settlement_open (file, town->lexicon, NULL, &error);
      g_assert_no_error (error);
      text_again = ts_settlement_to_text (again, NULL);
      g_assert_cmpstr (text, ==, text_again);
      ts_assert_same_town (town, again);

      /* Its future is the same too. */
      ts_test_step (&town, ts_settlement_reroll_unlocked (town));
      ts_test_step (&again, ts_settlement_reroll_unlocked (again));
      ts_assert_same_town (town, again);
    }
}

static void
assert_refused (const char *text, gsize length, const char *says)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);
  g_autoptr (TsLexicon) lexicon = ts_lexicon_new (NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (ts_settlement_from_bytes ("x", bytes, lexicon, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_FAULT);
  ts_assert_contains (error->message, says);
}

static void
test_refusals (void)
{
  static const char *const damage[][3] = {
    { "settlement\" : 2", "settlement\" : 3", "newer" },
    { "settlement\" : 2", "settlement\" : \"x\"", "damaged" },
    { "\"terrain\" : \"", "\"terrain\" : \"x", "“terrain”" },
    { "\"id\" : 2", "\"id\" : 1", "“id”" },
    { "\"places\"", "\"palaces\"", "“places”" },
    { "\"faces\" : 3", "\"faces\" : 0", "“faces”" },
    { "talestead-settlement", "game", "not a settlement" },
  };
  g_autoptr (TsSettlement) town = make_used_town (0);
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (town);
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  assert_refused (text, 0, "empty");
  assert_refused ("\x89PNG\r\n\x1a\n\0\0\0\1", 12, "not a settlement");
  for (gsize cut = 40; cut < length - 2; cut += length / 50)
    assert_refused (text, cut, "cut off");
  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autoptr (GString) damaged = g_string_new_len (text, (gssize) length);

      g_assert_cmpuint (g_string_replace (damaged, damage[i][0], damage[i][1], 1), ==, 1);
      assert_refused (damaged->str, damaged->len, damage[i][2]);
    }
}

static void
test_the_saved_plan_is_the_one_shown (void)
{
  g_autoptr (GFile) file = ts_test_scratch ("town.settlement");
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_METROPOLIS, 1);
  g_autoptr (TsPlan) other = ts_plan_make (&(TsPlanRequest){ 99, 0, town->terrain });
  g_autoptr (TsSettlement) again = NULL;
  g_autofree char *text = NULL;

  /* As if another generator had made it. */
  ts_test_step (&town, ts_settlement_set_plan (town, other));
  g_bytes_unref (ts_settlement_save (town, file, NULL));
  text = ts_test_read (file);
  g_assert_cmpuint (strlen (text), <, 1000000);

  again = ts_settlement_open (file, town->lexicon, NULL, NULL);
  for (guint i = 0; i < ts_plan_count (other, TS_LAYER_LOTS); i++)
    {
      const TsPlot *a = ts_plan_get (other, TS_LAYER_LOTS, i),
                   *b = ts_plan_get (again->plan, TS_LAYER_LOTS, i);

      g_assert_cmpmem (ts_plan_get_points (other, a), a->n_points * sizeof (TsVec),
                       ts_plan_get_points (again->plan, b), b->n_points * sizeof (TsVec));
    }
}

static void
test_a_file_without_a_map_gets_one (void)
{
  g_autoptr (TsSettlement) town = make_used_town (2);
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (town);
  g_autoptr (TsSettlement) again = ts_settlement_from_bytes ("x", bytes, town->lexicon, NULL);

  g_assert_null (again->plan);
  ts_test_step (&again, ts_settlement_with_map (again));
  for (guint i = 0; i < again->places->len; i++)
    g_assert_cmpuint (
        ts_settlement_get_place (again, i)->lot + ts_settlement_get_place (again, i)->block, >, 0);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/file/save-then-open", test_save_then_open);
  g_test_add_func ("/file/the-saved-plan-is-the-one-shown", test_the_saved_plan_is_the_one_shown);
  g_test_add_func ("/file/a-file-without-a-map-gets-one", test_a_file_without_a_map_gets_one);
  g_test_add_func ("/file/refusals", test_refusals);
  return g_test_run ();
}
