#include "settlement/map/era-map-grounds.h"

TsVec
ts_grounds_at (const TsGrounds *self, double x, double y)
{
  return ts_vec_place (self->centre, self->axis, x * self->along, y * self->across);
}

void
ts_grounds_fit (TsGrounds *self, double aspect, double margin, double longest)
{
  double across = longest / aspect / 2;

  for (guint i = 0; i < self->ground.n; i++)
    {
      TsVec normal = ts_convex_get_normal (&self->ground, i);
      double room = ts_vec_dot (ts_vec_sub (self->centre, self->ground.points[i]), normal);

      room = MAX (room - margin, room / 2);
      across = MIN (across, room / (aspect * fabs (ts_vec_dot (normal, self->axis)) +
                                    fabs (ts_vec_cross (normal, self->axis))));
    }
  self->across = MAX (across, 0.1);
  self->along = self->across * aspect;
}

void
ts_grounds_own (TsGrounds *self, TsFeature *feature)
{
  feature->style = self->place ? TS_STYLE_PLACE : TS_STYLE_STONE;
}

void
ts_grounds_add_range (TsGrounds *self, double left, double top, double right, double bottom)
{
  const TsVec corners[] = { ts_grounds_at (self, left, top), ts_grounds_at (self, right, top),
                            ts_grounds_at (self, right, bottom),
                            ts_grounds_at (self, left, bottom) };

  if (MIN ((right - left) * self->along, (bottom - top) * self->across) >= 3)
    ts_grounds_own (self, ts_map_maker_add (self->maker, TS_FEATURE_BUILDING, corners, 4, 0));
}

void
ts_grounds_add_round (TsGrounds *self, TsFeatureKind kind, double x, double y, double radius)
{
  TsVec point = ts_grounds_at (self, x, y);

  ts_grounds_own (self, ts_map_maker_add (self->maker, kind, &point, 1, radius));
}

void
ts_grounds_add_line (TsGrounds *self, TsFeatureKind kind, double x1, double y1, double x2,
                     double y2)
{
  ts_map_maker_add_stroke (self->maker, kind, ts_grounds_at (self, x1, y1),
                           ts_grounds_at (self, x2, y2), kind == TS_FEATURE_PATH ? 2 : 0.35);
}

TsFeature *
ts_grounds_add_oval (TsGrounds *self, TsFeatureKind kind, double size)
{
  TsVec points[33];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = ts_grounds_at (self, size * cos (i * G_PI / 16), size * sin (i * G_PI / 16));
  return ts_map_maker_add (self->maker, kind, points, kind >= TS_FEATURE_ROAD ? 33 : 32,
                           kind == TS_FEATURE_PATH ? 2 : 0.35);
}

void
ts_grounds_cover (TsGrounds *self, TsFeatureKind kind)
{
  TsFeature *ground = ts_map_maker_add_convex (self->maker, kind, &self->ground);

  ground->place = self->place;
  ground->named = self->named;
}

void
ts_grounds_line_with_trees (TsGrounds *self, double spacing, double chance)
{
  TsConvex inner = self->ground;

  ts_convex_keep_inside (&inner, &inner, 3);
  for (guint i = 0; i < inner.n; i++)
    {
      TsVec from = inner.points[i], to = inner.points[(i + 1) % inner.n];
      guint count = (guint) (ts_vec_distance (from, to) / spacing);

      for (guint j = 0; j < count; j++)
        if (ts_scatter (self->salt + i, j) < chance)
          ts_map_maker_add (self->maker, TS_FEATURE_TREE,
                            (TsVec[]){ ts_vec_mix (from, to, (double) j / count) }, 1,
                            2.2 + ts_scatter (self->salt, i * 50 + j));
    }
}

void
ts_grounds_add_floor (TsGrounds *self, double x, double y, double along, double across)
{
  ts_map_maker_add_box (self->maker, TS_FEATURE_FLOOR, ts_grounds_at (self, x, y), self->axis,
                        along * self->along, across * self->across);
}

void
ts_grounds_add_columns (TsGrounds *self, double x1, double y1, double x2, double y2)
{
  double length = ts_vec_distance (ts_grounds_at (self, x1, y1), ts_grounds_at (self, x2, y2));
  guint n = (guint) CLAMP (length / 3, 3, 14);

  for (guint i = 0; i <= n; i++)
    ts_grounds_add_round (self, TS_FEATURE_DOME, x1 + (x2 - x1) * i / n, y1 + (y2 - y1) * i / n,
                          MIN (length / n * 0.26, 0.8));
}
