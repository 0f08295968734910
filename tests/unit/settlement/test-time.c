/* Time passing: the town still makes sense, whichever proposals are kept. */
#include "base/error.h"
#include "base/random.h"
#include "settlement/editing.h"
#include "settlement/map/era-map.h"
#include "settlement/map/siting.h"
#include "settlement/mentions.h"
#include "settlement/people/census.h"
#include "settlement/time/kinds.h"
#include "settlement/time/outcome.h"
#include "settlement/time/proposals.h"
#include "support/towns.h"

#define FIFTY_YEARS 600

static TsSettlement *
make_town (TsSize size, guint seed)
{
  g_autoptr (TsSettlement) town = ts_test_town (size, size, seed);

  return ts_settlement_with_map (town);
}

static TsSettlement *
advance (const TsSettlement *town, guint months)
{
  g_autoptr (TsProposals) proposals = ts_proposals_new (town, months, NULL);

  g_assert_nonnull (proposals);
  return ts_proposals_dup_result (proposals);
}

static void
step (TsProposals **proposals, TsProposals *next)
{
  g_assert_nonnull (next);
  ts_proposals_unref (*proposals);
  *proposals = next;
}

static gboolean
is_here (const TsSettlement *town, guint id)
{
  const TsPerson *person = ts_settlement_find_person (town, id);

  return person && ts_person_is_here (person);
}

static void
assert_posts_held (const TsSettlement *town)
{
  g_assert_true (is_here (town, town->ruler));
  for (TS_EACH (const TsPlace, place, town->places))
    {
      g_assert_true (is_here (town, place->keeper));
      g_assert_true (ts_settlement_find_kept_place (town, place->keeper) == place);
      g_assert_false (ts_settlement_find_person (town, place->keeper)->is_child);
      g_assert_true (ts_text_holds (&place->hook, town, TRUE));
    }
  for (TS_EACH (const TsFaction, faction, town->factions))
    if (faction->leader)
      {
        g_assert_true (is_here (town, faction->leader));
        g_assert_cmpuint (ts_settlement_find_person (town, faction->leader)->faction, ==,
                          faction->id);
      }
}

static void
assert_person_sound (const TsSettlement *town, const TsPerson *person)
{
  guint n_spouses = 0, age = ts_settlement_get_age (town, person);

  g_assert_true (ts_settlement_find_person (town, person->id) == person);
  g_assert_nonnull (person->name.source);
  if (!ts_person_is_here (person))
    {
      g_assert_true (!person->place && !person->faction);
      return;
    }
  g_assert_cmpuint (age, <=, 96);
  g_assert_cmpint (person->is_child, ==, age < TS_ADULT_AGE);
  g_assert_cmpuint (person->lot, >, 0);
  for (TS_EACH (const TsTie, tie, town->ties))
    if (tie->kind == TS_TIE_SPOUSE && ts_tie_get_other (tie, person->id))
      n_spouses += ts_settlement_find_person (town, ts_tie_get_other (tie, person->id))->presence !=
                   TS_PRESENCE_DEAD;
  g_assert_cmpuint (n_spouses, <=, 1);
}

static void
assert_census_adds_up (const TsSettlement *town)
{
  g_autoptr (TsCensus) census = ts_census_new (town);
  guint total = 0;

  for (guint lot = 0; ts_census_next_house (census, &lot);)
    total += ts_census_count (census, lot);
  g_assert_cmpuint (total, ==, MIN (town->population, TS_MAX_CENSUS));
}

static void
assert_reopens (const TsSettlement *town)
{
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (town);
  g_autoptr (GError) error = NULL;
  g_autoptr (TsSettlement) opened = ts_settlement_from_bytes ("town", bytes, town->lexicon, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (g_bytes_get_size (bytes), <, 3000000);
  ts_assert_same_town (town, opened);
}

static void
assert_makes_sense (const TsSettlement *town)
{
  assert_posts_held (town);
  for (TS_EACH (const TsPerson, person, town->people))
    assert_person_sound (town, person);
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      g_assert_true (ts_settlement_find_tie (town, tie->from, tie->to) == tie);
      g_assert_true (ts_tie_kind_is_family (tie->kind) ||
                     (is_here (town, tie->from) && is_here (town, tie->to)));
    }
  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    g_assert_true (ts_text_holds (at.text, town, FALSE));
  for (TS_EACH (const TsEvent, event, town->history))
    g_assert_true (event->kind != TS_EVENT_NEWS || (event->cause.source && event->month));
  assert_census_adds_up (town);
  assert_reopens (town);
}

static guint
count_here (const TsSettlement *town)
{
  guint count = 0;

  for (TS_EACH (const TsPerson, person, town->people))
    count += ts_person_is_here (person);
  return count;
}

static guint
count_seeds (guint quick)
{
  return g_test_thorough () ? 10 * quick : quick;
}

static void
test_fifty_years (void)
{
  for (guint seed = 0; seed < count_seeds (TS_N_SIZES); seed++)
    {
      g_autoptr (TsSettlement) town = make_town (seed % TS_N_SIZES, seed);
      g_autoptr (TsSettlement) later = advance (town, FIFTY_YEARS);

      g_test_message ("%s: %u people, then %u", ts_size_get_name (town->size), count_here (town),
                      count_here (later));
      assert_makes_sense (later);
      g_assert_cmpint (ts_settlement_get_date (later), ==,
                       ts_settlement_get_date (town) + FIFTY_YEARS);
      g_assert_cmpint (later->news_since, ==, ts_settlement_get_date (town));
      g_assert_true (later->plan == town->plan && later->population == town->population);
      g_assert_cmpuint (count_here (later) + 2, >=, count_here (town) * 4 / 5);
      g_assert_cmpuint (count_here (later), <=, count_here (town) * 4 / 3 + 4);
    }
}

static void
test_season_by_season (void)
{
  g_autoptr (TsSettlement) town = make_town (TS_SIZE_THORP, 3);

  for (guint i = 0; i < 40; i++)
    {
      g_autoptr (TsSettlement) again = advance (town, 3);
      guint n_events = town->history->len;

      ts_test_step (&town, advance (town, 3));
      ts_assert_same_town (town, again);
      g_assert_cmpuint (town->history->len, >, n_events);
    }
  assert_makes_sense (town);
}

static void
test_every_kind_happens (void)
{
  g_autoptr (TsSettlement) town = make_town (TS_SIZE_LARGE_CITY, 1);
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);

  ts_test_step (&town, advance (town, TS_MAX_MONTHS));
  for (TS_EACH (const TsEvent, event, town->history))
    g_hash_table_add (used, GUINT_TO_POINTER (event->text.pattern));
  for (guint i = 0; i < ts_n_happening_kinds; i++)
    {
      g_autofree char *name = g_strconcat ("news ", ts_happening_kinds[i].list, NULL);
      const GArray *list = ts_lexicon_get_list (town->lexicon, name);
      gboolean has_happened = FALSE;

      for (TS_EACH (const TsWordLine, line, list))
        has_happened |= g_hash_table_contains (used, GUINT_TO_POINTER (line->pattern));
      if (!has_happened)
        g_test_fail_printf ("No %s in a hundred years", name);
    }
}

/* Locks every third thing, and types every fifth text. */
static TsSettlement *
make_cherished_town (guint seed)
{
  TsSettlement *town = make_town (TS_SIZE_SMALL_TOWN + seed % 2, seed);
  guint count = 0;

  for (TsKind kind = TS_KIND_PLACE; kind <= TS_KIND_RUMOUR; kind++)
    for (guint i = seed % 3; i < ts_settlement_get_list (town, kind)->len; i += 3)
      *ts_settlement_find_lock (town, (TsThing){ kind, ts_settlement_get_id (town, kind, i) }) =
          TRUE;
  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    if (at.text->source && ++count % (at.thing.kind == TS_KIND_PERSON ? 23 : 5) == 0)
      at.text->is_edited = TRUE;
  return town;
}

static void
assert_texts_kept (const TsSettlement *town, const TsSettlement *later)
{
  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    {
      const TsRumour *rumour =
          at.part == TS_PART_RUMOUR ? ts_settlement_find (town, at.thing) : NULL;

      if (at.text->is_edited || ts_settlement_is_locked (town, at.thing) ||
          (rumour && ts_settlement_find_place (town, rumour->place)->is_locked))
        {
          g_autofree char *before = ts_settlement_dup_text (town, at.part, at.thing.id);
          g_autofree char *after = ts_settlement_dup_text (later, at.part, at.thing.id);

          g_assert_cmpstr (before, ==, after);
        }
    }
}

static void
assert_things_kept (const TsSettlement *town, const TsSettlement *later)
{
  for (TS_EACH (const TsPlace, place, town->places))
    if (place->is_locked)
      g_assert_cmpuint (ts_settlement_find_place (later, place->id)->keeper, ==, place->keeper);
  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_edited (person) ||
        ts_settlement_is_locked (town, (TsThing){ TS_KIND_PERSON, person->id }))
      {
        const TsPerson *now = ts_settlement_find_person (later, person->id);

        g_assert_true (ts_person_is_here (now) && now->lot == person->lot &&
                       now->place == person->place && now->faction == person->faction);
      }
  for (TS_EACH (const TsTie, tie, town->ties))
    if (ts_tie_is_fixed (tie))
      g_assert_cmpint (ts_settlement_find_tie (later, tie->from, tie->to)->kind, ==, tie->kind);
  for (TS_EACH (const TsFaction, faction, town->factions))
    if (faction->is_locked)
      {
        const TsFaction *now = ts_settlement_find_faction (later, faction->id);

        g_assert_true (now->leader == faction->leader && now->strength == faction->strength);
      }
}

static void
test_locked_and_typed (void)
{
  for (guint seed = 0; seed < count_seeds (4); seed++)
    {
      g_autoptr (TsSettlement) town = make_cherished_town (seed);
      g_autoptr (TsSettlement) later = advance (town, FIFTY_YEARS);

      assert_texts_kept (town, later);
      assert_things_kept (town, later);
      assert_reopens (later);
    }
}

static guint
count_state (const TsProposals *proposals, TsProposalState state)
{
  guint count = 0;

  for (guint i = 0; i < ts_proposals_count (proposals); i++)
    count += ts_proposals_get (proposals, i).state == state;
  return count;
}

/* The news of the result is the proposals that are kept, word for word. */
static void
assert_result_as_shown (const TsProposals *proposals)
{
  g_autoptr (TsSettlement) result = ts_proposals_dup_result (proposals);
  guint index = 0;

  for (TS_EACH (const TsEvent, event, result->history))
    if (event->kind == TS_EVENT_NEWS)
      {
        g_autofree char *text = ts_settlement_dup_text (result, TS_PART_EVENT, event->id);

        while (ts_proposals_get (proposals, index).state != TS_PROPOSAL_KEPT)
          index++;
        g_assert_cmpstr (text, ==, ts_proposals_get (proposals, index++).text);
      }
  assert_makes_sense (result);
}

static void
test_any_subset (void)
{
  for (guint seed = 0; seed < count_seeds (6); seed++)
    {
      g_autoptr (TsSettlement) town = make_town (seed % 6, seed);
      g_autoptr (TsProposals) proposals = ts_proposals_new (town, seed % 6 < 3 ? 240 : 72, NULL);
      TsRandom random = ts_random_stream (seed, "subset");

      for (guint i = 0; i < 24; i++)
        {
          guint index = ts_random_below (&random, ts_proposals_count (proposals));

          step (&proposals, i % 4 == 1 ? ts_proposals_reroll (proposals, index)
                                       : ts_proposals_set_kept (proposals, index, i % 8 == 7));
          if (i % 8 == 7)
            assert_result_as_shown (proposals);
        }
    }
}

static void
test_drop_and_keep_again (void)
{
  for (guint seed = 0; seed < count_seeds (2); seed++)
    {
      g_autoptr (TsSettlement) town = make_town (TS_SIZE_VILLAGE + seed % 4, seed);
      g_autoptr (TsProposals) all = ts_proposals_new (town, 120, NULL);
      guint count = ts_proposals_count (all), n_lapsed = 0;

      for (guint i = 0; i < 12; i++)
        {
          g_autoptr (TsProposals) fewer = ts_proposals_set_kept (all, i, FALSE);
          g_autoptr (TsProposals) again = ts_proposals_set_kept (fewer, i, TRUE);

          n_lapsed += count_state (fewer, TS_PROPOSAL_LAPSED);
          if (!*ts_proposals_get (all, i).changes)
            g_assert_cmpuint (count_state (fewer, TS_PROPOSAL_KEPT), ==, count - 1);
          g_assert_cmpuint (count_state (again, TS_PROPOSAL_KEPT), ==, count);
          for (guint j = 0; j < count; j++)
            g_assert_cmpstr (ts_proposals_get (again, j).changes, ==,
                             ts_proposals_get (all, j).changes);
        }
      g_assert_cmpuint (n_lapsed, >, 0);
      g_assert_cmpuint (n_lapsed, <, 12 * count / 5);
    }
}

static void
test_reroll (void)
{
  g_autoptr (TsSettlement) town = make_town (TS_SIZE_SMALL_TOWN, 2);
  g_autoptr (TsProposals) all = ts_proposals_new (town, 18, NULL);

  for (guint i = 0; i < ts_proposals_count (all); i++)
    {
      g_autoptr (TsProposals) without = ts_proposals_set_kept (all, i, FALSE);
      g_autoptr (TsProposals) other = ts_proposals_reroll (all, i);

      g_assert_cmpstr (ts_proposals_get (other, i).text, !=, ts_proposals_get (all, i).text);
      g_assert_cmpuint (ts_proposals_get (other, i).month, ==, ts_proposals_get (all, i).month);
      g_assert_cmpuint (count_state (other, TS_PROPOSAL_KEPT), >,
                        count_state (without, TS_PROPOSAL_KEPT));
    }
}

static const TsEvent *
find_first_news (const TsSettlement *town)
{
  for (TS_EACH (const TsEvent, event, town->history))
    if (event->kind == TS_EVENT_NEWS)
      return event;
  return NULL;
}

static void
test_own_words (void)
{
  g_autoptr (TsSettlement) town = make_town (TS_SIZE_VILLAGE, 4);
  g_autoptr (TsProposals) proposals = ts_proposals_new (town, 3, NULL);
  g_autofree char *ruler = ts_settlement_dup_name (town, (TsThing){ TS_KIND_PERSON, town->ruler });
  g_autofree char *typed = g_strdup_printf ("%s {sneezed}.", ruler);
  g_autoptr (TsSettlement) result = NULL;
  const TsEvent *event;

  g_assert_null (ts_proposals_set_text (proposals, 0, " \n", NULL));
  step (&proposals, ts_proposals_set_text (proposals, 0, typed, NULL));
  step (&proposals, ts_proposals_set_secret (proposals, 0, TRUE));
  step (&proposals, ts_proposals_reroll (proposals, 1));
  assert_result_as_shown (proposals);

  result = ts_proposals_dup_result (proposals);
  event = find_first_news (result);
  g_assert_true (event->is_secret && event->text.is_edited);
  g_assert_true (
      ts_mentions_include (event->text.source, (TsThing){ TS_KIND_PERSON, town->ruler }));
}

static void
test_due (void)
{
  g_autoptr (TsSettlement) town = make_town (TS_SIZE_HAMLET, 1);
  g_autoptr (TsProposals) soon = NULL, later = NULL;

  ts_test_step (&town, ts_settlement_add_event (town, ts_settlement_get_today (town) + 2, NULL));
  ts_test_step (
      &town, ts_settlement_set_text (town, TS_PART_EVENT, town->last_event_id, "The comet.", NULL));
  soon = ts_proposals_new (town, 12, NULL);
  later = ts_proposals_new (town, 36, NULL);
  g_assert_cmpuint (count_state (soon, TS_PROPOSAL_DUE), ==, 0);
  for (guint i = 0; i < ts_proposals_count (later); i++)
    step (&later, ts_proposals_set_kept (later, i, FALSE));
  g_assert_cmpuint (count_state (later, TS_PROPOSAL_DUE), ==, 1);
  g_assert_cmpuint (count_state (later, TS_PROPOSAL_KEPT), ==, 0);
}

static void
test_secrets (void)
{
  g_autoptr (TsSettlement) town = make_town (TS_SIZE_LARGE_TOWN, 6);
  guint n_secret = 0;

  ts_test_step (&town, ts_settlement_set_secret (town, (TsThing){ TS_KIND_PLACE, 2 }, TRUE));
  ts_test_step (&town, advance (town, FIFTY_YEARS));
  for (TS_EACH (const TsEvent, event, town->history))
    {
      n_secret += event->is_secret;
      if (event->kind == TS_EVENT_NEWS && !event->is_secret)
        for (TsMention mention = { .end = event->text.source }; ts_mention_next (&mention);)
          g_assert_false (ts_settlement_is_secret (town, ts_mention_get_thing (&mention)));
    }
  g_assert_cmpuint (n_secret, >, 0);
}

static guint
count_burnt (const TsSettlement *town, TsSize era)
{
  g_autoptr (TsEraMap) map = ts_era_map_new (town, era);
  guint count = 0;

  for (TS_EACH (const TsFeature, house, map->features[TS_FEATURE_BUILDING]))
    count += house->is_burnt;
  return count;
}

static void
test_fire (void)
{
  g_autoptr (TsSettlement) town = make_town (TS_SIZE_SMALL_TOWN, 5);
  TsDate since;

  for (guint i = 0; i < 200 && town->ruins->len == 0; i++)
    ts_test_step (&town, advance (town, 3));
  g_assert_cmpuint (count_burnt (town, town->size), ==, 1);
  g_assert_cmpuint (count_burnt (town, town->size - 1), ==, 0);
  assert_makes_sense (town);

  since = g_array_index (town->ruins, TsRuin, 0).since;
  ts_test_step (&town, advance (town, 15));
  for (TS_EACH (const TsRuin, ruin, town->ruins))
    g_assert_cmpint (ruin->since, >, since);
}

static void
test_limits (void)
{
  g_autoptr (TsSettlement) town = make_town (TS_SIZE_THORP, 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (ts_proposals_new (town, 0, NULL));
  g_assert_null (ts_proposals_new (town, TS_MAX_MONTHS + 1, NULL));
  while (town->history->len < TS_MAX_EVENTS - 20)
    TS_APPEND (town->history, TsEvent, ++town->last_event_id, .text.is_edited = TRUE,
               .year = ts_settlement_get_today (town), .kind = TS_EVENT_CUSTOM);
  g_assert_null (ts_proposals_new (town, 120, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_LIMIT);
  ts_test_step (&town, advance (town, 3));

  town->eras[town->size].last_year = TS_MAX_YEAR;
  g_assert_null (ts_proposals_new (town, 12, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/time/fifty-years", test_fifty_years);
  g_test_add_func ("/time/season-by-season", test_season_by_season);
  g_test_add_func ("/time/every-kind-happens", test_every_kind_happens);
  g_test_add_func ("/time/locked-and-typed", test_locked_and_typed);
  g_test_add_func ("/time/any-subset", test_any_subset);
  g_test_add_func ("/time/drop-and-keep-again", test_drop_and_keep_again);
  g_test_add_func ("/time/reroll", test_reroll);
  g_test_add_func ("/time/own-words", test_own_words);
  g_test_add_func ("/time/due", test_due);
  g_test_add_func ("/time/secrets", test_secrets);
  g_test_add_func ("/time/fire", test_fire);
  g_test_add_func ("/time/limits", test_limits);
  return g_test_run ();
}
