/* The settlement's map, to pan, zoom and pick from. It selects places, houses and streets, and
 * moves places, through the window's actions.
 *
 * "busy" is true while there is no map of this site to show yet. "hint" is what a move would do. */
#pragma once

#include <adwaita.h>

#include "document/settlement/settlement-view.h"
#include "render/town/palette.h"

#define TS_TYPE_TOWN_CANVAS (ts_town_canvas_get_type ())
G_DECLARE_FINAL_TYPE (TsTownCanvas, ts_town_canvas, TS, TOWN_CANVAS, GtkWidget)

void ts_town_canvas_set_view (TsTownCanvas *self, TsSettlementView *view);
void ts_town_canvas_set_palette (TsTownCanvas *self, TsPaletteKind palette);

/* About the selected place if that is in sight, or else the middle. */
void ts_town_canvas_zoom (TsTownCanvas *self, double factor);
void ts_town_canvas_fit (TsTownCanvas *self);
