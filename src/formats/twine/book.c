#include "formats/twine/book.h"

#include <glib/gi18n.h>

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
  self->styles = g_ptr_array_new ();
  self->named = g_hash_table_new (g_str_hash, g_str_equal);
  self->memory = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
ts_book_free (TsBook *self)
{
  g_ptr_array_unref (self->passages);
  g_ptr_array_unref (self->styles);
  g_hash_table_unref (self->named);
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

gboolean
ts_passage_is_script (const TsPassage *self)
{
  return (ts_passage_has_tag (self, "script") || g_str_equal (self->name, "StoryInterface")) &&
         !g_regex_match_simple ("^(\\s|//[^\\n]*+|/\\*.*?\\*/)*+\\z", self->text, G_REGEX_DOTALL,
                                0);
}

gboolean
ts_book_is_at_least (const TsBook *self, guint major, guint minor)
{
  char *rest;
  guint64 first = g_ascii_strtoull (self->format_version ? self->format_version : "", &rest, 10);

  return first == 0 || first > major ||
         (first == major && g_ascii_strtoull (rest + (*rest == '.'), NULL, 10) >= minor);
}

const char *
ts_book_explain_depth (TsBook *self, int depth)
{
  return ts_book_printf (self, _ ("At most %d levels can stand inside one another."), depth);
}
