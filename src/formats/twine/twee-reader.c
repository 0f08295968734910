/* Splits Twee into passages. */
#include <glib/gi18n.h>

#include "formats/twine/book.h"
#include "story/fields.h"

const char *
ts_twee_find_header (const char *text, gsize length)
{
  for (const char *p = text; (p = memmem (p, text + length - p, "::", 2)); p++)
    if (p == text || p[-1] == '\n' || p[-1] == '\r')
      return p;
  return NULL;
}

/* Up to the first of stops that has no backslash, without the bare spaces round it. */
static const char *
read_escaped (TsBook *book, const char **at, const char *stops)
{
  GString *text = g_string_new (NULL);
  const char *p = *at + strspn (*at, " \t");
  gsize length = 0;

  for (; *p && !strchr (stops, *p); p++)
    {
      gboolean escaped = *p == '\\' && p[1];

      p += escaped;
      g_string_append_c (text, *p);
      if (escaped || !g_ascii_isspace (*p))
        length = text->len;
    }
  *at = p;
  return ts_book_keep (book, g_string_free (g_string_truncate (text, length), FALSE));
}

/* NULL unless the source is a JSON object. */
static GArray *
scan_object (TsSource *source)
{
  g_autoptr (GArray) spans = ts_json_scan (source, 1, NULL);

  return spans && ts_json_root (spans)->kind == TS_JSON_OBJECT ? g_steal_pointer (&spans) : NULL;
}

static void
read_metadata (TsBook *book, TsPassage *passage, const char *json)
{
  g_autoptr (TsSource) source = ts_source_new_from_string ("", json);
  g_autoptr (GArray) spans = scan_object (source);

  if (!spans)
    {
      ts_conversion_report (
          book->conversion, passage->name, passage->position, TS_PROBLEM_BAD_VALUE,
          ts_book_printf (
              book,
              _ ("What follows the name “%s” is ignored, since it is not JSON. If it is part of the name, put a backslash before each brace."),
              (char *) ts_book_keep (book, ts_quote (passage->name))));
      return;
    }
  passage->title = ts_book_read_member (book, source, ts_json_root (spans), "title");
  passage->outcome = ts_book_read_member (book, source, ts_json_root (spans), "outcome");
  if (passage->outcome && !ts_is_among (passage->outcome, " win lose "))
    passage->outcome = NULL;
}

static void
read_story_data (TsBook *book, const TsPassage *passage)
{
  g_autoptr (TsSource) source = ts_source_new_from_string ("", passage->text);
  g_autoptr (GArray) spans = scan_object (source);

  if (spans)
    ts_book_read_story_data (book, source, ts_json_root (spans));
  else
    ts_conversion_report (
        book->conversion, NULL, passage->position, TS_PROBLEM_BAD_VALUE,
        _ ("StoryData is ignored, since it is not a JSON object, so the story’s start and format are guessed. Look for a missing comma, quotation mark or brace."));
}

static void
read_passage (TsBook *book, char *header)
{
  TsPosition position = ts_source_locate (book->twee, header - book->cuts);
  char *text = header + strcspn (header, "\n");
  const char *p = header + 2;
  const char *tags = "";
  const char *name;
  TsPassage *passage;

  if (*text)
    *text++ = '\0';

  name = read_escaped (book, &p, "[{");
  if (*p == '[')
    {
      p++;
      tags = read_escaped (book, &p, "]");
    }

  passage = ts_book_add (book, *name ? name : "?", tags, g_strchomp (text), position);
  p += strcspn (p, "{");
  if (*p)
    read_metadata (book, passage, p);
}

static char *
dup_with_plain_line_ends (TsSource *source)
{
  gsize length, n = 0;
  const char *text = ts_source_get_text (source, &length);
  char *plain = g_malloc (length + 1);

  for (gsize i = 0; i < length; i++)
    if (text[i] != '\r')
      plain[n++] = text[i];
    else if (i + 1 == length || text[i + 1] != '\n')
      plain[n++] = '\n';
  plain[n] = '\0';
  return plain;
}

/* Takes the backslash from each line that starts with "\::". Returns those that start with "::". */
static GPtrArray *
unescape_and_find_headers (char *text)
{
  GPtrArray *headers = g_ptr_array_new ();
  char *out = text;

  for (const char *line = text; *line;)
    {
      gsize length;

      if (strncmp (line, "::", 2) == 0)
        g_ptr_array_add (headers, out);
      line += strncmp (line, "\\::", 3) == 0;
      length = strcspn (line, "\n");
      length += line[length] == '\n';
      memmove (out, line, length);
      out += length;
      line += length;
    }
  *out = '\0';
  return headers;
}

void
ts_twee_read (TsBook *book)
{
  char *text = ts_book_keep (book, dup_with_plain_line_ends (book->conversion->source));
  g_autoptr (GPtrArray) headers = unescape_and_find_headers (text);
  const TsPassage *special;

  book->twee = ts_source_new_from_string ("", text);
  book->cuts = text;
  for (guint i = 0; i < headers->len; i++)
    {
      if (i + 1 < headers->len)
        ((char *) headers->pdata[i + 1])[-1] = '\0';
      read_passage (book, headers->pdata[i]);
    }

  special = g_hash_table_lookup (book->named, "StoryTitle");
  if (special)
    book->title = g_strstrip (ts_book_keep (book, g_strdup (special->text)));

  special = g_hash_table_lookup (book->named, "StoryData");
  if (special)
    read_story_data (book, special);
}
