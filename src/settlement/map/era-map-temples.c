/* The plans of temples. A town builds in one manner, mostly, and its land suggests which. */
#include "settlement/map/era-map-grounds.h"

static void
draw_cross (TsGrounds *self)
{
  static const TsVec half[] = { { -1, 0.62 },  { -0.76, 0.62 }, { -0.76, 0.46 }, { 0.06, 0.46 },
                                { 0.06, 1 },   { 0.48, 1 },     { 0.48, 0.42 },  { 0.82, 0.42 },
                                { 0.94, 0.3 }, { 1, 0.11 } };
  TsVec points[2 * G_N_ELEMENTS (half)];
  guint n = G_N_ELEMENTS (half);

  ts_grounds_cover (self, TS_FEATURE_PARK);
  ts_grounds_line_with_trees (self, 9, 0.7);
  ts_grounds_fit (self, 1.75, 2.5, 84);
  for (guint i = 0; i < n; i++)
    {
      points[i] = ts_grounds_at (self, half[i].x, -half[i].y);
      points[2 * n - 1 - i] = ts_grounds_at (self, half[i].x, half[i].y);
    }
  ts_grounds_own (self, ts_map_maker_add (self->maker, TS_FEATURE_BUILDING, points, 2 * n, 0));
  ts_grounds_add_line (self, TS_FEATURE_MARK, -0.76, 0, 0.84, 0);
  ts_grounds_add_line (self, TS_FEATURE_MARK, 0.27, -1, 0.27, 1);
  ts_grounds_add_line (self, TS_FEATURE_MARK, -0.76, -0.46, -0.76, 0.46);
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0.27, 0, self->across * 0.36);
}

static void
draw_rotunda (TsGrounds *self)
{
  ts_grounds_cover (self, TS_FEATURE_SQUARE);
  ts_grounds_fit (self, 1, 0.5, 56);
  ts_grounds_own (self, ts_grounds_add_oval (self, TS_FEATURE_BUILDING, 0.92));
  for (guint i = 0; i < 8; i++)
    {
      TsVec way = ts_vec_polar (i * G_PI / 4, 1);

      ts_grounds_add_line (self, TS_FEATURE_MARK, way.x * 0.5, way.y * 0.5, way.x * 0.92,
                           way.y * 0.92);
      ts_grounds_add_round (self, TS_FEATURE_DOME, way.x * 0.88, way.y * 0.88, self->across * 0.15);
    }
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0, 0, self->across * 0.52);
}

static void
draw_basilica (TsGrounds *self)
{
  ts_grounds_cover (self, TS_FEATURE_SQUARE);
  ts_grounds_fit (self, 1.9, 2, 84);
  ts_grounds_add_range (self, -0.62, -0.9, 0.7, -0.46);
  ts_grounds_add_range (self, -0.62, 0.46, 0.7, 0.9);
  ts_grounds_add_range (self, -0.72, -0.45, 0.78, 0.45);
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0.76, 0, self->across * 0.43);
  ts_grounds_add_round (self, TS_FEATURE_DOME, -0.62, -0.72, self->across * 0.27);
  ts_grounds_add_columns (self, -0.92, -0.85, -0.92, 0.85);
}

static void
draw_cloister (TsGrounds *self)
{
  ts_grounds_cover (self, TS_FEATURE_PARK);
  ts_grounds_fit (self, 1.2, 1.5, 72);
  ts_grounds_add_range (self, -1, -1, 0.8, -0.42);
  ts_grounds_add_range (self, -0.85, -0.4, -0.55, 0.66);
  ts_grounds_add_range (self, 0.4, -0.4, 0.75, 0.66);
  ts_grounds_add_range (self, -0.85, 0.68, 0.75, 1);
  ts_grounds_add_line (self, TS_FEATURE_PATH, -0.55, 0.13, 0.4, 0.13);
  ts_grounds_add_line (self, TS_FEATURE_PATH, -0.07, -0.4, -0.07, 0.66);
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0.78, -0.71, self->across * 0.27);
  ts_grounds_add_round (self, TS_FEATURE_DOME, -0.07, 0.13, 1.3);
}

static void
draw_steps (TsGrounds *self)
{
  ts_grounds_cover (self, TS_FEATURE_SQUARE);
  ts_grounds_fit (self, 1, 1.5, 60);
  ts_grounds_add_range (self, -1, -1, 1, 1);
  ts_grounds_add_floor (self, 0, 0, 0.34, 0.34);
  for (guint i = 1; i < 3; i++)
    for (int side = -1; side <= 1; side += 2)
      {
        double edge = side * (1 - 0.22 * i);

        ts_grounds_add_line (self, TS_FEATURE_MARK, -edge, edge, edge, edge);
        ts_grounds_add_line (self, TS_FEATURE_MARK, edge, -edge, edge, edge);
      }
  ts_grounds_add_floor (self, 0, 0.67, 0.13, 0.33);
  for (guint i = 1; i < 8; i++)
    ts_grounds_add_line (self, TS_FEATURE_MARK, -0.13, 1 - i * 0.083, 0.13, 1 - i * 0.083);
}

static void
draw_walled_court (TsGrounds *self)
{
  ts_grounds_cover (self, TS_FEATURE_SQUARE);
  ts_grounds_fit (self, 1.45, 1.5, 80);
  ts_grounds_add_range (self, -1, -1, 1, 1);
  ts_grounds_add_floor (self, -0.28, 0, 0.6, 0.78);
  ts_grounds_add_columns (self, -0.78, -0.64, 0.22, -0.64);
  ts_grounds_add_columns (self, -0.78, 0.64, 0.22, 0.64);
  ts_grounds_add_round (self, TS_FEATURE_DOME, -0.28, 0, 1.6);
  for (int i = -1; i <= 1; i++)
    ts_grounds_add_round (self, TS_FEATURE_DOME, 0.66, i * 0.7, self->across * (i ? 0.2 : 0.42));
}

static void
draw_colonnade (TsGrounds *self)
{
  ts_grounds_cover (self, TS_FEATURE_PARK);
  ts_grounds_line_with_trees (self, 8, 0.9);
  ts_grounds_fit (self, 1.7, 4, 70);
  ts_grounds_add_range (self, -0.7, -0.58, 0.76, 0.58);
  for (int side = -1; side <= 1; side += 2)
    {
      ts_grounds_add_columns (self, -0.89, side * 0.8, 0.89, side * 0.8);
      ts_grounds_add_columns (self, side * 0.89, -0.8, side * 0.89, 0.8);
    }
}

void
ts_grounds_draw_temple (TsGrounds *self)
{
  static void (*const plans[]) (TsGrounds *) = { draw_steps,     draw_walled_court, draw_rotunda,
                                                 draw_colonnade, draw_basilica,     draw_cloister,
                                                 draw_cross };
  const TsPlan *plan = self->maker->plan;
  guint n = self->maker->map->land == TS_LAND_DESERT ? 4 : G_N_ELEMENTS (plans);
  guint manner = (guint) (ts_scatter (plan->flow, plan->points->len) * n);

  if (plan->edition == 0)
    draw_cross (self);
  else
    plans[(manner + self->place % 3) % n](self);
}
