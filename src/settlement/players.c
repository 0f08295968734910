#include "settlement/players.h"

#include <string.h>

#include "base/words.h"
#include "settlement/english.h"
#include "settlement/linking.h"
#include "settlement/mentions.h"

typedef struct
{
  const TsSettlement *town;
  GHashTable *words;  /* the telling words of secret names, folded */
  GPtrArray *phrases; /* those that may stand inside other words, and each name whole */
} Secrets;

/* In small letters without accents, with one space round each word. */
static char *
fold (const char *text)
{
  g_autofree char *bare = ts_words_unaccent (text);
  GString *folded = g_string_new (" ");

  for (const char *p = bare; *p; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)))
      g_string_append_unichar (folded, g_utf8_get_char (p));
    else if (!g_str_has_suffix (folded->str, " "))
      g_string_append_c (folded, ' ');
  if (!g_str_has_suffix (folded->str, " "))
    g_string_append_c (folded, ' ');
  return g_string_free (folded, FALSE);
}

static gboolean
is_telling (const char *word, const char *town)
{
  g_autofree char *spaced = g_strconcat (" ", word, " ", NULL);

  return strlen (word) > 1 && !ts_english_has_title (spaced + 1) && !strstr (town, spaced) &&
         !strstr (" an and at by for in of on to ", spaced);
}

static void
add_name (Secrets *self, TsPart part, guint id)
{
  g_autofree char *name = ts_settlement_dup_text (self->town, part, id);
  g_autofree char *town_name = ts_settlement_dup_text (self->town, TS_PART_TOWN_NAME, 0);
  g_autofree char *folded = fold (name), *town = fold (town_name);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  if (folded[1])
    g_ptr_array_add (self->phrases, g_strdup (folded));
  for (GStrv word = words; *word; word++)
    if (g_unichar_iswide (g_utf8_get_char (*word)))
      g_ptr_array_add (self->phrases, g_strdup (*word));
    else if (is_telling (*word, town))
      {
        g_hash_table_add (self->words, g_strdup (*word));
        g_hash_table_add (self->words, g_strconcat (*word, "s", NULL));
      }
}

static gboolean
has_secret_word (const Secrets *self, const char *start, const char *end)
{
  g_autofree char *text = g_strndup (start, end - start);
  g_autofree char *folded = fold (text);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  for (GStrv word = words; *word; word++)
    if (g_hash_table_contains (self->words, *word))
      return TRUE;
  for (TS_EACH_POINTER (const char, phrase, self->phrases))
    if (strstr (folded, phrase))
      return TRUE;
  return FALSE;
}

/* A rolled text names things only by mentions. A typed one may use any part of a name. */
static gboolean
gives_away (const Secrets *self, const TsText *text)
{
  const char *done = text->source;

  for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
    {
      const TsPlace *place = ts_settlement_find_place (self->town, mention.id);

      if ((ts_mention_is_of_place (&mention) && place && place->is_secret) ||
          (text->is_edited && has_secret_word (self, done, mention.start)))
        return TRUE;
    }
  return done && text->is_edited && has_secret_word (self, done, strchr (done, '\0'));
}

/* The sentences of a text lean on each other, so they go together, but for where a place stands. */
static void
censor (const Secrets *self, TsText *text)
{
  TsMention site;

  if (gives_away (self, text))
    ts_text_set_source (text, ts_mentions_find_site (text->source, &site) ? site.start : NULL);
}

TsSettlement *
ts_settlement_for_players (const TsSettlement *self)
{
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_with_free_func (g_free);
  Secrets secrets = { self, words, phrases };
  TsSettlement *copy = ts_settlement_copy (self);

  for (TS_EACH (const TsPlace, place, self->places))
    for (TsPart part = TS_PART_NAME; part <= TS_PART_OWNER && place->is_secret; part++)
      add_name (&secrets, part, place->id);

  ts_settlement_link (copy);
  ts_text_clear (&copy->notes);
  for (guint i = copy->places->len; i-- > 0;)
    {
      TsPlace *place = ts_settlement_get_place (copy, i);

      ts_text_clear (&place->texts[TS_PART_HOOK]);
      ts_text_clear (&place->texts[TS_PART_NOTES]);
      for (TsPart part = TS_PART_ROLE; part < TS_PART_HOOK; part++)
        censor (&secrets, &place->texts[part]);
      if (place->is_secret)
        g_array_remove_index (copy->places, i);
    }
  for (guint i = copy->history->len; i-- > 0;)
    {
      const TsEvent *event = ts_settlement_get_event (copy, i);
      const TsPlace *place = ts_settlement_find_place (self, event->place);

      if (!event->text.source || (place && place->is_secret) || gives_away (&secrets, &event->text))
        g_array_remove_index (copy->history, i);
    }
  return copy;
}
