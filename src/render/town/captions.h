/* The names of streets, water, gates and landmarks, in the room that the pins and the names of
 * districts have left. Like those, they are placed for one scale, and panning does not move them.
 */
#pragma once

#include "render/town/marks.h"

/* In metres times the scale. */
typedef struct
{
  const TsMapCaption *caption;
  TsArc course; /* of the middle of its letters, the way that it reads */
  TsConvex shape;
  TsBox box;
} TsPlacedCaption;

/* TsPlacedCaption, which point into the marks' map. With a page, they keep inside it and off its
 * corners; else it is NULL. */
GArray *ts_captions_place (const TsTownMarks *marks, const TsView *page);

/* size is that of the marks, and the view must have their scale. */
void ts_caption_draw (const TsPlacedCaption *self, cairo_t *cr, const TsView *view, double size,
                      const TsTownPalette *palette);
