#include "settlement/neighbours.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/forgetting.h"
#include "settlement/map/streets.h"
#include "settlement/prose/fill.h"
#include "settlement/rolling.h"

static const char *const directions[] = { N_ ("north"),      N_ ("north-east"), N_ ("east"),
                                          N_ ("south-east"), N_ ("south"),      N_ ("south-west"),
                                          N_ ("west"),       N_ ("north-west") };

const char *
ts_neighbour_get_direction (const TsNeighbour *self)
{
  return directions[(self->bearing * 2 + 45) / 90 % 8];
}

const char *
ts_neighbour_get_direction_label (const TsNeighbour *self)
{
  return _ (ts_neighbour_get_direction (self));
}

TsSettlement *
ts_neighbour_roll (const TsNeighbour *self, const TsSettlement *town, GError **error)
{
  g_autofree char *name = ts_settlement_dup_text (town, TS_PART_NEIGHBOUR_NAME, self->id);
  TsNeighbour way_back = { .size = town->size,
                           .km = self->km,
                           .bearing = (self->bearing + 180) % 360,
                           .seed = town->seed,
                           .is_origin = TRUE };

  /* A name such as Gullhaven was chosen for the water that this town has. */
  TsRollOptions options = { self->size,
                            self->seed,
                            .has_terrain = (self->name.unfit & TS_ALL_TERRAINS) != 0,
                            .terrain = town->terrain,
                            .name = name,
                            .character = { town->tone, town->culture, town->land },
                            .origin = town,
                            .way_back = &way_back };

  if (town->is_for_players)
    return ts_fail_null (error, TS_ERROR_USAGE,
                         _ ("The players' version cannot roll its neighbours. Use your own."));
  if (self->is_origin)
    return ts_fail_null (error, TS_ERROR_USAGE,
                         _ ("This settlement was rolled from “%s”. Open that one's file."), name);
  return ts_settlement_roll (town->tables, town->lexicon, &options, error);
}

const TsNeighbour *
ts_settlement_find_neighbour_called (const TsSettlement *self, const char *name)
{
  for (TS_EACH (const TsNeighbour, neighbour, self->neighbours))
    {
      g_autofree char *its = ts_settlement_dup_text (self, TS_PART_NEIGHBOUR_NAME, neighbour->id);

      if (ts_words_equal_caseless (its, name))
        return neighbour;
    }
  return NULL;
}

/* A small place looks to a larger one for what it lacks, and a city is fed by smaller ones. */
static TsSize
draw_size (TsWriter *writer)
{
  TsSize own = writer->town->size;
  gboolean has_centre = FALSE;

  for (TS_EACH (const TsNeighbour, neighbour, writer->town->neighbours))
    has_centre |= neighbour->size >= TS_SIZE_SMALL_TOWN;
  if (!has_centre)
    return ts_writer_between (writer, TS_SIZE_SMALL_TOWN,
                              own < TS_SIZE_SMALL_TOWN ? TS_SIZE_LARGE_TOWN : TS_SIZE_SMALL_CITY);
  return ts_writer_between (writer, own < TS_SIZE_LARGE_TOWN ? TS_SIZE_THORP : TS_SIZE_HAMLET,
                            own < TS_SIZE_SMALL_CITY ? TS_SIZE_VILLAGE : TS_SIZE_LARGE_TOWN);
}

static void
add_neighbour (TsWriter *writer, guint bearing)
{
  static const guint kms[TS_N_SIZES] = { 4, 6, 9, 15, 22, 34, 50, 70 };
  TsSettlement *town = writer->town;
  TsNeighbour neighbour = { ++town->last_other_id, .size = draw_size (writer), .bearing = bearing };
  guint usual = kms[neighbour.size] + kms[MIN (town->size, neighbour.size + 2)] / 3;

  neighbour.km = ts_writer_between (writer, usual * 7 / 10, usual * 14 / 10);
  neighbour.seed = ts_random_next (&writer->random);
  ts_prose_name_town (writer, &neighbour.name, neighbour.size);
  g_array_append_val (town->neighbours, neighbour);
}

/* Takes the nearest of the bearings. */
static void
take_road (TsNeighbour *neighbour, GArray *bearings)
{
  guint nearest = 0;

  for (guint i = 1; i < bearings->len; i++)
    if (ts_bearing_get_gap (g_array_index (bearings, guint, i), neighbour->bearing) <
        ts_bearing_get_gap (g_array_index (bearings, guint, nearest), neighbour->bearing))
      nearest = i;
  if (!neighbour->is_origin)
    neighbour->bearing = g_array_index (bearings, guint, nearest);
  g_array_remove_index (bearings, nearest);
}

/* If there are fewer roads than before, those that the user named are the last to go. */
static int
compare_claims (gconstpointer a, gconstpointer b)
{
  const TsNeighbour *first = a, *second = b;

  return (second->is_origin * 2 + second->name.is_edited) -
         (first->is_origin * 2 + first->name.is_edited);
}

void
ts_neighbours_follow_roads (TsWriter *writer)
{
  TsSettlement *town = writer->town;
  g_autoptr (GArray) roads = ts_plan_list_roads_out (town->plan);
  g_autoptr (GArray) bearings = g_array_new (FALSE, FALSE, sizeof (guint));

  for (TS_EACH (const TsRoadOut, road, roads))
    g_array_append_val (bearings, road->bearing);
  g_array_sort (town->neighbours, compare_claims);
  while (town->neighbours->len > roads->len)
    ts_settlement_forget (
        town,
        (TsThing){ TS_KIND_NEIGHBOUR, ts_settlement_get_id (town, TS_KIND_NEIGHBOUR, roads->len) });
  for (TS_EACH (TsNeighbour, neighbour, town->neighbours))
    take_road (neighbour, bearings);

  while (bearings->len > 0)
    {
      guint index = ts_random_below (&writer->random, bearings->len);

      add_neighbour (writer, g_array_index (bearings, guint, index));
      g_array_remove_index (bearings, index);
    }
}
