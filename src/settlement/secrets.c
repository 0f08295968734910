#include "settlement/secrets.h"

#include <string.h>

#include "base/words.h"
#include "settlement/english.h"
#include "settlement/mentions.h"

struct _TsSecrets
{
  const TsSettlement *town;
  GHashTable *words;  /* the telling words of secret names, folded */
  GPtrArray *phrases; /* those that may stand inside other words, and each name whole */
};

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
add_name (TsSecrets *self, TsThing thing)
{
  g_autofree char *name = ts_settlement_dup_name (self->town, thing);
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
has_secret_word (const TsSecrets *self, const char *start, const char *end, gboolean is_whole)
{
  g_autofree char *text = g_strndup (start, end - start);
  g_autofree char *folded = fold (text);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  for (GStrv word = words; *word && !is_whole; word++)
    if (g_hash_table_contains (self->words, *word))
      return TRUE;
  for (TS_EACH_POINTER (const char, phrase, self->phrases))
    if (strstr (folded, phrase))
      return TRUE;
  return FALSE;
}

/* "The Thieves' Guild" gives it away as well as its name would, unless all know of another. */
static void
add_entry (TsSecrets *self, const TsPlace *place)
{
  g_autofree char *headword = ts_english_get_headword (place->entry);
  g_autofree char *folded = fold (headword);

  for (TS_EACH (const TsPlace, other, self->town->places))
    if (!other->is_secret && g_str_equal (other->entry, place->entry))
      return;
  if (folded[1])
    g_ptr_array_add (self->phrases, g_steal_pointer (&folded));
}

TsSecrets *
ts_secrets_new (const TsSettlement *town)
{
  TsSecrets *self =
      TS_NEW (TsSecrets, town, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
              g_ptr_array_new_with_free_func (g_free));

  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    if (ts_part_is_name (at.part) && ts_settlement_is_secret (town, at.thing))
      add_name (self, at.thing);
  for (TS_EACH (const TsPlace, place, town->places))
    if (place->is_secret)
      add_entry (self, place);
  return self;
}

void
ts_secrets_free (TsSecrets *self)
{
  g_hash_table_unref (self->words);
  g_ptr_array_unref (self->phrases);
  g_free (self);
}

static gboolean gives_away (const TsSecrets *self, const TsText *text, gboolean is_name);

/* A mill that is no secret may be named for a miller who is. */
static gboolean
is_telling_mention (const TsSecrets *self, const TsMention *mention, gboolean is_in_name)
{
  TsThing thing = ts_mention_get_thing (mention);
  const TsText *name =
      thing.kind && !is_in_name
          ? ts_settlement_find_text (self->town, ts_kind_get_name_part (thing.kind), thing.id)
          : NULL;

  return ts_settlement_is_secret (self->town, thing) || (name && gives_away (self, name, TRUE));
}

static gboolean
gives_away (const TsSecrets *self, const TsText *text, gboolean is_name)
{
  const char *done = text->source;

  for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
    if (is_telling_mention (self, &mention, is_name) ||
        (text->is_edited && has_secret_word (self, done, mention.start, is_name)))
      return TRUE;
  return done && text->is_edited && has_secret_word (self, done, strchr (done, '\0'), is_name);
}

gboolean
ts_secrets_are_in_text (const TsSecrets *self, const TsText *text)
{
  return gives_away (self, text, FALSE);
}

gboolean
ts_secrets_are_in_name (const TsSecrets *self, const TsText *name)
{
  return gives_away (self, name, TRUE);
}
