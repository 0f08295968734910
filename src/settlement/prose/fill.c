#include "settlement/prose/fill.h"

#include "settlement/map/map-names.h"
#include "settlement/people/casting.h"
#include "settlement/people/homes.h"
#include "settlement/people/ties.h"
#include "settlement/place.h"

gboolean
ts_place_is_known_before (const TsPlace *self, gconstpointer other)
{
  const TsPlace *later = other;

  return !self->is_secret && self->year < later->year;
}

gboolean
ts_prose_write_for_trade (TsWriter *writer, const char *list, guint percent,
                          const TsSetting *setting, TsText *text)
{
  const char *trade = !setting->place          ? NULL
                      : *setting->place->trade ? setting->place->trade
                                               : "sober";
  TsSetting fresh = *setting;

  fresh.may_repeat = FALSE;
  if (trade && (ts_place_is_sober (setting->place) || ts_writer_chance (writer, percent)) &&
      ts_writer_write (writer, trade, list, &fresh, text))
    return TRUE;
  if (ts_writer_write (writer, NULL, list, &fresh, text) ||
      (trade && ts_writer_write (writer, trade, list, &fresh, text)))
    return TRUE;
  return setting->may_repeat && (ts_writer_write (writer, NULL, list, setting, text) ||
                                 (trade && ts_writer_write (writer, trade, list, setting, text)));
}

static void
name_people (TsWriter *writer)
{
  ts_cast_fill_posts (writer->town);
  for (TS_EACH (TsPerson, person, writer->town->people))
    {
      ts_prose_name_person (writer, person);
      ts_prose_give_role (writer, person);
    }
}

/* Last, so that people agree with the hooks and the history. */
static void
fill_society (TsWriter *writer)
{
  TsSettlement *town = writer->town;

  for (TS_EACH (TsPlace, place, town->places))
    ts_prose_stock_place (writer, place);
  ts_ties_follow_texts (writer);
  ts_prose_tell_factions (writer);
  ts_cast_fill_factions (writer);
  for (TS_EACH (TsPerson, person, town->people))
    {
      if (ts_text_is_blank (&person->look) && ts_text_is_blank (&person->wants))
        ts_ties_acquaint (writer, person);
      ts_prose_tell_person (writer, person);
    }
  ts_ties_tell (writer);
  ts_prose_spread_rumours (writer);
  for (TS_EACH (TsNeighbour, neighbour, town->neighbours))
    if (ts_text_is_blank (&neighbour->name))
      ts_prose_name_town (writer, &neighbour->name, neighbour->size);
  if (town->plan && town->folk)
    ts_map_names_fill (writer);
  ts_settlement_house_people (town);
}

void
ts_prose_fill_with (TsWriter *writer)
{
  TsSettlement *town = writer->town;

  if (ts_text_is_blank (&town->name))
    ts_prose_name_town (writer, &town->name, town->size);
  name_people (writer);
  for (TS_EACH (TsPlace, place, town->places))
    ts_prose_name_place (writer, place);
  for (TS_EACH (TsPlace, place, town->places))
    ts_prose_tell_place (writer, place);

  for (guint i = 0; i < town->history->len;)
    {
      TsEvent *event = ts_settlement_get_event (town, i);

      if (ts_text_is_blank (&event->text) && !ts_prose_tell_event (writer, event))
        g_array_remove_index (town->history, i);
      else
        i++;
    }
  fill_society (writer);
}

void
ts_prose_fill (TsSettlement *town, const TsSettlement *before, const char *stream)
{
  g_auto (TsWriter) writer = { 0 };

  ts_writer_init (&writer, town, before, ts_random_stream (town->seed, stream));
  ts_prose_fill_with (&writer);
}

void
ts_prose_fill_new_parts (TsSettlement *town)
{
  g_auto (TsWriter) writer = { 0 };

  ts_writer_init (&writer, town, NULL, ts_random_stream (town->seed, "words/new parts"));
  name_people (&writer);
  fill_society (&writer);
}

void
ts_prose_refill (TsSettlement *town, const TsSettlement *before)
{
  g_autofree char *stream = g_strdup_printf ("words/change %u", ++town->n_changes);

  ts_prose_fill (town, before, stream);
}
