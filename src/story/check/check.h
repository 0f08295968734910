/* The checker: every fault in a story's nodes, and a search of all the ways to play it. */
#pragma once

#include <gio/gio.h>

#include "story/node.h"

#define TS_DEFAULT_MAX_STATES 2000000

typedef enum
{
  TS_REACH_UNKNOWN,
  TS_REACH_YES,
  TS_REACH_NO,
} TsReach;

typedef struct
{
  guint node;
  char *title; /* may be NULL */
  TsOutcome outcome;
  TsReach reach;
  guint n_choices; /* on a shortest route */
} TsEnding;

typedef struct _TsReport TsReport;

/* Adds to problems, which the report then shares. NULL only if cancelled. Builds nodes of its own,
 * and leaves the story as it was. */
TsReport *ts_story_check (TsStory *story, guint max_states, TsProblems *problems,
                          GCancellable *cancellable);
/* For a story that has lost some of its logic. It finds routes, but claims nothing from their lack.
 */
TsReport *ts_story_check_partial (TsStory *story, guint max_states, TsProblems *problems,
                                  GCancellable *cancellable);

void ts_report_unref (TsReport *self);

TsProblems *ts_report_get_problems (const TsReport *self);

/* Whether the search saw every state. */
gboolean ts_report_is_complete (const TsReport *self);
guint ts_report_count_states (const TsReport *self);
guint64 ts_report_count_transitions (const TsReport *self);

/* The checker's own copy, which lacks its text. */
const TsNode *ts_report_get_node (const TsReport *self, guint index);

/* In the order of the file. */
guint ts_report_count_endings (const TsReport *self);
const TsEnding *ts_report_get_ending (const TsReport *self, guint index);

/* The option keys of a shortest route to a node, and the dice along it. NULL if none was found. */
GStrv ts_report_dup_route (const TsReport *self, guint node, GArray **rolls);

TsStory *ts_report_get_story (const TsReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsReport, ts_report_unref)
