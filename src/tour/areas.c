#include "tour/areas.h"

#include "settlement/map/siting.h"

#define AREA(areas, i) (&g_array_index (areas, TsTourArea, i))

typedef struct
{
  const TsPlace *place;
  guint district;
  TsVec at;
} Stop;

/* A district's place that is nearest the point, or -1. Any district's if it is G_MAXUINT. */
static int
find_nearest (const GArray *stops, guint district, TsVec point)
{
  int best = -1;

  for (guint i = 0; i < stops->len; i++)
    {
      const Stop *stop = &g_array_index (stops, Stop, i);

      if ((district == G_MAXUINT || stop->district == district) &&
          (best < 0 || ts_vec_distance (stop->at, point) <
                           ts_vec_distance (g_array_index (stops, Stop, best).at, point)))
        best = (int) i;
    }
  return best;
}

static void
gather (GArray *areas, GArray *stops, guint district, TsVec centre)
{
  TsTourArea area = { district, .centre = centre };

  for (int index; area.n_places < TS_AREA_MAX_PLACES - (areas->len == 0) &&
                  (index = find_nearest (stops, district, centre)) >= 0;)
    {
      area.places[area.n_places++] = g_array_index (stops, Stop, index).place;
      g_array_remove_index (stops, index);
    }
  for (guint i = 0; i < areas->len; i++)
    if (district != G_MAXUINT && AREA (areas, i)->district == district)
      AREA (areas, i)->shares_district = area.shares_district = TRUE;
  g_array_append_val (areas, area);
}

static gboolean
are_joined (const TsTourArea *area, guint other)
{
  for (guint i = 0; i < area->n_ways; i++)
    if (area->ways[i] == other)
      return TRUE;
  return FALSE;
}

/* To the nearest earlier area that has a way to spare. */
static void
join (GArray *areas, guint index)
{
  TsTourArea *area = AREA (areas, index);
  TsTourArea *best = NULL;

  for (guint i = 0; i < index && area->n_ways < TS_AREA_MAX_WAYS; i++)
    if (AREA (areas, i)->n_ways < TS_AREA_MAX_WAYS && !are_joined (area, i) &&
        (!best || ts_vec_distance (AREA (areas, i)->centre, area->centre) <
                      ts_vec_distance (best->centre, area->centre)))
      best = AREA (areas, i);
  if (best)
    {
      area->ways[area->n_ways++] = best - AREA (areas, 0);
      best->ways[best->n_ways++] = index;
    }
}

GArray *
ts_tour_find_areas (const TsSettlement *town)
{
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (TsTourArea));
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  gboolean has_districts = town->size >= TS_SIZE_LARGE_TOWN;

  for (TS_EACH (const TsPlace, place, town->places))
    {
      Stop stop = { place };

      if (place->lot || place->block)
        stop = (Stop){ place, ts_place_get_district (place, town->plan),
                       ts_place_get_position (place, town->plan) };
      g_array_append_val (stops, stop);
    }

  gather (areas, stops, has_districts ? 0 : G_MAXUINT, (TsVec){ 0 });
  while (stops->len > 0)
    {
      Stop next = g_array_index (stops, Stop, find_nearest (stops, G_MAXUINT, (TsVec){ 0 }));

      gather (areas, stops, has_districts ? next.district : G_MAXUINT, next.at);
    }

  /* First a tree, so that all are joined, and then some ways round. */
  for (guint round = 0; round < 2; round++)
    for (guint i = 1; i < areas->len; i++)
      join (areas, i);
  return areas;
}
