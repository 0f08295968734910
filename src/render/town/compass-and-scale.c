#include "render/town/compass-and-scale.h"

#include <glib/gi18n.h>

#include "render/town/lettering.h"

#define MARGIN 14.0

static double
get_radius (const TsView *view)
{
  return CLAMP (MIN (view->width, view->height) / 26, 16, 38);
}

TsBox
ts_compass_get_box (const TsView *view)
{
  double radius = get_radius (view);

  return (TsBox){ { view->width - MARGIN - 2 * radius, MARGIN },
                  { view->width - MARGIN, MARGIN + 2.5 * radius } };
}

static void
draw_point (cairo_t *cr, TsVec centre, double angle, double length, const TsTownPalette *palette)
{
  TsVec axis = ts_vec_polar (angle, 1), tip = ts_vec_step (centre, axis, length);

  for (int side = -1; side <= 1; side += 2)
    {
      TsVec shoulder = ts_vec_place (centre, axis, length * 0.17, side * length * 0.17);

      cairo_move_to (cr, centre.x, centre.y);
      cairo_line_to (cr, shoulder.x, shoulder.y);
      cairo_line_to (cr, tip.x, tip.y);
      cairo_close_path (cr);
      ts_cairo_set_rgb (cr, side < 0 ? palette->road : palette->ink, 1);
      cairo_fill_preserve (cr);
      ts_cairo_set_rgb (cr, palette->ink, 1);
      cairo_stroke (cr);
    }
}

void
ts_compass_draw (cairo_t *cr, const TsView *view, const TsTownPalette *palette)
{
  TsBox box = ts_compass_get_box (view);
  double radius = get_radius (view);
  TsVec centre = { box.max.x - radius, box.max.y - radius };

  /* Translators: north, on a compass. */
  g_autoptr (PangoLayout) north =
      ts_lettering_new (C_ ("compass", "N"), "Serif Bold", MAX (radius * 0.42, 10), 0);

  cairo_save (cr);
  cairo_set_line_width (cr, 0.7);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius * 0.72, 0, 2 * G_PI);
  ts_cairo_set_rgb (cr, palette->paper, 0.85);
  cairo_fill_preserve (cr);
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius * 0.64, 0, 2 * G_PI);
  ts_cairo_set_rgb (cr, palette->ink, 1);
  cairo_stroke (cr);
  for (guint i = 0; i < 8; i++)
    draw_point (cr, centre, i * G_PI / 2 + (i < 4 ? G_PI / 4 : 0), radius * (i < 4 ? 0.62 : 1),
                palette);
  ts_lettering_draw_halo (cr, north, centre.x, box.min.y - 3, 0.5, palette->paper, 2);
  ts_lettering_draw (cr, north, centre.x, box.min.y - 3, 0.5, palette->ink);
  cairo_restore (cr);
}

/* A round number of metres. */
static double
get_length (const TsView *view)
{
  double most = CLAMP (view->width / 4.5, 60, 220) / view->scale;
  double power = pow (10, floor (log10 (most)));

  return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

TsBox
ts_scale_bar_get_box (const TsView *view)
{
  return (TsBox){ { MARGIN, view->height - MARGIN - 26 },
                  { MARGIN + MAX (get_length (view) * view->scale, 120), view->height - MARGIN } };
}

void
ts_scale_bar_draw (cairo_t *cr, const TsView *view, const TsTownPalette *palette)
{
  TsBox box = ts_scale_bar_get_box (view);
  double metres = get_length (view), step = metres * view->scale / 5;
  g_autofree char *text =
      g_strdup_printf (_ ("%u m · %u ft"), (guint) metres, (guint) lround (metres / 0.3048));
  g_autoptr (PangoLayout) layout = ts_lettering_new (text, "Serif", 12, 0);

  cairo_set_line_width (cr, 0.9);
  for (guint i = 0; i < 5; i++)
    {
      cairo_rectangle (cr, box.min.x + i * step, box.max.y - 6, step, 6);
      ts_cairo_set_rgb (cr, i % 2 ? palette->road : palette->ink, 1);
      cairo_fill_preserve (cr);
      ts_cairo_set_rgb (cr, palette->ink, 1);
      cairo_stroke (cr);
    }
  ts_lettering_draw_halo (cr, layout, box.min.x, box.min.y, 0, palette->paper, 2.5);
  ts_lettering_draw (cr, layout, box.min.x, box.min.y, 0, palette->ink);
}
