/* Decides whether a text is JSON as people write it, and records where each value stands.
 *
 * Beyond strict JSON it takes comments, trailing commas, real line ends in strings, any Unicode
 * space between values, and a Markdown code fence round the whole. It builds no values. */
#pragma once

#include "base/problems.h"

#define TS_JSON_MAX_DEPTH 64

/* More spans than this are a "limit" problem. */
#define TS_JSON_MAX_SPANS 1000000

typedef enum
{
  TS_JSON_OBJECT,
  TS_JSON_ARRAY,
  TS_JSON_STRING,
  TS_JSON_NUMBER,
  TS_JSON_TRUE,
  TS_JSON_FALSE,
  TS_JSON_NULL,
} TsJsonKind;

/* Byte offsets into the source, quotation marks included. The spans of a value's children follow
 * it directly, each with its own. */
typedef struct
{
  TsJsonKind kind;
  guint32 name_start; /* outside an object, both are the same as start */
  guint32 name_end;
  guint32 start;
  guint32 end;
  guint32 n_children;
  guint32 n_below; /* spans recorded for all that it holds */
  guint32 widest;  /* the most children of this value or of any inside it, recorded or not */
} TsJsonSpan;

/* Checks the whole text, and records spans down to depth (0 is the root alone). Returns the
 * TsJsonSpans, root first, or NULL after adding every "syntax" or "limit" problem it can place. */
GArray *ts_json_scan (TsSource *source, guint depth, TsProblems *problems);

/* Every span inside one that an earlier scan of the source gave. NULL if there are too many. */
GArray *ts_json_scan_inside (TsSource *source, const TsJsonSpan *span);

static inline const TsJsonSpan *
ts_json_root (const GArray *spans)
{
  return &g_array_index (spans, TsJsonSpan, 0);
}

/* for (TS_JSON_EACH (child, parent)) visits the members of an object, or the items of an array. */
#define TS_JSON_EACH(child, parent)                                                                \
  const TsJsonSpan *child = ts_json_first (parent);                                                \
  child;                                                                                           \
  child = ts_json_next (parent, child)

static inline const TsJsonSpan *
ts_json_first (const TsJsonSpan *parent)
{
  return parent->n_below > 0 ? parent + 1 : NULL;
}

static inline const TsJsonSpan *
ts_json_next (const TsJsonSpan *parent, const TsJsonSpan *child)
{
  const TsJsonSpan *next = child + 1 + child->n_below;

  return next <= parent + parent->n_below ? next : NULL;
}
