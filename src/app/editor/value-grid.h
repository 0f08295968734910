/* What each variable holds in a trial, open to change. */
#pragma once

#include <gtk/gtk.h>

#include "document/story/trial.h"

#define TS_TYPE_VALUE_GRID (ts_value_grid_get_type ())
G_DECLARE_FINAL_TYPE (TsValueGrid, ts_value_grid, TS, VALUE_GRID, GtkGrid)

/* play is the trial's. */
void ts_value_grid_show (TsValueGrid *self, TsTrial *trial, TsPlay *play);
