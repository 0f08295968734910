/* A line under the page with the present value of each of the story's variables. */
#pragma once

#include <adwaita.h>

#include "story/play.h"

#define TS_TYPE_VARIABLE_STRIP (ts_variable_strip_get_type ())
G_DECLARE_FINAL_TYPE (TsVariableStrip, ts_variable_strip, TS, VARIABLE_STRIP, AdwBin)

/* NULL hides it. From format 2 on, players see only the variables that have labels. */
void ts_variable_strip_show (TsVariableStrip *self, const TsPlay *play, gboolean is_for_author);
