/* What stands round an entry's text: bullets, numbers, Markdown, and the words of a header. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_MARK_NONE,
  TS_MARK_BARE, /* "3 Mill": a face, a weight, or part of the name */
  TS_MARK_FACE, /* "3. Mill" */
  TS_MARK_RANGE,
  TS_MARK_PAIR, /* "1,5 Mill": two faces, or a weight with a decimal comma */
  TS_MARK_WEIGHT,
} TsMarkKind;

#define TS_WEIGHT_UNIT 1000
#define TS_MAX_SPANS 10

typedef struct
{
  guint low;
  guint high;
} TsFaceSpan;

typedef struct
{
  TsMarkKind kind;
  guint low;
  guint high;
  guint64 weight;   /* the first number, times TS_WEIGHT_UNIT */
  guint zero_means; /* 10 for "0" and 100 for "00", as on dice */
  gboolean or_less;
  gboolean or_more;
  gboolean before_dash; /* "3 - Mill" */
  guint n_more;         /* of a list such as "1, 3, 5-6": the spans after low to high */
  TsFaceSpan more[TS_MAX_SPANS - 1];
} TsMark;

typedef enum
{
  TS_HEADER_NONE,
  TS_HEADER_FACE,
  TS_HEADER_ID, /* faces, if it holds numbers */
  TS_HEADER_LAST_FACE,
  TS_HEADER_WEIGHT,
  TS_HEADER_SIZE,
  TS_HEADER_ENTRY,
  TS_HEADER_NAME, /* the entry, unless another column is that */
  TS_HEADER_SITE,
  TS_HEADER_OWNER,
  TS_HEADER_HOOK,
  TS_HEADER_SECRET,
  TS_HEADER_DESCRIPTION,
  TS_HEADER_NOTES,
} TsHeader;

/* Both return the rest of the line. */
const char *ts_mark_skip_bullet (const char *line);
const char *ts_mark_parse (const char *line, TsMark *mark);

/* FALSE unless the cell holds a number or range and nothing else. */
gboolean ts_mark_parse_cell (const char *cell, TsMark *mark);

/* The range that a spreadsheet took for this date, "2026-01-04". next is the face that is due. */
gboolean ts_mark_parse_date (const char *cell, guint next, TsMark *mark);

/* Past a die such as "d6" or "1d20+6" that is a word of its own, or NULL. */
const char *ts_mark_skip_die (const char *line);

/* Without Markdown's emphasis, links and line breaks. */
char *ts_mark_strip_markdown (const char *text);
TsHeader ts_header_from_text (const char *text);
