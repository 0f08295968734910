/* What a game master does to a town, over many seeds. */
#include "base/error.h"
#include "formats/settlement/export/settlement-text.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/mentions.h"
#include "settlement/place.h"
#include "settlement/search.h"
#include "settlement/timeline.h"
#include "support/scratch.h"
#include "support/towns.h"

static void
assert_same_text (const TsSettlement *a, const TsSettlement *b, TsPart part, guint id)
{
  g_autofree char *first = ts_settlement_dup_text (a, part, id);
  g_autofree char *second = ts_settlement_dup_text (b, part, id);

  g_assert_cmpstr (first, ==, second);
}

static void
assert_reads (const TsSettlement *town, TsPart part, guint id, const char *expected)
{
  g_autofree char *text = ts_settlement_dup_text (town, part, id);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_absent (const TsSettlement *town, const char *name)
{
  g_autofree char *text = ts_settlement_to_text (town, NULL);
  g_autofree char *escaped =
      g_regex_escape_string (g_str_has_prefix (name, "The ") ? name + 1 : name, -1);
  g_autofree char *pattern = g_strconcat (escaped, "\\b", NULL);

  if (g_regex_match_simple (pattern, text, 0, 0))
    g_error ("“%s” is still in:\n%s", name, text);
}

static void
set (TsSettlement **town, TsPart part, guint id, const char *text)
{
  ts_test_step (town, ts_settlement_set_text (*town, part, id, text, NULL));
}

static void
test_growth_keeps_everything (void)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_town (seed % 3, seed % 3, seed);

      while (town->size < TS_SIZE_METROPOLIS)
        {
          TsSettlement *grown = ts_settlement_grow (town, NULL, NULL);

          g_assert_cmpuint (grown->places->len, ==,
                            town->places->len + ts_size_get_rule (grown->size)->n_rolls);
          g_assert_cmpuint (grown->history->len, >, town->history->len);
          for (TS_EACH (const TsPlace, place, town->places))
            for (TsPart part = 0; part <= TS_PART_ENTRY; part++)
              if (town->size == town->first_size || part == TS_PART_NAME || part == TS_PART_WHY)
                assert_same_text (town, grown, part, place->id);
          for (guint i = 0; i < town->history->len; i++)
            assert_same_text (town, grown, TS_PART_EVENT, ts_settlement_get_event (town, i)->id);
          ts_test_step (&town, grown);
        }
      g_assert_null (ts_settlement_grow (town, NULL, NULL));
    }
}

static void
test_locks_hold (void)
{
  for (guint seed = 0; seed < 4; seed++)
    {
      g_autoptr (TsSettlement) first = ts_test_town (TS_SIZE_HAMLET, TS_SIZE_VILLAGE, seed);
      g_autoptr (TsSettlement) town =
          ts_settlement_set_locked (first, (TsThing){ TS_KIND_PLACE, 3 + seed * 4 }, TRUE);
      guint id = 3 + seed * 4;
      guint n_changed = 0;

      for (guint i = 0; i < 100; i++)
        {
          guint face = ts_settlement_get_place (town, 0)->face;

          ts_test_step (&town, ts_settlement_reroll_unlocked (town));
          n_changed += face != ts_settlement_get_place (town, 0)->face;
          for (TsPart part = 0; part <= TS_PART_TRAIT; part++)
            assert_same_text (first, town, part, id);
          assert_same_text (first, town, TS_PART_HOOK, id);
          assert_same_text (first, town, TS_PART_ENTRY, id);
          g_assert_cmpuint (ts_settlement_find_place (town, id)->why.pattern, ==,
                            ts_settlement_find_place (first, id)->why.pattern);
        }
      g_assert_cmpuint (n_changed, >, 80);
      g_assert_cmpuint (town->history->len, <, first->history->len + 6);
      g_assert_null (ts_settlement_reroll_place (town, id, NULL));
      g_assert_null (ts_settlement_reroll_text (town, TS_PART_NAME, id, NULL));
    }
}

static void
test_old_names_go (void)
{
  for (guint seed = 0; seed < 120; seed++)
    {
      static const TsPart parts[] = { TS_PART_TOWN_NAME, TS_PART_NAME, TS_PART_OWNER };
      TsPart part = parts[seed % 3];
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_HAMLET, seed);
      guint id = 1 + seed % town->last_id;
      g_autofree char *old = NULL;
      g_autofree char *note = NULL;

      /* A rolled name may be part of another by chance. */
      if (part == TS_PART_NAME)
        set (&town, part, id, "The Quiet Quagga");
      old = ts_settlement_dup_text (town, part, id);
      note = g_strdup_printf ("%s burns {on} {town} Friday.", old);
      set (&town, TS_PART_TOWN_NOTES, 0, note);
      assert_reads (town, TS_PART_TOWN_NOTES, 0, note);

      set (&town, part, id, "钥匙 {place:1} <b>");
      assert_absent (town, old);
      assert_reads (town, TS_PART_TOWN_NOTES, 0, "钥匙 {place:1} <b> burns {on} {town} Friday.");
    }
}

static void
test_mentions_bend (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 1);

  set (&town, TS_PART_TOWN_NOTES, 0,
       "The Red Ox burned. Ask at the Red Ox’s gate for Ann, not Annabel. Ann Oddy knows.");
  set (&town, TS_PART_NAME, 1, "The Red Ox");
  set (&town, TS_PART_OWNER, 1, "Ann Oddy");
  set (&town, TS_PART_ENTRY, 1, "Owlery");
  set (&town, TS_PART_NAME, 1, "The Three Keys");
  set (&town, TS_PART_OWNER, 1, "Jory Tapp");
  assert_reads (
      town, TS_PART_TOWN_NOTES, 0,
      "The Three Keys burned. Ask at the Three Keys’ gate for Ann, not Annabel. Jory Tapp knows.");
  set (&town, TS_PART_OWNER, 1, "Old Smoke");
  assert_reads (
      town, TS_PART_TOWN_NOTES, 0,
      "The Three Keys burned. Ask at the Three Keys’ gate for Ann, not Annabel. Old Smoke knows.");
  g_assert_null (ts_settlement_set_text (town, TS_PART_NAME, 2, " the three keys", NULL));
  g_assert_null (ts_settlement_set_text (town, TS_PART_OWNER, 2, " ", NULL));

  ts_test_step (&town, ts_settlement_remove (town, (TsThing){ TS_KIND_PLACE, 1 }));
  assert_reads (
      town, TS_PART_TOWN_NOTES, 0,
      "The Three Keys burned. Ask at the Three Keys’ gate for Ann, not Annabel. Old Smoke knows.");
}

static void
test_typed_words_stay (void)
{
  static const char note[] = "Will the party come back? Will Cooper {hopes} so, at the Odd Cask.";

  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_VILLAGE, TS_SIZE_VILLAGE, seed);
      g_autofree char *notes = NULL;

      set (&town, TS_PART_OWNER, 1, "Will Cooper");
      set (&town, TS_PART_NAME, 1, "The Odd Cask");
      set (&town, TS_PART_NOTES, 1, note);
      set (&town, TS_PART_HOOK, 2, note);
      ts_test_step (&town, ts_settlement_reroll_place (town, 1, NULL));
      notes = ts_settlement_dup_text (town, TS_PART_TOWN_NOTES, 0);
      g_assert_cmpstr (notes, ==, note);
      assert_reads (town, TS_PART_HOOK, 2, note);
      ts_test_step (&town, ts_settlement_remove (town, (TsThing){ TS_KIND_PLACE, 1 }));
      assert_reads (town, TS_PART_HOOK, 2, note);
    }
}

/* As older files have it. */
static void
test_linked_first_name_is_let_go (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 1);

  set (&town, TS_PART_OWNER, 1, "Will Cooper");
  ts_text_set_source (&town->notes, "{First:1} the party come back? Ask {owner:1}.");
  town->notes.is_edited = TRUE;
  set (&town, TS_PART_OWNER, 1, "Ann Oddy");
  assert_reads (town, TS_PART_TOWN_NOTES, 0, "Will the party come back? Ask Ann Oddy.");
}

static void
assert_unmentioned (const TsSettlement *town, TsThing thing)
{
  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    g_assert_false (ts_mentions_include (at.text->source, thing));
}

static void
test_removal_leaves_nothing (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_VILLAGE, TS_SIZE_VILLAGE, seed);

      while (town->places->len > 0)
        {
          guint id = ts_settlement_get_place (town, seed % town->places->len)->id;
          g_autofree char *owner = ts_settlement_dup_text (town, TS_PART_OWNER, id);

          ts_test_step (&town, ts_settlement_remove (town, (TsThing){ TS_KIND_PLACE, id }));
          assert_unmentioned (town, (TsThing){ TS_KIND_PLACE, id });
          assert_unmentioned (town, (TsThing){ TS_KIND_PERSON, id });
          assert_absent (town, owner);
          for (guint i = 0; i < town->places->len; i++)
            g_assert_nonnull (ts_settlement_get_place (town, i)->hook.source);
        }
    }
}

static void
test_terrain (void)
{
  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (TsSettlement) first = ts_test_town (TS_SIZE_VILLAGE, TS_SIZE_LARGE_TOWN, seed);
      TsTerrain terrain = (seed + 1 + seed / 4 % 3) % TS_N_TERRAINS;
      g_autoptr (TsSettlement) town = ts_settlement_set_terrain (first, terrain);

      g_assert_cmpstr (ts_settlement_get_event (town, 0)->text.source, !=, NULL);
      for (guint i = 0; i < town->history->len; i++)
        g_assert_false (ts_settlement_get_event (town, i)->text.unfit & (1U << terrain));
      for (guint id = 1; id <= town->last_id; id++)
        {
          assert_same_text (first, town, TS_PART_OWNER, id);
          g_assert_false (ts_settlement_find_place (town, id)->why.unfit & (1U << terrain));
        }
    }
}

static void
test_namesakes_of_an_era (void)
{
  g_autoptr (TsSettlement) then = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 2);
  g_autoptr (TsSettlement) now = ts_test_town (TS_SIZE_THORP, TS_SIZE_VILLAGE, 2);
  guint n_gained = 0;

  for (guint i = 0; i < then->places->len; i++)
    {
      const TsPlace *place = ts_settlement_get_place (then, i);
      guint count = ts_settlement_count_namesakes (then, place, TS_SIZE_THORP);

      g_assert_cmpuint (ts_settlement_count_namesakes (now, place, TS_SIZE_THORP), ==, count);
      n_gained += ts_settlement_count_namesakes (now, place, now->size) - count;
    }
  g_assert_cmpuint (n_gained, >, 0);
}

static void
test_real_dice_and_essentials (void)
{
  static const guint farms[] = { 1, 1, 1, 1, 1 };
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 2);
  g_autoptr (GArray) rolls =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), farms, 5);
  g_autoptr (GPtrArray) missing = NULL;
  g_autoptr (GError) error = NULL;

  ts_test_step (&town, ts_settlement_set_rolls (town, rolls, NULL));
  g_assert_cmpuint (
      ts_settlement_count_namesakes (town, ts_settlement_get_place (town, 0), town->size), ==, 5);
  ts_test_step (&town, ts_settlement_add_essentials (town, NULL));
  g_assert_cmpuint (town->places->len, ==, 8);
  g_assert_true (ts_settlement_get_place (town, 7)->is_essential);
  missing = ts_settlement_list_missing_essentials (town);
  g_assert_cmpuint (missing->len, ==, 0);

  g_array_index (rolls, guint, 0) = 7;
  g_assert_null (ts_settlement_set_rolls (town, rolls, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_USAGE);
}

static void
test_search_and_events (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 2);
  g_autoptr (TsQuery) found = ts_query_new (town->lexicon, "CAFE zoe's");
  g_autoptr (TsQuery) missed = ts_query_new (town->lexicon, "cafe xyzzy");

  set (&town, TS_PART_NAME, 1, "Zoë’s Café");
  g_assert_true (ts_query_matches_place (found, town, ts_settlement_get_place (town, 0)));
  g_assert_false (ts_query_matches_place (missed, town, ts_settlement_get_place (town, 0)));

  ts_test_step (&town, ts_settlement_add_event (town, ts_settlement_get_today (town), NULL));
  set (&town, TS_PART_EVENT, town->last_event_id, "Fire.");
  ts_test_step (&town, ts_settlement_move_event (town, town->last_event_id, 1, 0, NULL));
  assert_reads (town, TS_PART_EVENT, town->last_event_id, "Fire.");
  g_assert_cmpuint (ts_settlement_find_event (town, town->last_event_id)->year, ==, 1);
  g_assert_null (ts_settlement_add_event (town, TS_MAX_YEAR + 1, NULL));
}

static void
test_limits (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 2);
  g_autofree char *long_name = g_strnfill (TS_MAX_NAME_CHARS + 1, 'x');
  TsPlace model = *ts_settlement_get_place (town, 0);
  g_autoptr (GError) error = NULL;

  g_assert_null (ts_settlement_add_custom (town, " \n", NULL));
  g_assert_null (ts_settlement_set_population (town, 0, NULL));
  g_assert_null (ts_settlement_set_text (town, TS_PART_NAME, 1, long_name, NULL));
  while (town->history->len < TS_MAX_EVENTS)
    ts_timeline_insert (town, (TsEvent){ .year = TS_MAX_YEAR });
  g_assert_null (ts_settlement_add_event (town, 1, NULL));

  while (town->places->len < TS_MAX_PLACES)
    {
      TsPlace place = { ++town->last_id };

      ts_place_set_entry (&place, town, model.entry);
      g_array_append_val (town->places, place);
    }
  g_assert_null (ts_settlement_add_custom (town, "Owlery", NULL));
  g_assert_null (ts_settlement_grow (town, NULL, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/editing/growth-keeps-everything", test_growth_keeps_everything);
  g_test_add_func ("/editing/locks-hold", test_locks_hold);
  g_test_add_func ("/editing/old-names-go", test_old_names_go);
  g_test_add_func ("/editing/mentions-bend", test_mentions_bend);
  g_test_add_func ("/editing/removal-leaves-nothing", test_removal_leaves_nothing);
  g_test_add_func ("/editing/typed-words-stay", test_typed_words_stay);
  g_test_add_func ("/editing/linked-first-name-is-let-go", test_linked_first_name_is_let_go);
  g_test_add_func ("/editing/terrain", test_terrain);
  g_test_add_func ("/editing/real-dice-and-essentials", test_real_dice_and_essentials);
  g_test_add_func ("/editing/search-and-events", test_search_and_events);
  g_test_add_func ("/editing/limits", test_limits);
  g_test_add_func ("/editing/namesakes-of-an-era", test_namesakes_of_an_era);
  return g_test_run ();
}
