/* A report's problems as the lines of a list: the worst first, those with one cause under one line
 * that unfolds, and the accepted ones folded at the end.
 *
 * Its items hold nothing. One stays the same object for as long as its line is listed, so that a
 * view keeps its place, but what the line says may change: see the signal "refreshed". */
#pragma once

#include <gio/gio.h>

#include "base/problems.h"

#define TS_TYPE_PROBLEM_LIST (ts_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (TsProblemList, ts_problem_list, TS, PROBLEM_LIST, GObject)

typedef enum
{
  TS_LINE_PROBLEM,
  TS_LINE_CAUSE,
  TS_LINE_MEMBER,   /* a problem under its cause */
  TS_LINE_ACCEPTED, /* the heading of all that are */
} TsLineKind;

/* It lasts until the list next changes. */
typedef struct
{
  TsLineKind kind;
  const TsProblem *const *problems; /* the worst first */
  guint n_problems;
  gboolean is_accepted;
  gboolean is_unfolded;
  guint id;
} TsProblemLine;

TsProblemList *ts_problem_list_new (void);

/* While it is being read, a problem that was in sight stays so, even if others now share its cause.
 */
void ts_problem_list_set (TsProblemList *self, TsProblems *problems, TsProblems *accepted,
                          gboolean is_being_read);

/* NULL past the end. */
const TsProblemLine *ts_problem_list_get_line (TsProblemList *self, guint position);
void ts_problem_list_toggle (TsProblemList *self, guint position);

/* The TsProblems of one passage, the worst first. */
GPtrArray *ts_problems_find_in_node (const TsProblems *problems, const char *id);
