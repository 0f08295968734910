/* Flows paragraphs into two columns on as many pages as they need. Units are points. */
#pragma once

#include <pango/pangocairo.h>

typedef struct _TsPages TsPages;

typedef struct
{
  const char *font; /* as for ts_lettering_new() */
  double size;
  guint32 rgb;
  double space;       /* above it */
  gboolean is_joined; /* stays in one column with the paragraph before, if there is room */
  gboolean has_rule;  /* below it, across the margin too */
} TsParagraphStyle;

TsPages *ts_pages_new (double width, double height, double margin);
void ts_pages_free (TsPages *self);

/* All plain text. The note hangs in the margin and the lead is bold; either may be NULL. Nothing is
 * added for an empty text. */
void ts_pages_add (TsPages *self, const TsParagraphStyle *style, const char *note, const char *lead,
                   const char *text);

/* After the last paragraph. Returns the number of pages. */
guint ts_pages_break (TsPages *self);
void ts_pages_draw (const TsPages *self, cairo_t *cr, guint page);
