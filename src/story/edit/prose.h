/* Tells a text's prose from its markup. It works tag by tag, and so also divides a text that has a
 * slip in it or is half typed. */
#pragma once

#include "story/story.h"

typedef enum
{
  TS_RUN_WORDS,
  TS_RUN_STARS,      /* of emphasis */
  TS_RUN_ESCAPE,     /* two signs that stand for the second, such as \* and {{ */
  TS_RUN_TAG,        /* braces, the keywords inside them, and the bars between alternatives */
  TS_RUN_EXPRESSION, /* the rest of a tag */
} TsRunKind;

typedef struct
{
  TsRunKind kind;
  gsize start, end;    /* in bytes */
  gboolean is_include; /* the expression is the passage of an {include} */
} TsRun;

/* The TsRuns that cover the text, in order. In a story without markup it is all words. A tag that
 * is never closed ends with its line. */
GArray *ts_divide_text (const TsStory *story, const char *text);
