/* Words what the searches have proved, for the author. */
#pragma once

#include "story/check/verdict.h"

/* Of the ways into a passage's fault it tells of the shortest, and then if these TsAcceptances
 * accept that one, of the shortest that they do not. */
void ts_faults_report (const TsModel *model, const TsVerdict *verdict, const GArray *acceptances,
                       TsProblems *problems);

void ts_faults_report_incomplete (const TsModel *model, const TsVerdict *verdict,
                                  TsProblems *problems);

/* The sentence that states the verdict's assumptions, or NULL if it has none. */
char *ts_faults_explain_assumptions (const TsModel *model, const TsVerdict *verdict);
