/* The names and kinds of work that a census is made from. They are drawn from the lexicon once, and
 * saved with the town, so that new words never change who lives there. Filled by whoever made it,
 * then shared and never changed. */
#pragma once

#include "base/shorthand.h"

typedef enum
{
  TS_FOLK_HE,
  TS_FOLK_SHE,
  TS_FOLK_FAMILY,
  TS_FOLK_YOUTH, /* from here on, kinds of work */
  TS_FOLK_WORK,
  TS_FOLK_QUARTER, /* plus a TsQuarter */
} TsFolkList;

#define TS_MAX_FOLK_WORDS 5000 /* in one list */
#define TS_N_FOLK_LISTS (TS_FOLK_QUARTER + 6)

/* As the file and, for work, the lexicon name them. */
extern const char *const ts_folk_list_names[TS_N_FOLK_LISTS];

typedef struct
{
  const char *text;
  guint8 sizes; /* a bit for each TsSize that has such work */
} TsFolkWord;

typedef struct _TsFolk
{
  guint32 salt;
  GArray *lists[TS_N_FOLK_LISTS]; /* TsFolkWord */
  GStringChunk *texts;
} TsFolk;

TsFolk *ts_folk_new (guint32 salt);
TS_DECLARE_REF_FUNCS (TsFolk, ts_folk)

void ts_folk_add (TsFolk *self, TsFolkList list, const char *text, guint8 sizes);

/* With no name that the writer has given to somebody or something else, while others are left. */
struct _TsWriter;
TsFolk *ts_folk_draw (struct _TsWriter *writer);
