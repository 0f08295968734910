/* Secrets hold: marked words are planted in every secret thing, and looked for in every export. */
#include "base/random.h"
#include "formats/settlement/export/settlement-text.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/people/people-editing.h"
#include "settlement/players.h"
#include "settlement/rolling.h"
#include "support/scratch.h"
#include "support/towns.h"

/* Every marked word begins so, and every word that must reach the players begins with OPEN. */
#define MARK "Zqxzqxj"
#define OPEN "Yvw"
#define SEED 918273645

static void
set (TsSettlement **town, TsPart part, guint id, const char *text)
{
  ts_test_step (town, ts_settlement_set_text (*town, part, id, text, NULL));
}

/* Two words that no other text has. */
static char *
make_marked (TsPart part, guint id)
{
  return g_strdup_printf (MARK "a%ux%u " MARK "b%ux%u", part, id, part, id);
}

static gboolean
is_hidden (const TsSettlement *town, const TsTextIter *at)
{
  const TsTie *tie = at->thing.kind == TS_KIND_TIE ? ts_settlement_find (town, at->thing) : NULL;
  const TsEvent *event =
      at->thing.kind == TS_KIND_EVENT ? ts_settlement_find (town, at->thing) : NULL;
  static const TsPart always[] = { TS_PART_HOOK,         TS_PART_NOTES,        TS_PART_TOWN_NOTES,
                                   TS_PART_CAUSE,        TS_PART_PERSON_TRAIT, TS_PART_PERSON_WANTS,
                                   TS_PART_PERSON_NOTES, TS_PART_RUMOUR };

  for (gsize i = 0; i < G_N_ELEMENTS (always); i++)
    if (at->part == always[i])
      return TRUE;
  return ts_settlement_is_secret (town, at->thing) ||
         (event && event->year > ts_settlement_get_today (town)) ||
         (tie && (ts_settlement_find_person (town, tie->from)->is_secret ||
                  ts_settlement_find_person (town, tie->to)->is_secret));
}

static void
plant_in_tables (TsSettlement **town)
{
  g_autoptr (TsTable) table = ts_table_new ();
  g_autoptr (TsTableSet) tables = NULL;

  ts_table_add_entry (table, &(TsEntry){ (char *) MARK " entry", 1,
                                         .details = { [TS_DETAIL_HOOK] = (char *) MARK } });
  tables = ts_table_set_replace ((*town)->tables, TS_SIZE_METROPOLIS, table);
  ts_test_step (town, ts_settlement_set_tables (*town, tables));
}

/* Texts that would be public, but for naming a secret in part, in another case or with a title. */
static void
plant_hints (TsSettlement **town, TsRandom *random)
{
  static const TsPart parts[] = { TS_PART_WHY,        TS_PART_STOCK,       TS_PART_EVENT,
                                  TS_PART_TIE,        TS_PART_PERSON_ROLE, TS_PART_PERSON_LOOK,
                                  TS_PART_FACTION_AIM };
  g_autoptr (TsSettlement) before = ts_settlement_ref (*town);

  for (TsTextIter at = { 0 }; ts_settlement_next_text (before, &at);)
    if (ts_part_is_name (at.part) && ts_settlement_is_secret (before, at.thing))
      {
        TsPart part = parts[ts_random_below (random, G_N_ELEMENTS (parts))];
        TsKind kind = ts_part_get_kind (part);
        guint count = ts_settlement_get_list (before, kind)->len;
        g_autofree char *name = make_marked (at.part, at.thing.id);
        g_auto (GStrv) words = g_strsplit (name, " ", 0);
        g_autofree char *word = g_ascii_strup (words[ts_random_below (random, 2)], -1);
        g_autofree char *hint = g_strdup_printf ("Lord %s’s men came. " MARK " drowned.", word);

        if (count > 0)
          set (town, part, ts_settlement_get_id (before, kind, ts_random_below (random, count)),
               hint);
      }
}

static TsSettlement *
make_planted_town (TsSize size, guint seed)
{
  TsSettlement *town = ts_test_mapped_town (size, SEED + seed);
  TsRandom random = ts_random_stream (seed, "secrets");
  g_autoptr (TsSettlement) before = NULL;

  ts_test_step (&town, ts_settlement_add_custom (town, "Tavern", NULL));
  ts_test_step (&town, ts_settlement_add_event (town, ts_settlement_get_today (town) + 1, NULL));
  for (TsKind kind = TS_KIND_PLACE; kind <= TS_KIND_FACTION; kind++)
    for (guint i = 0; i < ts_settlement_get_list (town, kind)->len; i++)
      if (i == 1 || ts_random_below (&random, 5) == 0)
        ts_test_step (&town,
                      ts_settlement_set_secret (
                          town, (TsThing){ kind, ts_settlement_get_id (town, kind, i) }, TRUE));

  before = ts_settlement_ref (town);
  for (TS_EACH (const TsPlace, place, before->places))
    if (place->is_secret)
      set (&town, TS_PART_ENTRY, place->id, MARK " den");
  for (TsTextIter at = { 0 }; ts_settlement_next_text (before, &at);)
    if (is_hidden (before, &at))
      {
        g_autofree char *marked = make_marked (at.part, at.thing.id);

        set (&town, at.part, at.thing.id, marked);
      }
  plant_hints (&town, &random);
  plant_in_tables (&town);
  set (&town, TS_PART_TOWN_NAME, 0, OPEN "town");
  return town;
}

/* In small letters. NULL for a picture, or for a PDF if there is nothing to read it with. */
static char *
export_words (const TsFormat *format, const TsSettlement *town, const TsExportOptions *options)
{
  g_autoptr (GFile) file = ts_test_scratch ("export");
  g_autofree char *reader = g_find_program_in_path ("pdftotext");
  const char *argv[] = { reader, "-raw", g_file_peek_path (file), "-", NULL };
  gboolean is_pdf = g_str_equal (format->suffixes[0], "pdf");
  g_autofree char *text = NULL;

  if (g_str_equal (format->suffixes[0], "png") || g_str_equal (format->suffixes[0], "dd2vtt") ||
      (is_pdf && !reader))
    return NULL;
  g_assert_true (ts_format_save (format, town, options, file, NULL, NULL));
  g_assert_true (
      is_pdf ? g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &text, NULL, NULL, NULL)
             : g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  return g_ascii_strdown (text, -1);
}

static void
assert_holds (const TsFormat *format, const TsSettlement *town, TsContents contents)
{
  g_autofree char *seed = g_strdup_printf ("%u", (guint) town->seed);
  g_autofree char *theirs = export_words (
      format, town,
      &(TsExportOptions){ .is_for_players = TRUE, .contents = contents, .news_year = 1 });
  g_autofree char *ours =
      contents == TS_CONTENTS_TOWN ? export_words (format, town, &(TsExportOptions){ 0 }) : NULL;

  if (!theirs)
    return;
  if (strstr (theirs, "zqxzqxj"))
    g_error ("%s: %.200s", format->name, strstr (theirs, "zqxzqxj"));
  g_assert_null (strstr (theirs, seed));
  g_assert_true (strstr (theirs, "yvw") || g_str_equal (format->suffixes[0], "csv"));
  g_assert_true (!ours || strstr (ours, "zqxzqxj"));
}

static void
test_no_export_has_a_marked_word (void)
{
  for (guint seed = 0; seed < 5; seed++)
    {
      g_autoptr (TsSettlement) town = make_planted_town (seed, seed);
      const TsFormat *format;

      for (guint i = 0; (format = ts_format_get_writable (TS_FORMAT_SETTLEMENT, i)); i++)
        {
          assert_holds (format, town, TS_CONTENTS_TOWN);
          if (format->uses & TS_USES_CENSUS)
            assert_holds (format, town, TS_CONTENTS_CENSUS);
          if (format->uses & TS_USES_NEWS)
            assert_holds (format, town, TS_CONTENTS_NEWS);
        }
    }
}

/* The names of its files are checked with what they hold. */
static void
assert_folder_holds (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autofree char *text = NULL;
  g_autofree char *small = NULL;

  for (const char *name; folder && (name = g_dir_read_name (folder));)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      assert_folder_holds (child);
    }
  if (!folder)
    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  small = g_ascii_strdown (text ? text : "", -1);
  g_assert_null (strstr (small, "zqxzqxj"));
  g_assert_null (strstr (path, MARK));
}

static void
test_the_vault_has_no_marked_word (void)
{
  g_autoptr (TsSettlement) town = make_planted_town (TS_SIZE_LARGE_TOWN, 9);
  g_autoptr (GFile) folder = ts_test_scratch ("vault");

  g_assert_true (ts_format_save (ts_format_find_by_key ("obsidian"), town,
                                 &(TsExportOptions){ .is_for_players = TRUE }, folder, NULL, NULL));
  assert_folder_holds (g_file_peek_path (folder));
}

static void
discover (TsSettlement **town, TsKind kind, guint id)
{
  ts_test_step (town, ts_settlement_set_discovered (*town, (TsThing){ kind, id }, TRUE));
}

/* Secrets are marked as discovered too, which must not bring them out. */
static TsSettlement *
make_half_found_town (TsSize size, guint seed)
{
  static const TsKind kinds[] = { TS_KIND_PLACE, TS_KIND_PERSON, TS_KIND_EVENT };
  TsSettlement *town = make_planted_town (size, seed);
  TsRandom random = ts_random_stream (seed, "discoveries");

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < ts_settlement_get_list (town, kinds[k])->len; i++)
      {
        TsThing thing = { kinds[k], ts_settlement_get_id (town, kinds[k], i) };
        g_autofree char *marked = make_marked (ts_kind_get_name_part (thing.kind), thing.id);

        if (ts_random_below (&random, 2) == 0)
          discover (&town, thing.kind, thing.id);
        else if (!ts_settlement_is_discovered (town, thing))
          set (&town, ts_kind_get_name_part (thing.kind), thing.id, marked);
      }
  return town;
}

static void
test_no_export_has_the_undiscovered (void)
{
  for (guint seed = 0; seed < 5; seed++)
    {
      g_autoptr (TsSettlement) town = make_half_found_town (seed, seed);
      g_autoptr (TsSettlement) known = ts_settlement_for_players (town);
      const TsFormat *format;

      for (guint i = 0; (format = ts_format_get_writable (TS_FORMAT_SETTLEMENT, i)); i++)
        for (guint j = 0; j < 2 && (format->uses & TS_USES_DISCOVERED || i == 0); j++)
          {
            g_autofree char *text = export_words (format, j ? known : town,
                                                  &(TsExportOptions){ .is_only_discovered = TRUE });

            if (text && strstr (text, "zqxzqxj"))
              g_error ("%s: %.200s", format->name, strstr (text, "zqxzqxj"));
          }
    }
}

static void
test_discoveries (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_VILLAGE, 1);
  guint keeper = ts_settlement_find_place (town, 2)->keeper;
  g_autoptr (TsSettlement) found = ts_settlement_as_discovered (town);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_cmpuint (found->places->len + found->people->len + found->history->len +
                        found->factions->len + found->ties->len,
                    ==, 0);

  discover (&town, TS_KIND_PLACE, 2);
  discover (&town, TS_KIND_EVENT, ts_settlement_get_event (town, 0)->id);
  bytes = ts_settlement_to_bytes (town);
  ts_test_step (&town, ts_settlement_from_bytes ("a", bytes, town->lexicon, NULL));
  ts_test_step (&found, ts_settlement_as_discovered (town));
  g_assert_cmpuint (found->places->len, ==, 1);
  g_assert_cmpuint (found->people->len, ==, 1);
  g_assert_cmpuint (found->history->len, ==, 1);

  /* What takes its place is new to them. */
  ts_test_step (&town, ts_settlement_reroll_place (town, 2, NULL));
  g_assert_false (ts_settlement_is_discovered (town, (TsThing){ TS_KIND_PLACE, 2 }));
  g_assert_false (ts_settlement_is_discovered (town, (TsThing){ TS_KIND_PERSON, keeper }));
}

static void
test_a_hidden_discovery_is_reported (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_THORP, 1);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  TsExportOptions options = { .is_only_discovered = TRUE, .warnings = warnings };

  set (&town, TS_PART_NAME, 1, "The Quagga");
  ts_test_step (&town, ts_settlement_add_event (town, 1, NULL));
  set (&town, TS_PART_EVENT, town->last_event_id, "The Quagga burnt.");
  discover (&town, TS_KIND_EVENT, town->last_event_id);
  ts_settlement_unref (ts_export_prepare_settlement (town, &options));
  g_assert_cmpuint (warnings->len, ==, 1);
  discover (&town, TS_KIND_PLACE, 1);
  ts_settlement_unref (ts_export_prepare_settlement (town, &options));
  g_assert_cmpuint (warnings->len, ==, 1);
}

static void
test_originals (void)
{
  g_autoptr (TsSettlement) town = make_planted_town (TS_SIZE_VILLAGE, 3);
  g_autoptr (TsSettlement) known = ts_settlement_for_players (town);

  for (TsKind kind = TS_KIND_EVENT; kind <= TS_KIND_PERSON; kind++)
    for (guint i = 0; i < ts_settlement_get_list (known, kind)->len; i++)
      {
        TsThing theirs = { kind, ts_settlement_get_id (known, kind, i) };
        g_autofree char *shown = ts_settlement_dup_name (known, theirs);
        g_autofree char *original =
            ts_settlement_dup_name (town, ts_settlement_find_original (town, theirs));

        g_assert_cmpstr (shown, ==, original);
      }
}

static void
test_numbers_agree_and_dice_are_gone (void)
{
  g_autoptr (TsSettlement) town = make_planted_town (TS_SIZE_VILLAGE, 7);
  g_autoptr (TsSettlement) known = ts_settlement_for_players (town);
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (known);
  g_autoptr (TsSettlement) again = ts_settlement_from_bytes ("a", bytes, town->lexicon, NULL);
  g_autofree char *text = ts_settlement_to_text (again, NULL);

  g_assert_cmpuint (known->places->len, <, town->places->len);
  for (guint i = 0; i < known->places->len; i++)
    g_assert_cmpuint (
        ts_settlement_get_number (
            town, ts_settlement_find_place (town, ts_settlement_get_place (known, i)->id)),
        ==, i + 1);
  g_assert_false (
      g_regex_match_simple ("Seed \\d|Rolled \\d|\\d rolls|not rolled|\\bd20\\b", text, 0, 0));
}

static void
test_a_place_named_for_a_secret (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_THORP, 1);
  g_autofree char *text = NULL;

  set (&town, TS_PART_OWNER, 1, "Aldric " MARK);
  ts_text_set_source (&ts_settlement_find_place (town, 1)->name, "{last:1}’s Mill");
  ts_text_set_source (&ts_settlement_find_place (town, 2)->why, "It supplies {place:1}.");
  ts_test_step (&town, ts_settlement_set_secret (town, (TsThing){ TS_KIND_PERSON, 1 }, TRUE));
  ts_test_step (&town, ts_settlement_for_players (town));
  text = ts_settlement_to_text (town, NULL);
  g_assert_null (strstr (text, MARK));
}

static gboolean
has_trait (const TsSettlement *town)
{
  g_autoptr (TsSettlement) known = ts_settlement_for_players (town);

  return ts_settlement_find_text (known, TS_PART_TRAIT, 1)->source != NULL;
}

static void
test_only_seen_traits (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_THORP, 1);
  guint counts[2] = { 0 };

  for (guint i = 0; i < 30; i++)
    {
      guint32 pattern;

      ts_test_step (&town, ts_settlement_reroll_text (town, TS_PART_TRAIT, 1, NULL));
      pattern = ts_settlement_find_text (town, TS_PART_TRAIT, 1)->pattern;
      g_assert_cmpint (has_trait (town), ==,
                       (ts_lexicon_find_marks (town->lexicon, pattern).marks & TS_LINE_SEEN) != 0);
      counts[has_trait (town)]++;
    }
  g_assert_true (counts[0] > 0 && counts[1] > 0);

  set (&town, TS_PART_TRAIT, 1, "Limps");
  g_assert_false (has_trait (town));
  ts_test_step (&town, ts_settlement_set_trait_seen (town, 1, TRUE));
  set (&town, TS_PART_TRAIT, 1, "Limps badly");
  g_assert_true (has_trait (town));
}

static void
test_any_part_of_a_name_is_hidden (void)
{
  static const struct
  {
    const char *owner, *event;
    gboolean is_known;
  } cases[] = {
    { "Lord Aldric Voss", "Aldric poisoned the old reeve.", FALSE },
    { "Lord Aldric Voss", "Voss bought the watch. He drowns a child each spring.", FALSE },
    { "Lord Aldric Voss", "Lord Voss’s men came.", FALSE },
    { "Lord Aldric Voss", "the VOSS-cellar flooded", FALSE },
    { "Lord Aldric Voss", "A quagga was seen.", FALSE },
    { "Lord Aldric Voss", "The lord of the manor married.", TRUE },
    { "Lord Aldric Voss", "Vossberg sent grain.", TRUE },
    { "Lord Aldric Voss", "Ann Voss won the race.", TRUE },
    { "Lord Aldric Voss", "The Bell of Eddham cracked.", TRUE },
    { "Lord Aldric Voss", "The thieves' guild struck.", FALSE },
    { "Lord Aldric Voss", "Thieves struck.", TRUE },
    { "Zoë Brontë", "Zoe lied.", FALSE },
    { "Old Mother", "Old Mother lied.", FALSE },
    { "李明", "李明毒死了村长。", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 1);
      g_autofree char *text = NULL;

      set (&town, TS_PART_TOWN_NAME, 0, "Eddham");
      set (&town, TS_PART_OWNER, 2, "Ann Voss");
      set (&town, TS_PART_OWNER, 1, cases[i].owner);
      set (&town, TS_PART_ENTRY, 1, "Thieves’ Guild");
      set (&town, TS_PART_NAME, 1, "The Quagga of Eddham");
      ts_test_step (&town, ts_settlement_add_event (town, 1, NULL));
      set (&town, TS_PART_EVENT, town->last_event_id, cases[i].event);
      ts_test_step (&town, ts_settlement_set_secret (town, (TsThing){ TS_KIND_PLACE, 1 }, TRUE));
      ts_test_step (&town, ts_settlement_for_players (town));
      text = ts_settlement_to_text (town, NULL);
      g_assert_cmpint (strstr (text, cases[i].event) != NULL, ==, cases[i].is_known);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/players/no-export-has-a-marked-word", test_no_export_has_a_marked_word);
  g_test_add_func ("/players/the-vault-has-no-marked-word", test_the_vault_has_no_marked_word);
  g_test_add_func ("/players/no-export-has-the-undiscovered", test_no_export_has_the_undiscovered);
  g_test_add_func ("/players/discoveries", test_discoveries);
  g_test_add_func ("/players/a-hidden-discovery-is-reported", test_a_hidden_discovery_is_reported);
  g_test_add_func ("/players/originals", test_originals);
  g_test_add_func ("/players/numbers-agree-and-dice-are-gone",
                   test_numbers_agree_and_dice_are_gone);
  g_test_add_func ("/players/a-place-named-for-a-secret", test_a_place_named_for_a_secret);
  g_test_add_func ("/players/only-seen-traits", test_only_seen_traits);
  g_test_add_func ("/players/any-part-of-a-name-is-hidden", test_any_part_of_a_name_is_hidden);
  return g_test_run ();
}
