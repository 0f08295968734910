/* Words what the searches have proved, for the author. */
#pragma once

#include "story/check/verdict.h"

/* Of the ways into a passage's fault it tells of the shortest, and then if these TsAcceptances
 * accept that one, of the shortest that they do not. */
void ts_faults_report (const TsModel *model, const TsVerdict *verdict, const GArray *acceptances,
                       TsProblems *problems);

void ts_faults_report_incomplete (const TsModel *model, const TsVerdict *verdict,
                                  TsProblems *problems);

/* For a model or a verdict that does not cover every play. */
void ts_faults_report_loose (const TsModel *model, TsProblems *problems);

/* excess.c. Plays a few times, and reports it if a text or a list gets too long. */
void ts_faults_report_excess (const TsModel *model, TsProblems *problems,
                              GCancellable *cancellable);

typedef struct
{
  char *name; /* a variable's, or visits('id') */
  int low, high;
} TsNamedRange;

/* The TsNamedRanges within which the verdict holds. */
GArray *ts_faults_list_assumptions (const TsModel *model, const TsVerdict *verdict);

/* The sentence that states those, or NULL if there are none. */
char *ts_faults_explain_assumptions (const GArray *assumed);
