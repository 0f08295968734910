/* A TsProblems as a GListModel. Items are made only when asked for. */
#pragma once

#include <gio/gio.h>

#include "base/problems.h"

#define TS_TYPE_PROBLEM_LIST (ts_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (TsProblemList, ts_problem_list, TS, PROBLEM_LIST, GObject)

GListModel *ts_problem_list_new (TsProblems *problems);
const TsProblem *ts_problem_item_get_problem (GObject *item);
