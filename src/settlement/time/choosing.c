#include "settlement/time/choosing.h"

#include "settlement/map/streets.h"
#include "settlement/mentions.h"
#include "settlement/people/succession.h"
#include "settlement/time/likelihood.h"

#define N_PARTNER_DRAWS 3

static TsParties
make_parties (const TsSettlement *town, guint person, guint other)
{
  const TsPlace *kept = ts_settlement_find_kept_place (town, person);
  const TsPerson *first = ts_settlement_find_person (town, person);
  guint lot = first ? first->lot : 0;

  return (TsParties){ { person, other },
                      kept ? kept->id : 0,
                      .lot = lot,
                      .street = lot ? ts_settlement_get_lot_street (town, lot) : 0 };
}

static void
add (GArray *list, TsParties parties)
{
  g_array_append_val (list, parties);
}

/* Somebody else whom a text names, or whose place it names. */
static guint
find_named (const TsSettlement *town, const TsText *text, guint but)
{
  guint named = ts_mentions_find_person (text->source, but);
  const TsPerson *person;

  for (TsMention mention = { .end = text->source }; !named && ts_mention_next (&mention);)
    {
      const TsPlace *place = ts_mention_get_thing (&mention).kind == TS_KIND_PLACE
                                 ? ts_settlement_find_place (town, mention.id)
                                 : NULL;

      if (place && place->keeper != but)
        named = place->keeper;
    }
  person = ts_settlement_find_person (town, named);
  return person && ts_person_is_here (person) ? named : 0;
}

static void
list_places (const TsHappeningKind *kind, const TsSettlement *town, GArray *list)
{
  for (TS_EACH (const TsPlace, place, town->places))
    {
      TsParties parties = make_parties (
          town, place->keeper, kind->becomes ? find_named (town, &place->hook, place->keeper) : 0);

      parties.street = ts_place_get_street (place, town);
      if (parties.place)
        add (list, parties);
    }
}

static void
list_ties (const TsHappeningKind *kind, const TsSettlement *town, GArray *list)
{
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      if (tie->kind == kind->tie)
        add (list, make_parties (town, tie->from, tie->to));
      if (ts_tie_kind_reverse (tie->kind) == kind->tie)
        add (list, make_parties (town, tie->to, tie->from));
    }
}

static GArray *
list_present (const TsSettlement *town)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint));

  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person))
      g_array_append_val (ids, person->id);
  return ids;
}

static guint
draw_id (const GArray *ids, TsRandom *random)
{
  return ids->len > 0 ? g_array_index (ids, guint, ts_random_below (random, ids->len)) : 0;
}

static void
list_people (const TsHappeningKind *kind, const TsSettlement *town, GArray *list)
{
  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person))
      add (list, make_parties (town, person->id,
                               kind->becomes ? find_named (town, &person->wants, person->id) : 0));
}

/* A few for each person, since all pairs would be too many in a city. */
static void
list_pairs (const TsSettlement *town, TsRandom *random, GArray *list)
{
  g_autoptr (GArray) present = list_present (town);

  for (TS_EACH (const guint, id, present))
    for (guint i = 0; i < N_PARTNER_DRAWS; i++)
      {
        guint other = draw_id (present, random);

        if (other != *id)
          add (list, make_parties (town, *id, other));
      }
}

static void
list_factions (const TsSettlement *town, GArray *list)
{
  for (TS_EACH (const TsFaction, faction, town->factions))
    {
      const TsFaction *opponent = ts_settlement_find_faction (town, faction->opponent);

      add (list, (TsParties){ { faction->leader, opponent ? opponent->leader : 0 },
                              .factions = { faction->id, faction->opponent } });
    }
}

/* A secret place or person there is left out, since anybody can see a house go up. */
static void
list_ruins (const TsSettlement *town, GArray *list)
{
  for (TS_EACH (const TsRuin, ruin, town->ruins))
    {
      TsParties parties = { .lot = ruin->lot,
                            .street = ts_settlement_get_lot_street (town, ruin->lot) };

      for (TS_EACH (const TsPerson, person, town->people))
        if (person->lot == ruin->lot && ts_person_is_here (person) && !person->is_child &&
            !person->is_secret && !parties.people[0])
          parties.people[0] = person->id;
      for (TS_EACH (const TsPlace, place, town->places))
        if (place->lot == ruin->lot && !place->is_secret)
          {
            parties.place = place->id;
            parties.people[0] = place->keeper;
          }
      add (list, parties);
    }
}

/* A newcomer's cause names the loss that they make up for. */
static gboolean
is_replaced (const TsSettlement *town, const TsPerson *gone)
{
  for (guint i = town->history->len; i-- > 0;)
    {
      const TsEvent *event = ts_settlement_get_event (town, i);

      if (ts_event_get_date (event) <= gone->until)
        break;
      if (ts_mentions_include (event->cause.source, (TsThing){ TS_KIND_PERSON, gone->id }))
        return TRUE;
    }
  return FALSE;
}

static void
list_losses (const TsSettlement *town, GArray *list)
{
  for (TS_EACH (const TsPerson, person, town->people))
    if (!ts_person_is_here (person) && person->until > ts_settlement_get_date (town) - 120 &&
        !is_replaced (town, person))
      add (list, (TsParties){ .people[2] = person->id });
}

GArray *
ts_happening_kind_list_parties (const TsHappeningKind *self, const TsSettlement *town,
                                TsRandom *random)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (TsParties));

  switch (self->ground)
    {
    case TS_GROUND_HOOK:
    case TS_GROUND_TRADE:
      list_places (self, town, list);
      break;
    case TS_GROUND_TIE:
      list_ties (self, town, list);
      break;
    case TS_GROUND_WANT:
    case TS_GROUND_AGE:
      list_people (self, town, list);
      break;
    case TS_GROUND_SINGLE:
    case TS_GROUND_STREET:
      list_pairs (town, random, list);
      break;
    case TS_GROUND_FACTION:
      list_factions (town, list);
      break;
    case TS_GROUND_RUIN:
      list_ruins (town, list);
      break;
    case TS_GROUND_LOSS:
      list_losses (town, list);
      break;
    case TS_GROUND_LACK:
    default:
      add (list, (TsParties){ 0 });
    }
  return list;
}

void
ts_parties_complete (TsParties *self, const TsSettlement *town, TsRandom *random)
{
  g_autoptr (GArray) present = list_present (town);
  const TsPerson *buyer = ts_settlement_find_person (town, draw_id (present, random));

  self->luck = ts_random_next (random);
  if (town->neighbours->len > 0)
    self->neighbour = ts_settlement_get_id (town, TS_KIND_NEIGHBOUR,
                                            ts_random_below (random, town->neighbours->len));
  if (buyer && ts_person_is_free (buyer, town) && ts_settlement_get_age (town, buyer) >= 21 &&
      ts_settlement_get_age (town, buyer) < 60)
    self->buyer = buyer->id;
}

static const TsHappeningKind *
draw_kind (TsRandom *random)
{
  const TsHappeningKind *kind = ts_happening_kinds;
  guint total = 0;

  for (guint i = 0; i < ts_n_happening_kinds; i++)
    total += ts_happening_kinds[i].share;
  for (guint left = ts_random_below (random, total); left >= kind->share; kind++)
    left -= kind->share;
  return kind;
}

/* So that the news goes round, and what has just begun does not end at once. */
static guint
get_freshness (const TsSettlement *town, const TsParties *parties)
{
  if (parties->people[1] &&
      ts_settlement_has_news_of (town, parties->people[0], parties->people[1], 8))
    return 0;
  return ts_settlement_has_news_of (town, parties->people[0], 0, 1)   ? 0
         : ts_settlement_has_news_of (town, parties->people[0], 0, 6) ? 20
                                                                      : 100;
}

const TsHappeningKind *
ts_happening_kind_draw (const TsSettlement *town, TsRandom *random, TsParties *parties)
{
  const TsHappeningKind *kind = draw_kind (random);
  g_autoptr (GArray) list = ts_happening_kind_list_parties (kind, town, random);
  guint total = 0, odds = 0;

  for (TS_EACH (const TsParties, candidate, list))
    {
      guint own = ts_happening_kind_get_odds (kind, town, candidate);

      total += own;
      if (own && ts_random_below (random, total) < own)
        {
          *parties = *candidate;
          odds = own;
        }
    }
  if (!odds || ts_random_below (random, 100 * 100) >= odds * get_freshness (town, parties))
    return NULL;
  ts_parties_complete (parties, town, random);
  return kind;
}
