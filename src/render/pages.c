#include "render/pages.h"

#include "base/shorthand.h"
#include "render/town/lettering.h"

#define GUTTER 20.0
#define HANG 24.0

typedef struct
{
  PangoLayout *layout;
  PangoLayout *note;
  TsParagraphStyle style;
  double height;
} Paragraph;

typedef struct
{
  guint paragraph;
  PangoLayoutLine *line;
  gboolean is_first;
  guint column; /* counted through the pages */
  double x;
  double baseline;
} Line;

struct _TsPages
{
  double width;
  double height;
  double margin;
  GArray *paragraphs;
  GArray *lines;
};

static void
paragraph_clear (gpointer data)
{
  g_object_unref (((Paragraph *) data)->layout);
  g_clear_object (&((Paragraph *) data)->note);
}

TsPages *
ts_pages_new (double width, double height, double margin)
{
  TsPages *self =
      TS_NEW (TsPages, width, height, margin, g_array_new (FALSE, FALSE, sizeof (Paragraph)),
              g_array_new (FALSE, FALSE, sizeof (Line)));

  g_array_set_clear_func (self->paragraphs, paragraph_clear);
  return self;
}

void
ts_pages_free (TsPages *self)
{
  g_array_unref (self->paragraphs);
  g_array_unref (self->lines);
  g_free (self);
}

static double
get_column_width (const TsPages *self)
{
  return (self->width - 2 * self->margin - GUTTER) / 2;
}

void
ts_pages_add (TsPages *self, const TsParagraphStyle *style, const char *note, const char *lead,
              const char *text)
{
  g_autofree char *whole = lead ? g_strconcat (lead, " ", text, NULL) : g_strdup (text);
  Paragraph paragraph = { .style = *style };
  PangoAttrList *attributes;
  PangoAttribute *bold;
  double width;

  if (!*text)
    return;

  paragraph.layout = ts_lettering_new (whole, style->font, style->size, 0);
  paragraph.note = note ? ts_lettering_new (note, "Sans Bold", style->size * 0.85, 0) : NULL;
  pango_layout_set_single_paragraph_mode (paragraph.layout, FALSE);
  pango_layout_set_wrap (paragraph.layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (paragraph.layout,
                          pango_units_from_double (get_column_width (self) - HANG));

  /* Without ligatures, the text of a PDF can be searched and copied as it was written. */
  attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0"));
  bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);
  bold->end_index = lead ? strlen (lead) : 0;
  pango_attr_list_insert (attributes, bold);
  pango_layout_set_attributes (paragraph.layout, attributes);
  pango_attr_list_unref (attributes);

  ts_lettering_measure (paragraph.layout, &width, &paragraph.height);
  g_array_append_val (self->paragraphs, paragraph);
}

/* Of a paragraph and those joined to it. */
static double
measure_group (const TsPages *self, guint first)
{
  double height = 0;

  for (guint i = first; i < self->paragraphs->len; i++)
    {
      const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, i);

      if (i > first && !paragraph->style.is_joined && !(paragraph - 1)->style.has_rule)
        break;
      height += paragraph->style.space + paragraph->height;
    }
  return height;
}

guint
ts_pages_break (TsPages *self)
{
  double room = self->height - 2 * self->margin, y = 0;
  guint column = 0;

  for (guint i = 0; i < self->paragraphs->len; i++)
    {
      const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, i);
      PangoLayoutIter *iter = pango_layout_get_iter (paragraph->layout);
      double group = paragraph->style.is_joined ? 0 : measure_group (self, i);
      gboolean is_first = TRUE;

      /* A long group may run on, but not from the very foot of a column. */
      if (y > 0 && y + (group < room / 2 ? group : room / 8) > room)
        y = room;
      y += y > 0 ? paragraph->style.space : 0;
      do
        {
          PangoRectangle extent;

          pango_layout_iter_get_line_extents (iter, NULL, &extent);
          if (y > 0 && y + pango_units_to_double (extent.height) > room)
            {
              column++;
              y = 0;
            }
          TS_APPEND (self->lines, Line, i, pango_layout_iter_get_line_readonly (iter), is_first,
                     column, pango_units_to_double (extent.x),
                     y + pango_units_to_double (pango_layout_iter_get_baseline (iter) - extent.y));
          y += pango_units_to_double (extent.height);
          is_first = FALSE;
        }
      while (pango_layout_iter_next_line (iter));
      pango_layout_iter_free (iter);
    }
  return self->lines->len > 0 ? column / 2 + 1 : 0;
}

static void
draw_line (const TsPages *self, cairo_t *cr, const Line *line)
{
  const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, line->paragraph);
  double left = self->margin + (line->column % 2) * (get_column_width (self) + GUTTER),
         baseline = self->margin + line->baseline;

  if (paragraph->note && line->is_first)
    ts_lettering_draw (cr, paragraph->note, left + HANG - 7,
                       baseline -
                           pango_units_to_double (pango_layout_get_baseline (paragraph->note)),
                       1, paragraph->style.rgb);
  ts_cairo_set_rgb (cr, paragraph->style.rgb, 1);
  cairo_move_to (cr, left + line->x + (paragraph->style.has_rule ? 0 : HANG), baseline);
  pango_cairo_show_layout_line (cr, line->line);
  cairo_new_path (cr);
  if (paragraph->style.has_rule)
    {
      cairo_rectangle (cr, left, baseline + 5, get_column_width (self), 0.6);
      cairo_fill (cr);
    }
}

void
ts_pages_draw (const TsPages *self, cairo_t *cr, guint page)
{
  for (TS_EACH (const Line, line, self->lines))
    if (line->column / 2 == page)
      draw_line (self, cr, line);
}
