#include "render/town/lettering.h"

#include "render/cairo-painter.h"

PangoLayout *
ts_lettering_new (const char *text, const char *font, double size, double width)
{
  PangoContext *context = ts_unhinted_context_new (NULL);
  PangoFontDescription *description = pango_font_description_from_string (font);
  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  pango_font_description_set_absolute_size (description, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_font_description_free (description);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  if (width > 0)
    {
      pango_layout_set_width (layout, pango_units_from_double (width));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  return layout;
}

void
ts_lettering_measure (PangoLayout *layout, double *width, double *height)
{
  PangoRectangle extent;

  pango_layout_get_extents (layout, NULL, &extent);
  *width = pango_units_to_double (extent.width);
  *height = pango_units_to_double (extent.height);
}

/* Right-to-left text stands at the far end of its width. */
static void
move_to (cairo_t *cr, PangoLayout *layout, double x, double y, double align)
{
  PangoRectangle extent;

  pango_layout_get_extents (layout, NULL, &extent);
  cairo_move_to (
      cr, x - pango_units_to_double (extent.x) - pango_units_to_double (extent.width) * align, y);
}

void
ts_lettering_draw (cairo_t *cr, PangoLayout *layout, double x, double y, double align, guint32 rgb)
{
  move_to (cr, layout, x, y, align);
  ts_cairo_set_rgb (cr, rgb, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* Keeps the path. */
static void
stroke_halo (cairo_t *cr, guint32 rgb, double width)
{
  cairo_save (cr);
  ts_cairo_set_rgb (cr, rgb, 0.92);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * width);
  cairo_stroke_preserve (cr);
  cairo_restore (cr);
}

void
ts_lettering_draw_halo (cairo_t *cr, PangoLayout *layout, double x, double y, double align,
                        guint32 rgb, double width)
{
  move_to (cr, layout, x, y, align);
  pango_cairo_layout_path (cr, layout);
  stroke_halo (cr, rgb, width);
  cairo_new_path (cr);
}

/* Bending the outlines, and not turning each letter, keeps a joined script joined. */
void
ts_lettering_draw_along (cairo_t *cr, PangoLayout *layout, const TsArc *course, guint32 rgb,
                         guint32 halo, double halo_width)
{
  cairo_path_t *path;
  double width, height;

  ts_lettering_measure (layout, &width, &height);
  cairo_new_path (cr);
  move_to (cr, layout, 0, -height / 2, 0.5);
  pango_cairo_layout_path (cr, layout);
  path = cairo_copy_path (cr);
  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    for (int j = i + 1; j < i + path->data[i].header.length; j++)
      {
        TsVec point = ts_arc_place (course, path->data[j].point.x, path->data[j].point.y);

        path->data[j].point.x = point.x;
        path->data[j].point.y = point.y;
      }
  cairo_new_path (cr);
  cairo_append_path (cr, path);
  cairo_path_destroy (path);
  stroke_halo (cr, halo, halo_width);
  ts_cairo_set_rgb (cr, rgb, 1);
  cairo_fill (cr);
}
