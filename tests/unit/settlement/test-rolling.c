#include "settlement/rolling.h"
#include "support/scratch.h"

static TsLexicon *lexicon;

/* Each table has "A" on one face and "B" on the rest. */
static TsTableSet *
make_set (guint faces)
{
  g_autoptr (TsTable) table = ts_table_new ();
  TsTable *tables[TS_N_SIZES];

  ts_table_add_entry (table, &(TsEntry){ (char *) "A", 1 });
  ts_table_add_entry (table, &(TsEntry){ (char *) "B", faces - 1 });
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    tables[size] = table;
  return ts_table_set_new ("test", tables, NULL, NULL);
}

static void
test_rules_hold (void)
{
  for (guint seed = 0; seed < 800; seed++)
    {
      guint faces = 2 + seed % 11;
      TsSize size = seed % TS_N_SIZES;
      const TsRule *rule = ts_size_get_rule (size);
      g_autoptr (TsTableSet) set = make_set (faces);
      g_autoptr (TsSettlement) town =
          ts_settlement_roll (set, lexicon, &(TsRollOptions){ size, seed }, NULL);

      g_assert_true (ts_band_contains (rule->band, town->population));
      g_assert_cmpuint (town->places->len, ==, rule->n_rolls);
      for (guint i = 0; i < town->places->len; i++)
        {
          const TsPlace *place = ts_settlement_get_place (town, i);

          g_assert_cmpuint (place->total, ==, place->face + rule->first_table * faces);
          g_assert_cmpuint (place->table, ==, (place->total - 1) / faces);
          g_assert_cmpuint (place->table, <=, rule->last_table);
          g_assert_cmpstr (place->entry, ==, place->total % faces == 1 ? "A" : "B");
        }
    }
}

static void
test_fair_die (void)
{
  g_autoptr (TsTableSet) set = make_set (6);
  guint counts[6] = { 0 };

  for (guint seed = 0; seed < 6000; seed++)
    {
      g_autoptr (TsSettlement) town =
          ts_settlement_roll (set, lexicon, &(TsRollOptions){ TS_SIZE_THORP, seed }, NULL);

      for (guint i = 0; i < town->places->len; i++)
        counts[ts_settlement_get_place (town, i)->face - 1]++;
    }
  for (guint i = 0; i < 6; i++)
    g_assert_cmpfloat_with_epsilon (counts[i], 5000, 250);
}

static void
test_titles (void)
{
  static const char *const titles[] = { "SmallTownBusinesses", "small_town",
                                        "Small-Town Table (d6)" };
  TsSize size;

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_assert_true (ts_size_from_title (titles[i], &size));
      g_assert_cmpint (size, ==, TS_SIZE_SMALL_TOWN);
    }
  g_assert_false (ts_size_from_title ("Village Green", &size));
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  lexicon = ts_lexicon_new (NULL, NULL, NULL);
  g_test_add_func ("/rolling/rules-hold", test_rules_hold);
  g_test_add_func ("/rolling/fair-die", test_fair_die);
  g_test_add_func ("/rolling/titles", test_titles);
  return g_test_run ();
}
