/* One line of the list of problems, with its buttons. They activate the actions "problems.show",
 * "problems.edit", "problems.accept" and "problems.toggle" with the line's position. */
#pragma once

#include <gtk/gtk.h>

#include "document/problem-list.h"
#include "story/story.h"

#define TS_TYPE_PROBLEM_ITEM (ts_problem_item_get_type ())
G_DECLARE_FINAL_TYPE (TsProblemItem, ts_problem_item, TS, PROBLEM_ITEM, GtkBox)

void ts_problem_item_show (TsProblemItem *self, const TsProblemLine *line, guint position,
                           const TsStory *story);
