/* The header button that counts a story's problems and lists them. Hidden when there are none. */
#pragma once

#include <adwaita.h>

#include "base/problems.h"

#define TS_TYPE_PROBLEMS_BUTTON (ts_problems_button_get_type ())
G_DECLARE_FINAL_TYPE (TsProblemsButton, ts_problems_button, TS, PROBLEMS_BUTTON, AdwBin)

/* problems may be NULL. */
void ts_problems_button_set_problems (TsProblemsButton *self, TsProblems *problems);
void ts_problems_button_popup (TsProblemsButton *self);
