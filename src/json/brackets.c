/* Finds the line on which a bracket is missing or left over, from how the file is laid out. */
#include <glib/gi18n.h>
#include <string.h>

#include "json/scanner-private.h"

#define TAB_WIDTH 4

/* A longer line is a program's output, where indentation says nothing. */
#define MAX_LINE_BYTES 400

typedef struct
{
  const char *first; /* the first thing on the line; NULL if the line is too long to tell */
  int indent;
} Line;

static Line
line_of (const TsScanner *self, const char *p)
{
  const char *start = p;
  Line line = { 0 };

  while (start > self->text && !ts_scan_is_line_end (start[-1]))
    if (p - --start > MAX_LINE_BYTES)
      return line;

  for (; start < p && g_unichar_isspace (g_utf8_get_char (start)); start = g_utf8_next_char (start))
    line.indent = *start == '\t' ? (line.indent / TAB_WIDTH + 1) * TAB_WIDTH : line.indent + 1;
  line.first = start;
  return line;
}

gboolean
ts_scan_unbalanced (TsScanner *self, const TsLevel *level)
{
  self->unbalanced = self->at;
  self->unbalanced_open = level ? level->open : NULL;
  return FALSE;
}

/* The first such place counts, unless a better clue comes later: see note_nesting(). */
static void
note_missing (TsScanner *self, const TsLevel *level)
{
  TsBracketHints *hints = self->hints;
  const TsLevel *outer = level->outer && level->outer->outer ? level->outer : level;

  if (hints->nested || (hints->missing && hints->missing > outer->open))
    return;
  if (!hints->missing || hints->missing < outer->open)
    {
      hints->missing = self->last_end;
      hints->missing_open = level->open;
    }
}

static gboolean
same_name (const TsScanner *self, const char *a, const char *b)
{
  const char *end = ts_scan_skip_name (self, a);

  return end && self->end - b >= end - a && memcmp (a, b, end - a) == 0;
}

/* An object that starts with the same name as the one round it is likely meant as its neighbour. */
static void
note_nesting (TsScanner *self, const TsLevel *level)
{
  const char *name_end = ts_scan_skip_name (self, self->at);
  const char *value =
      name_end ? ts_scan_skip_space (self, ts_scan_skip_space (self, name_end) + 1) : self->at;

  if (!self->hints->nested && ts_scan_peek (self, value) == '{' &&
      same_name (self, level->first_item, ts_scan_skip_space (self, value + 1)))
    {
      self->hints->nested = self->last_end;
      self->hints->nested_open = level->open;
    }
}

void
ts_scan_watch_item (TsScanner *self, const TsLevel *level)
{
  Line line = line_of (self, self->at);

  if (self->at == level->first_item)
    return;

  if (line.first == self->at)
    {
      Line opener = line_of (self, level->open);
      Line first = line_of (self, level->first_item);
      gboolean indents_items = first.first != level->first_item || first.indent > opener.indent;

      if (opener.first && indents_items && line.indent <= opener.indent)
        note_missing (self, level);
    }
  note_nesting (self, level);
}

void
ts_scan_watch_closer (TsScanner *self, const TsLevel *level)
{
  Line line = line_of (self, self->at);
  Line opener = line_of (self, level->open);

  if (!line.first || !opener.first || line.first == opener.first)
    return;

  if (line.first == self->at && line.indent < opener.indent)
    note_missing (self, level);
  else if (line.indent > opener.indent && !self->hints->extra)
    self->hints->extra = self->at;
}

static void
report_missing (TsScanner *self, const char *where, const char *open)
{
  ts_scan_fault (self, where,
                 _ ("A closing bracket (%c) is missing here, for the one that opens on line %u."),
                 *open == '{' ? '}' : ']', ts_source_locate (self->source, open - self->text).line);
}

static void
report_unclosed (TsScanner *self, const TsBracketHints *hints)
{
  const char *open = self->unbalanced_open;
  char found = ts_scan_peek (self, self->unbalanced);
  guint open_line = ts_source_locate (self->source, open - self->text).line;
  gboolean by_indent =
      hints->missing &&
      (found ? hints->missing > open : !hints->nested || hints->missing > hints->nested_open);

  if (by_indent)
    report_missing (self, hints->missing, hints->missing_open);
  else if (hints->nested && (!found || hints->nested > open))
    report_missing (self, hints->nested, hints->nested_open);
  else if (found == '}' || found == ']')
    ts_scan_fault (
        self, self->unbalanced,
        _ ("This bracket (%c) does not match the one (%c) that opens on line %u. Change it, or add the bracket that is missing before it."),
        found, *open, open_line);
  else if (found)
    report_missing (self, self->last_end, open);
  else
    ts_scan_fault (
        self, self->last_end,
        _ ("The file stops before the bracket that opens on line %u is closed. It may have been cut off; if not, add the closing bracket (%c)."),
        open_line, *open == '{' ? '}' : ']');
}

static void
report_left_over (TsScanner *self, const TsBracketHints *hints)
{
  char found = *self->unbalanced;
  const char *extra = hints->extra;

  if (!extra && (found == '}' || found == ']'))
    extra = self->unbalanced;
  if (!extra && (found == ',' || found == '"'))
    extra = self->last_end - 1;

  if (extra && strchr ("}],\"", found))
    ts_scan_fault (self, extra, _ ("There is one closing bracket (%c) too many here. Remove it."),
                   *extra);
  else
    ts_scan_fault (
        self, self->unbalanced,
        _ ("The file goes on after its last bracket. Remove this part, or move it inside."));
}

void
ts_scan_report_brackets (TsScanner *self, const TsBracketHints *hints)
{
  if (self->unbalanced_open)
    report_unclosed (self, hints);
  else
    report_left_over (self, hints);
}
