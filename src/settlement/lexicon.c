#include "settlement/lexicon.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/words.h"

const char *const ts_line_mark_names[] = { "seen", "he",     "she",   "young",
                                           "old",  "walled", "often", NULL };
const char *const ts_tone_names[] = { "wry", "plain", "grim", NULL };

/* What the voices of the same files share, with their count of references. */
typedef struct
{
  TsLexiconFill fill;
  gpointer data;
  GDestroyNotify free_data;
  GMutex mutex;
  GPtrArray *voices; /* TsLexicon */
} Files;

struct _TsLexicon
{
  Files *files;
  TsTone tone;
  const char *culture;
  GArray *cultures;
  GHashTable *lists; /* name to GArray */
  GHashTable *marks; /* pattern to marks, with the tie in the second byte */
  GPtrArray *trades;
  GHashTable *trades_by_key;
};

static void
trade_free (TsTrade *trade)
{
  g_free (trade->key);
  g_free (trade->noun);
  g_strfreev (trade->roles);
  g_strfreev (trade->words);
  g_free (trade->essential);
  g_free (trade->serves);
  g_free (trade);
}

static void
phrase_clear (TsWordLine *phrase)
{
  g_free (phrase->text);
}

static void
culture_clear (TsCulture *culture)
{
  g_free (culture->about);
}

static void
voice_free (gpointer data)
{
  TsLexicon *self = data;

  g_hash_table_unref (self->lists);
  g_hash_table_unref (self->marks);
  g_hash_table_unref (self->trades_by_key);
  g_ptr_array_unref (self->trades);
  g_array_unref (self->cultures);
  g_free (self);
}

static void
files_clear (gpointer data)
{
  Files *files = data;

  if (files->free_data)
    files->free_data (files->data);
  g_ptr_array_unref (files->voices);
  g_mutex_clear (&files->mutex);
}

static TsLexicon *
add_voice (Files *files, TsTone tone, const char *culture)
{
  TsLexicon *self =
      TS_NEW (TsLexicon, files, tone, culture, TS_ARRAY_NEW (TsCulture, culture_clear));

  self->lists =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  self->marks = g_hash_table_new (NULL, NULL);
  self->trades = g_ptr_array_new_with_free_func ((GDestroyNotify) trade_free);
  self->trades_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  ts_lexicon_open_culture (self, TS_DEFAULT_CULTURE);
  if (files->fill)
    files->fill (self, files->data);
  g_ptr_array_add (files->voices, self);
  return self;
}

TsLexicon *
ts_lexicon_new (TsLexiconFill fill, gpointer data, GDestroyNotify free_data)
{
  Files *files = g_atomic_rc_box_new (Files);

  *files = (Files){ fill, data, free_data, .voices = g_ptr_array_new_with_free_func (voice_free) };
  g_mutex_init (&files->mutex);
  return add_voice (files, TS_TONE_WRY, g_intern_static_string (TS_DEFAULT_CULTURE));
}

TsLexicon *
ts_lexicon_ref (TsLexicon *self)
{
  g_atomic_rc_box_acquire (self->files);
  return self;
}

void
ts_lexicon_unref (TsLexicon *self)
{
  g_atomic_rc_box_release_full (self->files, files_clear);
}

TsLexicon *
ts_lexicon_get_voice (TsLexicon *self, TsTone tone, const char *culture)
{
  const TsCulture *known = culture ? ts_lexicon_find_culture (self, culture) : NULL;
  const char *key = known ? known->key : g_array_index (self->cultures, TsCulture, 0).key;
  TsLexicon *voice = NULL;

  g_mutex_lock (&self->files->mutex);
  for (TS_EACH_POINTER (TsLexicon, other, self->files->voices))
    if (other->tone == tone && other->culture == key)
      voice = other;
  if (!voice)
    voice = add_voice (self->files, tone, key);
  g_mutex_unlock (&self->files->mutex);
  return voice;
}

gboolean
ts_lexicon_has_same_files (const TsLexicon *self, const TsLexicon *other)
{
  return self->files == other->files;
}

TsTone
ts_lexicon_get_tone (const TsLexicon *self)
{
  return self->tone;
}

const char *
ts_tone_get_label (TsTone tone)
{
  static const char *const labels[TS_N_TONES] = { NC_ ("tone", "Wry"), NC_ ("tone", "Plain"),
                                                  NC_ ("tone", "Grim") };

  return g_dpgettext2 (NULL, "tone", labels[tone]);
}

const char *
ts_lexicon_get_culture (const TsLexicon *self)
{
  return self->culture;
}

const GArray *
ts_lexicon_get_cultures (const TsLexicon *self)
{
  return self->cultures;
}

const TsCulture *
ts_lexicon_find_culture (const TsLexicon *self, const char *name)
{
  for (TS_EACH (const TsCulture, culture, self->cultures))
    if (ts_words_equal_caseless (culture->key, name))
      return culture;
  return NULL;
}

TsCulture *
ts_lexicon_open_culture (TsLexicon *self, const char *name)
{
  g_autofree char *key = g_utf8_strdown (name, -1);

  if (!ts_lexicon_find_culture (self, name))
    TS_APPEND (self->cultures, TsCulture, g_intern_string (key));
  return (TsCulture *) ts_lexicon_find_culture (self, name);
}

GArray *
ts_lexicon_open_list (TsLexicon *self, const char *name)
{
  GArray *list = g_hash_table_lookup (self->lists, name);

  if (!list)
    {
      list = TS_ARRAY_NEW (TsWordLine, phrase_clear);
      g_hash_table_insert (self->lists, g_strdup (name), list);
    }
  return list;
}

void
ts_lexicon_note_marks (TsLexicon *self, const TsWordLine *line)
{
  if (line->marks || line->tie)
    g_hash_table_insert (self->marks, GUINT_TO_POINTER (line->pattern),
                         GUINT_TO_POINTER (line->marks | line->tie << 8));
}

TsWordLine
ts_lexicon_find_marks (const TsLexicon *self, guint32 pattern)
{
  guint both = GPOINTER_TO_UINT (g_hash_table_lookup (self->marks, GUINT_TO_POINTER (pattern)));

  return (TsWordLine){ .marks = both & 0xff, .tie = both >> 8 };
}

TsTrade *
ts_lexicon_open_trade (TsLexicon *self, const char *key)
{
  TsTrade *trade = g_hash_table_lookup (self->trades_by_key, key);

  if (!trade)
    {
      trade = g_new0 (TsTrade, 1);
      trade->key = g_strdup (key);
      trade->noun = g_strdup (key);
      trade->roles = g_new0 (char *, 1);
      trade->words = g_new0 (char *, 2);
      trade->words[0] = ts_lexicon_simplify (key);
      g_ptr_array_add (self->trades, trade);
      g_hash_table_insert (self->trades_by_key, trade->key, trade);
    }
  return trade;
}

const GArray *
ts_lexicon_get_list (const TsLexicon *self, const char *name)
{
  return g_hash_table_lookup (self->lists, name);
}

const GPtrArray *
ts_lexicon_get_trades (const TsLexicon *self)
{
  return self->trades;
}

const TsTrade *
ts_lexicon_get_trade (const TsLexicon *self, const char *key)
{
  return g_hash_table_lookup (self->trades_by_key, key);
}

static gboolean
ends_in (const GString *text, const char *suffix)
{
  gsize length = strlen (suffix);

  return text->len >= length && memcmp (text->str + text->len - length, suffix, length) == 0;
}

/* The "s" of "Smith’s" comes as a word of its own, and goes the same way. */
static void
end_word (GString *text)
{
  if (ends_in (text, "ies"))
    g_string_append_c (g_string_truncate (text, text->len - 3), 'y');
  else if (ends_in (text, "ches") || ends_in (text, "shes") || ends_in (text, "sses") ||
           ends_in (text, "xes"))
    g_string_truncate (text, text->len - 2);
  else if (ends_in (text, "s") && !ends_in (text, "ss"))
    g_string_truncate (text, text->len - 1);
  if (!ends_in (text, " "))
    g_string_append_c (text, ' ');
}

char *
ts_lexicon_simplify (const char *text)
{
  GString *simple = g_string_new (" ");

  for (const char *p = text; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isalnum (c))
        g_string_append_unichar (simple, g_unichar_tolower (c));
      else
        end_word (simple);
    }
  end_word (simple);
  return g_string_free (simple, FALSE);
}

const TsTrade *
ts_lexicon_guess_building (const TsLexicon *self, const char *entry)
{
  g_autofree char *simple = ts_lexicon_simplify (entry);
  const TsTrade *best = NULL, *ruin = ts_lexicon_get_trade (self, TS_RUIN_TRADE);
  const char *best_at = simple;
  gsize best_length = 2;
  gboolean is_initial[G_MAXUINT8 + 1] = { FALSE };

  /* Which spares most words a search. */
  for (const char *p = simple; (p = strchr (p, ' ')); p++)
    is_initial[(guint8) p[1]] = TRUE;
  for (TS_EACH_POINTER (const TsTrade, trade, self->trades))
    for (char **word = trade->words; *word && trade != ruin; word++)
      {
        const char *at = is_initial[(guint8) (*word)[1]] ? strstr (simple, *word) : NULL;
        gsize length = at ? strlen (*word) : 0;

        /* On a tie the later trade wins, so that a user's own beats a built-in one. */
        if (length > best_length || (length == best_length && at >= best_at))
          {
            best = trade;
            best_at = at;
            best_length = length;
          }
      }
  return best;
}

const TsTrade *
ts_lexicon_guess_trade (const TsLexicon *self, const char *entry)
{
  const TsTrade *building = ts_lexicon_guess_building (self, entry);
  const TsTrade *ruin = ts_lexicon_get_trade (self, TS_RUIN_TRADE);
  g_autofree char *simple = ts_lexicon_simplify (entry);

  /* "The Burnt Bun" is only a name. */
  if (!ruin || (!building && g_str_has_prefix (entry, "The ")))
    return building;
  for (char **word = ruin->words; *word; word++)
    if (strstr (simple, *word))
      return ruin;
  return building;
}
