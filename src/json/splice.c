#include "json/splice.h"

#include <string.h>

#include "json/scanner-private.h"
#include "json/value.h"
#include "json/write.h"

typedef struct
{
  gsize start, end;
  char *text;
} Splice;

struct _TsSplices
{
  TsSource *source;
  TsScanner scanner; /* for its text, and its idea of space */
  GArray *items;
  char *unit; /* of indentation; NULL until the layout is learnt */
  const char *line_end;
};

static void
splice_clear (Splice *splice)
{
  g_free (splice->text);
}

TsSplices *
ts_splices_new (TsSource *source)
{
  TsSplices *self = g_new0 (TsSplices, 1);
  gsize length;

  self->source = ts_source_ref (source);
  self->scanner.text = ts_source_get_text (source, &length);
  self->scanner.end = self->scanner.text + length;
  self->items = TS_ARRAY_NEW (Splice, splice_clear);
  return self;
}

void
ts_splices_free (TsSplices *self)
{
  g_array_unref (self->items);
  g_free (self->unit);
  ts_source_unref (self->source);
  g_free (self);
}

static const char *
at (const TsSplices *self, gsize offset)
{
  return self->scanner.text + offset;
}

static void
replace (TsSplices *self, const char *start, const char *end, const char *text)
{
  Splice splice = { start - at (self, 0), end - at (self, 0) };

  if (strlen (text) == (gsize) (end - start) && memcmp (start, text, end - start) == 0)
    return;

  splice.text = g_strdup (text);
  g_array_append_val (self->items, splice);
}

static int
compare_splices (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const Splice *) a)->start, ((const Splice *) b)->start);
}

TsSource *
ts_splices_apply (TsSplices *self)
{
  g_autoptr (GBytes) bytes = NULL;
  GString *text;
  gsize done = 0;

  if (self->items->len == 0)
    return NULL;

  text = g_string_sized_new (self->scanner.end - at (self, 0) + 256);
  g_array_sort (self->items, compare_splices);
  for (TS_EACH (const Splice, splice, self->items))
    {
      g_assert (splice->start >= done || !*splice->text);
      g_string_append_len (text, at (self, done), (gssize) (MAX (splice->start, done) - done));
      g_string_append (text, splice->text);
      done = MAX (done, splice->end);
    }

  bytes = g_string_free_to_bytes (
      g_string_append_len (text, at (self, done), self->scanner.end - at (self, done)));
  return ts_source_new (ts_source_get_name (self->source), bytes);
}

char *
ts_json_quote (const char *text)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  g_autofree char *list = NULL;

  /* A builder takes values only inside something, so this drops "[" and "]\n". */
  json_builder_end_array (json_builder_add_string_value (json_builder_begin_array (builder), text));
  list = ts_json_to_text (builder, FALSE);
  return g_strndup (list + 1, strlen (list) - 3);
}

static gboolean
is_inside_character (const char *p)
{
  return (*p & 0xc0) == 0x80;
}

/* The string as it is written, with only its changed middle written anew. */
static char *
rewrite_middle (const TsSplices *self, const TsJsonSpan *value, const char *old, const char *text)
{
  gsize old_end = strlen (old), end = strlen (text), start = 0;
  g_autofree char *middle = NULL;
  g_autofree char *quoted = NULL;
  GString *written = g_string_new (NULL);
  gsize tail;

  while (start < MIN (old_end, end) && old[start] == text[start])
    start++;
  while (start > 0 && is_inside_character (text + start))
    start--;
  for (; MIN (old_end, end) > start && old[old_end - 1] == text[end - 1]; end--)
    old_end--;
  for (; is_inside_character (text + end); end++)
    old_end++;

  middle = g_strndup (text + start, end - start);
  quoted = ts_json_quote (middle);
  tail = ts_json_locate_in_text (self->source, value, old_end);
  g_string_append_len (
      written, at (self, value->start),
      (gssize) (ts_json_locate_in_text (self->source, value, start) - value->start));
  g_string_append_len (written, quoted + 1, (gssize) strlen (quoted) - 2);
  return g_string_free (
      g_string_append_len (written, at (self, tail), (gssize) (value->end - tail)), FALSE);
}

/* A lone backslash or carriage return that was left standing can join what now follows it. */
static gboolean
reads_as (const char *written, const char *text)
{
  g_autoptr (TsSource) source = ts_source_new_from_string ("", written);
  TsScanner scanner = { .end = written + strlen (written) };
  g_autofree char *read = NULL;

  if (ts_scan_find_quote (&scanner, written + 1) != scanner.end - 1)
    return FALSE;

  read = ts_json_dup_text (source, &(TsJsonSpan){ TS_JSON_STRING, .end = strlen (written) }, NULL);
  return g_str_equal (read, text);
}

void
ts_splice_text (TsSplices *self, const TsJsonSpan *value, const char *text)
{
  g_autofree char *old = ts_json_dup_text (self->source, value, NULL);
  g_autofree char *gentle =
      value->kind == TS_JSON_STRING ? rewrite_middle (self, value, old, text) : NULL;
  g_autofree char *written =
      gentle && reads_as (gentle, text) ? g_steal_pointer (&gentle) : ts_json_quote (text);

  if (g_strcmp0 (old, text) != 0)
    ts_splice_value (self, value, written);
}

void
ts_splice_name (TsSplices *self, const TsJsonSpan *member, const char *name)
{
  ts_splice_text (
      self, &(TsJsonSpan){ TS_JSON_STRING, .start = member->name_start, .end = member->name_end },
      name);
}

void
ts_splice_value (TsSplices *self, const TsJsonSpan *value, const char *json)
{
  replace (self, at (self, value->start), at (self, value->end), json);
}

void
ts_splice_swap (TsSplices *self, const TsJsonSpan *a, const TsJsonSpan *b, gboolean with_names)
{
  const TsJsonSpan *pair[] = { a, b };

  for (int i = 0; i < 2; i++)
    {
      const char *start = at (self, with_names ? pair[1 - i]->name_start : pair[1 - i]->start);
      g_autofree char *other = g_strndup (start, at (self, pair[1 - i]->end) - start);

      replace (self, at (self, with_names ? pair[i]->name_start : pair[i]->start),
               at (self, pair[i]->end), other);
    }
}

const TsJsonSpan *
ts_json_last (const TsJsonSpan *container)
{
  const TsJsonSpan *last = NULL;

  for (TS_JSON_EACH (child, container))
    last = child;
  return last;
}

static const char *
skip_blanks (const TsSplices *self, const char *p, int direction)
{
  const char *limit = direction > 0 ? self->scanner.end : at (self, 0);

  while (p != limit && (p[direction > 0 ? 0 : -1] == ' ' || p[direction > 0 ? 0 : -1] == '\t'))
    p += direction;
  return p;
}

static gboolean
starts_line (const TsSplices *self, const char *p)
{
  p = skip_blanks (self, p, -1);
  return p > at (self, 0) && ts_scan_is_line_end (p[-1]);
}

static char *
dup_indent (const TsSplices *self, const char *p)
{
  while (p > at (self, 0) && !ts_scan_is_line_end (p[-1]))
    p--;
  return g_strndup (p, skip_blanks (self, p, 1) - p);
}

/* How the file as a whole ends and indents its lines. The line end is NULL if it has only one. */
static void
learn_layout (TsSplices *self)
{
  const char *root = ts_scan_skip_space (&self->scanner, at (self, 0));
  const char *first = ts_scan_skip_space (&self->scanner, root + 1);
  const char *p = ts_scan_find_line_end (root, self->scanner.end);

  self->line_end = ts_scan_skip_space (&self->scanner, p) == self->scanner.end ? NULL
                   : *p == '\n'                                                ? "\n"
                   : p[1] == '\n'                                              ? "\r\n"
                                                                               : "\r";
  self->unit = starts_line (self, first) ? dup_indent (self, first) : g_strdup ("  ");
}

static const char *
find_comma (const TsSplices *self, const TsJsonSpan *child)
{
  const char *p = ts_scan_skip_space (&self->scanner, at (self, child->end));

  return *p == ',' ? p : NULL;
}

/* indent is NULL for one line. neighbour may be NULL. */
static char *
render_item (const TsSplices *self, const TsJsonSpan *neighbour, const char *name, const char *json,
             const char *indent)
{
  g_autofree char *quoted = name ? ts_json_quote (name) : NULL;
  gsize gap = neighbour ? neighbour->start - neighbour->name_end : 0;
  const char *line_end = self->line_end, *unit = self->unit;
  GString *item = g_string_new (quoted);

  if (name && neighbour && strspn (at (self, neighbour->name_end), ": \t") >= gap)
    g_string_append_len (item, at (self, neighbour->name_end), (gssize) gap);
  else if (name)
    g_string_append (item, ": ");

  for (const char *p = json; *p; p++)
    if (*p == '\n' && indent && line_end)
      g_string_append_printf (item, "%s%s", line_end, indent);
    else if (*p == '\t')
      g_string_append (item, indent && line_end ? unit : "");
    else
      g_string_append_c (item, *p == '\n' ? ' ' : *p);
  return g_string_free (item, FALSE);
}

static void
insert_into_empty (TsSplices *self, const TsJsonSpan *container, const char *name, const char *json)
{
  const char *close = at (self, container->end - 1);
  const char *line_end = self->line_end, *unit = self->unit;
  g_autofree char *outer = dup_indent (self, at (self, container->start));
  g_autofree char *inner = g_strconcat (outer, unit, NULL);
  g_autofree char *item = render_item (self, NULL, name, json, inner);
  g_autofree char *text = line_end ? g_strconcat (starts_line (self, close) ? "" : line_end, inner,
                                                  item, line_end, outer, NULL)
                                   : g_strdup (item);

  replace (self, skip_blanks (self, close, -1), close, text);
}

void
ts_splice_insert (TsSplices *self, const TsJsonSpan *container, const TsJsonSpan *after,
                  const char *name, const char *json)
{
  const TsJsonSpan *neighbour = after ? after : ts_json_first (container);
  const char *line_end, *start, *comma, *place;
  g_autofree char *indent = NULL;
  g_autofree char *item = NULL;
  g_autofree char *gap = NULL;
  g_autofree char *text = NULL;
  gboolean own_line, is_flat;

  if (!self->unit)
    learn_layout (self);
  if (!neighbour)
    {
      insert_into_empty (self, container, name, json);
      return;
    }

  line_end = self->line_end;
  start = at (self, neighbour->name_start);
  own_line = line_end && starts_line (self, start);
  is_flat = neighbour->kind <= TS_JSON_ARRAY &&
            ts_scan_find_line_end (start, at (self, neighbour->end)) == at (self, neighbour->end);
  indent = own_line ? dup_indent (self, start) : NULL;
  item = render_item (self, neighbour, name, json, own_line && !is_flat ? indent : NULL);
  gap = own_line ? g_strconcat (line_end, indent, NULL)
                 : g_strdup (name && neighbour->start == neighbour->name_end + 1 ? "" : " ");

  if (!after)
    {
      text = g_strconcat (item, ",", gap, NULL);
      replace (self, start, start, text);
      return;
    }

  /* A comment at the end of the neighbour's line stays with the neighbour. */
  comma = find_comma (self, after);
  place = comma ? comma + 1 : at (self, after->end);
  if (!comma)
    replace (self, place, place, ",");
  if (own_line && g_str_has_prefix (skip_blanks (self, place, 1), "//"))
    place = ts_scan_find_line_end (place, self->scanner.end);

  text = g_strconcat (gap, item, comma ? "," : "", NULL);
  replace (self, place, place, text);
}

void
ts_splice_remove (TsSplices *self, const TsJsonSpan *container, const TsJsonSpan *child)
{
  const char *comma = find_comma (self, child);
  const char *start = at (self, child->name_start);
  const char *end = at (self, child->end);
  const char *earlier_comma = NULL;

  for (const TsJsonSpan *other = ts_json_first (container); other != child && !comma;
       other = ts_json_next (container, other))
    earlier_comma = find_comma (self, other);

  if (comma && skip_blanks (self, end, 1) == comma)
    end = comma + 1;
  else if (comma)
    replace (self, comma, comma + 1, "");

  if (starts_line (self, start) && ts_scan_is_line_end (*skip_blanks (self, end, 1)))
    {
      start = skip_blanks (self, start, -1);
      end = skip_blanks (self, end, 1);
      end += end[0] == '\r' && end[1] == '\n' ? 2 : 1;
    }
  else if (starts_line (self, start) || child == ts_json_first (container))
    end = skip_blanks (self, end, 1);
  else
    start = skip_blanks (self, start, -1);

  if (earlier_comma)
    replace (self, earlier_comma, earlier_comma + 1, "");
  replace (self, start, end, "");
}
