/* A settlement as pages to print: the map with its key, then the places and the history. */
#pragma once

#include "formats/formats.h"
#include "settlement/settlement.h"

typedef struct _TsHandout TsHandout;

/* The page's size is in points. */
TsHandout *ts_handout_new (const TsSettlement *settlement, const TsExportOptions *options,
                           double width, double height);
void ts_handout_free (TsHandout *self);
guint ts_handout_count_pages (const TsHandout *self);
void ts_handout_draw (const TsHandout *self, cairo_t *cr, guint page);

/* Takes a TsSettlement. */
GBytes *ts_handout_export_pdf (gconstpointer settlement, const TsExportOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsHandout, ts_handout_free)
