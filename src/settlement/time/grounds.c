/* What every kind of happening asks of its parties, whatever its own odds. */
#include "settlement/map/streets.h"
#include "settlement/people/succession.h"
#include "settlement/people/ties.h"
#include "settlement/time/kinds.h"
#include "settlement/time/likelihood.h"

#define MAX_TIES_EACH 6

gboolean
ts_happening_kind_is_quiet (const TsHappeningKind *self)
{
  return !self->effect && !self->becomes && !(self->flags & TS_HAPPENING_SETTLES);
}

const TsText *
ts_happening_kind_find_ground (const TsHappeningKind *self, const TsSettlement *town,
                               const TsParties *parties)
{
  const TsTie *tie;

  switch (self->ground)
    {
    case TS_GROUND_HOOK:
      return ts_settlement_find_text (town, TS_PART_HOOK, parties->place);
    case TS_GROUND_WANT:
      return ts_settlement_find_text (town, TS_PART_PERSON_WANTS, parties->people[0]);
    case TS_GROUND_FACTION:
      return ts_settlement_find_text (town, TS_PART_FACTION_AIM, parties->factions[0]);
    case TS_GROUND_TIE:
      tie = ts_settlement_find_tie (town, parties->people[0], parties->people[1]);
      return tie ? &tie->text : NULL;
    default:
      return NULL;
    }
}

/* A hook belongs to its place, so settling it does nothing to the keeper. */
static gboolean
changes_people (const TsHappeningKind *self)
{
  return self->becomes || (self->effect && !(self->flags & TS_HAPPENING_SPARES)) ||
         (self->flags & TS_HAPPENING_SETTLES && self->ground != TS_GROUND_HOOK);
}

static gboolean
may_take_part (const TsHappeningKind *self, const TsSettlement *town, guint id)
{
  const TsPerson *person = ts_settlement_find_person (town, id);

  return person && ts_person_is_here (person) &&
         (self->ground == TS_GROUND_AGE || (!person->is_child && !person->is_visitor)) &&
         !(changes_people (self) && ts_person_is_fixed (person, town));
}

static guint
find_street (const TsSettlement *town, guint person)
{
  return ts_settlement_get_lot_street (town, ts_settlement_find_person (town, person)->lot);
}

static gboolean
hook_holds (const TsHappeningKind *self, const TsSettlement *town, const TsParties *parties)
{
  const TsPlace *place = ts_settlement_find_place (town, parties->place);

  return place->hook.source && !ts_settlement_find_ruin (town, place->lot) &&
         (ts_happening_kind_is_quiet (self) || (!place->is_locked && !place->hook.is_edited));
}

/* A tie that a hook or a reason gave goes only with that text. */
static gboolean
tie_holds (const TsHappeningKind *self, const TsSettlement *town, const TsParties *parties)
{
  const TsTie *tie = ts_settlement_find_tie (town, parties->people[0], parties->people[1]);
  gboolean is_changed = self->becomes || self->flags & TS_HAPPENING_SETTLES;

  return tie && ts_tie_get_kind (tie, parties->people[0]) == self->tie &&
         !(is_changed && (ts_tie_is_fixed (tie) || tie->place));
}

static gboolean
ground_holds (const TsHappeningKind *self, const TsSettlement *town, const TsParties *parties)
{
  const TsPerson *gone = ts_settlement_find_person (town, parties->people[2]);

  switch (self->ground)
    {
    case TS_GROUND_HOOK:
      return hook_holds (self, town, parties);
    case TS_GROUND_TIE:
      return tie_holds (self, town, parties);
    case TS_GROUND_WANT:
      return ts_happening_kind_find_ground (self, town, parties)->source != NULL;
    case TS_GROUND_STREET:
      return parties->people[1] && parties->street &&
             find_street (town, parties->people[0]) == parties->street &&
             find_street (town, parties->people[1]) == parties->street;
    case TS_GROUND_FACTION:
      return ts_settlement_find_faction (town, parties->factions[0]) &&
             ts_settlement_find_faction (town, parties->factions[0])->leader == parties->people[0];
    case TS_GROUND_LOSS:
      return gone && !ts_person_is_here (gone);
    default:
      return TRUE;
    }
}

static gboolean
has_room_for_tie (const TsSettlement *town, guint person)
{
  guint count = 0;

  for (TS_EACH (const TsTie, tie, town->ties))
    count += ts_tie_get_other (tie, person) && !ts_tie_kind_is_family (tie->kind);
  return count < MAX_TIES_EACH;
}

static gboolean
may_be_tied (const TsHappeningKind *self, const TsSettlement *town, const TsParties *parties)
{
  const TsTie *tie = ts_settlement_find_tie (town, parties->people[0], parties->people[1]);

  if (!parties->people[1] || self->ground == TS_GROUND_TIE || !tie)
    return parties->people[1] != 0;
  return self->ground == TS_GROUND_HOOK && tie->place == parties->place && !ts_tie_is_fixed (tie) &&
         !ts_tie_kind_is_family (tie->kind);
}

guint
ts_happening_kind_get_odds (const TsHappeningKind *self, const TsSettlement *town,
                            const TsParties *parties)
{
  const TsPlace *place = ts_settlement_find_place (town, parties->place);
  guint odds;

  for (guint i = 0; i < 2; i++)
    if (parties->people[i] && !may_take_part (self, town, parties->people[i]))
      return 0;
  if ((place && place->keeper != parties->people[0] && self->ground != TS_GROUND_RUIN) ||
      !ground_holds (self, town, parties) || (self->becomes && !may_be_tied (self, town, parties)))
    return 0;

  odds = self->odds ? self->odds (town, parties) : 100;
  if (odds && self->becomes && self->ground != TS_GROUND_TIE &&
      !(has_room_for_tie (town, parties->people[0]) && has_room_for_tie (town, parties->people[1])))
    return 1;
  return odds;
}

gboolean
ts_happening_kind_is_secret (const TsHappeningKind *self, const TsSettlement *town,
                             const TsParties *parties)
{
  const TsTie *tie = ts_settlement_find_tie (town, parties->people[0], parties->people[1]);

  /* The role of somebody who works at a secret place would give its trade away. */
  for (guint i = 0; i < 2; i++)
    {
      const TsPerson *person = ts_settlement_find_person (town, parties->people[i]);

      if (person && (person->is_secret ||
                     ts_settlement_is_secret (town, (TsThing){ TS_KIND_PLACE, person->place })))
        return TRUE;
    }
  return self->flags & TS_HAPPENING_SECRET ||
         ts_settlement_is_secret (town, (TsThing){ TS_KIND_PLACE, parties->place }) ||
         ts_settlement_is_secret (town, (TsThing){ TS_KIND_FACTION, parties->factions[0] }) ||
         ts_settlement_is_secret (town, (TsThing){ TS_KIND_FACTION, parties->factions[1] }) ||
         (self->ground == TS_GROUND_TIE && tie && tie->is_secret &&
          (!(self->flags & TS_HAPPENING_SEEN) || tie->kind == TS_TIE_SPOUSE));
}
