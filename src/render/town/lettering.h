/* Plain text on a map, measured alike on every surface. Any thread may use it. */
#pragma once

#include <pango/pangocairo.h>

#include "render/town/palette.h"
#include "settlement/map/geometry.h"

/* font is as Pango names them, without a size: "Serif Italic". With a width, longer text is cut. */
PangoLayout *ts_lettering_new (const char *text, const char *font, double size, double width);
void ts_lettering_measure (PangoLayout *layout, double *width, double *height);

/* x, y is the top of its middle at an alignment of 0.5, and its top left at 0. */
void ts_lettering_draw (cairo_t *cr, PangoLayout *layout, double x, double y, double align,
                        guint32 rgb);

/* Clears a margin round the letters, before they are drawn. */
void ts_lettering_draw_halo (cairo_t *cr, PangoLayout *layout, double x, double y, double align,
                             guint32 rgb, double width);

/* Centred on the curve's middle, with such a margin. */
void ts_lettering_draw_along (cairo_t *cr, PangoLayout *layout, const TsArc *course, guint32 rgb,
                              guint32 halo, double halo_width);
