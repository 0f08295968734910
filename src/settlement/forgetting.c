#include "settlement/forgetting.h"

#include <string.h>

#include "settlement/english.h"
#include "settlement/mentions.h"

static void
append_blurred (GString *source, const TsMention *mention, const TsSettlement *town,
                const TsPlace *place)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (mention->kind >= TS_MENTION_TRADE)
    ts_mention_append_text (mention, town, text);
  else if (mention->kind >= TS_MENTION_OWNER)
    g_string_append (text, "someone");
  else
    g_string_append_printf (
        text, "%sformer %s%s", mention->kind == TS_MENTION_BARE ? "" : "a ", place->noun,
        mention->kind == TS_MENTION_POSSESSIVE ? ts_english_get_possessive (place->noun) : "");
  if (mention->is_capital || ts_english_ends_sentence (source->str, source->len))
    ts_english_capitalise (text, 0);
  ts_mentions_append_plain (source, text->str, -1);
}

/* Has the text speak of the heir instead or, without one, of "a former mill". */
static void
replace_mentions (TsText *text, const TsSettlement *town, const TsPlace *place, const TsPlace *heir)
{
  g_autoptr (GString) source = g_string_new (NULL);
  const char *done = text->source;

  for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
    {
      TsMention moved = mention;

      g_string_append_len (source, done, mention.start - done);
      if (mention.id == place->id && ts_mention_is_of_place (&mention))
        {
          if (!heir)
            {
              append_blurred (source, &mention, town, place);
              continue;
            }
          moved.id = heir->id;
        }
      ts_mention_append_source (&moved, source);
    }
  ts_text_set_source (text, g_string_append (source, done)->str);
}

static const char *
find_sentence_end (const char *p)
{
  for (; *p && *p != '\n'; p++)
    {
      if (g_str_has_prefix (p, "。"))
        return p + strlen ("。");
      if (strchr (".!?", *p) && p[1] == ' ')
        return p + 2;
    }
  return p + (*p == '\n');
}

static void
drop_sentences (TsText *text, guint id)
{
  g_autoptr (GString) kept = g_string_new (NULL);

  for (const char *p = text->source; *p;)
    {
      const char *end = find_sentence_end (p);
      g_autofree char *sentence = g_strndup (p, end - p);

      if (!ts_mentions_include (sentence, id))
        g_string_append (kept, sentence);
      p = end;
    }
  ts_text_set_source (text, g_strstrip (kept->str));
}

/* The sentences of a generated text lean on each other, so they go together. */
static void
hide (TsText *text, guint id)
{
  TsMention site;

  if (text->is_edited)
    drop_sentences (text, id);
  else
    ts_text_set_source (text, ts_mentions_find_site (text->source, &site) ? site.start : NULL);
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
  if (!ts_mentions_include (text->source, gone->id))
    return;

  if (how == TS_FORGET_HIDDEN)
    hide (text, gone->id);
  else if (holder && text->is_loose && how == TS_FORGET_REPLACED)
    return;
  else if (holder && text->is_loose)
    replace_mentions (text, town, gone, find_heir (town, gone, holder));
  else if (text->is_edited || (holder && holder->is_locked))
    replace_mentions (text, town, gone, NULL);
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
      if (how == TS_FORGET_HIDDEN ? is_about_it || !event->text.source
                                  : is_about_it && !event->text.is_edited)
        g_array_remove_index (self->history, i);
    }
}
