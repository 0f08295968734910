/* What an author tells the checker: a story's "expect" and "accept". */
#pragma once

#include "story/parse.h"

#define TS_MAX_EXPECTATIONS 1000

typedef struct
{
  guint entry;        /* its place in "expect", from 0 */
  gsize offset;       /* of that entry in the source */
  guint node;         /* TS_NO_NODE for any */
  gboolean is_always; /* or else the condition must be possible */
  char *written;
  TsExpr *condition;
} TsExpectation;

/* A NULL member matches anything. */
typedef struct
{
  guint entry; /* its place in "accept", from 0 */
  char *code;
  char *node;
  char *option;
  char *variable; /* a problem's most telling one: by any other, a slip could hide behind it */
} TsAcceptance;

/* Each leaves out the entries that it reports as wrong. problems may be NULL. */
GArray *ts_expectations_read (const TsStory *story, TsProblems *problems);
GArray *ts_acceptances_read (const TsStory *story, TsProblems *problems);

/* For a condition that has visits() with no id, and no passage to hold in. */
const char *ts_expectation_explain_here (void);

gboolean ts_acceptance_matches (const TsAcceptance *self, const TsProblem *problem);

/* Whether any of these TsAcceptances matches. */
gboolean ts_acceptances_match (const GArray *self, const TsProblem *problem);
