/* The compass at the top right of a view, and the scale bar at its bottom left. */
#pragma once

#include "render/town/town-picture.h"

TsBox ts_compass_get_box (const TsView *view);
void ts_compass_draw (cairo_t *cr, const TsView *view, const TsTownPalette *palette);

TsBox ts_scale_bar_get_box (const TsView *view);
void ts_scale_bar_draw (cairo_t *cr, const TsView *view, const TsTownPalette *palette);
