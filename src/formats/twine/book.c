#include "formats/twine/book.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/fields.h"

#define FUEL_FOR_ANY_FILE 30000000
#define FUEL_PER_BYTE 100

TsBook *
ts_book_new (TsConversion *conversion)
{
  TsBook *self = g_new0 (TsBook, 1);
  gsize length;

  ts_source_get_text (conversion->source, &length);
  self->conversion = conversion;
  self->fuel = FUEL_FOR_ANY_FILE + FUEL_PER_BYTE * (gint64) length;
  self->passages = g_ptr_array_new ();
  self->sets = g_ptr_array_new ();
  self->named = g_hash_table_new (g_str_hash, g_str_equal);
  self->widgets = g_hash_table_new (g_str_hash, g_str_equal);
  self->memory = g_ptr_array_new_with_free_func (g_free);
  self->reported = g_hash_table_new (NULL, NULL);
  return self;
}

void
ts_book_free (TsBook *self)
{
  g_ptr_array_unref (self->passages);
  g_ptr_array_unref (self->sets);
  g_hash_table_unref (self->named);
  g_hash_table_unref (self->widgets);
  g_hash_table_unref (self->reported);
  g_ptr_array_unref (self->memory);
  g_clear_pointer (&self->twee, ts_source_unref);
  g_free (self);
}

gboolean
ts_book_spend (TsBook *self, gsize amount)
{
  self->fuel -= (gint64) amount;
  return self->fuel > 0;
}

gpointer
ts_book_keep (TsBook *self, gpointer memory)
{
  ts_book_spend (self, 16);
  g_ptr_array_add (self->memory, memory);
  return memory;
}

const char *
ts_book_cut (TsBook *self, const char *start, const char *end)
{
  ts_book_spend (self, end - start);
  return ts_book_keep (self, g_strndup (start, end - start));
}

const char *
ts_book_printf (TsBook *self, const char *format, ...)
{
  va_list args;
  char *text;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  ts_book_spend (self, strlen (text));
  return ts_book_keep (self, text);
}

TsPassage *
ts_book_add (TsBook *self, const char *name, const char *tags, const char *text,
             TsPosition position)
{
  TsPassage *passage = g_hash_table_lookup (self->named, name);

  if (passage)
    ts_conversion_report_duplicate (self->conversion, name, position, passage->position);
  else
    {
      passage = ts_book_make (self, TsPassage);
      g_ptr_array_add (self->passages, passage);
      g_hash_table_insert (self->named, (gpointer) name, passage);
    }
  *passage = (TsPassage){ name, ts_book_printf (self, " %s ", tags), text, .position = position };
  return passage;
}

void
ts_book_add_code (TsBook *self, const char *tag, const char *text, TsPosition position)
{
  const char *base = g_str_equal (tag, "script") ? "Story JavaScript" : "Story Stylesheet";
  const char *name = base;

  if (!text || !*text)
    return;
  for (guint copy = 2; g_hash_table_contains (self->named, name); copy++)
    name = ts_book_printf (self, "%s %u", base, copy);
  ts_book_add (self, name, tag, text, position);
}

gboolean
ts_is_among (const char *word, const char *words)
{
  gsize length = strlen (word);

  if (length == 0 || strchr (word, ' '))
    return FALSE;
  for (const char *p = strstr (words, word); p; p = strstr (p + 1, word))
    if (p[-1] == ' ' && p[length] == ' ')
      return TRUE;
  return FALSE;
}

gboolean
ts_passage_has_tag (const TsPassage *self, const char *tag)
{
  return ts_is_among (tag, self->tags);
}

static char *
explain (TsLoss loss, const char *passage, const char *what)
{
  switch (loss)
    {
    case TS_LOSS_CONDITION:
      return g_strdup_printf (
          _ ("In “%s”, Talestead cannot work out %s. Its text and links are always shown, and its changes are left out."),
          passage, what);
    case TS_LOSS_TIMING:
      return g_strdup_printf (
          _ ("In “%s”, Talestead cannot run %s. What it holds happens once, as the passage is shown."),
          passage, what);
    case TS_LOSS_FRACTION:
      return g_strdup_printf (
          _ ("In “%s”, %s may give a fraction. Talestead keeps only the whole part."), passage,
          what);
    case TS_LOSS_INPUT:
      return g_strdup_printf (
          _ ("In “%s”, %s asks the player for a value. The one that it suggests is used."), passage,
          what);
    case TS_LOSS_UNDO:
      return g_strdup_printf (_ ("In “%s”, %s leads back, but does not undo changes to variables."),
                              passage, what);
    case TS_LOSS_MEDIA:
      return g_strdup_printf (
          _ ("In “%s”, %s was left out. A passage can have one picture, from the story’s own folder, and no sound or video."),
          passage, what);
    case TS_LOSS_PASSAGE:
      return g_strdup_printf (
          _ ("“%s” was left out: Talestead runs no scripts, and has no sidebar."), passage);
    case TS_LOSS_DROPPED:
      break;
    }
  return g_strdup_printf (_ ("In “%s”, %s was left out: Talestead cannot run it."), passage, what);
}

static TsPosition
locate (TsBook *self, const TsBit *bit)
{
  gsize length = 0;
  guintptr offset = (guintptr) bit->start - (guintptr) self->cuts;

  if (self->twee)
    ts_source_get_text (self->twee, &length);
  return offset < length ? ts_source_locate (self->twee, offset) : bit->passage->position;
}

const char *
ts_book_explain_depth (TsBook *self, int depth)
{
  return ts_book_printf (self, _ ("At most %d levels can stand inside one another."), depth);
}

void
ts_book_lose (TsBook *self, const TsBit *bit, TsLoss loss)
{
  const char *limit = g_steal_pointer (&self->limit);
  g_autofree char *written = NULL;
  g_autofree char *what = NULL;
  g_autofree char *passage = NULL;
  g_autofree char *message = NULL;

  if (bit->start && !g_hash_table_add (self->reported, (gpointer) bit->start))
    return;

  written = g_utf8_make_valid (bit->start ? bit->start : "", MIN (bit->end - bit->start, 400));
  what = ts_words_shorten (written, 60);
  passage = ts_quote (bit->passage->name);
  message = explain (loss, passage, what);
  ts_conversion_report (self->conversion, bit->passage->name, locate (self, bit),
                        loss == TS_LOSS_MEDIA ? TS_PROBLEM_MISSING_IMAGE : TS_PROBLEM_UNSUPPORTED,
                        limit ? ts_book_printf (self, "%s %s", message, limit) : message);
}
