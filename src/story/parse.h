/* Reads expressions and assignments, and words what is wrong with them for an author. */
#pragma once

#include "story/expression.h"
#include "story/story.h"

#define TS_MAX_NESTING 64
#define TS_MAX_DICE 100
#define TS_MAX_FACES 1000

/* The first thing wrong in a text. */
typedef struct
{
  TsProblemCode code;
  gsize offset;  /* in that text */
  char *message; /* NULL if nothing is wrong */
  gsize excess;  /* 1 + the offset of the first number out of range, which stops nothing; or 0 */
  gboolean needs_format;     /* the newest format has a meaning for it */
  gboolean unknown_variable; /* its name stands at offset */
} TsSlip;

void ts_slip_set (TsSlip *self, TsProblemCode code, gsize offset, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void ts_slip_clear (TsSlip *self);

/* Each returns NULL after setting slip. */
TsExpr *ts_parse_condition (const TsStory *story, const char *text, TsSlip *slip);
TsExpr *ts_parse_value (const TsStory *story, const char *text, TsSlip *slip);

/* The node whose id, between quotes, is all the text; or TS_NO_NODE after setting slip. */
guint ts_parse_passage (const TsStory *story, const char *text, TsSlip *slip);

/* Also NULL, with no slip, for a text that holds none. */
TsAssignment *ts_parse_assignments (const TsStory *story, const char *text, TsSlip *slip);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsSlip, ts_slip_clear)
