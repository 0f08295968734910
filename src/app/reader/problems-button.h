/* The header button that counts a story's problems and lists them.
 *
 * Signals, each with a GPtrArray of TsProblems from the report that it was last given:
 *   show-route   the first one's
 *   accept
 *   bring-back */
#pragma once

#include <adwaita.h>

#include "story/check/check.h"

#define TS_TYPE_PROBLEMS_BUTTON (ts_problems_button_get_type ())
G_DECLARE_FINAL_TYPE (TsProblemsButton, ts_problems_button, TS, PROBLEMS_BUTTON, AdwBin)

/* report may be NULL. A player sees the button only if there are problems. An author sees it also
 * while the check goes on, and if it has assumed or accepted anything. */
void ts_problems_button_set_report (TsProblemsButton *self, TsReport *report, gboolean is_current,
                                    gboolean is_editing);

/* Shows the list even to a player. FALSE if it has nothing to say. */
gboolean ts_problems_button_popup (TsProblemsButton *self);
