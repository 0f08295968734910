/* What stands round an entry's text: bullets, numbers, Markdown, and the words of a header. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_MARK_NONE,
  TS_MARK_BARE, /* "3 Mill": a face, a weight, or part of the name */
  TS_MARK_FACE, /* "3. Mill" */
  TS_MARK_RANGE,
  TS_MARK_WEIGHT,
} TsMarkKind;

#define TS_WEIGHT_UNIT 1000

typedef struct
{
  TsMarkKind kind;
  guint low;
  guint high;
  guint64 weight;   /* the first number, times TS_WEIGHT_UNIT */
  guint zero_means; /* 10 for "0" and 100 for "00", as on dice */
} TsMark;

typedef enum
{
  TS_HEADER_NONE,
  TS_HEADER_FACE,
  TS_HEADER_LAST_FACE,
  TS_HEADER_WEIGHT,
  TS_HEADER_SIZE,
  TS_HEADER_ENTRY,
  TS_HEADER_NOTES,
} TsHeader;

/* Both return the rest of the line. */
const char *ts_mark_skip_bullet (const char *line);
const char *ts_mark_parse (const char *line, TsMark *mark);

/* FALSE unless the cell holds a number or range and nothing else. */
gboolean ts_mark_parse_cell (const char *cell, TsMark *mark);

/* Past a die such as "d6" or "1d20+6" that is a word of its own, or NULL. */
const char *ts_mark_skip_die (const char *line);

/* Without Markdown's emphasis and links. */
char *ts_mark_strip_markdown (const char *text);
TsHeader ts_header_from_text (const char *text);
