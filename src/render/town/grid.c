#include "render/town/grid.h"

/* How much of its scale a view may lose, so that no square is cut by its edge. */
#define SLACK 0.12

TsView
ts_grid_fit_view (TsView view, double metres, double pixels)
{
  guint width = (guint) lround (view.width * pixels);
  guint most = (guint) MAX (metres * view.scale * pixels, 1), side = most;

  while (width % side != 0 && side > most * (1 - SLACK))
    side--;
  view.scale = (width % side == 0 ? side : most) / (metres * pixels);
  return view;
}

void
ts_grid_draw (cairo_t *cr, const TsView *view, double metres, const TsTownPalette *palette)
{
  TsVec corner = { 0 }, size = { view->width, view->height };
  double side, line;

  cairo_user_to_device (cr, &corner.x, &corner.y);
  cairo_user_to_device_distance (cr, &size.x, &size.y);
  side = metres * view->scale * size.x / view->width;
  line = CLAMP (round (side / 30), 1, 2);

  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_translate (cr, round (corner.x), round (corner.y));
  for (guint i = 0; i * side < MAX (size.x, size.y) - line; i++)
    {
      double at = round (i * side) - floor (line / 2);

      if (at < size.x)
        cairo_rectangle (cr, at, 0, line, size.y);
      if (at < size.y)
        cairo_rectangle (cr, 0, at, size.x, line);
    }
  ts_cairo_set_rgb (cr, palette->ink, side < 12 ? 0.2 : 0.35);
  cairo_fill (cr);
  cairo_restore (cr);
}
