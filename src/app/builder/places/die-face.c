#include "app/builder/places/die-face.h"

#include <math.h>

/* Shapes are drawn round the origin, in a square from -1 to 1. */

struct _TsDieFace
{
  GtkWidget parent_instance;

  TsOrigin origin;
  guint face;
  guint n_faces;
};

TS_DEFINE_PLAIN_TYPE (TsDieFace, ts_die_face, GTK_TYPE_WIDGET)

/* turn is clockwise from the top, as a part of the whole circle. */
static void
line_to_polar (cairo_t *cr, double radius, double turn)
{
  cairo_line_to (cr, radius * sin (2 * G_PI * turn), -radius * cos (2 * G_PI * turn));
}

static void
trace_polygon (cairo_t *cr, int corners, double radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < corners; i++)
    line_to_polar (cr, radius, (double) i / corners);
  cairo_close_path (cr);
}

static void
trace_rounded_square (cairo_t *cr)
{
  for (int i = 0; i < 4; i++)
    cairo_arc (cr, i == 0 || i == 3 ? 0.56 : -0.56, i < 2 ? 0.56 : -0.56, 0.26, i * G_PI_2,
               (i + 1) * G_PI_2);
  cairo_close_path (cr);
}

static void
trace_pips (cairo_t *cr, guint face)
{
  /* A bit for each cell of a three by three grid. */
  static const guint patterns[] = { 0020, 0104, 0124, 0505, 0525, 0555 };

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (patterns[face - 1] & 1U << (row * 3 + column))
        {
          cairo_new_sub_path (cr);
          cairo_arc (cr, (column - 1) * 0.42, (row - 1) * 0.42, 0.145, 0, 2 * G_PI);
        }
}

static void
trace_star (cairo_t *cr)
{
  for (int i = 0; i < 10; i++)
    line_to_polar (cr, i % 2 ? 0.25 : 0.58, i / 10.0);
  cairo_close_path (cr);
}

static void
trace_tick (cairo_t *cr)
{
  cairo_move_to (cr, -0.36, 0.02);
  cairo_line_to (cr, -0.1, 0.28);
  cairo_line_to (cr, 0.38, -0.26);
}

static void
set_colour (cairo_t *cr, const GdkRGBA *colour, double alpha)
{
  cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, colour->alpha * alpha);
}

static void
paint_body (cairo_t *cr, const GdkRGBA *colour)
{
  set_colour (cr, colour, 0.13);
  cairo_fill_preserve (cr);
  set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 0.065);
  cairo_stroke (cr);
}

/* The front face, and edges from each of its corners to the nearest of the outline's. */
static void
paint_solid (cairo_t *cr, const GdkRGBA *colour, int corners, double radius, int spread)
{
  trace_polygon (cr, corners * 2, 0.96);
  paint_body (cr, colour);

  trace_polygon (cr, corners, radius);
  for (int i = 0; i < corners; i++)
    for (int side = -spread; side <= spread; side++)
      {
        cairo_new_sub_path (cr);
        line_to_polar (cr, radius, (double) i / corners);
        line_to_polar (cr, 0.96, (i + side / 2.0) / corners);
      }
  set_colour (cr, colour, 0.45);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
}

static void
paint_mark (cairo_t *cr, const GdkRGBA *colour, TsOrigin origin)
{
  cairo_arc (cr, 0, 0, 0.86, 0, 2 * G_PI);
  paint_body (cr, colour);
  if (origin == TS_ORIGIN_LANDMARK)
    {
      trace_star (cr);
      cairo_fill (cr);
      return;
    }
  trace_tick (cr);
  cairo_set_line_width (cr, 0.14);
  cairo_stroke (cr);
}

static void
paint_number (TsDieFace *self, cairo_t *cr, const GdkRGBA *colour, double unit)
{
  g_autofree char *text = g_strdup_printf ("%u", self->face);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Heavy");
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, unit * MIN (0.54, 1.5 / (double) strlen (text)) *
                                                      PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  cairo_scale (cr, 1 / unit, 1 / unit);
  cairo_move_to (cr, -ink.x - ink.width / 2.0,
                 -ink.y - ink.height / 2.0 + (self->n_faces == 20 ? unit * 0.05 : 0));
  set_colour (cr, colour, 1);
  pango_cairo_show_layout (cr, layout);
}

static void
paint_die (TsDieFace *self, cairo_t *cr, const GdkRGBA *colour, double unit)
{
  if (self->n_faces == 6)
    {
      trace_rounded_square (cr);
      paint_body (cr, colour);
      trace_pips (cr, self->face);
      cairo_fill (cr);
      return;
    }
  if (self->n_faces == 20)
    paint_solid (cr, colour, 3, 0.76, 1);
  else if (self->n_faces == 12)
    paint_solid (cr, colour, 5, 0.64, 0);
  else
    {
      trace_polygon (cr, 8, 0.94);
      paint_body (cr, colour);
    }
  paint_number (self, cr, colour, unit);
}

static void
ts_die_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TsDieFace *self = TS_DIE_FACE (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  double unit = MAX (MIN (width, height), 1) / 2;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, unit, unit);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (self->origin == TS_ORIGIN_ROLLED)
    paint_die (self, cr, &colour, unit);
  else
    paint_mark (cr, &colour, self->origin);
  cairo_destroy (cr);
}

void
ts_die_face_show (TsDieFace *self, const TsPlace *place, TsDie die)
{
  if (self->origin == place->origin && self->face == place->face && self->n_faces == die.faces)
    return;

  self->origin = place->origin;
  self->face = place->face;
  self->n_faces = die.faces;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ts_die_face_class_init (TsDieFaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ts_die_face_snapshot;
  gtk_widget_class_set_css_name (widget_class, "dieface");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}
