#include "settlement/people/company.h"

#include "base/random.h"
#include "settlement/map/siting.h"
#include "settlement/people/folk.h"

#define DRINKING_AGE 18
#define N_TRIES 40

/* Of so many houses, the nearest sends somebody. */
#define N_CANDIDATES 12

gboolean
ts_place_has_gossip (const TsPlace *self, const TsSettlement *town)
{
  const TsTrade *trade = ts_lexicon_get_trade (town->lexicon, self->trade);

  return trade && trade->has_gossip;
}

static guint
pick_near_house (const TsSettlement *town, const GArray *houses, TsVec tavern, TsRandom *random)
{
  double least = G_MAXFLOAT;
  guint nearest = 0;

  for (guint i = 0; i < MIN (N_CANDIDATES, 1 + houses->len / 20); i++)
    {
      guint lot = g_array_index (houses, guint, ts_random_below (random, houses->len));
      double distance = ts_vec_distance (
          *ts_plan_get_points (town->plan, ts_plan_get (town->plan, TS_LAYER_LOTS, lot - 1)),
          tavern);

      if (distance < least)
        {
          least = distance;
          nearest = lot;
        }
    }
  return nearest;
}

static gboolean
would_come (const TsSettlement *town, const GArray *company, const TsPlace *place,
            const TsResident *resident)
{
  for (TS_EACH (const TsResident, other, company))
    if (other->lot == resident->lot && other->key == resident->key &&
        other->person == resident->person)
      return FALSE;
  return resident->age >= DRINKING_AGE &&
         (!resident->person || resident->person != place->keeper) &&
         (resident->person || resident->lot != place->lot) &&
         !ts_settlement_is_secret (town, (TsThing){ TS_KIND_PERSON, resident->person });
}

GArray *
ts_census_list_company (TsCensus *self, const TsPlace *place, guint night)
{
  const TsSettlement *town = ts_census_get_settlement (self);
  GArray *company = g_array_new (FALSE, FALSE, sizeof (TsResident));
  g_autoptr (GArray) houses = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *stream =
      g_strdup_printf ("company %u %d %u", ts_settlement_get_number (town, place),
                       ts_settlement_get_date (town), night);
  TsRandom random = ts_random_stream (town->folk ? town->folk->salt : 0, stream);
  guint n_notables = 1 + ts_random_below (&random, 3);
  guint wanted = n_notables + 2 + ts_random_below (&random, 2 + town->size / 2);

  for (guint lot = 0; ts_census_next_house (self, &lot);)
    g_array_append_val (houses, lot);
  if (houses->len == 0 || !ts_place_has_gossip (place, town) || !(place->lot || place->block))
    return company;

  for (guint i = 0; i < N_TRIES && company->len < wanted; i++)
    {
      const TsPerson *notable =
          company->len < n_notables && i < N_TRIES / 2 && town->people->len > 0
              ? ts_settlement_get_person (town, ts_random_below (&random, town->people->len))
              : NULL;
      const GArray *household = ts_census_list (
          self, notable ? notable->lot
                        : pick_near_house (town, houses, ts_place_get_position (place, town->plan),
                                           &random));
      guint luck = ts_random_next (&random);

      for (guint j = 0; j < household->len; j++)
        {
          const TsResident *resident = &g_array_index (household, TsResident, j);

          if ((notable ? resident->person == notable->id : j == luck % household->len) &&
              would_come (town, company, place, resident))
            g_array_append_val (company, *resident);
        }
    }
  return company;
}
