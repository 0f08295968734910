/* What is written of a town, over many seeds. */
#include "formats/settlement/export/settlement-text.h"
#include "formats/settlement/words/word-reader.h"
#include "settlement/adding.h"
#include "settlement/mentions.h"
#include "support/scratch.h"
#include "support/towns.h"

static void
assert_all_differ (const TsSettlement *town, TsPart part)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) patterns = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < town->places->len; i++)
    {
      const TsPlace *place = ts_settlement_get_place (town, i);
      char *text = ts_settlement_dup_text (town, part, place->id);

      g_assert_cmpstr (text, !=, "");
      g_assert_null (strpbrk (text, "{}|0123456789"));
      g_assert_true (g_hash_table_add (seen, text));
      if (part == TS_PART_HOOK || part == TS_PART_TRAIT)
        g_assert_true (g_hash_table_add (
            patterns, GUINT_TO_POINTER (ts_settlement_find_text (town, part, place->id)->pattern)));
    }
}

static void
test_nothing_repeats (void)
{
  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_METROPOLIS, seed);

      g_assert_cmpuint (town->places->len, ==, 89);
      assert_all_differ (town, TS_PART_NAME);
      assert_all_differ (town, TS_PART_OWNER);
      assert_all_differ (town, TS_PART_TRAIT);
      assert_all_differ (town, TS_PART_HOOK);
    }
}

static void
assert_mentions_older (const TsSettlement *town, const char *source, guint but, guint year)
{
  for (TsMention mention = { .end = source }; ts_mention_next (&mention);)
    if (ts_mention_get_thing (&mention).kind == TS_KIND_PLACE && mention.id != but)
      g_assert_cmpuint (ts_settlement_find_place (town, mention.id)->year, <=, year);
}

static void
test_history_agrees (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      TsSize size = seed / 4 % TS_N_SIZES;
      g_autoptr (TsSettlement) town = ts_test_town (seed / 32 % (size + 1), size, seed);
      guint counts[TS_EVENT_CUSTOM + 1] = { 0 };
      guint year = 1;

      for (guint i = 0; i < town->places->len; i++)
        {
          const TsPlace *place = ts_settlement_get_place (town, i);

          g_assert_cmpint (ts_settlement_find_era (town, place->year), ==, place->founded);
          g_assert_cmpint (place->founded, ==,
                           place->era == town->first_size ? place->table : place->era);
          assert_mentions_older (town, place->why.source, 0, place->year);
        }
      for (guint i = 0; i < town->history->len; i++)
        {
          const TsEvent *event = ts_settlement_get_event (town, i);

          g_assert_cmpuint (event->year, >=, year);
          year = event->year;
          counts[event->kind]++;
          assert_mentions_older (town, event->text.source, 0, year);
        }
      g_assert_cmpuint (year, ==, ts_settlement_get_today (town));
      g_assert_cmpint (ts_settlement_get_event (town, 0)->kind, ==, TS_EVENT_FOUNDING);
      g_assert_cmpuint (counts[TS_EVENT_GROWTH], ==, size);
      g_assert_cmpuint (counts[TS_EVENT_WALL], ==, size < TS_SIZE_SMALL_TOWN ? 0 : (size - 1) / 2);
    }
}

static void
test_dry_towns_have_no_water (void)
{
  g_autoptr (GRegex) water =
      g_regex_new ("\\b(the (river|lake|bridge|harbour|shore|quay|tide)|ferry)\\b", 0, 0, NULL);

  for (guint seed = TS_TERRAIN_DRY; seed < 160; seed += TS_N_TERRAINS)
    {
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_METROPOLIS, seed);
      g_autofree char *text = ts_settlement_to_text (town, NULL);
      g_auto (GStrv) lines = g_strsplit (text, "\n", 0);

      for (char **line = lines; *line; line++)
        if (g_regex_match (water, *line, 0, NULL))
          g_error ("%s", *line);
    }
}

static TsSettlement *
roll_with_words (const char *words, TsProblems *problems)
{
  g_autoptr (GFile) file = ts_test_write ("words.txt", words, -1);
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load (file, problems);
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();

  return ts_settlement_roll (tables, lexicon,
                             &(TsRollOptions){ TS_SIZE_VILLAGE, 4, .has_terrain = TRUE }, NULL);
}

static void
test_words_never_change_the_dice (void)
{
  g_autoptr (TsSettlement) plain = ts_test_town (TS_SIZE_VILLAGE, TS_SIZE_VILLAGE, 4);
  g_autoptr (TsSettlement) own = roll_with_words (
      "[Town Name]\r\n(dry) Dust\r\n(river village+) {an x} {{Ford}}\r\n[x]\r\nelm\r\n[given name]\r\nBo\r\n[family name]",
      NULL);
  g_autofree char *name = ts_settlement_dup_text (own, TS_PART_TOWN_NAME, 0);

  g_assert_cmpstr (name, ==, "An elm {Ford}");
  g_assert_cmpuint (own->population, ==, plain->population);
  for (guint i = 0; i < plain->places->len; i++)
    {
      g_assert_cmpuint (ts_settlement_get_place (own, i)->face, ==,
                        ts_settlement_get_place (plain, i)->face);
      g_assert_cmpuint (ts_settlement_get_place (own, i)->year, ==,
                        ts_settlement_get_place (plain, i)->year);
    }
}

static void
test_faulty_words (void)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsSettlement) town = roll_with_words (
      "stray\n[town name]\n{loop}\n(swamp) Bog\n{nothing}\n{open\nFine\n[loop]\n{loop}{loop}\n[trade x]\nsite: moon\n",
      problems);
  g_autofree char *name = ts_settlement_dup_text (town, TS_PART_TOWN_NAME, 0);
  const guint lines[] = { 1, 4, 5, 6, 11 };

  g_assert_cmpstr (name, ==, "Fine");
  ts_problems_sort (problems);
  g_assert_cmpuint (ts_problems_get_length (problems), ==, G_N_ELEMENTS (lines));
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    g_assert_cmpuint (ts_problems_get (problems, i)->position.line, ==, lines[i]);
}

static void
test_built_in_words (void)
{
  g_autoptr (GFile) folder = ts_test_scratch ("words");
  g_autoptr (GFile) copies = g_file_get_child (folder, "built-in");
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();
  g_autoptr (TsLexicon) lexicon = NULL;

  g_assert_true (ts_lexicon_prepare_folder (folder, NULL));
  lexicon = ts_lexicon_load (copies, problems);
  if (ts_problems_get_length (problems) > 0)
    g_error ("%s", ts_problem_to_string (ts_problems_get (problems, 0)));
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    for (guint i = 0; i < ts_table_get_length (tables->tables[size]); i++)
      g_assert_nonnull (
          ts_lexicon_guess_trade (lexicon, ts_table_get (tables->tables[size], i)->text));
  g_assert_cmpstr (ts_lexicon_guess_trade (lexicon, "Old TAVERNS (2)")->key, ==, "tavern");
  g_assert_true (ts_lexicon_guess_trade (lexicon, "Thieves' Guild")->is_secret);
  g_assert_null (ts_lexicon_guess_trade (lexicon, "Dinner Gong"));
}

static void
test_unknown_entries (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 1);

  for (guint i = 0; i < 30; i++)
    ts_test_step (&town, ts_settlement_add_custom (town, "an Owlery, with forty perches", NULL));
  g_assert_cmpstr (ts_settlement_find_place (town, town->last_id)->noun, ==, "owlery");
  assert_all_differ (town, TS_PART_NAME);
  assert_all_differ (town, TS_PART_HOOK);
  assert_all_differ (town, TS_PART_WHY);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/prose/nothing-repeats", test_nothing_repeats);
  g_test_add_func ("/prose/history-agrees", test_history_agrees);
  g_test_add_func ("/prose/dry-towns-have-no-water", test_dry_towns_have_no_water);
  g_test_add_func ("/prose/words-never-change-the-dice", test_words_never_change_the_dice);
  g_test_add_func ("/prose/faulty-words", test_faulty_words);
  g_test_add_func ("/prose/built-in-words", test_built_in_words);
  g_test_add_func ("/prose/unknown-entries", test_unknown_entries);
  return g_test_run ();
}
