#include "settlement/time/likelihood.h"

#include "settlement/mentions.h"
#include "settlement/people/casting.h"
#include "settlement/people/succession.h"
#include "settlement/people/ties.h"

#define OLD_AGE 72
#define MAX_CHILDREN 4

/* A chance in a year, in thousandths, as one in a month. */
#define YEARLY(permille) ((permille) * (TS_CERTAIN / 1000) / 12)

static const TsPerson *
get_party (const TsSettlement *town, const TsParties *parties, guint which)
{
  return ts_settlement_find_person (town, parties->people[which]);
}

static guint
get_age (const TsSettlement *town, const TsParties *parties, guint which)
{
  return ts_settlement_get_age (town, get_party (town, parties, which));
}

const TsRuin *
ts_settlement_find_ruin (const TsSettlement *self, guint lot)
{
  for (TS_EACH (const TsRuin, ruin, self->ruins))
    if (ruin->lot == lot)
      return ruin;
  return NULL;
}

static gboolean
is_from_list (const TsSettlement *town, const TsText *text, const char *name)
{
  const GArray *list = ts_lexicon_get_list (town->lexicon, name);

  for (guint i = 0; list && i < list->len; i++)
    if (g_array_index (list, TsWordLine, i).pattern == text->pattern)
      return TRUE;
  return FALSE;
}

const TsEvent *
ts_settlement_find_fire (const TsSettlement *self, TsDate from, guint place)
{
  for (TS_EACH (const TsEvent, event, self->history))
    if (ts_event_get_date (event) >= from &&
        (is_from_list (self, &event->text, "news fire") ||
         is_from_list (self, &event->text, "news house fire")) &&
        (!place || ts_mentions_include (event->text.source, (TsThing){ TS_KIND_PLACE, place })))
      return event;
  return NULL;
}

gboolean
ts_settlement_has_news_of (const TsSettlement *self, guint person, guint other, int months)
{
  for (guint i = self->history->len; i-- > 0;)
    {
      const TsEvent *event = ts_settlement_get_event (self, i);

      if (ts_event_get_date (event) <= ts_settlement_get_date (self) - months)
        break;
      if (event->kind == TS_EVENT_NEWS &&
          ts_mentions_include (event->text.source, (TsThing){ TS_KIND_PERSON, person }) &&
          (!other || ts_mentions_include (event->text.source, (TsThing){ TS_KIND_PERSON, other })))
        return TRUE;
    }
  return FALSE;
}

/* How many more adults without a post there are than the size calls for. A child counts for half,
 * so that a town which has many does not overflow when they grow up. */
static int
count_surplus (const TsSettlement *town)
{
  int halves = 0;

  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person) && !person->is_visitor && person->id != town->ruler &&
        !ts_settlement_find_kept_place (town, person->id))
      halves += person->is_child ? 1 : 2;
  return halves / 2 - (int) ts_size_count_notables (town->size);
}

/* One who has left is still married, and the bereaved wait a year. */
static gboolean
is_married (const TsSettlement *town, guint id)
{
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      const TsPerson *spouse = tie->kind == TS_TIE_SPOUSE
                                   ? ts_settlement_find_person (town, ts_tie_get_other (tie, id))
                                   : NULL;

      if (spouse && (spouse->presence != TS_PRESENCE_DEAD ||
                     spouse->until > ts_settlement_get_date (town) - 12))
        return TRUE;
    }
  return FALSE;
}

/* Returns how many, and sets when the youngest was born if there is one. */
static guint
count_children (const TsSettlement *town, guint parent, TsDate *youngest)
{
  guint count = 0;

  for (TS_EACH (const TsTie, tie, town->ties))
    if (tie->kind == TS_TIE_PARENT && tie->to == parent)
      {
        *youngest = MAX (*youngest, ts_settlement_find_person (town, tie->from)->born);
        count++;
      }
  return count;
}

/* Places and leaving */

guint
ts_odds_if_keeper (const TsSettlement *town, const TsParties *parties)
{
  const TsPlace *place = ts_settlement_find_place (town, parties->place);

  return place && !ts_settlement_find_ruin (town, place->lot) ? 100 : 0;
}

guint
ts_odds_if_ruler (const TsSettlement *town, const TsParties *parties)
{
  return parties->people[0] == town->ruler ? 100 : 0;
}

static gboolean
may_be_sold (const TsSettlement *town, const TsParties *parties)
{
  const TsPlace *place = ts_settlement_find_place (town, parties->place);
  const TsTrade *trade = place ? ts_lexicon_get_trade (town->lexicon, place->trade) : NULL;

  return place && ts_odds_if_keeper (town, parties) && !ts_odds_if_ruler (town, parties) &&
         !place->is_secret && !(trade && trade->is_office);
}

guint
ts_odds_of_sale (const TsSettlement *town, const TsParties *parties)
{
  const TsPerson *buyer = ts_settlement_find_person (town, parties->buyer);

  if (!may_be_sold (town, parties) ||
      (parties->buyer && !(buyer && ts_person_is_free (buyer, town))))
    return 0;
  return town->size < TS_SIZE_VILLAGE ? 40 : 100;
}

guint
ts_odds_of_foreclosure (const TsSettlement *town, const TsParties *parties)
{
  return may_be_sold (town, parties) && ts_person_is_free (get_party (town, parties, 1), town) ? 100
                                                                                               : 0;
}

guint
ts_odds_of_leaving (const TsSettlement *town, const TsParties *parties)
{
  TsDate youngest = G_MININT;

  count_children (town, parties->people[0], &youngest);
  if (ts_odds_if_ruler (town, parties) || get_age (town, parties, 0) >= OLD_AGE ||
      ts_ties_find_other (town, parties->people[0], TS_TIE_SPOUSE) ||
      youngest > ts_settlement_get_date (town) - TS_ADULT_AGE * 12)
    return 0;
  return town->size < TS_SIZE_VILLAGE ? 40 : 100;
}

guint
ts_odds_of_moving_on (const TsSettlement *town, const TsParties *parties)
{
  if (parties->place || !ts_odds_of_leaving (town, parties))
    return 0;
  return CLAMP (count_surplus (town) * 35, 3, 100);
}

guint
ts_odds_of_newcomer (const TsSettlement *town, const TsParties *parties)
{
  const TsPerson *gone = get_party (town, parties, 2);
  int months = ts_settlement_get_date (town) - gone->until;

  if (gone->is_visitor || gone->is_secret || months < 1)
    return 0;
  if (months > 120)
    return 1;
  return CLAMP (-count_surplus (town) * (months <= 24 ? 50 : 10), 1, 100);
}

static gboolean
has_role (const TsSettlement *town, const char *role)
{
  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person) && !g_strcmp0 (person->role.source, role))
      return TRUE;
  for (TS_EACH (const TsPlace, place, town->places))
    {
      const TsTrade *trade = ts_lexicon_get_trade (town->lexicon, place->trade);

      if (trade && !place->is_secret && g_strv_contains ((const char *const *) trade->roles, role))
        return TRUE;
    }
  return FALSE;
}

guint
ts_odds_if_role_lacking (const TsSettlement *town, const TsParties *parties)
{
  const GArray *list = ts_lexicon_get_list (town->lexicon, "needed notable");

  for (guint i = 0; list && i < list->len; i++)
    {
      const TsWordLine *line = &g_array_index (list, TsWordLine, i);

      /* A line with braces is never found as it stands, and would be sent for without end. */
      if (line->sizes & (1U << town->size) && !(line->unfit & ts_settlement_get_ground (town)) &&
          !line->marks && !strchr (line->text, '{') && !has_role (town, line->text))
        return 100;
    }
  return 0;
}

/* Fire */

static gboolean
is_house_fixed (const TsSettlement *town, guint lot)
{
  for (TS_EACH (const TsPlace, place, town->places))
    if (place->lot == lot && place->is_locked)
      return TRUE;
  for (TS_EACH (const TsPerson, person, town->people))
    if (person->lot == lot && ts_person_is_here (person) && person->is_locked)
      return TRUE;
  return FALSE;
}

static guint
get_odds_of_fire (const TsSettlement *town, guint lot)
{
  if (!lot || ts_settlement_find_ruin (town, lot) || is_house_fixed (town, lot))
    return 0;

  /* A ruin knows its fire only by the date. */
  for (TS_EACH (const TsRuin, ruin, town->ruins))
    if (ruin->since == ts_settlement_get_date (town))
      return 0;
  return town->ruins->len > 0 ? 10 : town->size < TS_SIZE_VILLAGE ? 60 : 100;
}

guint
ts_odds_of_shop_fire (const TsSettlement *town, const TsParties *parties)
{
  return get_odds_of_fire (town, ts_settlement_find_place (town, parties->place)->lot);
}

guint
ts_odds_of_trade_fire (const TsSettlement *town, const TsParties *parties)
{
  const TsTrade *trade =
      ts_lexicon_get_trade (town->lexicon, ts_settlement_find_place (town, parties->place)->trade);
  guint odds = trade && trade->has_fire ? ts_odds_of_shop_fire (town, parties) : 0;

  /* Or a town's only forge would be for ever burning down. */
  return odds && ts_settlement_find_fire (town, ts_settlement_get_date (town) - 240, parties->place)
             ? 1
             : odds;
}

guint
ts_odds_of_house_fire (const TsSettlement *town, const TsParties *parties)
{
  guint lot = get_party (town, parties, 0)->lot;

  return lot == parties->lot && lot != get_party (town, parties, 1)->lot
             ? get_odds_of_fire (town, lot)
             : 0;
}

guint
ts_odds_of_rebuilding (const TsSettlement *town, const TsParties *parties)
{
  const TsRuin *ruin = ts_settlement_find_ruin (town, parties->lot);
  int months = ruin ? ts_settlement_get_date (town) - ruin->since : 0;

  if (months < 5 || is_house_fixed (town, parties->lot))
    return 0;
  return months < 15 ? TS_CERTAIN / 5 : TS_CERTAIN;
}

/* Love and family */

/* Ties tell only of near kin, so a family name in common stands for the rest. */
static gboolean
share_family_name (const TsPerson *person, const TsPerson *other)
{
  const char *ours = person->name.source ? strrchr (person->name.source, ' ') : NULL;

  return ours && other->name.source && g_str_has_suffix (other->name.source, ours);
}

static gboolean
may_pair (const TsSettlement *town, const TsParties *parties, TsTieKind kind)
{
  const TsPerson *person = get_party (town, parties, 0), *other = get_party (town, parties, 1);

  return !is_married (town, person->id) && !is_married (town, other->id) &&
         !share_family_name (person, other) && ts_ties_would_suit (town, person, other, kind);
}

guint
ts_odds_of_love (const TsSettlement *town, const TsParties *parties)
{
  guint age = get_age (town, parties, 0);

  return !may_pair (town, parties, TS_TIE_LOVER) ? 0 : age < 38 ? 100 : age < 60 ? 35 : 10;
}

guint
ts_odds_of_wedding (const TsSettlement *town, const TsParties *parties)
{
  return may_pair (town, parties, TS_TIE_SPOUSE) ? 100 : 0;
}

static gboolean
is_crowded (const TsSettlement *town)
{
  guint n_here = 0, n_children = 0;

  for (TS_EACH (const TsPerson, person, town->people))
    {
      n_here += ts_person_is_here (person);
      n_children += ts_person_is_here (person) && person->is_child;
    }
  return n_children > 1 + ts_size_count_notables (town->size) / 3 || 2 * n_here >= town->population;
}

/* The first person bears the child. */
guint
ts_odds_of_birth (const TsSettlement *town, const TsParties *parties)
{
  const TsPerson *person = get_party (town, parties, 0), *other = get_party (town, parties, 1);
  guint age = get_age (town, parties, 0);
  TsDate youngest = G_MININT;

  if (person->gender == TS_GENDER_HE || other->gender == TS_GENDER_SHE || age < 19 || age > 43 ||
      count_children (town, person->id, &youngest) >= MAX_CHILDREN ||
      youngest > ts_settlement_get_date (town) - 20 ||
      ts_settlement_has_news_of (town, person->id, other->id, 10))
    return 0;
  return is_crowded (town) ? 1 : YEARLY (age < 36 ? 450 : 220);
}

/* Age */

guint
ts_odds_of_coming_of_age (const TsSettlement *town, const TsParties *parties)
{
  const TsPerson *person = get_party (town, parties, 0);

  return person->is_child && !person->is_locked && get_age (town, parties, 0) >= TS_ADULT_AGE
             ? TS_CERTAIN
             : 0;
}

/* Nobody is an errand runner for life. */
guint
ts_odds_of_calling (const TsSettlement *town, const TsParties *parties)
{
  const GArray *list = ts_lexicon_get_list (town->lexicon, "young notable");
  const TsPerson *person = get_party (town, parties, 0);

  for (guint i = 0; list && i < list->len && !person->is_visitor; i++)
    if (!g_strcmp0 (g_array_index (list, TsWordLine, i).text, person->role.source))
      return get_age (town, parties, 0) >= 22 && !parties->place ? YEARLY (500) : 0;
  return 0;
}

guint
ts_odds_of_new_work (const TsSettlement *town, const TsParties *parties)
{
  const TsPerson *person = get_party (town, parties, 0);

  if (!ts_person_is_retired (person) || parties->place || get_age (town, parties, 0) >= 60)
    return 0;
  return ts_settlement_has_news_of (town, person->id, 0, 6) ? 1 : YEARLY (600);
}

guint
ts_odds_of_retirement (const TsSettlement *town, const TsParties *parties)
{
  guint age = get_age (town, parties, 0);

  if (!ts_odds_if_keeper (town, parties) || ts_odds_if_ruler (town, parties) || age < 60)
    return 0;
  return YEARLY (age < OLD_AGE ? 60 : 200);
}

guint
ts_odds_of_abdication (const TsSettlement *town, const TsParties *parties)
{
  guint age = get_age (town, parties, 0);

  return ts_odds_if_ruler (town, parties) && age >= 62 ? YEARLY (age < OLD_AGE ? 50 : 150) : 0;
}

static guint
get_odds_of_death (guint age)
{
  /* For each five years of life, from 15. */
  static const guint permille[] = { 2, 3, 3, 4, 5, 6, 8, 11, 16, 25, 40, 65, 105, 170, 270, 420 };
  guint step = (MAX (age, 15) - 15) / 5;

  return age < TS_ADULT_AGE               ? 0
         : step < G_N_ELEMENTS (permille) ? YEARLY (permille[step])
                                          : TS_CERTAIN;
}

guint
ts_odds_of_early_death (const TsSettlement *town, const TsParties *parties)
{
  guint age = get_age (town, parties, 0);

  return age < OLD_AGE ? get_odds_of_death (age) : 0;
}

guint
ts_odds_of_late_death (const TsSettlement *town, const TsParties *parties)
{
  guint age = get_age (town, parties, 0);

  return age >= OLD_AGE ? get_odds_of_death (age) : 0;
}

/* Factions */

/* NULL if it is locked. */
static const TsFaction *
get_faction (const TsSettlement *town, const TsParties *parties, guint which)
{
  const TsFaction *faction = ts_settlement_find_faction (town, parties->factions[which]);

  return faction && !faction->is_locked ? faction : NULL;
}

guint
ts_odds_of_truce (const TsSettlement *town, const TsParties *parties)
{
  const TsFaction *ours = ts_settlement_find_faction (town, get_party (town, parties, 0)->faction);

  return ours && ours->opponent && ours->opponent == get_party (town, parties, 1)->faction ? 0
                                                                                           : 100;
}

/* The strong are likelier to gain, so a quarrel comes to an end in time. */
guint
ts_odds_of_gain (const TsSettlement *town, const TsParties *parties)
{
  const TsFaction *faction = get_faction (town, parties, 0);

  return faction && faction->opponent && faction->strength < TS_MAX_STRENGTH
             ? MIN (10 + 2 * faction->strength * faction->strength, 100)
             : 0;
}

guint
ts_odds_of_setback (const TsSettlement *town, const TsParties *parties)
{
  const TsFaction *faction = get_faction (town, parties, 0);

  return faction && faction->opponent && faction->strength > 1 ? 100 : 0;
}

guint
ts_odds_of_plot (const TsSettlement *town, const TsParties *parties)
{
  const TsFaction *faction = get_faction (town, parties, 0);

  return faction && !faction->opponent && faction->strength < TS_MAX_STRENGTH ? 100 : 0;
}

guint
ts_odds_of_foiled_plot (const TsSettlement *town, const TsParties *parties)
{
  const TsFaction *faction = get_faction (town, parties, 0);

  return faction && !faction->opponent && faction->strength > 1 ? 100 : 0;
}

static gboolean
may_disband (const TsSettlement *town, const TsFaction *faction)
{
  if (!faction || faction->name.is_edited || faction->aim.is_edited)
    return FALSE;
  for (TS_EACH (const TsPerson, person, town->people))
    if (person->faction == faction->id && ts_person_is_fixed (person, town))
      return FALSE;
  return TRUE;
}

guint
ts_odds_of_victory (const TsSettlement *town, const TsParties *parties)
{
  const TsFaction *winner = get_faction (town, parties, 0), *loser = get_faction (town, parties, 1);

  return may_disband (town, winner) && may_disband (town, loser) &&
                 winner->strength >= TS_MAX_STRENGTH - 1 && winner->strength >= loser->strength + 4
             ? 100
             : 0;
}

static gboolean
is_unaligned (const TsSettlement *town, const TsPerson *person)
{
  return !person->faction && person->id != town->ruler;
}

guint
ts_odds_of_joining (const TsSettlement *town, const TsParties *parties)
{
  const TsFaction *faction =
      ts_settlement_find_faction (town, get_party (town, parties, 1)->faction);

  return faction && !faction->is_secret && is_unaligned (town, get_party (town, parties, 0)) ? 100
                                                                                             : 0;
}

guint
ts_odds_of_quarrel (const TsSettlement *town, const TsParties *parties)
{
  guint n_open = 0;

  for (TS_EACH (const TsFaction, faction, town->factions))
    n_open += faction->opponent != 0;
  return n_open / 2 < town->size / 2U && town->factions->len + 2 <= TS_MAX_FACTIONS &&
                 is_unaligned (town, get_party (town, parties, 0)) &&
                 is_unaligned (town, get_party (town, parties, 1)) &&
                 !ts_happening_kind_is_secret (&(TsHappeningKind){ .ground = TS_GROUND_TIE }, town,
                                               parties)
             ? 100
             : 0;
}
