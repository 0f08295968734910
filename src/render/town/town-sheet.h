/* A map as a page: its title, the framed map, and the key. It is laid out at one width and scaled,
 * so it looks the same at every size, and owes nothing to a window's zoom. */
#pragma once

#include "render/town/town-picture.h"

#define TS_SHEET_WIDTH 1080.0

double ts_town_sheet_get_height (const TsEraMap *map);
void ts_town_sheet_draw (cairo_t *cr, TsEraMap *map, const TsTownPalette *palette);

/* The whole town, in the sheet's frame. */
TsView ts_town_sheet_get_view (const TsEraMap *map);

/* The view is that one, at any scale. grid is the side of a square in metres, or 0. */
void ts_town_sheet_draw_view (cairo_t *cr, TsEraMap *map, const TsView *view, double grid,
                              const TsTownPalette *palette);

/* The size of the sheet's pins. */
double ts_town_sheet_get_pin_size (const TsEraMap *map);
