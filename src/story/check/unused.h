/* Reports what an author has written and no play uses: passages, choices, branches and words. */
#pragma once

#include "story/check/causes.h"

/* What needs a search. A thing that stands at several nodes is reported if it is used at none. */
void ts_unused_report (const TsModel *model, const TsVerdict *verdict, TsBlockers *blockers,
                       TsProblems *problems);

/* Empty passages, and the unknown items that are not the cause of one of the problems already. */
void ts_unused_report_plain (const TsModel *model, const TsVerdict *verdict, TsProblems *problems);
