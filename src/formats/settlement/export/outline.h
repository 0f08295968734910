/* What a handout says, in order. The text, the Markdown and the PDF each only set it. */
#pragma once

#include "formats/formats.h"

typedef enum
{
  TS_BLOCK_TITLE,
  TS_BLOCK_SECTION,
  TS_BLOCK_ENTRY, /* heads a place, a person or a faction */
  TS_BLOCK_LINE,
  TS_BLOCK_ASIDE,
  TS_BLOCK_HOOK,
  TS_BLOCK_NOTES,
  TS_BLOCK_EVENT,
} TsBlockKind;

typedef struct
{
  TsBlockKind kind;
  char *text;   /* never empty */
  char *label;  /* what a line is, or an event's date; or NULL */
  char *facts;  /* under a title or an entry; or before an event whose year is told apart */
  char *dice;   /* how a title or an entry came to be, which only plain text tells; or NULL */
  guint number; /* of a place, or an event's year; or 0 */
} TsBlock;

/* TsBlock. */
GArray *ts_settlement_outline (const TsSettlement *town, const TsExportOptions *options);

/* The label and its colon. */
char *ts_block_dup_lead (const TsBlock *self);
