#include "settlement/people/people-editing.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/forgetting.h"
#include "settlement/linking.h"
#include "settlement/people/casting.h"
#include "settlement/people/succession.h"
#include "settlement/people/ties.h"
#include "settlement/place.h"
#include "settlement/prose/fill.h"

static TsSettlement *
start (const TsSettlement *self)
{
  TsSettlement *copy = ts_settlement_copy (self);

  ts_settlement_link (copy);
  return copy;
}

static TsSettlement *
finish (TsSettlement *copy, const TsSettlement *before)
{
  ts_prose_refill (copy, before);
  return copy;
}

TsSettlement *
ts_settlement_reroll_person (const TsSettlement *self, guint id, GError **error)
{
  TsSettlement *copy;

  if (!ts_settlement_check_unlocked (self, (TsThing){ TS_KIND_PERSON, id }, error))
    return NULL;
  copy = start (self);
  if (ts_settlement_find_person (copy, id))
    ts_settlement_blank_person (copy, ts_settlement_find_person (copy, id));
  return finish (copy, self);
}

TsSettlement *
ts_settlement_reroll_faction (const TsSettlement *self, guint id, GError **error)
{
  TsSettlement *copy;
  TsFaction *faction, *opponent;

  if (!ts_settlement_check_unlocked (self, (TsThing){ TS_KIND_FACTION, id }, error))
    return NULL;
  copy = start (self);
  faction = ts_settlement_find_faction (copy, id);
  opponent = faction ? ts_settlement_find_faction (copy, faction->opponent) : NULL;
  if (faction)
    ts_settlement_blank_faction (copy, faction);
  if (opponent && !opponent->is_locked)
    ts_settlement_blank_faction (copy, opponent);
  return finish (copy, self);
}

TsSettlement *
ts_settlement_set_age (const TsSettlement *self, guint id, guint age, GError **error)
{
  g_autofree char *most = ts_words_number (TS_MAX_AGE);
  TsSettlement *copy;
  TsPerson *person;

  if (age > TS_MAX_AGE)
    return ts_fail_null (error, TS_ERROR_USAGE, _ ("Give an age from 0 to %s."), most);
  copy = ts_settlement_copy (self);
  person = ts_settlement_find_person (copy, id);
  if (person)
    {
      person->born -= ((int) age - (int) ts_settlement_get_age (self, person)) * 12;
      person->is_age_typed = TRUE;
    }
  return copy;
}

TsSettlement *
ts_settlement_set_trait_seen (const TsSettlement *self, guint id, gboolean is_seen)
{
  TsSettlement *copy = ts_settlement_copy (self);
  TsPerson *person = ts_settlement_find_person (copy, id);

  if (person)
    person->trait.is_seen = !!is_seen;
  return copy;
}

TsSettlement *
ts_settlement_set_presence (const TsSettlement *self, guint id, TsPresence presence, GError **error)
{
  const TsPerson *person = ts_settlement_find_person (self, id);
  TsSettlement *copy;

  if (!person || person->presence == presence)
    return ts_settlement_copy (self);
  if (!ts_cast_check_room (self, 2, error))
    return NULL;

  copy = start (self);
  if (presence == TS_PRESENCE_HERE)
    ts_settlement_bring_back (copy, id);
  else
    {
      ts_settlement_bequeath (copy, id,
                              ts_random_scramble ((guint32) self->seed + self->n_changes));
      ts_settlement_depart (copy, id, presence, ts_settlement_get_date (self));
    }
  return finish (copy, NULL);
}

static gboolean
check_here (const TsSettlement *self, guint id, GError **error)
{
  const TsPerson *person = ts_settlement_find_person (self, id);

  return (person && ts_person_is_here (person)) ||
         ts_fail (error, TS_ERROR_USAGE, _ ("Choose somebody who is alive and in the settlement."));
}

TsSettlement *
ts_settlement_set_ruler (const TsSettlement *self, guint person, GError **error)
{
  TsSettlement *copy;

  if (!check_here (self, person, error))
    return NULL;
  copy = start (self);
  ts_settlement_hand_over_rule (copy, person);
  return finish (copy, NULL);
}

TsSettlement *
ts_settlement_set_keeper (const TsSettlement *self, guint place, guint person, GError **error)
{
  TsSettlement *copy;

  if (!check_here (self, person, error) || !ts_cast_check_room (self, 1, error))
    return NULL;
  copy = start (self);
  if (ts_settlement_find_place (copy, place))
    ts_settlement_hand_over_place (copy, place, person);
  return finish (copy, NULL);
}

TsSettlement *
ts_settlement_set_tie (const TsSettlement *self, guint person, guint other, TsTieKind kind,
                       GError **error)
{
  const TsTie *old = ts_settlement_find_tie (self, person, other);
  g_autoptr (TsSettlement) copy = NULL;
  TsTie *tie;

  g_return_val_if_fail (kind > TS_TIE_NONE && kind < TS_N_TIE_KINDS, NULL);
  if (person == other || !ts_settlement_find_person (self, person) ||
      !ts_settlement_find_person (self, other))
    return ts_fail_null (error, TS_ERROR_USAGE, _ ("A tie is between two people."));
  if (old && old->is_locked)
    return ts_fail_null (error, TS_ERROR_USAGE, _ ("Their tie is locked. Unlock it to change it."));

  copy = start (self);
  tie = ts_ties_add (copy, person, other, kind);
  if (!tie)
    return ts_fail_null (error, TS_ERROR_LIMIT,
                         _ ("A settlement can have 5,000 ties. Remove some first."));
  tie->is_secret |= old && old->is_secret;
  tie->is_chosen = TRUE;
  if (old && old->text.is_edited)
    {
      ts_text_set_source (&tie->text, old->text.source);
      tie->text.is_edited = TRUE;
    }
  return finish (g_steal_pointer (&copy), NULL);
}

TsSettlement *
ts_settlement_add_factions (const TsSettlement *self, GError **error)
{
  g_autoptr (TsSettlement) copy = start (self);

  ts_cast_add_quarrel (copy);
  ts_prose_refill (copy, NULL);
  if (copy->factions->len > self->factions->len)
    return g_steal_pointer (&copy);
  return ts_fail_null (
      error, TS_ERROR_LIMIT,
      _ ("There are no more quarrels for a settlement of this size. Add some to your words, or remove a faction."));
}

static void
join (TsSettlement *self, TsPerson *person, guint faction)
{
  TsFaction *old = ts_settlement_find_faction (self, person->faction);

  if (old && old->id != faction && old->leader == person->id)
    old->leader = 0;
  person->faction = ts_settlement_find_faction (self, faction) ? faction : 0;
}

TsSettlement *
ts_settlement_set_membership (const TsSettlement *self, guint person, guint faction)
{
  TsSettlement *copy = start (self);

  if (check_here (copy, person, NULL))
    join (copy, ts_settlement_find_person (copy, person), faction);
  return finish (copy, NULL);
}

TsSettlement *
ts_settlement_set_leader (const TsSettlement *self, guint faction, guint person)
{
  TsSettlement *copy = start (self);
  TsFaction *led = ts_settlement_find_faction (copy, faction);

  if (led && check_here (copy, person, NULL))
    {
      join (copy, ts_settlement_find_person (copy, person), faction);
      led->leader = person;
    }
  return finish (copy, NULL);
}

TsSettlement *
ts_settlement_set_rumour_true (const TsSettlement *self, guint id, gboolean is_true)
{
  TsSettlement *copy = ts_settlement_copy (self);
  TsRumour *rumour = ts_settlement_find (copy, (TsThing){ TS_KIND_RUMOUR, id });

  if (rumour)
    {
      rumour->is_true = !!is_true;
      rumour->text.is_edited = TRUE;
    }
  return copy;
}
