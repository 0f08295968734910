/* Flows paragraphs into columns on as many pages as they need. Units are points. */
#pragma once

#include <pango/pangocairo.h>

typedef struct _TsPages TsPages;

typedef struct
{
  double width, height, margin;
  guint n_columns;
  double max_gap; /* the share of a column that may stay empty to keep joined paragraphs together */
  PangoContext *context; /* NULL for one with the system's fonts */
} TsPageShape;

typedef struct
{
  const char *font; /* as Pango names them, without a size: "Serif Italic" */
  double size;
  guint32 rgb;
  double space;       /* above it */
  gboolean is_joined; /* stays in one column with the paragraph before, if there is room */
  gboolean has_rule;  /* below it, across the indent too */
  double indent;
  double hang;    /* further indent of the lines after the first */
  double leading; /* the height of a line, in sizes; 0 for the font's own */
  gboolean is_centred;
  gboolean is_whole;   /* is not split between columns, if one can hold it */
  gboolean is_heading; /* is never the last in a column */
  gboolean has_frame;
} TsParagraphStyle;

/* Bytes of a paragraph that lead, in a PDF, to the paragraph with this anchor. */
typedef struct
{
  guint start, end;
  guint anchor;
} TsPageLink;

/* All but the text may be zeros. */
typedef struct
{
  const char *text;
  const char *note; /* hangs in the indent */
  PangoAttrList *attributes;
  GArray *links; /* TsPageLink */
  guint anchor;
} TsParagraph;

TsPages *ts_pages_new (const TsPageShape *shape);
void ts_pages_free (TsPages *self);

/* Adds nothing for an empty text. */
void ts_pages_add (TsPages *self, const TsParagraphStyle *style, const TsParagraph *paragraph);

/* An image surface, as wide as a column at most, and no higher than this share of one. */
void ts_pages_add_picture (TsPages *self, const TsParagraphStyle *style, cairo_surface_t *picture,
                           double max_share);

/* After the last paragraph. Returns the number of pages. */
guint ts_pages_break (TsPages *self);
void ts_pages_draw (const TsPages *self, cairo_t *cr, guint page);

/* Whether some character is in no font, and so is drawn as a box. */
gboolean ts_pages_lack_letters (const TsPages *self);

/* How much of its last column is left empty. */
double ts_pages_get_spare_height (const TsPages *self);

/* In pages: 2.5 ends at the foot of the first of two columns on the third. */
double ts_pages_get_length (const TsPages *self);

/* The last anchor at or before the top of the page, and the last on it. */
void ts_pages_find_anchors (const TsPages *self, guint page, guint *first, guint *last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsPages, ts_pages_free)
