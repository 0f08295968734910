#include "settlement/prose/fill.h"

gboolean
ts_text_is_blank (const TsText *text)
{
  return !text->source && !text->is_edited;
}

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
  const char *trade = setting->place && *setting->place->trade ? setting->place->trade : NULL;
  TsSetting fresh = *setting;

  fresh.may_repeat = FALSE;
  if (trade && ts_writer_chance (writer, percent) &&
      ts_writer_write (writer, trade, list, &fresh, text))
    return TRUE;
  if (ts_writer_write (writer, NULL, list, &fresh, text) ||
      (trade && ts_writer_write (writer, trade, list, &fresh, text)))
    return TRUE;
  return setting->may_repeat && (ts_writer_write (writer, NULL, list, setting, text) ||
                                 (trade && ts_writer_write (writer, trade, list, setting, text)));
}

void
ts_prose_fill (TsSettlement *town, const TsSettlement *before, const char *stream)
{
  g_auto (TsWriter) writer = { 0 };

  ts_writer_init (&writer, town, before, ts_random_stream (town->seed, stream));
  if (ts_text_is_blank (&town->name))
    ts_prose_name_town (&writer);
  for (guint i = 0; i < town->places->len; i++)
    ts_prose_name_place (&writer, ts_settlement_get_place (town, i));
  for (guint i = 0; i < town->places->len; i++)
    ts_prose_tell_place (&writer, ts_settlement_get_place (town, i));

  for (guint i = 0; i < town->history->len;)
    {
      TsEvent *event = ts_settlement_get_event (town, i);

      if (ts_text_is_blank (&event->text) && !ts_prose_tell_event (&writer, event))
        g_array_remove_index (town->history, i);
      else
        i++;
    }
}

void
ts_prose_refill (TsSettlement *town, const TsSettlement *before)
{
  g_autofree char *stream = g_strdup_printf ("words/change %u", ++town->n_changes);

  ts_prose_fill (town, before, stream);
}
