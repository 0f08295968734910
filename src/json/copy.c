#include "json/copy.h"

#include "json/members.h"
#include "json/splice.h"
#include "json/value.h"

static gboolean
is_left_out (TsSource *source, const TsJsonSpan *member, const char *const *without)
{
  for (; without && *without; without++)
    if (member->name_end > member->name_start && ts_json_name_is (source, member, *without))
      return TRUE;
  return FALSE;
}

static void
append_quoted (GString *out, char *text)
{
  g_autofree char *quoted = ts_json_quote (text);

  g_string_append (out, quoted);
  g_free (text);
}

static void
start_line (GString *out, guint depth)
{
  g_string_append_c (out, '\n');
  for (guint i = 0; i < depth; i++)
    g_string_append_c (out, '\t');
}

static void
append_items (GString *out, TsSource *source, const TsJsonSpan *container, guint depth,
              const char *const *without)
{
  gboolean is_object = container->kind == TS_JSON_OBJECT;
  gsize start = g_string_append_c (out, is_object ? '{' : '[')->len;

  for (TS_JSON_EACH (item, container))
    if (!is_left_out (source, item, without))
      {
        start_line (g_string_append (out, out->len > start ? "," : ""), depth + 1);
        if (is_object)
          append_quoted (out, ts_json_dup_name (source, item, NULL));
        ts_json_append_value (g_string_append (out, is_object ? ": " : ""), source, item, depth + 1,
                              NULL);
      }
  if (out->len > start)
    start_line (out, depth);
  g_string_append_c (out, is_object ? '}' : ']');
}

void
ts_json_append_value (GString *out, TsSource *source, const TsJsonSpan *value, guint depth,
                      const char *const *without)
{
  g_autofree char *written =
      g_strndup (ts_source_get_text (source, NULL) + value->start, value->end - value->start);
  g_autoptr (GArray) spans = value->kind <= TS_JSON_ARRAY && value->n_below < value->n_children
                                 ? ts_json_scan_inside (source, value)
                                 : NULL;
  const TsJsonSpan *whole = spans ? ts_json_root (spans) : value;
  gboolean is_kept = !strpbrk (written, "\n\r\t");

  for (TS_JSON_EACH (member, whole))
    is_kept &= !is_left_out (source, member, without);

  if (is_kept)
    g_string_append (out, written);
  else if (value->kind == TS_JSON_STRING)
    append_quoted (out, ts_json_dup_text (source, value, NULL));
  else
    append_items (out, source, whole, depth, without);
}
