/* Slips with names, colons, values and commas. */
#include <glib/gi18n.h>
#include <string.h>

#include "base/words.h"
#include "json/scanner-private.h"

/* Past this many the file is not JSON with slips, but something else. */
#define MAX_FAULTS 200

#define FULL_WIDTH_COMMA 0xff0c
#define FULL_WIDTH_COLON 0xff1a

gboolean
ts_scan_fault (TsScanner *self, const char *where, const char *format, ...)
{
  gsize offset = where - self->text;
  guint line = ts_source_locate (self->source, offset).line;
  va_list args;

  /* One slip often trips several rules, and the first says it best. */
  if (line != self->last_fault_line)
    {
      va_start (args, format);
      ts_problems_add_at_valist (self->problems, self->source, offset, TS_PROBLEM_SYNTAX, format,
                                 args);
      va_end (args);
    }
  self->last_fault_line = line;
  return ++self->n_faults < MAX_FAULTS;
}

static char *
quote (const char *from, const char *to)
{
  const char *end = from;
  g_autofree char *text = NULL;

  for (int n = 0; n < 40 && end < to; n++)
    end = g_utf8_next_char (end);
  text = g_strndup (from, end - from);
  return ts_words_shorten (g_strstrip (text), 30);
}

static gboolean
is_closer_or_end (const TsScanner *self)
{
  return self->at == self->end || *self->at == '}' || *self->at == ']';
}

/* Something that nothing can be made of. */
static gboolean
give_up (TsScanner *self)
{
  g_autofree char *rest = quote (self->at, ts_scan_find_line_end (self->at, self->end));

  if (g_str_has_prefix (rest, "/*"))
    ts_scan_fault (self, self->at, _ ("This comment is never closed. End it with */."));
  else if (*rest == '#')
    ts_scan_fault (self, self->at, _ ("A comment starts with two slashes (//), not with #."));
  else
    ts_scan_fault (
        self, self->at,
        _ ("“%s” does not belong here. Remove it, or put it inside the quotation marks of a text."),
        rest);
  return FALSE;
}

static gboolean
report_unquoted (TsScanner *self, const char *end)
{
  g_autofree char *text = quote (self->at, end);

  if (ts_scan_is_false_quote (g_utf8_get_char (self->at)))
    return ts_scan_report_false_quote (self, self->at);
  return ts_scan_fault (self, self->at,
                        _ ("“%s” needs a straight quotation mark (\") at each end."),
                        g_strstrip (g_strdelimit (text, "\"", ' ')));
}

gboolean
ts_scan_mend_name (TsScanner *self, const TsLevel *level)
{
  const char *end;

  if (*self->at == ',')
    {
      gboolean go_on =
          ts_scan_fault (self, self->at, _ ("There is one comma too many here. Remove it."));

      self->at = ts_scan_skip_space (self, self->at + 1);
      end = ts_scan_skip_name (self, self->at);
      self->at = end ? end : self->at;
      return go_on && end;
    }
  if (*self->at == '"')
    {
      self->at = self->end;
      return ts_scan_unbalanced (self, level);
    }
  if (*self->at == ']' || (*self->at == '{' && level->outer && level->outer->closer == ']'))
    return ts_scan_unbalanced (self, level);
  if (*self->at == '{' || *self->at == '[')
    {
      ts_scan_fault (self, self->at,
                     _ ("A name and a colon, such as \"1\":, are missing before this bracket."));
      return FALSE;
    }

  end = ts_scan_skip_name (self, self->at);
  if (!end && !ts_scan_is_false_quote (g_utf8_get_char (self->at)))
    return give_up (self);
  if (!report_unquoted (self, end ? end : self->end) || !end)
    return FALSE;

  self->at = end;
  return TRUE;
}

/* A name with no closing mark of its own runs on to the next one, and takes its colon with it. */
static gboolean
mend_unclosed_name (TsScanner *self, const char *name, const char *colon)
{
  const char *last = g_utf8_prev_char (colon);

  self->at = colon + 1;
  if (last > name && ts_scan_is_false_quote (g_utf8_get_char (last)))
    return ts_scan_report_false_quote (self, last);
  return ts_scan_fault (self, colon,
                        _ ("A closing quotation mark (\") is missing before this colon."));
}

gboolean
ts_scan_mend_colon (TsScanner *self, const TsLevel *level, const char *name)
{
  const char *colon = memchr (name, ':', self->last_end - name);
  gunichar c = ts_scan_peek_char (self, self->at);
  g_autofree char *shown = quote (name + 1, self->last_end - 1);

  if (c == 0)
    return ts_scan_unbalanced (self, level);
  if (c == ',' || c == '}')
    {
      ts_scan_fault (
          self, name,
          _ ("“%s” stands alone. It needs a name and a colon (:) before it, or a colon and a value after it."),
          shown);
      return FALSE;
    }
  if (colon)
    return mend_unclosed_name (self, name, colon);

  if (c == '=' || c == ';' || c == FULL_WIDTH_COLON)
    {
      const char *sign = self->at;

      self->at = g_utf8_next_char (sign);
      return ts_scan_fault (
          self, sign, _ ("A plain colon (:) is needed after “%s”, in place of this sign."), shown);
    }
  return ts_scan_fault (self, self->last_end, _ ("A colon (:) is missing after “%s”."), shown);
}

/* The end of a text that lacks its quotation marks, or has the wrong ones. */
static const char *
skip_loose_text (const TsScanner *self, const TsLevel *level)
{
  gboolean quoted = ts_scan_is_false_quote (g_utf8_get_char (self->at));
  const char *p = self->at;

  while (p < self->end)
    {
      gunichar c = g_utf8_get_char (p);
      gboolean may_be_last =
          quoted ? c == '"' || ts_scan_is_false_quote (c) : !g_unichar_isspace (c);

      p = g_utf8_next_char (p);
      if (may_be_last && ts_scan_value_can_end (self, level, p))
        return p;
      if (!quoted && ts_scan_is_line_end (ts_scan_peek (self, p)))
        return p;
    }
  return p;
}

gboolean
ts_scan_mend_value (TsScanner *self, const TsLevel *level)
{
  gunichar c = ts_scan_peek_char (self, self->at);
  g_autofree char *word = NULL;
  const char *end;
  gboolean go_on;

  if (c == 0 || (c == '}' && level->closer == ']'))
    return ts_scan_unbalanced (self, level);
  if (c == ',' && level->closer == ']')
    return ts_scan_fault (self, self->at, _ ("There is one comma too many here. Remove it."));
  if (c == ',' || is_closer_or_end (self))
    return ts_scan_fault (
        self, self->last_end,
        _ ("Nothing follows this colon. Add a value, or \"\" for an empty text."));
  if (c == '#' || c == '/' || c == ':')
    return give_up (self);

  end = skip_loose_text (self, level);
  if (end == self->end)
    {
      self->at = end;
      return ts_scan_unbalanced (self, level);
    }

  word = quote (self->at, end);
  if (g_ascii_strcasecmp (word, "true") == 0 || g_ascii_strcasecmp (word, "false") == 0 ||
      g_ascii_strcasecmp (word, "null") == 0 || g_str_equal (word, "None"))
    go_on = ts_scan_fault (
        self, self->at, _ ("“%s” is not understood. Write true, false or null, in small letters."),
        word);
  else
    go_on = report_unquoted (self, end);

  self->at = end;
  return go_on;
}

/* A colon after a value shows that the value was meant as the first name of an object. */
static gboolean
explain_colon (TsScanner *self, const TsLevel *level, const char *name_end, const char *value)
{
  /* The value of a name that was never closed starts inside that name. */
  const char *colon = value > name_end ? memchr (name_end, ':', value - name_end) : NULL;

  if (*value != '"')
    return give_up (self);
  if (level->closer == ']' && value != level->first_item &&
      memchr (level->open, '\n', value - level->open))
    {
      self->at = value;
      return ts_scan_unbalanced (self, level);
    }

  if (level->closer == ']')
    ts_scan_fault (
        self, value,
        _ ("Names with colons go between curly brackets { }, but this one stands directly between square ones [ ]."));
  else
    ts_scan_fault (
        self, colon ? colon + 1 : value,
        _ ("An opening bracket ({) is missing after this colon, or else a value and a comma."));
  return FALSE;
}

gboolean
ts_scan_mend_separator (TsScanner *self, const TsLevel *level, const char *name_end,
                        const char *value)
{
  const char *found = self->at;
  gunichar c = ts_scan_peek_char (self, found);

  if (is_closer_or_end (self))
    return ts_scan_unbalanced (self, level);
  if (c == ':')
    return explain_colon (self, level, name_end, value);

  if (c == ';' || c == '.' || c == FULL_WIDTH_COMMA)
    {
      self->at = ts_scan_skip_space (self, g_utf8_next_char (found));
      return ts_scan_fault (self, found,
                            _ ("A plain comma (,) is needed here, in place of this sign."));
    }
  if (c == '"' || c == '{' || c == '[' || g_ascii_isdigit (*found) || ts_scan_is_false_quote (c) ||
      ts_scan_is_name (self, found))
    return ts_scan_fault (self, self->last_end,
                          _ ("A comma is missing here, between this entry and the next."));
  return give_up (self);
}

void
ts_scan_refuse_root (TsScanner *self)
{
  char first = ts_scan_peek (self, self->at);

  if (first == '\0')
    ts_scan_fault (self, self->text,
                   _ ("This file is empty. If you are still writing it, save it and try again."));
  else if (first == '<')
    ts_scan_fault (
        self, self->at,
        _ ("This is a web page, not a JSON file. Download the file itself (often a link called “Raw”), or save it as plain text."));
  else if (first == '#' || first == '/')
    give_up (self);
  else if (first == '"' && ts_scan_is_name (self, self->at))
    ts_scan_fault (self, self->text,
                   _ ("An opening bracket ({) is missing at the start of the file."));
  else
    ts_scan_fault (
        self, self->at,
        _ ("This is not a JSON file, which starts with an opening bracket ({). If other text comes before that bracket, remove it."));
}
