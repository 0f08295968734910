#include "app/editor/speller.h"

#include "story/edit/highlight.h"
#include "story/edit/word-list.h"

#define CURLY "’"

/* What follows a tag and is no longer than this is an ending, as in "coin{if n > 1}s{end}". */
#define MAX_ENDING_CHARS 3

struct _TsSpeller
{
  GObject parent_instance;

  TsEditorState *state; /* which owns it */
  TsStory *story;       /* the version that the rest are of */
  TsDictionary *dictionary;
  GHashTable *words; /* folded */
};

G_DEFINE_FINAL_TYPE (TsSpeller, ts_speller, G_TYPE_OBJECT)

TsSpeller *
ts_speller_get (TsEditorState *state)
{
  TsSpeller *self = g_object_get_data (G_OBJECT (state), "speller");

  if (self)
    return self;

  self = g_object_new (TS_TYPE_SPELLER, NULL);
  self->state = state;
  g_object_set_data_full (G_OBJECT (state), "speller", self, g_object_unref);
  return self;
}

char *
ts_speller_dup_default_language (void)
{
  const char *name = g_get_language_names ()[0];
  gsize length = strcspn (name, ".@");

  if (length < 2 || g_str_equal (name, "POSIX"))
    return g_strdup ("en-US");
  return g_strdelimit (g_strndup (name, length), "_", '-');
}

static char *
replace (const char *text, const char *old, const char *new)
{
  GString *copy = g_string_new (text);

  g_string_replace (copy, old, new, 0);
  return g_string_free (copy, FALSE);
}

/* One of the story's words counts in any letter case, and as an owner. */
static char *
fold (const char *word)
{
  g_autofree char *straight = replace (word, CURLY, "'");
  char *folded = g_utf8_casefold (straight, -1);

  if (g_str_has_suffix (folded, "'s"))
    folded[strlen (folded) - 2] = '\0';
  return folded;
}

static void
on_loaded (TsSpeller *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
follow_story (TsSpeller *self)
{
  TsStory *story = ts_editor_state_get_story (self->state);
  g_autofree char *named = NULL, *usual = NULL;
  g_auto (GStrv) words = NULL;

  if (story == self->story)
    return;

  g_clear_pointer (&self->story, ts_story_unref);
  self->story = ts_story_ref (story);
  words = ts_edit_list_words (story);
  g_hash_table_remove_all (self->words);
  for (char **word = words; *word; word++)
    g_hash_table_add (self->words, fold (*word));

  named = ts_editor_state_read (self->state, TS_OF_STORY, "language");
  usual = ts_speller_dup_default_language ();
  if (self->dictionary)
    g_signal_handlers_disconnect_by_data (self->dictionary, self);
  self->dictionary = ts_dictionary_get (*named ? named : usual);
  g_signal_connect_swapped (self->dictionary, "loaded", G_CALLBACK (on_loaded), self);
}

TsDictionary *
ts_speller_get_dictionary (TsSpeller *self)
{
  follow_story (self);
  return self->dictionary;
}

/* Scripts that have no spaces between their words are left out. */
static gboolean
is_letter (const char *text, const guint16 *highlights, const char *p)
{
  gunichar c = highlights[p - text] & TS_HIGHLIGHT_PROSE ? g_utf8_get_char (p) : 0;

  return (g_unichar_isalnum (c) || g_unichar_ismark (c) || c == 0x200c) &&
         (!g_unichar_iswide (c) || g_unichar_get_script (c) == G_UNICODE_SCRIPT_HANGUL);
}

/* Returns its end. A word goes on through apostrophes, and through the stars of emphasis. */
static const char *
read_word (const char *text, const guint16 *highlights, const char *p, GString *word)
{
  for (g_string_truncate (word, 0);;)
    {
      const char *next;
      gboolean is_apostrophe;

      for (; is_letter (text, highlights, p); p = g_utf8_next_char (p))
        g_string_append_unichar (word, g_utf8_get_char (p));

      is_apostrophe = *p == '\'' || g_str_has_prefix (p, CURLY);
      for (next = is_apostrophe ? g_utf8_next_char (p) : p;
           highlights[next - text] & TS_HIGHLIGHT_STARS;)
        next++;
      if (!is_letter (text, highlights, next))
        return p;

      g_string_append (word, is_apostrophe ? "'" : "");
      p = next;
    }
}

static gboolean
is_misspelt (TsSpeller *self, const char *word, gboolean follows_tag)
{
  glong length = g_utf8_strlen (word, -1);
  g_autofree char *folded = NULL;

  if (length < 2 || strpbrk (word, "0123456789") ||
      (follows_tag && length <= MAX_ENDING_CHARS && g_unichar_islower (g_utf8_get_char (word))) ||
      !ts_dictionary_refuses (self->dictionary, word))
    return FALSE;

  folded = fold (word);
  return !g_hash_table_contains (self->words, folded);
}

void
ts_speller_check (TsSpeller *self, const char *text, guint16 *highlights)
{
  g_autoptr (GString) word = g_string_new (NULL);
  gboolean follows_tag = FALSE;

  follow_story (self);
  for (const char *p = text, *end; *p; p = end)
    {
      gboolean is_word = is_letter (text, highlights, p);

      end = is_word ? read_word (text, highlights, p, word) : g_utf8_next_char (p);
      if (is_word && is_misspelt (self, word->str, follows_tag))
        ts_highlight_add (highlights, p - text, end - text, TS_HIGHLIGHT_MISSPELT);
      if (*p != '\'' && !g_str_has_prefix (p, CURLY))
        follows_tag = *p == '}' && highlights[p - text] & TS_HIGHLIGHT_KEYWORD;
    }
}

GStrv
ts_speller_suggest (TsSpeller *self, const char *word)
{
  g_autofree char *straight = replace (word, CURLY, "'");
  GStrv words = ts_dictionary_suggest (ts_speller_get_dictionary (self), straight);

  for (char **each = words; *each && strstr (word, CURLY); each++)
    {
      g_autofree char *old = *each;

      *each = replace (old, "'", CURLY);
    }
  return words;
}

static void
ts_speller_finalize (GObject *object)
{
  TsSpeller *self = TS_SPELLER (object);

  if (self->dictionary)
    g_signal_handlers_disconnect_by_data (self->dictionary, self);
  g_clear_pointer (&self->story, ts_story_unref);
  g_hash_table_unref (self->words);
  G_OBJECT_CLASS (ts_speller_parent_class)->finalize (object);
}

static void
ts_speller_class_init (TsSpellerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_speller_finalize;
  ts_signal_new (klass, "changed", 0);
}

static void
ts_speller_init (TsSpeller *self)
{
  self->words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
