#include <glib/gi18n.h>
#include <string.h>

#include "json/scanner-private.h"

static gboolean scan_value (TsScanner *self, const TsLevel *level, guint depth, TsJsonSpan *span);

/* Besides real spaces: what a web page, a word processor or an old DOS editor leaves unseen. */
static gboolean
is_invisible (gunichar c)
{
  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT || c == '\v' ||
         c == 0x1a || c == 0x85;
}

static gboolean
starts_with (const TsScanner *self, const char *p, const char *prefix)
{
  return (gsize) (self->end - p) >= strlen (prefix) && memcmp (p, prefix, strlen (prefix)) == 0;
}

const char *
ts_scan_skip_odd_space (const TsScanner *self, const char *p)
{
  while (p < self->end)
    {
      if (starts_with (self, p, "//") || starts_with (self, p, "```"))
        {
          while (p < self->end && !ts_scan_is_line_end (*p))
            p++;
        }
      else if (starts_with (self, p, "/*"))
        {
          const char *close = memmem (p + 2, self->end - p - 2, "*/", 2);

          if (!close)
            break;
          p = close + 2;
        }
      else if (is_invisible (g_utf8_get_char (p)))
        p = g_utf8_next_char (p);
      else
        break;
    }
  return p;
}

static guint32
offset_of (const TsScanner *self, const char *p)
{
  return (guint32) (p - self->text);
}

static gboolean
refuse (TsScanner *self, const char *message)
{
  ts_problems_add_at (self->problems, self->source, offset_of (self, self->at), TS_PROBLEM_LIMIT,
                      "%s", message);
  return FALSE;
}

/* What follows nearly every string in a sound file. Anything else gets a closer look. */
static gboolean
ends_plainly (const TsScanner *self, const char *p)
{
  if (self->end - p < 3)
    return FALSE;
  if (*p == ',')
    return ts_scan_is_line_end (p[1]) || p[1] == '"' || (p[1] == ' ' && p[2] == '"');
  return *p == '}' || *p == ']' || ts_scan_is_line_end (*p) || (*p == ' ' && p[1] == '}');
}

static gboolean
scan_string (TsScanner *self, const TsLevel *level)
{
  const char *close = ts_scan_find_quote (self, self->at + 1);

  if (G_UNLIKELY (!close || !ends_plainly (self, close + 1)))
    return ts_scan_mend_string (self, level, self->at, close);

  self->at = close + 1;
  return TRUE;
}

static const char *
skip_digits (const TsScanner *self, const char *p)
{
  const char *start = p;

  while (g_ascii_isdigit (ts_scan_peek (self, p)))
    p++;
  return p > start ? p : NULL;
}

static const char *
skip_number (const TsScanner *self, const char *p)
{
  p = skip_digits (self, p + (ts_scan_peek (self, p) == '-'));
  if (p && ts_scan_peek (self, p) == '.')
    p = skip_digits (self, p + 1);
  if (p && g_ascii_tolower (ts_scan_peek (self, p)) == 'e')
    {
      char sign = ts_scan_peek (self, p + 1);

      p = skip_digits (self, p + 1 + (sign == '+' || sign == '-'));
    }
  return p;
}

static gboolean
scan_word (TsScanner *self, const TsLevel *level, TsJsonSpan *span)
{
  static const char *const words[] = { "true", "false", "null" };
  const char *end = skip_number (self, self->at);

  span->kind = TS_JSON_NUMBER;
  for (guint i = 0; i < G_N_ELEMENTS (words) && !end; i++)
    if (starts_with (self, self->at, words[i]))
      {
        span->kind = TS_JSON_TRUE + i;
        end = self->at + strlen (words[i]);
      }

  /* 7th, 3 coins and 7" are texts that lack a quotation mark. */
  if (!end || g_ascii_isalpha (ts_scan_peek (self, end + (ts_scan_peek (self, end) == ' '))) ||
      (ts_scan_peek (self, end) == '"' && ts_scan_value_can_end (self, level, end + 1)))
    return ts_scan_mend_value (self, level);

  self->at = end;
  return TRUE;
}

static gboolean
scan_name (TsScanner *self, const TsLevel *level, TsJsonSpan *span)
{
  const char *name = self->at;
  const char *close = *name == '"' ? ts_scan_find_quote (self, name + 1) : NULL;

  if (G_LIKELY (close))
    self->at = close + 1;
  else if (!ts_scan_mend_name (self, level))
    return FALSE;

  span->name_end = offset_of (self, self->at);
  self->last_end = self->at;
  self->at = ts_scan_skip_space (self, self->at);
  if (G_LIKELY (ts_scan_peek (self, self->at) == ':'))
    self->at++;
  else if (!ts_scan_mend_colon (self, level, name))
    return FALSE;

  self->last_end = self->at;
  self->at = ts_scan_skip_space (self, self->at);
  return TRUE;
}

/* Reads a name, if the level has them, and a value. */
static gboolean
scan_item (TsScanner *self, const TsLevel *level, guint depth, TsJsonSpan *span)
{
  gboolean record = self->spans && depth <= self->span_depth;
  guint index = record ? self->spans->len : 0;

  if (record && index == TS_JSON_MAX_SPANS)
    return refuse (
        self,
        _ ("This file has over 1,000,000 separate entries. A story can have at most 200,000 passages, and a table 10,000 entries."));
  if (record)
    g_array_set_size (self->spans, index + 1);

  *span = (TsJsonSpan){ .name_start = offset_of (self, self->at),
                        .name_end = offset_of (self, self->at) };
  if (level && level->closer == '}' && !scan_name (self, level, span))
    return FALSE;
  if (!scan_value (self, level, depth, span))
    return FALSE;

  if (record)
    {
      span->n_below = self->spans->len - index - 1;
      g_array_index (self->spans, TsJsonSpan, index) = *span;
    }
  return TRUE;
}

static gboolean
scan_container (TsScanner *self, const TsLevel *outer, guint depth, TsJsonSpan *span)
{
  TsLevel level = { .outer = outer, .open = self->at, .closer = *self->at == '{' ? '}' : ']' };

  if (depth >= TS_JSON_MAX_DEPTH)
    return refuse (
        self,
        _ ("Brackets are nested more than 64 deep here, which is the most that Talestead reads."));

  self->last_end = self->at + 1;
  self->at = level.first_item = ts_scan_skip_space (self, self->at + 1);

  while (ts_scan_peek (self, self->at) != level.closer)
    {
      TsJsonSpan child;

      if (G_UNLIKELY (self->at == self->end))
        return ts_scan_unbalanced (self, &level);
      if (G_UNLIKELY (self->hints))
        ts_scan_watch_item (self, &level);
      if (!scan_item (self, &level, depth + 1, &child))
        return FALSE;

      span->n_children++;
      span->widest = MAX (span->widest, child.widest);

      self->at = ts_scan_skip_space (self, self->at);
      if (ts_scan_peek (self, self->at) == ',')
        self->at = ts_scan_skip_space (self, self->at + 1);
      else if (ts_scan_peek (self, self->at) != level.closer &&
               !ts_scan_mend_separator (self, &level, self->text + child.name_end,
                                        self->text + child.start))
        return FALSE;
    }

  if (G_UNLIKELY (self->hints))
    ts_scan_watch_closer (self, &level);
  span->widest = MAX (span->widest, span->n_children);
  self->at++;
  return TRUE;
}

static gboolean
scan_value (TsScanner *self, const TsLevel *level, guint depth, TsJsonSpan *span)
{
  char first = ts_scan_peek (self, self->at);
  gboolean sound;

  span->start = offset_of (self, self->at);
  span->kind = first == '{' ? TS_JSON_OBJECT : first == '[' ? TS_JSON_ARRAY : TS_JSON_STRING;

  if (first == '"')
    sound = scan_string (self, level);
  else if (first == '{' || first == '[')
    sound = scan_container (self, level, depth, span);
  else
    sound = scan_word (self, level, span);

  if (sound)
    self->last_end = self->at;
  span->end = offset_of (self, self->at);
  return sound;
}

static gboolean
scan_document (TsScanner *self)
{
  TsJsonSpan root;
  char first;

  self->at = ts_scan_skip_space (self, self->at);
  first = ts_scan_peek (self, self->at);
  if (first != '{' && first != '[')
    {
      ts_scan_refuse_root (self);
      return FALSE;
    }
  if (!scan_item (self, NULL, 0, &root))
    return FALSE;

  self->at = ts_scan_skip_space (self, self->at);
  if (ts_scan_peek (self, self->at) == ',' && ts_scan_skip_space (self, self->at + 1) == self->end)
    self->at = self->end;
  return self->at == self->end || ts_scan_unbalanced (self, NULL);
}

static TsScanner
start_scanner (TsSource *source, gsize from, gsize to)
{
  const char *text = ts_source_get_text (source, NULL);

  return (TsScanner){
    .source = source, .text = text, .at = text + from, .last_end = text + from, .end = text + to
  };
}

/* Unmatched brackets show far from the slip that caused them. A second reading, which sound files
 * never pay for, watches the layout to find the line to edit. */
static void
explain_brackets (TsScanner *self)
{
  TsScanner again = start_scanner (self->source, 0, self->end - self->text);
  TsBracketHints hints = { 0 };

  again.hints = &hints;
  scan_document (&again);
  ts_scan_report_brackets (self, &hints);
}

GArray *
ts_json_scan (TsSource *source, guint depth, TsProblems *problems)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (TsJsonSpan));
  TsScanner self;
  gsize length;

  ts_source_get_text (source, &length);
  self = start_scanner (source, 0, length);
  self.problems = problems;
  self.spans = spans;
  self.span_depth = depth;

  if (scan_document (&self) && self.n_faults == 0)
    return g_steal_pointer (&spans);

  if (self.unbalanced)
    explain_brackets (&self);
  return NULL;
}

GArray *
ts_json_scan_inside (TsSource *source, const TsJsonSpan *span)
{
  g_autoptr (GArray) spans = g_array_sized_new (FALSE, FALSE, sizeof (TsJsonSpan), 16);
  TsScanner self = start_scanner (source, span->start, span->end);
  TsJsonSpan root;

  self.spans = spans;
  self.span_depth = TS_JSON_MAX_DEPTH;
  return scan_item (&self, NULL, 0, &root) ? g_steal_pointer (&spans) : NULL;
}
