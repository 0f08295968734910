/* Paints an SVG file, in which captions stay text that can be searched and edited. */
#pragma once

#include "render/painter.h"
#include "story/map/layout.h"

TsPainter *ts_svg_painter_new (const TsArea *area, const char *title, TsColor background);

/* Plain text, as the content of an element. */
void ts_svg_append_text (GString *out, const char *text);

/* Frees the painter. */
GBytes *ts_svg_painter_finish (TsPainter *painter);
