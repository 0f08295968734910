/* Turns what an author writes into the small core that play, the checker and the exports know:
 * conditions, assignments, branches, and texts made of words, values, {if}s and includes.
 *
 *   a variable's range     min() and max() round each value that it is given
 *   sequence, cycle, any   {if}s on visits(), or on luck
 *   once                   a guard and an assignment on a mark
 *   return                 a branch, and a guard that there is a call
 *   the story's divert     more branches at the front of every option, each with its mark
 *   the story's options    more options at the end of each node */
#pragma once

#include "story/node.h"

typedef enum
{
  TS_ALTERNATION_SEQUENCE,
  TS_ALTERNATION_CYCLE,
  TS_ALTERNATION_ANY,
} TsAlternation;

/* These three are for the readers, which call them as they go. Each takes what it is given. */
TsAssignment *ts_lower_assignment (const TsStory *story, guint variable, TsExpr *value);
TsPiece *ts_lower_alternatives (TsAlternation kind, const GPtrArray *alternatives, guint start,
                                guint32 salt);
void ts_lower_option (TsOption *option, guint32 mark);

/* Checks its includes, and gives it what the story has for every passage. Returns node. */
TsNode *ts_lower_node (TsNode *node, const TsStory *story, TsProblems *problems);

/* The same for the result of ts_node_new_everywhere(). */
TsNode *ts_lower_everywhere (TsNode *node, const TsStory *story, TsProblems *problems);

/* The mark that one of the story's diverts leaves. */
#define ts_mark_divert(story, divert) ts_mark_option (ts_story_count_nodes (story) + 1, divert)
