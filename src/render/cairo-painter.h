/* Paints with cairo and Pango. It keeps the captions that it has set, so keep it between frames. */
#pragma once

#include <pango/pangocairo.h>

#include "render/painter.h"

typedef struct _TsCairoPainter TsCairoPainter;

TsCairoPainter *ts_cairo_painter_new (const char *font_family);
void ts_cairo_painter_free (TsCairoPainter *self);

/* The painter, which draws on cr from now on. */
TsPainter *ts_cairo_painter_begin (TsCairoPainter *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsCairoPainter, ts_cairo_painter_free)

/* Unhinted, a text breaks at the same words at every zoom. */
PangoContext *ts_unhinted_context_new (PangoFontMap *fonts); /* NULL for the system's */

/* For cairo's streams: appends to a GString. */
cairo_status_t ts_cairo_append (void *string, const unsigned char *data, unsigned int length);
