/* What the scanner's parts share. scan.c reads sound text; the others word what is wrong with the
 * rest and, where the author's meaning is plain, step over it so that later faults are found too.
 */
#pragma once

#include "json/scan.h"
#include "json/seek.h"

/* An object or array that is being read. */
typedef struct _TsLevel TsLevel;
struct _TsLevel
{
  const TsLevel *outer;
  const char *open;
  const char *first_item;
  char closer;
};

/* Where the layout of a file suggests that a bracket is missing or left over. */
typedef struct
{
  const char *missing; /* by indentation */
  const char *missing_open;
  const char *nested; /* by an object that holds one of its own kind */
  const char *nested_open;
  const char *extra;
} TsBracketHints;

typedef struct
{
  TsSource *source;
  TsProblems *problems;
  const char *text;
  const char *end;
  const char *at;
  const char *last_end; /* the end of the last name, value or opening bracket */

  GArray *spans;
  guint span_depth;

  guint n_faults;
  guint last_fault_line;
  const char *unbalanced;      /* where the brackets were seen not to add up */
  const char *unbalanced_open; /* the bracket that was open there, if any */
  TsBracketHints *hints;       /* only during a second reading */
} TsScanner;

/* scan.c */
const char *ts_scan_skip_odd_space (const TsScanner *self, const char *p);

static inline char
ts_scan_peek (const TsScanner *self, const char *p)
{
  return p < self->end ? *p : '\0';
}

static inline gunichar
ts_scan_peek_char (const TsScanner *self, const char *p)
{
  return p < self->end ? g_utf8_get_char (p) : 0;
}

static inline gboolean
ts_scan_is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

static inline const char *
ts_scan_find_line_end (const char *p, const char *end)
{
  while (p < end && !ts_scan_is_line_end (*p))
    p++;
  return p;
}

/* The next quotation mark that has no backslash of its own, or NULL. p is inside a string. */
static inline const char *
ts_scan_find_quote (const TsScanner *self, const char *p)
{
  for (;;)
    {
      const char *quote = ts_seek_quote (p, self->end);
      const char *run = quote;

      if (quote == self->end)
        return NULL;
      while (run > p && run[-1] == '\\')
        run--;
      if ((quote - run) % 2 == 0)
        return quote;
      p = quote + 1;
    }
}

/* Comments count as space. */
static inline const char *
ts_scan_skip_space (const TsScanner *self, const char *p)
{
  p = ts_seek_past_blanks (p, self->end);
  if (G_UNLIKELY (p < self->end && ((signed char) *p < ' ' || *p == '/' || *p == '`')))
    return ts_scan_skip_odd_space (self, p);
  return p;
}

/* slips.c. Each returns whether scanning can go on from self->at. */
gboolean ts_scan_fault (TsScanner *self, const char *where, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean ts_scan_mend_name (TsScanner *self, const TsLevel *level);
gboolean ts_scan_mend_colon (TsScanner *self, const TsLevel *level, const char *name);
gboolean ts_scan_mend_value (TsScanner *self, const TsLevel *level);
gboolean ts_scan_mend_separator (TsScanner *self, const TsLevel *level, const char *name_end,
                                 const char *value);
void ts_scan_refuse_root (TsScanner *self);

/* quotes.c */
gboolean ts_scan_is_false_quote (gunichar c);
gboolean ts_scan_report_false_quote (TsScanner *self, const char *where);
gboolean ts_scan_is_name (const TsScanner *self, const char *p);
const char *ts_scan_skip_name (const TsScanner *self, const char *p);
gboolean ts_scan_value_can_end (const TsScanner *self, const TsLevel *level, const char *p);
gboolean ts_scan_mend_string (TsScanner *self, const TsLevel *level, const char *open,
                              const char *close);

/* brackets.c */
gboolean ts_scan_unbalanced (TsScanner *self, const TsLevel *level);
void ts_scan_watch_item (TsScanner *self, const TsLevel *level);
void ts_scan_watch_closer (TsScanner *self, const TsLevel *level);
void ts_scan_report_brackets (TsScanner *self, const TsBracketHints *hints);
