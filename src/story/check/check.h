/* The checker: every fault in a story's nodes, and a search of all the ways to play it. */
#pragma once

#include "story/check/faults.h"
#include "story/check/worker.h"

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
  guint n_choices; /* on its route */
} TsEnding;

/* Zeroes, or NULL, ask for the whole search. */
typedef struct
{
  guint max_states;     /* a story with more is incomplete */
  gboolean is_quick;    /* only what takes a moment; ts_report_search_on() does the rest */
  gboolean is_partial;  /* the story has lost some logic: find routes, but claim nothing from their
                           lack */
  TsVerdict *known;     /* with is_quick: it takes the place of a search if the logic is the same */
  gboolean wants_count; /* of the states, even if all else is settled without it */
} TsCheckOptions;

typedef struct _TsReport TsReport;

/* Adds to problems, which the report then shares. NULL only if cancelled. Builds nodes of its own,
 * and leaves the story as it was. */
TsReport *ts_story_check (TsStory *story, const TsCheckOptions *options, TsProblems *problems,
                          GCancellable *cancellable);
TS_DECLARE_REF_FUNCS (TsReport, ts_report)

/* The search that a quick check left. Each verdict, on the way and at the end, is one to give as
 * "known" to another check. Blocks. NULL only if cancelled. */
TsVerdict *ts_report_search_on (const TsReport *self, TsVerdictFunc on_progress, gpointer data,
                                GCancellable *cancellable);
TsVerdict *ts_report_get_verdict (const TsReport *self);

/* From 0 to 1. Until it is 1, more may be found. */
double ts_report_get_progress (const TsReport *self);

TsStory *ts_report_get_story (const TsReport *self);
TsProblems *ts_report_get_problems (const TsReport *self);

/* The warnings that the story's "accept" took out of the problems. */
TsProblems *ts_report_get_accepted (const TsReport *self);

/* For whoever adds problems before the report is shared: takes out the accepted, and sorts. */
void ts_report_tidy (TsReport *self);

/* Whether every play is accounted for, with nothing assumed. */
gboolean ts_report_is_complete (const TsReport *self);
gboolean ts_report_has_shortest_routes (const TsReport *self);

/* "This holds for plays in which…", or NULL if nothing is assumed. */
char *ts_report_explain_assumptions (const TsReport *self);
const GArray *ts_report_get_assumptions (const TsReport *self); /* TsNamedRange */

/* The checker's own copy, which may lack its text. */
const TsNode *ts_report_get_node (const TsReport *self, guint index);

/* Whether some play enters it, be it shown or diverted from. */
TsReach ts_report_get_reach (const TsReport *self, guint node);

/* Whether its text is included in another, and nothing leads to it. */
gboolean ts_report_is_only_included (const TsReport *self, guint node);

/* In the order of the file. */
guint ts_report_count_endings (const TsReport *self);
const TsEnding *ts_report_get_ending (const TsReport *self, guint index);

/* A route to a node. NULL if none is at hand, which in a
 * very large story can be so even for a node that is reached: ask a question then. */
TsRoute *ts_report_dup_route (const TsReport *self, guint node);

/* Can some play be shown a passage while a condition holds? */
typedef struct
{
  TsReach reach;
  guint node; /* where that play has got to, or TS_NO_NODE */
  TsRoute *route;
  gboolean is_shortest;
  char *cause;       /* why none can, or NULL */
  char *assumptions; /* as a report explains them */
  GArray *assumed;   /* TsNamedRange */
  TsVerdict *verdict;
} TsFound;

/* Blocks. NULL if cancelled, or with TS_ERROR_USAGE if the question has a slip in it. */
TsFound *ts_story_ask (TsStory *story, const TsQuestion *question, const TsCheckOptions *options,
                       GCancellable *cancellable, GError **error);
void ts_found_free (TsFound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsFound, ts_found_free)
