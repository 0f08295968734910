/* The player's stats and belongings: each of the story's variables that has a label. */
#pragma once

#include <adwaita.h>

#include "story/play.h"

#define TS_TYPE_STATS_PANEL (ts_stats_panel_get_type ())
G_DECLARE_FINAL_TYPE (TsStatsPanel, ts_stats_panel, TS, STATS_PANEL, AdwBin)

/* It hides itself if the story has none. */
void ts_stats_panel_show (TsStatsPanel *self, TsPlay *play);
