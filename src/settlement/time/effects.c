#include "settlement/time/effects.h"

#include "settlement/forgetting.h"
#include "settlement/people/casting.h"
#include "settlement/people/succession.h"
#include "settlement/people/ties.h"
#include "settlement/time/likelihood.h"

static TsPerson *
get_party (const TsSettlement *town, const TsParties *parties, guint which)
{
  return ts_settlement_find_person (town, parties->people[which]);
}

static TsPerson *
add_person (TsSettlement *town, guint32 luck, int months_old)
{
  return ts_cast_add (town, (TsPerson){ .gender = TS_GENDER_HE + luck % 2,
                                        .has_age = TRUE,
                                        .born = ts_settlement_get_date (town) - months_old });
}

/* Old enough for any of the needed roles. */
static guint
add_adult (TsSettlement *town, guint32 luck)
{
  return add_person (town, luck, 24 * 12 + (int) (luck / 2 % (12 * 12) + luck / 512 % (12 * 12)))
      ->id;
}

/* Posts */

void
ts_effect_sell (TsSettlement *town, TsParties *parties)
{
  ts_settlement_hand_over_place (town, parties->place,
                                 parties->buyer ? parties->buyer : add_adult (town, parties->luck));
}

void
ts_effect_foreclose (TsSettlement *town, TsParties *parties)
{
  ts_settlement_hand_over_place (town, parties->place, parties->people[1]);
}

void
ts_effect_retire (TsSettlement *town, TsParties *parties)
{
  ts_settlement_bequeath (town, parties->people[0], parties->luck);
}

static void
depart (TsSettlement *town, const TsParties *parties, TsPresence presence)
{
  ts_settlement_bequeath (town, parties->people[0], parties->luck);
  ts_settlement_depart (town, parties->people[0], presence, ts_settlement_get_date (town));
}

void
ts_effect_leave (TsSettlement *town, TsParties *parties)
{
  depart (town, parties, TS_PRESENCE_LEFT);
}

void
ts_effect_die (TsSettlement *town, TsParties *parties)
{
  depart (town, parties, TS_PRESENCE_DEAD);
}

/* Houses */

void
ts_effect_burn_shop (TsSettlement *town, TsParties *parties)
{
  TS_APPEND (town->ruins, TsRuin, ts_settlement_find_place (town, parties->place)->lot,
             ts_settlement_get_date (town));
}

void
ts_effect_burn_house (TsSettlement *town, TsParties *parties)
{
  TS_APPEND (town->ruins, TsRuin, parties->lot, ts_settlement_get_date (town));
}

void
ts_effect_rebuild (TsSettlement *town, TsParties *parties)
{
  g_array_remove_index (town->ruins, ts_settlement_find_ruin (town, parties->lot) -
                                         (const TsRuin *) town->ruins->data);
}

/* One who came from the census has their place in it by their house, and so stays there. */
static gboolean
may_move (const TsSettlement *town, const TsPerson *person)
{
  const TsPlace *kept = ts_settlement_find_kept_place (town, person->id);

  return !person->resident && person->id != town->ruler && !(kept && kept->lot == person->lot);
}

void
ts_effect_move_in (TsSettlement *town, TsParties *parties)
{
  guint which = may_move (town, get_party (town, parties, 0)) ? 0 : 1;
  TsPerson *mover = get_party (town, parties, which);
  guint lot = get_party (town, parties, 1 - which)->lot;

  if (!may_move (town, mover) || mover->lot == lot)
    return;
  for (TS_EACH (const TsTie, tie, town->ties))
    if (tie->kind == TS_TIE_PARENT && tie->to == mover->id)
      {
        TsPerson *child = ts_settlement_find_person (town, tie->from);

        if (child->is_child && !child->resident && !ts_person_is_fixed (child, town))
          child->lot = lot;
      }
  mover->lot = lot;
  mover->is_head = FALSE;
}

/* Lives */

void
ts_effect_give_birth (TsSettlement *town, TsParties *parties)
{
  TsPerson *child = add_person (town, parties->luck, 0);

  child->is_child = TRUE;
  child->is_secret = get_party (town, parties, 0)->is_secret;
  parties->people[2] = child->id;
  for (guint i = 0; i < 2; i++)
    ts_ties_add (town, child->id, parties->people[1 - i], TS_TIE_PARENT);
}

void
ts_effect_come_of_age (TsSettlement *town, TsParties *parties)
{
  ts_settlement_come_of_age (town, parties->people[0]);
}

void
ts_effect_take_calling (TsSettlement *town, TsParties *parties)
{
  ts_text_clear (&get_party (town, parties, 0)->role);
}

void
ts_effect_arrive (TsSettlement *town, TsParties *parties)
{
  parties->people[0] = add_adult (town, parties->luck);
}

/* Factions */

static void
change_strength (TsSettlement *town, guint id, int by)
{
  TsFaction *faction = ts_settlement_find_faction (town, id);

  if (faction && !faction->is_locked)
    faction->strength = CLAMP ((int) faction->strength + by, 1, TS_MAX_STRENGTH);
}

void
ts_effect_strengthen (TsSettlement *town, TsParties *parties)
{
  change_strength (town, parties->factions[0], 1);
  change_strength (town, parties->factions[1], -1);
}

void
ts_effect_weaken (TsSettlement *town, TsParties *parties)
{
  change_strength (town, parties->factions[0], -1);
}

void
ts_effect_join (TsSettlement *town, TsParties *parties)
{
  parties->factions[0] = get_party (town, parties, 1)->faction;
  get_party (town, parties, 0)->faction = parties->factions[0];
}

void
ts_effect_start_quarrel (TsSettlement *town, TsParties *parties)
{
  if (!parties->founded)
    {
      parties->founded = town->last_other_id + 1;
      town->last_other_id += 2;
    }
  for (guint i = 0; i < 2; i++)
    {
      parties->factions[i] = get_party (town, parties, i)->faction = parties->founded + i;
      TS_APPEND (town->factions, TsFaction, parties->factions[i], .leader = parties->people[i],
                 .opponent = parties->founded + 1 - i);
    }
}

void
ts_effect_end_quarrel (TsSettlement *town, TsParties *parties)
{
  for (guint i = 0; i < 2; i++)
    ts_settlement_forget (town, (TsThing){ TS_KIND_FACTION, parties->factions[i] });
}
