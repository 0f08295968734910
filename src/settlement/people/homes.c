#include "settlement/people/homes.h"

#include "base/random.h"
#include "settlement/map/built-lots.h"
#include "settlement/map/siting.h"
#include "settlement/people/ties.h"

#define N_CANDIDATES 24

/* What is known of each lot. */
enum
{
  BUILT = 1,
  HAS_PLACE = 2,
  HAS_NOTABLE = 4,
};

static double
judge_house (const TsSettlement *town, const TsPerson *person, guint lot, guint8 state)
{
  const TsPlot *house = ts_plan_get (town->plan, TS_LAYER_LOTS, lot - 1);
  const TsVec *points = ts_plan_get_points (town->plan, house);
  const TsPlace *work = ts_settlement_find_place (town, person->place);
  double fault = (state & HAS_PLACE ? 1e6 : 0) + (state & HAS_NOTABLE ? 2e6 : 0);

  if (work && (work->lot || work->block))
    fault += ts_vec_distance (points[0], ts_place_get_position (work, town->plan));
  if (person->id == town->ruler)
    fault += ts_vec_length (points[0]) - 3 * ts_outline_get_area (points, house->n_points);
  return fault;
}

static guint
find_house (const TsSettlement *town, const TsPerson *person, const guint8 *states,
            const GArray *houses)
{
  guint n_candidates = person->place || person->id == town->ruler ? houses->len : N_CANDIDATES;
  guint32 first = ts_random_scramble ((guint32) town->seed + person->id * 7919);
  double least = G_MAXFLOAT;
  guint found = 0;

  for (guint i = 0; i < MIN (n_candidates, houses->len); i++)
    {
      guint lot = g_array_index (houses, guint, (first % houses->len + i) % houses->len);
      double fault = judge_house (town, person, lot, states[lot - 1]);

      if (fault < least)
        {
          least = fault;
          found = lot;
        }
    }
  return found;
}

static guint
find_family_house (const TsSettlement *town, const TsPerson *person)
{
  const TsPerson *family = ts_settlement_find_person (
      town,
      ts_ties_find_other (town, person->id, person->is_child ? TS_TIE_PARENT : TS_TIE_SPOUSE));

  return family ? family->lot : 0;
}

static gboolean
needs_house (const TsPerson *person)
{
  return !person->lot && ts_person_is_here (person) && !person->is_visitor;
}

static void
move_in (TsPerson *person, guint lot, guint8 *states)
{
  if (!lot || !(states[lot - 1] & BUILT))
    return;
  person->lot = lot;
  person->is_head = !(states[lot - 1] & HAS_NOTABLE) && !person->is_child;
  states[lot - 1] |= HAS_NOTABLE;
}

void
ts_settlement_house_people (TsSettlement *self)
{
  g_autofree guint8 *states = self->plan ? ts_settlement_find_dwellings (self) : NULL;
  g_autoptr (GArray) houses = g_array_new (FALSE, FALSE, sizeof (guint));

  if (!states)
    return;
  for (guint lot = 1; lot <= ts_plan_count (self->plan, TS_LAYER_LOTS); lot++)
    if (states[lot - 1])
      g_array_append_val (houses, lot);
  for (TS_EACH (const TsPlace, place, self->places))
    if (place->lot)
      states[place->lot - 1] |= HAS_PLACE;
  for (TS_EACH (TsPerson, person, self->people))
    if (person->lot && states[person->lot - 1] & BUILT)
      states[person->lot - 1] |= HAS_NOTABLE;
    else
      person->lot = person->resident = person->is_head = 0;

  for (TS_EACH (const TsPlace, place, self->places))
    {
      TsPerson *keeper = ts_settlement_find_person (self, place->keeper);

      if (keeper && needs_house (keeper))
        move_in (keeper, place->lot, states);
    }
  for (TS_EACH (TsPerson, person, self->people))
    {
      if (needs_house (person))
        move_in (person, find_family_house (self, person), states);
      if (needs_house (person))
        move_in (person, find_house (self, person, states, houses), states);
    }
}

void
ts_settlement_move_household (TsSettlement *self, const TsPlace *place, guint from)
{
  const TsPerson *keeper = ts_settlement_find_person (self, place->keeper);
  gboolean lived_there = from && keeper && keeper->lot == from;

  for (TS_EACH (TsPerson, person, self->people))
    if (lived_there && person->lot == from && !person->resident)
      person->lot = place->lot;
  ts_settlement_house_people (self);
}
