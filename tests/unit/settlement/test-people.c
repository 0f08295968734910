/* The notables of a town hang together, however it was rolled and whatever is done to it. */
#include "base/random.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/mentions.h"
#include "settlement/people/company.h"
#include "settlement/people/people-editing.h"
#include "settlement/people/ties.h"
#include "settlement/search.h"
#include "settlement/stock.h"
#include "support/scratch.h"
#include "support/towns.h"

static void
assert_posts_sound (const TsSettlement *town)
{
  g_assert_true (ts_person_is_here (ts_settlement_find_person (town, town->ruler)));
  for (TS_EACH (const TsPlace, place, town->places))
    {
      g_assert_true (ts_person_is_here (ts_settlement_find_person (town, place->keeper)));
      g_assert_true (ts_settlement_find_kept_place (town, place->keeper) == place);
    }
  for (TS_EACH (const TsFaction, faction, town->factions))
    if (faction->leader)
      g_assert_cmpuint (ts_settlement_find_person (town, faction->leader)->faction, ==,
                        faction->id);
}

static void
assert_sound (const TsSettlement *town)
{
  assert_posts_sound (town);
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      g_assert_true (ts_settlement_find_tie (town, tie->to, tie->from) == tie);
      g_assert_nonnull (tie->text.source);
    }
  for (TS_EACH (const TsRumour, rumour, town->rumours))
    {
      const TsTie *tie = ts_settlement_find_tie (town, rumour->person, rumour->other);

      if (rumour->claim && !rumour->text.is_edited &&
          !ts_settlement_find_place (town, rumour->place)->is_locked && !rumour->is_locked)
        g_assert_cmpint (rumour->is_true, ==,
                         tie && ts_tie_get_kind (tie, rumour->person) == rumour->claim);
    }
  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    for (TsMention mention = { .end = at.text->source }; ts_mention_next (&mention);)
      if (ts_mention_get_thing (&mention).kind)
        g_assert_nonnull (ts_settlement_find (town, ts_mention_get_thing (&mention)));
}

static void
assert_whole (const TsSettlement *town, const TsPerson *person)
{
  guint n_ties = 0, n_spouses = 0;

  g_assert_cmpuint (ts_settlement_get_age (town, person), >=, 18);
  g_assert_cmpuint (ts_settlement_get_age (town, person), <=, 75);
  for (TsPart part = TS_PART_PERSON_NAME; part <= TS_PART_PERSON_WANTS; part++)
    {
      g_autofree char *text = ts_settlement_dup_text (town, part, person->id);

      g_assert_cmpstr (text, !=, "");
      g_assert_null (strpbrk (text, "{}|"));
    }
  for (TS_EACH (const TsTie, tie, town->ties))
    if (ts_tie_get_other (tie, person->id))
      {
        n_ties++;
        n_spouses += tie->kind == TS_TIE_SPOUSE;
        if (ts_tie_get_kind (tie, person->id) == TS_TIE_PARENT)
          g_assert_cmpint (person->born - ts_settlement_find_person (town, tie->to)->born, >,
                           18 * 12);
      }
  g_assert_cmpuint (n_ties, >=, 1);
  g_assert_cmpuint (n_spouses, <=, 1);
}

static void
test_a_rolled_town (void)
{
  for (guint seed = 0; seed < 160; seed++)
    {
      TsSize size = seed / 4 % TS_N_SIZES;
      g_autoptr (TsSettlement) town = ts_test_town (size, size, seed);
      guint n_others = town->people->len - town->places->len;

      assert_sound (town);
      for (TS_EACH (const TsPerson, person, town->people))
        assert_whole (town, person);
      if (size == TS_SIZE_VILLAGE || size == TS_SIZE_METROPOLIS)
        g_assert_cmpuint (n_others, ==, size == TS_SIZE_VILLAGE ? 12 : 59);
      g_assert_cmpint (town->factions->len >= 2, ==, size >= TS_SIZE_VILLAGE);
      for (TS_EACH (const TsFaction, faction, town->factions))
        {
          g_assert_cmpuint (faction->leader, !=, 0);
          if (!faction->is_secret)
            g_assert_cmpuint (ts_settlement_find_faction (town, faction->opponent)->opponent, ==,
                              faction->id);
        }
    }
}

static void
test_ties_agree_with_hooks (void)
{
  guint n_marked = 0;

  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_VILLAGE, TS_SIZE_VILLAGE, seed);

      for (TS_EACH (const TsPlace, place, town->places))
        {
          guint other = ts_mentions_find_person (place->hook.source, place->keeper);
          const TsTie *tie = ts_settlement_find_tie (town, place->keeper, other);
          TsTieKind kind = ts_lexicon_find_marks (town->lexicon, place->hook.pattern).tie;

          g_assert_cmpint (tie != NULL, ==, other != 0);
          if (tie && kind && tie->place == place->id && tie->pattern == place->hook.pattern)
            {
              g_autoptr (TsSettlement) typed =
                  ts_settlement_set_text (town, TS_PART_HOOK, place->id, "All is well.", NULL);

              g_assert_cmpint (ts_tie_get_kind (tie, place->keeper), ==, kind);
              g_assert_null (ts_settlement_find_tie (typed, place->keeper, other));
              n_marked++;
            }
        }
    }
  g_assert_cmpuint (n_marked, >, 10);
}

static void
test_growth_carries_people_along (void)
{
  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (TsSettlement) first = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, seed);
      g_autoptr (TsSettlement) town =
          ts_settlement_set_locked (first, (TsThing){ TS_KIND_PLACE, 1 }, TRUE);

      while (town->size < TS_SIZE_METROPOLIS)
        {
          ts_test_step (&town, ts_settlement_grow (town, NULL, NULL));
          assert_sound (town);
        }
      for (TS_EACH (const TsPerson, person, town->people))
        if (person->id <= first->last_person_id)
          {
            g_assert_cmpint (person->born, ==, ts_settlement_find_person (first, person->id)->born);
            g_assert_cmpint (ts_person_is_here (person), ==, person->id == 1);
          }
        else
          g_assert_cmpuint (ts_settlement_get_age (town, person), <=, 100);
    }
}

static guint
pick (const TsSettlement *town, TsKind kind, TsRandom *random)
{
  guint count = ts_settlement_get_list (town, kind)->len;

  return count ? ts_settlement_get_id (town, kind, ts_random_below (random, count)) : 0;
}

/* NULL if the change is refused. */
static TsSettlement *
change_at_random (const TsSettlement *town, TsRandom *random)
{
  TsKind kind = TS_KIND_PLACE + ts_random_below (random, TS_KIND_RUMOUR);
  TsThing thing = { kind, pick (town, kind, random) };
  TsPart part = ts_random_below (random, TS_N_PARTS);
  guint person = pick (town, TS_KIND_PERSON, random), place = pick (town, TS_KIND_PLACE, random);
  guint faction = pick (town, TS_KIND_FACTION, random), luck = ts_random_below (random, 1000);
  g_autofree char *name = ts_settlement_dup_text (town, TS_PART_PERSON_NAME, person);
  g_autofree char *words = g_strdup_printf ("%s %u", name, luck);

  switch (ts_random_below (random, 18))
    {
    case 0:
      return ts_settlement_remove (town, thing);
    case 1:
      return ts_settlement_set_locked (town, thing, luck % 2 == 0);
    case 2:
      return ts_settlement_set_secret (town, thing, luck % 2 == 0);
    case 3:
      return ts_settlement_reroll_place (town, place, NULL);
    case 4:
      return ts_settlement_reroll_person (town, person, NULL);
    case 5:
      return ts_settlement_reroll_faction (town, faction, NULL);
    case 6:
      return ts_settlement_set_presence (town, person, luck % 3, NULL);
    case 7:
      return ts_settlement_set_ruler (town, person, NULL);
    case 8:
      return ts_settlement_set_keeper (town, place, person, NULL);
    case 9:
      return ts_settlement_set_tie (town, person, pick (town, TS_KIND_PERSON, random),
                                    1 + luck % (TS_N_TIE_KINDS - 1), NULL);
    case 10:
      return luck % 2 ? ts_settlement_set_leader (town, faction, person)
                      : ts_settlement_set_membership (town, person, faction);
    case 11:
      return luck % 2 ? ts_settlement_add_stranger (town, luck, NULL)
                      : ts_settlement_add_person (town, "", NULL);
    case 12:
      return luck % 4 ? ts_settlement_add_custom (town, "Tavern", NULL)
                      : ts_settlement_add_factions (town, NULL);
    case 13:
      return ts_settlement_resite_place (town, place);
    case 14:
      return luck % 8 == 0    ? ts_settlement_reroll_unlocked (town)
             : luck % 16 == 1 ? ts_settlement_grow (town, NULL, NULL)
                              : ts_settlement_set_age (town, person, luck % 90, NULL);
    case 15:
      return ts_settlement_reroll_text (
          town, part, ts_part_get_kind (part) ? pick (town, ts_part_get_kind (part), random) : 0,
          NULL);
    default:
      return ts_settlement_set_text (
          town, part, ts_part_get_kind (part) ? pick (town, ts_part_get_kind (part), random) : 0,
          words, NULL);
    }
}

static void
assert_reopens (const TsSettlement *town)
{
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (town);
  g_autoptr (GError) error = NULL;
  g_autoptr (TsSettlement) again = ts_settlement_from_bytes ("a", bytes, town->lexicon, &error);

  g_assert_no_error (error);
  ts_assert_same_town (town, again);
}

static void
test_any_changes (void)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_mapped_town (seed % 5, seed);
      TsRandom random = ts_random_stream (seed, "changes");

      for (guint i = 0; i < 120; i++)
        {
          TsSettlement *changed = change_at_random (town, &random);

          if (changed)
            ts_test_step (&town, changed);
          assert_sound (town);
        }
      assert_reopens (town);
    }
}

static void
test_a_written_keeper_outlives_the_place (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_VILLAGE, TS_SIZE_VILLAGE, 3);
  g_autofree char *name = NULL, *owner = NULL, *notes = NULL;

  ts_test_step (&town, ts_settlement_set_text (town, TS_PART_OWNER, 1, "Will", NULL));
  ts_test_step (&town,
                ts_settlement_set_text (town, TS_PART_HOOK, 1, "Will they come? Ask Will.", NULL));
  ts_test_step (&town, ts_settlement_reroll_place (town, 1, NULL));
  ts_test_step (&town, ts_settlement_set_text (town, TS_PART_PERSON_NAME, 1, "Ann", NULL));
  name = ts_settlement_dup_text (town, TS_PART_PERSON_NAME, 1);
  owner = ts_settlement_dup_text (town, TS_PART_OWNER, 1);
  notes = ts_settlement_dup_text (town, TS_PART_TOWN_NOTES, 0);
  g_assert_cmpstr (name, ==, "Ann");
  g_assert_cmpstr (owner, !=, "Ann");
  g_assert_cmpstr (notes, ==, "Will they come? Ask Ann.");
}

static void
test_typed_names_outlast_a_reroll (void)
{
  g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 3);
  g_autoptr (TsSettlement) first = NULL;
  const TsPerson *voss;

  ts_test_step (&town, ts_settlement_add_custom (town, "Tavern: The Gilded Eel", NULL));
  first = ts_settlement_add_person (town, "Aldric Voss, spy", NULL);
  ts_test_step (&town, ts_settlement_reroll_person (first, first->last_person_id, NULL));
  ts_test_step (&town, ts_settlement_reroll_place (town, town->last_id, NULL));
  voss = ts_settlement_find_person (town, first->last_person_id);
  g_assert_cmpstr (ts_settlement_find_place (town, town->last_id)->name.source, ==,
                   "The Gilded Eel");
  g_assert_cmpstr (voss->name.source, ==, "Aldric Voss");
  g_assert_cmpstr (voss->role.source, ==, "spy");
  g_assert_cmpstr (voss->look.source, !=, ts_settlement_find_person (first, voss->id)->look.source);
}

static void
test_a_stranger_changes_nobody (void)
{
  g_autoptr (TsSettlement) town = ts_test_mapped_town (TS_SIZE_HAMLET, 3);
  g_autoptr (TsSettlement) first = ts_settlement_add_stranger (town, 1, NULL);
  g_autoptr (TsSettlement) again = ts_settlement_add_stranger (town, 1, NULL);
  g_autoptr (TsSettlement) second = ts_settlement_add_stranger (town, 2, NULL);
  const TsPerson *stranger = ts_settlement_find_person (first, first->last_person_id);

  ts_assert_same_town (first, again);
  g_assert_cmpstr (stranger->name.source, !=,
                   ts_settlement_find_person (second, stranger->id)->name.source);
  g_assert_cmpuint (stranger->lot, ==, 0);
  ts_test_step (&first, ts_settlement_remove (first, (TsThing){ TS_KIND_PERSON, stranger->id }));
  first->last_person_id = town->last_person_id;
  first->n_changes = town->n_changes;
  ts_assert_same_town (town, first);
}

static void
test_prices (void)
{
  static const struct
  {
    gint64 copper;
    const char *price;
  } cases[] = { { 0, "1 cp" },     { 9, "9 cp" },        { 10, "1 sp" },   { 14, "14 cp" },
                { 44, "4 sp" },    { 97, "1 gp" },       { 152, "15 sp" }, { 340, "3 gp" },
                { 7349, "75 gp" }, { 123456, "1200 gp" } };
  g_autoptr (GArray) wares =
      ts_stock_parse ("A: b: 2 gp 5 sp\r\n\n Rope :1,200CP \nPie: 4 groats\nAir");
  const TsWare *ware = &g_array_index (wares, TsWare, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *price = ts_price_to_string (cases[i].copper);

      g_assert_cmpstr (price, ==, cases[i].price);
    }
  g_assert_cmpuint (wares->len, ==, 4);
  g_assert_cmpstr (ware[0].item, ==, "A: b");
  g_assert_cmpint (ware[0].copper, ==, 250);
  g_assert_cmpint (ware[1].copper, ==, 1200);
  g_assert_cmpint (ware[2].copper, ==, -1);
  g_assert_cmpstr (ware[3].price, ==, "");
}

static void
test_a_tavern (void)
{
  for (TsSize size = 0; size < TS_N_SIZES; size += 2)
    {
      g_autoptr (TsSettlement) first = ts_test_mapped_town (size, size);
      g_autoptr (TsSettlement) town = ts_settlement_add_custom (first, "Tavern", NULL);
      const TsPlace *tavern = ts_settlement_find_place (town, town->last_id);
      g_autoptr (TsCensus) census = ts_census_new (town);
      g_autoptr (GArray) company = ts_census_list_company (census, tavern, 0);
      g_autoptr (GArray) wares = ts_place_list_wares (tavern, town);
      guint counts[2] = { 0 };

      g_assert_cmpuint (wares->len, >=, 5 + size / 2);
      g_assert_cmpuint (company->len, >=, 3);
      for (TS_EACH (const TsResident, guest, company))
        g_assert_true (guest->age >= 18 && guest->person != tavern->keeper);
      for (TS_EACH (const TsRumour, rumour, town->rumours))
        counts[rumour->is_true] += rumour->place == tavern->id;
      g_assert_true (counts[0] > 0 && counts[1] > 0);
    }
}

static void
test_a_healer_is_somewhere (void)
{
  guint n_elsewhere = 0;

  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_mapped_town (seed % 4, seed);
      g_autoptr (TsQuery) query = ts_query_new (town->lexicon, seed % 2 ? "Healer" : "doctor");
      g_autoptr (TsCensus) census = ts_census_new (town);
      g_autofree char *who = NULL;
      guint n_found;
      g_autoptr (GArray) residents = ts_query_find_residents (query, census, 5, &n_found);

      g_assert_cmpuint (residents->len, ==, MIN (n_found, 5));
      for (TS_EACH (const TsPerson, person, town->people))
        n_found += ts_query_match_person (query, town, person) == TS_MATCH_IS;
      g_assert_true (n_found > 0 || town->size < TS_SIZE_VILLAGE);
      g_assert_nonnull (ts_query_find_in_neighbours (query, town, &who));
      n_elsewhere += n_found == 0;
    }
  g_assert_cmpuint (n_elsewhere, >, 0);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/people/a-rolled-town", test_a_rolled_town);
  g_test_add_func ("/people/ties-agree-with-hooks", test_ties_agree_with_hooks);
  g_test_add_func ("/people/growth-carries-people-along", test_growth_carries_people_along);
  g_test_add_func ("/people/any-changes", test_any_changes);
  g_test_add_func ("/people/a-written-keeper-outlives-the-place",
                   test_a_written_keeper_outlives_the_place);
  g_test_add_func ("/people/a-stranger-changes-nobody", test_a_stranger_changes_nobody);
  g_test_add_func ("/people/typed-names-outlast-a-reroll", test_typed_names_outlast_a_reroll);
  g_test_add_func ("/people/prices", test_prices);
  g_test_add_func ("/people/a-tavern", test_a_tavern);
  g_test_add_func ("/people/a-healer-is-somewhere", test_a_healer_is_somewhere);
  return g_test_run ();
}
