/* Slips with quotation marks: one that is missing, one inside a text, and ones that only look
 * right. */
#include <glib/gi18n.h>
#include <string.h>

#include "json/scanner-private.h"

#define MAX_NAME_BYTES 200

gboolean
ts_scan_is_false_quote (gunichar c)
{
  return c == '\'' || (c >= 0x2018 && c <= 0x201f) || c == 0xab || c == 0xbb || c == 0x2033 ||
         c == 0x300c || c == 0x300d || c == 0xff02;
}

gboolean
ts_scan_report_false_quote (TsScanner *self, const char *where)
{
  char mark[8] = { 0 };

  if (*where == '\'')
    return ts_scan_fault (
        self, where,
        _ ("Names and texts go between double quotation marks (\"), not single ones (')."));

  g_unichar_to_utf8 (g_utf8_get_char (where), mark);
  return ts_scan_fault (
      self, where,
      _ ("A curly quotation mark (%s) stands where a straight one (\") is needed. Retype it, and turn off “smart quotes” in your editor."),
      mark);
}

/* The end of what was meant as a name, whatever its quotation marks, if a colon follows it. */
const char *
ts_scan_skip_name (const TsScanner *self, const char *p)
{
  gunichar first = ts_scan_peek_char (self, p);
  gboolean quoted = first == '"' || ts_scan_is_false_quote (first);
  const char *limit = p + MIN (self->end - p, MAX_NAME_BYTES);

  if (!quoted && !g_unichar_isalnum (first) && first != '_')
    return NULL;

  for (p = g_utf8_next_char (p); p < limit && !ts_scan_is_line_end (*p); p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean is_quote = c == '"' || ts_scan_is_false_quote (c);
      const char *end = is_quote ? g_utf8_next_char (p) : p;

      if (!is_quote && (quoted || g_unichar_isalnum (c) || c == '_' || c == '-'))
        continue;
      if (ts_scan_peek (self, ts_scan_skip_space (self, end)) == ':')
        return end;
      if (!quoted || c == '"')
        break;
    }
  return NULL;
}

gboolean
ts_scan_is_name (const TsScanner *self, const char *p)
{
  return ts_scan_skip_name (self, p) != NULL;
}

static gboolean
is_one_of (char c, const char *set)
{
  return c == '\0' || strchr (set, c);
}

static gboolean
has_line_end (const char *from, const char *to)
{
  return memchr (from, '\n', to - from) || memchr (from, '\r', to - from);
}

/* Whether what stands at p reads as the sound sequel of a value. */
gboolean
ts_scan_value_can_end (const TsScanner *self, const TsLevel *level, const char *p)
{
  const char *next = ts_scan_skip_space (self, p);

  if (ts_scan_peek (self, next) != ',')
    return is_one_of (ts_scan_peek (self, next), "}]");

  next = ts_scan_skip_space (self, next + 1);
  if (is_one_of (ts_scan_peek (self, next), "}]") || ts_scan_is_name (self, next))
    return TRUE;
  return level && level->closer == ']' &&
         (is_one_of (*next, "\"{[") || ts_scan_is_false_quote (g_utf8_get_char (next)));
}

/* Whether the string is whole, and any fault after it is the separator's or the next item's. */
static gboolean
is_whole (const TsScanner *self, const TsLevel *level, const char *after)
{
  const char *next = ts_scan_skip_space (self, after);
  gunichar c = ts_scan_peek_char (self, next);
  const char *beyond;

  if (c == 0 || c == '}' || c == ']' || c == ':' || c == '#' || has_line_end (after, next))
    return TRUE;
  if (c == '"')
    return ts_scan_is_name (self, next) || (next > after && level && level->closer == ']');
  if (c == '/' && ts_scan_peek (self, next + 1) == '*')
    return TRUE;
  if (g_unichar_isalnum (c))
    return FALSE;

  beyond = ts_scan_skip_space (self, g_utf8_next_char (next));
  if (c == ',')
    return !g_unichar_isalpha (ts_scan_peek_char (self, beyond)) ||
           ts_scan_is_name (self, beyond) || has_line_end (next, beyond) ||
           (level && level->closer == ']' && is_one_of (*beyond, "tfn"));
  return (c == ';' || c == '.' || c == 0xff0c) && ts_scan_is_name (self, beyond);
}

/* Where a text really ends, if it has swallowed the brackets and comma after it. */
static const char *
trim_structure (const char *open, const char *end)
{
  while (end > open + 1 && (g_ascii_isspace (end[-1]) || is_one_of (end[-1], ",{}]")))
    end--;
  return end;
}

/* Whether the quotation mark that seemed to close a text is really the one that opens the next. */
static gboolean
opens_next_item (const TsScanner *self, const TsLevel *level, const char *open, const char *close)
{
  const char *end = trim_structure (open, close);
  const char *name_end = ts_scan_skip_name (self, close);
  gboolean after_comma = memchr (end, ',', close - end) != NULL;
  gboolean starts_line = has_line_end (end, close);
  char value;

  if (!name_end)
    return level && level->closer == ']' && after_comma && starts_line &&
           g_unichar_isalpha (ts_scan_peek_char (self, close + 1));

  value = ts_scan_peek (self, ts_scan_skip_space (self, ts_scan_skip_space (self, name_end) + 1));
  return starts_line || (after_comma && (is_one_of (value, "\"{[tf") || g_ascii_isdigit (value)));
}

static gboolean
mend_unclosed (TsScanner *self, const char *open, const char *end)
{
  const char *last = g_utf8_prev_char (end);

  self->at = end;
  if (last > open && *last != '\'' && ts_scan_is_false_quote (g_utf8_get_char (last)))
    return ts_scan_report_false_quote (self, last);
  if (last > open && *last == '"')
    return ts_scan_fault (
        self, last - 1,
        _ ("This backslash stops the quotation mark after it from closing the text. Write it twice (\\\\) to keep it, or add a closing quotation mark."));
  return ts_scan_fault (self, end,
                        _ ("A closing quotation mark (\") is missing at the end of this text."));
}

static gboolean
mend_inner_quote (TsScanner *self, const TsLevel *level, const char *quote)
{
  gboolean go_on = ts_scan_fault (
      self, quote,
      _ ("A quotation mark inside a text ends it too early. Put a backslash before each one (\\\"), or use curly ones (“ ”)."));

  do
    quote = ts_scan_find_quote (self, quote + 1);
  while (quote && !ts_scan_value_can_end (self, level, quote + 1));

  if (quote)
    self->at = quote + 1;
  return quote && go_on;
}

/* close is the quotation mark that ends the string as written, if there is one. */
gboolean
ts_scan_mend_string (TsScanner *self, const TsLevel *level, const char *open, const char *close)
{
  if (!close)
    {
      const char *end = trim_structure (open, self->end);

      if (memchr (end, '}', self->end - end))
        return mend_unclosed (self, open, end);

      ts_scan_fault (
          self, self->end,
          _ ("The file stops in the middle of a text. It may have been cut off, or only half saved."));
      return FALSE;
    }

  if (is_whole (self, level, close + 1))
    {
      self->at = close + 1;
      return TRUE;
    }
  if (opens_next_item (self, level, open, close))
    return mend_unclosed (self, open, trim_structure (open, close));
  return mend_inner_quote (self, level, close);
}
