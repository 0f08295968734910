/* Splits Twee into passages. */
#include "formats/twine/book.h"
#include "json/members.h"
#include "json/value.h"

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

static const char *
read_member (TsBook *book, const char *json, const char *key)
{
  g_autoptr (TsSource) source = strstr (json, key) ? ts_source_new_from_string ("", json) : NULL;
  g_autoptr (GArray) spans = source ? ts_json_scan (source, 1, NULL) : NULL;
  const TsJsonSpan *member = spans ? ts_json_find (source, ts_json_root (spans), key) : NULL;

  return member ? ts_book_keep (book, ts_json_dup_text (source, member, NULL)) : NULL;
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
  passage->title = read_member (book, p, "title");
  passage->outcome = read_member (book, p, "outcome");
  if (passage->outcome && !ts_is_among (passage->outcome, " win lose "))
    passage->outcome = NULL;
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

void
ts_twee_read (TsBook *book)
{
  char *text = ts_book_keep (book, dup_with_plain_line_ends (book->conversion->source));
  const char *end = text + strlen (text);
  const TsPassage *special;

  book->twee = ts_source_new_from_string ("", text);
  book->cuts = text;
  for (char *header = (char *) ts_twee_find_header (text, end - text); header;)
    {
      char *next = memmem (header, end - header, "\n::", 3);

      if (next)
        *next++ = '\0';
      read_passage (book, header);
      header = next;
    }

  special = g_hash_table_lookup (book->named, "StoryTitle");
  if (special)
    book->title = g_strstrip (ts_book_keep (book, g_strdup (special->text)));

  special = g_hash_table_lookup (book->named, "StoryData");
  if (special)
    {
      book->format = read_member (book, special->text, "format");
      book->start = read_member (book, special->text, "start");
    }
}
