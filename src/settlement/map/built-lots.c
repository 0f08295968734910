#include "settlement/map/built-lots.h"

#include "settlement/place.h"

/* A farm has a barn, which is the house beside it, built early. */
static guint
find_barn (const TsPlan *plan, guint farm)
{
  const TsPlot *house = ts_plan_get (plan, TS_LAYER_LOTS, farm);
  double nearest = 24;
  guint barn = farm;

  for (guint i = ts_plan_get (plan, TS_LAYER_BLOCKS, house->parent)->rank;
       i < ts_plan_count (plan, TS_LAYER_LOTS); i++)
    {
      const TsPlot *lot = ts_plan_get (plan, TS_LAYER_LOTS, i);
      double distance =
          lot->parent == house->parent && i != farm
              ? ts_vec_distance (ts_plan_get_centre (plan, lot), ts_plan_get_centre (plan, house))
              : nearest;

      if (distance < nearest)
        {
          nearest = distance;
          barn = i;
        }
    }
  return barn;
}

guint8 *
ts_settlement_find_built_lots (const TsSettlement *self, TsSize era)
{
  const TsPlan *plan = self->plan;
  guint8 *lots = g_malloc0 (ts_plan_count (plan, TS_LAYER_LOTS));
  g_autofree guint8 *is_taken = g_malloc0 (ts_plan_count (plan, TS_LAYER_BLOCKS));
  guint n_built = ts_plan_count_built (plan, self->eras[era].population);

  for (TS_EACH (const TsPlace, place, self->places))
    {
      if (place->block)
        is_taken[place->block - 1] = TRUE;
      if (!place->lot || place->founded > era)
        continue;
      lots[place->lot - 1] = TRUE;
      if (place->look == TS_LOOK_FARM)
        lots[find_barn (plan, place->lot - 1)] = TRUE;
    }
  for (guint i = 0; i < n_built; i++)
    lots[i] |= !is_taken[ts_plan_get (plan, TS_LAYER_LOTS, i)->parent];
  return lots;
}

guint8 *
ts_settlement_find_dwellings (const TsSettlement *self)
{
  guint8 *lots = ts_settlement_find_built_lots (self, self->size);

  for (TS_EACH (const guint, lot, self->derelict))
    lots[*lot - 1] = FALSE;
  for (TS_EACH (const TsPlace, place, self->places))
    if (place->lot && ts_place_is_ruin (place) && !place->is_secret)
      lots[place->lot - 1] = FALSE;
  return lots;
}
