#include "settlement/editing.h"
#include "settlement/map/siting.h"
#include "support/scratch.h"
#include "support/towns.h"

static TsTableSet *
read_set (const char *name, const char *text, guint n_warnings)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (TsProblems) problems = ts_problems_new ();
  TsTableSet *set = ts_tables_read_bytes (name, bytes, NULL, problems);

  g_assert_nonnull (set);
  g_assert_cmpuint (ts_problems_get_length (problems), ==, n_warnings);
  return set;
}

/* "Well=water Mill", from the smallest table up. */
static void
assert_entries (const TsTableSet *set, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    for (guint i = 0; !set->built_in[size] && i < ts_table_get_length (set->tables[size]); i++)
      {
        const TsEntry *entry = ts_table_get (set->tables[size], i);

        g_string_append_printf (found, "%s%s%s%s", found->len ? " " : "", entry->text,
                                entry->has_site ? "=" : "",
                                entry->has_site ? ts_site_names[entry->site] : "");
      }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_forms (void)
{
  static const struct
  {
    const char *name, *text, *expected;
    guint n_warnings;
  } cases[] = {
    { "a.csv", "Size,Entry,Site\nThorp,Well,water\nThorp,Mill,\nHamlet,Den,Back Alley\n",
      "Well=water Mill Den=alley" },
    { "Thorp.csv", "Roll,Entry,SITE\n1-2,Well,Street\n3,Mill,moon\n", "Well=street Mill", 1 },
    { "a.csv", "Thorp,Site,Hamlet,Site\nWell,road,Den,alley\nMill,,Inn,square\n",
      "Well=road Mill Den=alley Inn=square" },
    { "Thorp.md", "| Name | Site |\n|---|---|\n| Well | outside |\n| Mill | upstream |\n",
      "Well=outside Mill=upstream" },
    { "Thorp.csv", "Roll,Site\n1,Ruin\n2,Square\n", "Ruin Square" },
    { "a.json",
      "{\"Thorp\": [{\"text\": \"Well\", \"site\": \"block\"}, \"Mill\", {\"text\": \"Den\", \"site\": null}, {\"text\": \"Inn\", \"site\": 3}]}",
      "Well=block Mill Den Inn", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsTableSet) set = read_set (cases[i].name, cases[i].text, cases[i].n_warnings);
      g_autofree char *saved = ts_tables_to_text (set);
      g_autoptr (TsTableSet) again = read_set ("saved.json", saved, 0);

      assert_entries (set, cases[i].expected);
      assert_entries (again, cases[i].expected);
    }
}

static TsSettlement *
roll_from (const char *csv)
{
  g_autoptr (TsTableSet) set = read_set ("Thorp.csv", csv, 0);
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load_built_in ();
  g_autoptr (TsSettlement) town = ts_settlement_roll (
      set, lexicon, &(TsRollOptions){ TS_SIZE_THORP, 3, .has_terrain = TRUE }, NULL);

  return ts_settlement_with_map (town);
}

static void
test_rolled_and_saved (void)
{
  g_autoptr (TsSettlement) town = roll_from ("Entry,Site\nTavern,downstream\nDocks,\n");
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (town);
  g_autoptr (TsSettlement) again = ts_settlement_from_bytes ("a", bytes, town->lexicon, NULL);
  guint seen = 0;

  for (guint i = 0; i < town->places->len; i++)
    {
      const TsPlace *place = ts_settlement_get_place (town, i);

      g_assert_cmpint (place->site, ==,
                       g_str_equal (place->entry, "Tavern") ? TS_SITE_DOWNSTREAM : TS_SITE_WATER);
      seen |= 1U << place->site;
    }
  g_assert_cmpuint (seen, ==, 1U << TS_SITE_DOWNSTREAM | 1U << TS_SITE_WATER);
  assert_entries (again->tables, "Tavern=downstream Docks");
}

static void
test_changed (void)
{
  g_autoptr (TsSettlement) town = roll_from ("Entry,Site\nTavern,road\n");
  g_autoptr (TsTableSet) tagged = read_set ("Thorp.csv", "Entry,Site\nTavern,water\n", 0);
  g_autoptr (TsTableSet) renamed = read_set ("Thorp.csv", "Entry,Site\nInn,alley\n", 0);
  g_autoptr (TsSettlement) moved = NULL;
  g_autoptr (TsSettlement) kept = NULL;
  const TsPlan *plan = town->plan;

  ts_test_step (&town, ts_settlement_set_locked (town, (TsThing){ TS_KIND_PLACE, 1 }, TRUE));
  moved = ts_settlement_edit_tables (town, tagged);
  kept = ts_settlement_edit_tables (moved, renamed);
  g_assert_cmpuint (ts_settlement_find_place (moved, 1)->lot, ==,
                    ts_settlement_find_place (town, 1)->lot);
  g_assert_cmpint (ts_settlement_find_place (moved, 1)->site, ==, TS_SITE_ROAD);
  for (guint id = 2; id <= 5; id++)
    {
      guint lot = ts_settlement_find_place (moved, id)->lot;

      g_assert_cmpuint (
          ts_plan_get (plan, TS_LAYER_STREETS, ts_plan_get (plan, TS_LAYER_LOTS, lot - 1)->street)
              ->kind,
          ==, TS_WAY_QUAY);
      g_assert_cmpuint (ts_settlement_find_place (kept, id)->lot, ==, lot);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/site-tags/forms", test_forms);
  g_test_add_func ("/site-tags/rolled-and-saved", test_rolled_and_saved);
  g_test_add_func ("/site-tags/changed", test_changed);
  return g_test_run ();
}
