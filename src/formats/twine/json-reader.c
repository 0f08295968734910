/* Finds the passages in Twine 2's JSON, and in what exporters such as Twison write in its image. */
#include "formats/twine/book.h"
#include "formats/twine/twine.h"
#include "json/members.h"
#include "json/value.h"

/* Down to the items of "passages". Each is then scanned by itself, so no story has too many spans.
 */
#define PASSAGE_DEPTH 2

static char *
dup_text (TsSource *source, const TsJsonSpan *object, const char *key)
{
  const TsJsonSpan *member = ts_json_find (source, object, key);

  return member ? ts_json_dup_text (source, member, NULL) : NULL;
}

/* Other people's adventures have "passages" too, but neither an IFID nor Twine's links. */
gboolean
ts_twine_recognise_json (TsSource *source, const TsJsonSpan *root)
{
  const TsJsonSpan *passages = ts_json_find (source, root, "passages");

  if (!passages || passages->kind != TS_JSON_ARRAY)
    return FALSE;

  for (TS_JSON_EACH (item, passages))
    {
      g_autoptr (GArray) spans = ts_json_scan_inside (source, item);
      g_autofree char *text = spans ? dup_text (source, ts_json_root (spans), "text") : NULL;

      if (!text || !ts_json_find (source, ts_json_root (spans), "name"))
        continue;
      if (strstr (text, "[[") || ts_json_find (source, root, "ifid"))
        return TRUE;
    }
  return FALSE;
}

const char *
ts_book_read_member (TsBook *book, TsSource *source, const TsJsonSpan *object, const char *key)
{
  return ts_book_keep (book, dup_text (source, object, key));
}

/* They are a list, or one text with spaces between them. */
static const char *
read_tags (TsBook *book, const TsJsonSpan *tags)
{
  TsSource *source = book->conversion->source;
  GString *all = g_string_new (NULL);

  for (guint i = 0; tags && i <= tags->n_below; i++)
    {
      g_autofree char *tag = ts_json_dup_text (source, tags + i, NULL);

      if (tag)
        g_string_append_printf (all, "%s ", tag);
    }
  return ts_book_keep (book, g_string_free (all, FALSE));
}

static void
read_passage (TsBook *book, const TsJsonSpan *object, const char *start_pid)
{
  TsSource *source = book->conversion->source;
  const char *name = ts_book_read_member (book, source, object, "name");
  const char *text = ts_book_read_member (book, source, object, "text");
  const TsPassage *passage = ts_book_add (
      book, name && *name ? name : "?", read_tags (book, ts_json_find (source, object, "tags")),
      text ? text : "", ts_source_locate (source, object->start));

  if (start_pid && g_strcmp0 (start_pid, ts_book_read_member (book, source, object, "pid")) == 0)
    book->start = passage->name;
}

static void
read_code (TsBook *book, const TsJsonSpan *member, const char *tag)
{
  TsSource *source = book->conversion->source;

  if (member)
    ts_book_add_code (book, tag, ts_book_keep (book, ts_json_dup_text (source, member, NULL)),
                      ts_source_locate (source, member->start));
}

gboolean
ts_twine_json_read (TsBook *book)
{
  TsSource *source = book->conversion->source;
  g_autoptr (GArray) spans = ts_json_scan (source, PASSAGE_DEPTH, NULL);
  const TsJsonSpan *root = spans ? ts_json_root (spans) : NULL;
  const TsJsonSpan *passages = root ? ts_json_find (source, root, "passages") : NULL;
  const char *start_pid;

  if (!passages)
    return FALSE;

  book->title = ts_book_read_member (book, source, root, "name");
  ts_book_read_story_data (book, source, root);
  start_pid = ts_book_read_member (book, source, root, "startnode");
  for (TS_JSON_EACH (item, passages))
    {
      g_autoptr (GArray) inside = ts_json_scan_inside (source, item);

      if (inside && item->kind == TS_JSON_OBJECT)
        read_passage (book, ts_json_root (inside), start_pid);
    }
  read_code (book, ts_json_find (source, root, "script"), "script");
  read_code (book, ts_json_find (source, root, "style"), "stylesheet");
  return TRUE;
}

void
ts_book_read_story_data (TsBook *book, TsSource *source, const TsJsonSpan *object)
{
  book->format = ts_book_read_member (book, source, object, "format");
  book->format_version = ts_book_read_member (book, source, object, "format-version");
  book->start = ts_book_read_member (book, source, object, "start");
  book->is_our_export =
      g_strcmp0 (ts_book_read_member (book, source, object, "creator"), TS_TWEE_CREATOR) == 0;
  ts_conversion_set_id (book->conversion, ts_book_read_member (book, source, object, "ifid"));
}
