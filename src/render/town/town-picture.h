/* Draws a map: the same for the window, PNG, SVG and PDF. marks.h draws what is written on it. */
#pragma once

#include "render/town/palette.h"
#include "settlement/map/era-map.h"

/* A rectangle from 0, 0 in the units of a cairo context, such as pixels. */
typedef struct
{
  TsVec centre; /* the point of the map at its middle */
  double scale; /* units to the metre */
  double width;
  double height;
} TsView;

/* The whole town. */
TsView ts_view_fit (const TsEraMap *map, double width, double height);
TsVec ts_view_to_page (const TsView *self, TsVec point);
TsVec ts_view_to_map (const TsView *self, TsVec point);

/* Covers the view, and draws nothing outside it. */
void ts_town_draw (cairo_t *cr, const TsEraMap *map, const TsView *view,
                   const TsTownPalette *palette);
