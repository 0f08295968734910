/* Where a sample of random players end, and the legend of the map's heat layer. It samples only
 * while it is visible, and again whenever the story's logic has changed.
 *
 * Signal: changed (TsOdds *odds), with NULL while there are none. They last until the next. */
#pragma once

#include <gtk/gtk.h>

#include "story/check/check.h"

#define TS_TYPE_ODDS_PANEL (ts_odds_panel_get_type ())
G_DECLARE_FINAL_TYPE (TsOddsPanel, ts_odds_panel, TS, ODDS_PANEL, GtkBox)

void ts_odds_panel_set_report (TsOddsPanel *self, TsReport *report);
