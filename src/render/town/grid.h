/* Squares over a map, counted from its top left corner. */
#pragma once

#include "render/town/town-picture.h"

/* The view, drawn back just enough that a square of so many metres is a whole number of pixels,
 * when a unit of the view is so many pixels. */
TsView ts_grid_fit_view (TsView view, double metres, double pixels);

void ts_grid_draw (cairo_t *cr, const TsView *view, double metres, const TsTownPalette *palette);
