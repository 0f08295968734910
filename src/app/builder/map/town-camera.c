#include "app/builder/map/town-camera.h"

static double
clamp_scale (TsView view, const TsEraMap *map, double scale)
{
  double fit = ts_view_fit (map, view.width, view.height).scale;

  return CLAMP (scale, fit / 2, MAX (TS_TOWN_MAX_SCALE, fit));
}

TsView
ts_camera_clamp (TsView view, const TsEraMap *map)
{
  double reach = map->reach * 1.5;

  view.scale = clamp_scale (view, map, view.scale);
  view.centre.x = CLAMP (view.centre.x, map->centre.x - reach, map->centre.x + reach);
  view.centre.y = CLAMP (view.centre.y, map->centre.y - reach, map->centre.y + reach);
  return view;
}

TsView
ts_camera_zoom (TsView view, const TsEraMap *map, double factor, TsVec point)
{
  double scale = clamp_scale (view, map, view.scale * factor);

  view.centre = ts_vec_mix (ts_view_to_map (&view, point), view.centre, view.scale / scale);
  view.scale = scale;
  return ts_camera_clamp (view, map);
}

TsView
ts_camera_pan (TsView view, const TsEraMap *map, TsVec pixels)
{
  view.centre = ts_vec_step (view.centre, pixels, 1 / view.scale);
  return ts_camera_clamp (view, map);
}

TsView
ts_camera_mix (TsView a, TsView b, double t)
{
  if (t >= 1)
    return b;
  return (TsView){ ts_vec_mix (a.centre, b.centre, t), 1 / ((1 - t) / a.scale + t / b.scale),
                   b.width, b.height };
}

TsView
ts_camera_snap (TsView view, int factor)
{
  TsVec origin = ts_view_to_page (&view, (TsVec){ 0 });
  TsVec whole = { round (origin.x * factor) / factor, round (origin.y * factor) / factor };

  view.centre = ts_vec_step (view.centre, ts_vec_sub (origin, whole), 1 / view.scale);
  return view;
}

gboolean
ts_camera_sees (const TsView *view, TsVec point, double margin)
{
  TsVec at = ts_view_to_page (view, point);

  return at.x >= margin && at.y >= margin && at.x <= view->width - margin &&
         at.y <= view->height - margin;
}
