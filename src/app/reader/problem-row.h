/* One problem: its message, cause and place and, if it stops the file opening, the line with a
 * caret. */
#pragma once

#include <gtk/gtk.h>

#include "base/problems.h"

#define TS_TYPE_PROBLEM_ROW (ts_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (TsProblemRow, ts_problem_row, TS, PROBLEM_ROW, GtkBox)

/* With no message, it shows only the cause. */
void ts_problem_row_set_problem (TsProblemRow *self, const TsProblem *problem);

/* Until it is given another problem. */
void ts_problem_row_mark_accepted (TsProblemRow *self);
