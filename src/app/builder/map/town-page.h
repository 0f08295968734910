/* The builder's main area: the settlement's name, over its map, its text or its relations. */
#pragma once

#include "app/builder/map/town-canvas.h"

#define TS_TYPE_TOWN_PAGE (ts_town_page_get_type ())
G_DECLARE_FINAL_TYPE (TsTownPage, ts_town_page, TS, TOWN_PAGE, GtkBox)

/* It follows the view, and the settings "palette", "show-text" and "show-relations". */
void ts_town_page_attach (TsTownPage *self, TsSettlementView *view, GSettings *settings);

TsTownCanvas *ts_town_page_get_canvas (TsTownPage *self);
TsPaletteKind ts_town_page_get_palette (TsTownPage *self);
void ts_town_page_focus (TsTownPage *self);
