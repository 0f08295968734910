#include "settlement/forgetting.h"

#include "settlement/mentions.h"

static gboolean
is_of (const TsMention *mention, guint id)
{
  return mention->id == id && ts_mention_is_of_place (mention);
}

static void
redirect_mentions (TsText *text, const TsPlace *place, const TsPlace *heir)
{
  g_autoptr (GString) source = g_string_new (NULL);
  const char *done = text->source;

  for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
    {
      TsMention moved = mention;

      g_string_append_len (source, done, mention.start - done);
      moved.id = is_of (&mention, place->id) ? heir->id : mention.id;
      ts_mention_append_source (&moved, source);
    }
  ts_text_set_source (text, g_string_append (source, done)->str);
}

static const TsPlace *
find_heir (const TsSettlement *town, const TsPlace *gone, const TsPlace *holder)
{
  guint n_places = town->places->len;

  for (guint i = 0; i < n_places; i++)
    {
      const TsPlace *place = ts_settlement_get_place (town, (holder->id + gone->id + i) % n_places);

      if (place != gone && place != holder)
        return place;
    }
  return NULL;
}

static void
forget_in (TsText *text, const TsPlace *holder, const TsSettlement *town, const TsPlace *gone,
           TsForgetting how)
{
  gboolean is_loose = holder && text->is_loose;

  if (!ts_mentions_include (text->source, gone->id))
    return;

  if (text->is_edited || (holder && holder->is_locked))
    ts_text_spell_out (text, town, is_of, gone->id);
  else if (is_loose && how == TS_FORGET_REPLACED)
    return;
  else if (is_loose && find_heir (town, gone, holder))
    redirect_mentions (text, gone, find_heir (town, gone, holder));
  else
    ts_text_clear (text);
}

void
ts_settlement_forget (TsSettlement *self, guint id, TsForgetting how)
{
  const TsPlace *gone = ts_settlement_find_place (self, id);

  forget_in (&self->notes, NULL, self, gone, how);
  for (TS_EACH (TsPlace, place, self->places))
    for (guint j = 0; j < TS_N_PLACE_TEXTS && place != gone; j++)
      forget_in (&place->texts[j], place, self, gone, how);

  for (guint i = self->history->len; i-- > 0;)
    {
      TsEvent *event = ts_settlement_get_event (self, i);
      gboolean is_about_it = event->place == id;

      forget_in (&event->text, NULL, self, gone, how);
      if (is_about_it)
        event->place = 0;
      if (is_about_it && !event->text.is_edited)
        g_array_remove_index (self->history, i);
    }
}
