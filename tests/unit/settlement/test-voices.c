/* Tones, cultures and lands, and towns that are unlike each other. */
#include "formats/settlement/export/settlement-text.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/mentions.h"
#include "settlement/people/census.h"
#include "settlement/place.h"
#include "support/scratch.h"
#include "support/towns.h"

static TsSettlement *
roll_with (TsLexicon *words, TsRollOptions options)
{
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();
  g_autoptr (TsLexicon) built_in = ts_lexicon_load_built_in ();

  return ts_settlement_roll (tables, words ? words : built_in, &options, NULL);
}

/* The headings of the built-in files whose names begin so. */
static GHashTable *
list_headings (const char *prefix)
{
  static const char folder[] = "/org/talestead/Talestead/words/";
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);
  GHashTable *headings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (GStrv name = names; *name; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);
      g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
      g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (text, NULL), "\n", -1);

      for (GStrv line = lines; *line && g_str_has_prefix (*name, prefix); line++)
        if (**line == '[' && !g_str_has_prefix (*line, "[for "))
          g_hash_table_add (headings, g_strndup (*line + 1, strlen (*line) - 2));
    }
  return headings;
}

static void
test_each_tone_covers_every_list (void)
{
  g_autoptr (TsLexicon) wry = ts_lexicon_load_built_in ();
  g_autoptr (GHashTable) headings = list_headings ("wry-");
  g_autoptr (GList) names = g_hash_table_get_keys (headings);

  g_assert_cmpuint (g_hash_table_size (headings), >, 900);
  for (TsTone tone = TS_TONE_PLAIN; tone < TS_N_TONES; tone++)
    for (const GList *name = names; name; name = name->next)
      {
        const GArray *list =
            ts_lexicon_get_list (ts_lexicon_get_voice (wry, tone, NULL), name->data);

        if (!list || list->len == 0)
          g_error ("The %s tone has no [%s]", ts_tone_names[tone], (char *) name->data);
      }
}

static gboolean
may_be_blank (TsPart part)
{
  return part == TS_PART_NOTES || part == TS_PART_TOWN_NOTES || part == TS_PART_PERSON_NOTES ||
         part == TS_PART_CAUSE;
}

static void
test_every_voice_on_every_ground (void)
{
  g_autoptr (TsLexicon) words = ts_lexicon_load_built_in ();
  const GArray *cultures = ts_lexicon_get_cultures (words);

  g_assert_cmpuint (cultures->len, >=, 6);
  for (guint i = 0; i < TS_N_TONES * TS_N_LANDS * TS_N_TERRAINS * 3; i++)
    {
      TsCharacter character = { i % TS_N_TONES,
                                g_array_index (cultures, TsCulture, i / 5 % cultures->len).key,
                                i / TS_N_TONES % TS_N_LANDS };
      g_autoptr (TsSettlement) town = roll_with (
          NULL, (TsRollOptions){ i * 5 % TS_N_SIZES, i, .has_terrain = TRUE,
                                 .terrain = i / 18 % TS_N_TERRAINS, .character = character });

      for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
        {
          g_autofree char *text = ts_mentions_render (town, at.text->source);

          if ((!*text && !may_be_blank (at.part)) || strpbrk (text, "{}|") ||
              at.text->unfit & ts_settlement_get_ground (town))
            g_error ("Town %u, part %u of %u: “%s”", i, at.part, at.thing.id, text);
        }
      for (TS_EACH (const TsEvent, event, town->history))
        g_assert_true (g_regex_match_simple ("[.?!]”?$", event->text.source, 0, 0));
      g_assert_cmpint (ts_settlement_get_event (town, 0)->kind, ==, TS_EVENT_FOUNDING);
      g_assert_cmpint (town->factions->len >= 2, ==, town->size >= TS_SIZE_VILLAGE);
    }
}

static void
test_the_voice_never_changes_the_dice (void)
{
  g_autoptr (TsSettlement) usual = roll_with (NULL, (TsRollOptions){ TS_SIZE_LARGE_TOWN, 4 });
  g_autoptr (TsSettlement) other = roll_with (
      NULL, (TsRollOptions){ TS_SIZE_LARGE_TOWN, 4,
                             .character = { TS_TONE_GRIM, "dresk", TS_LAND_SNOW, { TRUE }, 2 } });

  g_assert_cmpuint (usual->population, ==, other->population);
  g_assert_cmpstr (usual->name.source, !=, other->name.source);
  for (guint i = 0; i < usual->places->len; i++)
    g_assert_cmpuint (ts_settlement_get_place (usual, i)->face, ==,
                      ts_settlement_get_place (other, i)->face);
}

static void
test_surnames_seldom_recur (void)
{
  g_autoptr (TsLexicon) words = ts_lexicon_load_built_in ();

  for (TS_EACH (const TsCulture, culture, ts_lexicon_get_cultures (words)))
    {
      g_autoptr (GHashTable) towns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      guint n_people = 0, n_again = 0;

      for (guint seed = 1; seed <= 20; seed++)
        {
          g_autoptr (TsSettlement) town = roll_with (
              NULL, (TsRollOptions){ TS_SIZE_METROPOLIS, seed, .character.culture = culture->key });

          for (TS_EACH (const TsPerson, person, town->people))
            {
              const char *surname = strrchr (person->name.source, ' ');
              guint first = GPOINTER_TO_UINT (g_hash_table_lookup (towns, surname));

              if (!first)
                g_hash_table_insert (towns, g_strdup (surname), GUINT_TO_POINTER (seed));
              n_again += first && first != seed;
              n_people++;
            }
        }
      g_assert_cmpuint (n_again * 8, <, n_people);
    }
}

static void
test_unlike_towns_share_little (void)
{
  for (TsTone tone = 0; tone < TS_N_TONES; tone++)
    {
      g_autoptr (GPtrArray) towns =
          g_ptr_array_new_with_free_func ((GDestroyNotify) ts_settlement_unref);
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
      guint n_texts = 0, n_again = 0;

      for (guint seed = 0; seed < 10; seed++)
        {
          TsSettlement *town =
              roll_with (NULL, (TsRollOptions){ TS_SIZE_SMALL_TOWN, seed, .character.tone = tone,
                                                .unlike = towns });

          /* Names and looks are put together from parts, and a tie may repeat its hook. */
          for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
            if (at.text->pattern && !ts_part_is_name (at.part) && at.part != TS_PART_PERSON_LOOK &&
                at.part != TS_PART_PERSON_ROLE)
              {
                n_again += !g_hash_table_add (seen, GUINT_TO_POINTER (at.text->pattern));
                n_texts++;
              }
          g_ptr_array_add (towns, town);
        }
      g_test_message ("%s: %u of %u", ts_tone_names[tone], n_again, n_texts);
      g_assert_cmpuint (n_again * 20, <, n_texts);
    }
}

static void
test_a_culture_from_samples (void)
{
  g_autoptr (GFile) file = ts_test_write (
      "words.txt",
      "[Culture Hill Folk]\r\nAbout: short\r\nBrannoc Tor, Eithra Morven; Calum Drostan\r\nYsolde Keir\r\nFingal Ardan, Moira Talorc, Nechtan Uist, Oona Lachlan\r\n[for grim]\r\n[hook]\r\nDoom.\r\n[for elves]\r\n[hook]\r\nSong.\r\n",
      -1);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsLexicon) words = ts_lexicon_load (file, problems);
  g_autoptr (TsSettlement) town =
      roll_with (words, (TsRollOptions){ TS_SIZE_VILLAGE, 1, .character.culture = "HILL folk" });
  g_autoptr (TsSettlement) usual = roll_with (words, (TsRollOptions){ TS_SIZE_VILLAGE, 1 });
  g_autoptr (TsSettlement) built_in = roll_with (NULL, (TsRollOptions){ TS_SIZE_VILLAGE, 1 });
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (town);
  g_autoptr (TsSettlement) elsewhere =
      ts_settlement_from_bytes ("a", bytes, built_in->lexicon, NULL);

  g_assert_cmpuint (ts_problems_get_length (problems), ==, 1);
  g_assert_cmpuint (ts_problems_get (problems, 0)->position.line, ==, 9);
  g_assert_cmpstr (town->culture, ==, "hill folk");
  for (TS_EACH (const TsPerson, person, town->people))
    g_assert_true (
        g_regex_match_simple ("^(Br|Ei|Ca|Y|Fi|Moi|Ne|Oo)[a-z]+ (To|Mo|Dr|Ke|A|Ta|Ui|La)[a-z]+$",
                              person->name.source, 0, 0));
  ts_assert_same_town (usual, built_in);
  ts_assert_same_town (town, elsewhere);
  g_assert_cmpuint (
      ts_lexicon_get_list (ts_lexicon_get_voice (words, TS_TONE_GRIM, NULL), "hook")->len, ==, 1);
}

static gboolean
is_from (const TsSettlement *town, const TsText *text, const char *name)
{
  for (TS_EACH (const TsWordLine, line, ts_lexicon_get_list (town->lexicon, name)))
    if (line->pattern == text->pattern)
      return TRUE;
  return FALSE;
}

static void
test_unknown_entries_and_ruins_are_sober (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_HAMLET, TS_SIZE_HAMLET, seed);
      const TsPlace *pit, *farm;

      ts_test_step (&town, ts_settlement_add_custom (town, "plague pit", NULL));
      ts_test_step (&town, ts_settlement_add_custom (town, "burnt farm", NULL));
      pit = ts_settlement_find_place (town, town->last_id - 1);
      farm = ts_settlement_find_place (town, town->last_id);
      g_assert_true (
          is_from (town, &pit->name, "sober name") && is_from (town, &pit->why, "sober why") &&
          is_from (town, &pit->hook, "sober hook") &&
          is_from (town, ts_settlement_find_text (town, TS_PART_TRAIT, pit->id), "sober trait"));
      g_assert_true (ts_place_is_ruin (farm) && is_from (town, &farm->hook, "ruin hook"));
      g_assert_true (farm->look == TS_LOOK_FARM && !farm->stock.source);
      g_assert_cmpstr (farm->noun, ==, "burnt farm");
      g_assert_null (ts_lexicon_guess_trade (town->lexicon, "The Burnt Bun"));
    }
}

static void
test_a_dry_desert_is_neither_green_nor_wet (void)
{
  g_autoptr (GRegex) untrue = g_regex_new (
      "\\b(maypole|quay|wharf|harbour|village green|snowdrift)\\b", G_REGEX_CASELESS, 0, NULL);

  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (TsSettlement) town = roll_with (
          NULL, (TsRollOptions){ seed / 3 % TS_N_SIZES, seed, .has_terrain = TRUE,
                                 .terrain = TS_TERRAIN_DRY,
                                 .character = { seed % TS_N_TONES, NULL, TS_LAND_DESERT } });

      ts_test_step (&town, ts_settlement_add_custom (town, "Docks", NULL));
      for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
        if (at.text->source && g_regex_match (untrue, at.text->source, 0, NULL))
          g_error ("%s", at.text->source);
    }
}

static guint
count_events (const TsSettlement *town, TsEventKind kind)
{
  guint count = 0;

  for (TS_EACH (const TsEvent, event, town->history))
    count += event->kind == kind;
  return count;
}

static void
test_the_history_tells_of_the_chosen_defences (void)
{
  for (guint i = 0; i < TS_N_SIZES * 4; i++)
    {
      TsDefences defences = { TRUE, TRUE, i % 4, i % 3 == 0 };
      g_autoptr (TsSettlement) rolled = roll_with (
          NULL, (TsRollOptions){ i / 4, i, .character = { i % TS_N_TONES, .defences = defences } });
      g_autoptr (TsSettlement) usual = ts_test_town (i / 4, i / 4, i);
      g_autoptr (TsSettlement) changed = ts_settlement_set_defences (usual, defences);

      for (guint j = 0; j < 2; j++)
        {
          g_assert_cmpuint (count_events (j ? changed : rolled, TS_EVENT_WALL), ==,
                            defences.n_walls);
          g_assert_cmpuint (count_events (j ? changed : rolled, TS_EVENT_CITADEL), ==,
                            defences.citadel);
        }
    }
}

static void
test_nobody_lives_in_a_ruin (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_HAMLET, 1);
  guint lot = ts_settlement_find_person (town, town->ruler)->lot, total = 0;
  g_autoptr (TsSettlement) ruined = ts_settlement_set_derelict (town, lot, TRUE);
  g_autoptr (TsCensus) census = ts_census_new (ruined);

  g_assert_cmpuint (ts_census_count (census, lot), ==, 0);
  g_assert_true (
      ts_census_has_house (census, ts_settlement_find_person (ruined, town->ruler)->lot));
  for (guint other = 0; ts_census_next_house (census, &other);)
    total += ts_census_count (census, other);
  g_assert_cmpuint (total, ==, town->population);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/voices/every-voice-on-every-ground", test_every_voice_on_every_ground);
  g_test_add_func ("/voices/the-voice-never-changes-the-dice",
                   test_the_voice_never_changes_the_dice);
  g_test_add_func ("/voices/surnames-seldom-recur", test_surnames_seldom_recur);
  g_test_add_func ("/voices/a-culture-from-samples", test_a_culture_from_samples);
  g_test_add_func ("/voices/unknown-entries-and-ruins-are-sober",
                   test_unknown_entries_and_ruins_are_sober);
  g_test_add_func ("/voices/a-dry-desert-is-neither-green-nor-wet",
                   test_a_dry_desert_is_neither_green_nor_wet);
  g_test_add_func ("/voices/the-history-tells-of-the-chosen-defences",
                   test_the_history_tells_of_the_chosen_defences);
  g_test_add_func ("/voices/nobody-lives-in-a-ruin", test_nobody_lives_in_a_ruin);
  g_test_add_func ("/voices/each-tone-covers-every-list", test_each_tone_covers_every_list);
  g_test_add_func ("/voices/unlike-towns-share-little", test_unlike_towns_share_little);
  return g_test_run ();
}
