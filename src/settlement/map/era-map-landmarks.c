/* The blocks that are one thing: a temple, a market, an arena. Each is drawn within the largest
 * rectangle of its proportions that the block has room for. */
#include "settlement/map/era-map-grounds.h"
#include "settlement/place.h"

static void
draw_court (TsGrounds *self)
{
  double x, y;

  ts_grounds_cover (self, TS_FEATURE_PARK);
  ts_grounds_fit (self, 1.3, 1, 76);
  y = 1 - MIN (CLAMP (self->across * 0.4, 3.2, 9) / self->across, 0.9);
  x = 1 - (1 - y) / 1.3;
  ts_grounds_add_range (self, -1, -1, 1, -y);
  ts_grounds_add_range (self, -1, -y + 0.02, -x, y - 0.02);
  ts_grounds_add_range (self, x, -y + 0.02, 1, y - 0.02);
  ts_grounds_add_range (self, -1, y, -0.12, 1);
  ts_grounds_add_range (self, 0.12, y, 1, 1);
  ts_grounds_add_line (self, TS_FEATURE_PATH, 0, -y, 0, 1);
  ts_grounds_add_line (self, TS_FEATURE_PATH, -x, 0, x, 0);
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0, -(1 + y) / 2, (1 - y) * self->across * 0.6);
}

static void
draw_palace (TsGrounds *self)
{
  ts_grounds_cover (self, TS_FEATURE_PARK);
  ts_grounds_line_with_trees (self, 7, 1);
  ts_grounds_fit (self, 1.3, 4, 90);
  ts_grounds_add_range (self, -0.64, -0.9, 0.64, -0.35);
  ts_grounds_add_range (self, -1, -1, -0.66, 0.6);
  ts_grounds_add_range (self, 0.66, -1, 1, 0.6);
  ts_grounds_add_line (self, TS_FEATURE_PATH, 0, -0.35, 0, 1.05);
  ts_grounds_add_line (self, TS_FEATURE_PATH, -0.66, 0.25, 0.66, 0.25);
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0, -0.62, self->across * 0.34);
  for (int side = -1; side <= 1; side += 2)
    ts_grounds_add_round (self, TS_FEATURE_DOME, side * 0.83, 0.6, self->along * 0.2);
}

static void
draw_market (TsGrounds *self)
{
  TsConvex inner = self->ground;
  double left, right, top, bottom;

  ts_grounds_cover (self, TS_FEATURE_SQUARE);
  ts_convex_keep_inside (&inner, &inner, 3);
  ts_points_measure (inner.points, inner.n, self->centre, self->axis, &left, &right);
  ts_points_measure (inner.points, inner.n, self->centre, ts_vec_turn (self->axis), &top, &bottom);
  for (int row = (int) (MAX (top, -99) / 7) - 1; inner.n > 0 && row * 7 < MIN (bottom, 99); row++)
    for (int column = (int) (MAX (left, -99) / 5) - 1; column * 5 < MIN (right, 99); column++)
      {
        TsVec stall = ts_vec_place (self->centre, self->axis, column * 5 + 2.5, row * 7 + 3.5);
        double luck = ts_scatter (self->salt + row, column);

        if (luck < 0.85 && ts_vec_distance (stall, self->centre) > 5 &&
            ts_outline_contains (inner.points, inner.n, stall))
          ts_map_maker_add_box (self->maker, TS_FEATURE_STALL, stall, self->axis, 1.9, 1.4)->style =
              (guint) (luck * 97);
      }
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0, 0, 1.6);
}

static void
draw_arena (TsGrounds *self)
{
  ts_grounds_cover (self, TS_FEATURE_SQUARE);

  /* An oval fits where a rectangle round it would not. */
  self->across = 42;
  for (guint i = 0; i < self->ground.n; i++)
    {
      TsVec normal = ts_convex_get_normal (&self->ground, i);
      double room = ts_vec_dot (ts_vec_sub (self->centre, self->ground.points[i]), normal) * 0.95;

      self->across = MIN (self->across, room / hypot (1.25 * ts_vec_dot (normal, self->axis),
                                                      ts_vec_cross (normal, self->axis)));
    }
  self->along = self->across * 1.25;
  ts_grounds_add_oval (self, TS_FEATURE_BUILDING, 1)->style = TS_STYLE_STONE;
  ts_grounds_add_oval (self, TS_FEATURE_FLOOR, 0.54);
  ts_grounds_add_oval (self, TS_FEATURE_MARK, 0.69);
  ts_grounds_add_oval (self, TS_FEATURE_MARK, 0.84);
  for (guint i = 0; i < 12; i++)
    ts_grounds_add_line (self, TS_FEATURE_MARK, 0.54 * cos (i * G_PI / 6),
                         0.54 * sin (i * G_PI / 6), cos (i * G_PI / 6), sin (i * G_PI / 6));
}

static void
draw_cemetery (TsGrounds *self)
{
  TsConvex inner = self->ground;
  TsVec upright = ts_vec_turn (self->axis);

  ts_grounds_cover (self, TS_FEATURE_CEMETERY);
  ts_grounds_line_with_trees (self, 12, 0.35);
  ts_convex_keep_inside (&inner, &inner, 3);
  ts_grounds_own (self, ts_map_maker_add_box (self->maker, TS_FEATURE_BUILDING, self->centre,
                                              self->axis, 4.2, 2.6));
  for (int row = -14; row <= 14; row++)
    for (int column = -16; column <= 16; column++)
      {
        TsVec grave =
            ts_vec_place (self->centre, self->axis, column * 4.2 + (row % 2) * 1.2, row * 5.2);

        if (ts_vec_distance (grave, self->centre) < 7 ||
            ts_scatter (self->salt + row, column) > 0.85 ||
            !ts_outline_contains (inner.points, inner.n, grave))
          continue;
        ts_map_maker_add_stroke (self->maker, TS_FEATURE_MARK, ts_vec_step (grave, upright, -1.4),
                                 ts_vec_step (grave, upright, 1.4), 0.5);
        ts_map_maker_add_stroke (self->maker, TS_FEATURE_MARK,
                                 ts_vec_place (grave, self->axis, -0.9, -0.5),
                                 ts_vec_place (grave, self->axis, 0.9, -0.5), 0.5);
      }
}

static void
draw_park (TsGrounds *self)
{
  gboolean is_dry = self->maker->town->terrain == TS_TERRAIN_DRY;

  ts_grounds_cover (self, TS_FEATURE_PARK);
  ts_grounds_line_with_trees (self, 7.5, 0.85);
  ts_grounds_fit (self, 1.25, 4, 100);
  ts_grounds_add_oval (self, TS_FEATURE_PATH, 0.6);
  if (is_dry)
    ts_grounds_add_round (self, TS_FEATURE_TREE, 0, 0, MIN (self->across * 0.35, 7));
  else
    ts_grounds_add_oval (self, TS_FEATURE_POND, 0.36);
  for (guint i = 0; i < self->ground.n; i++)
    {
      TsVec corner = self->ground.points[i], next = self->ground.points[(i + 1) % self->ground.n];
      TsVec way = ts_vec_toward (self->centre, corner);
      double radius = 0.6 / hypot (ts_vec_dot (way, self->axis) / self->along,
                                   ts_vec_cross (way, self->axis) / self->across);

      ts_map_maker_add_stroke (self->maker, TS_FEATURE_PATH,
                               ts_vec_step (self->centre, way, radius),
                               ts_vec_step (corner, way, -1), 2);
      for (guint j = 0; j < 5 && ts_vec_distance (corner, next) > 35; j++)
        {
          TsVec edge = ts_vec_mix (corner, next, 0.25 + 0.5 * ts_scatter (self->salt + i, j));

          ts_map_maker_add (self->maker, TS_FEATURE_TREE,
                            (TsVec[]){ ts_vec_mix (edge, self->centre,
                                                   0.15 + 0.22 * ts_scatter (self->salt + j, i)) },
                            1, 3.4);
        }
    }
}

static void
draw_monument (TsGrounds *self)
{
  TsVec star[16];

  ts_grounds_cover (self, TS_FEATURE_SQUARE);
  ts_grounds_fit (self, 1, 1, 34);
  for (guint i = 0; i < G_N_ELEMENTS (star); i++)
    star[i] = ts_grounds_at (self, (i % 2 ? 0.66 : 1) * cos (i * G_PI / 8),
                             (i % 2 ? 0.66 : 1) * sin (i * G_PI / 8));
  ts_grounds_own (
      self, ts_map_maker_add (self->maker, TS_FEATURE_BUILDING, star, G_N_ELEMENTS (star), 0));
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0, 0, self->across * 0.42);
}

static void
draw_citadel (TsGrounds *self)
{
  TsConvex wall = self->ground;
  TsVec points[TS_CONVEX_MAX + 3];
  guint front = 0;
  TsVec middle, along;

  ts_grounds_cover (self, TS_FEATURE_SQUARE);
  ts_convex_keep_inside (&wall, &wall, 5.5);
  ts_convex_tidy (&wall, 16);
  if (wall.n == 0)
    return;

  /* The gate faces the old town. */
  for (guint i = 1; i < wall.n; i++)
    if (ts_vec_dot (ts_convex_get_normal (&wall, i), self->centre) >
        ts_vec_dot (ts_convex_get_normal (&wall, front), self->centre))
      front = i;
  middle = ts_vec_mix (wall.points[front], wall.points[(front + 1) % wall.n], 0.5);
  along = ts_vec_toward (wall.points[front], middle);
  points[0] = ts_vec_step (middle, along, 5);
  for (guint i = 1; i <= wall.n; i++)
    {
      points[i] = wall.points[(front + i) % wall.n];
      ts_map_maker_add (self->maker, TS_FEATURE_TOWER, &points[i], 1, 5.4);
    }
  points[wall.n + 1] = ts_vec_step (middle, along, -5);
  ts_map_maker_add (self->maker, TS_FEATURE_WALL, points, wall.n + 2, 4)->style = TS_N_RINGS;
  ts_map_maker_add (self->maker, TS_FEATURE_GATE, (TsVec[]){ points[0], points[wall.n + 1] }, 2, 8)
      ->style = TS_N_RINGS;

  self->ground = wall;
  self->centre = ts_outline_get_centre (wall.points, wall.n);
  if (self->maker->plan->edition > 0)
    {
      for (guint i = 0; i < wall.n; i++)
        self->ground.tags[i] = i == front;
      ts_grounds_draw_keep (self);
      return;
    }
  ts_grounds_fit (self, 1.3, 5, 70);
  ts_grounds_add_range (self, 0.15, -0.55, 0.95, 0.55);
  ts_grounds_add_range (self, -1, -1, -0.05, -0.58);
  ts_grounds_add_range (self, -1, 0.62, -0.2, 1);
  ts_grounds_add_range (self, -1, -0.54, -0.72, 0.3);
  for (guint i = 0; i < 4; i++)
    ts_grounds_add_round (self, TS_FEATURE_TOWER, i % 2 ? 0.15 : 0.95, i / 2 ? 0.55 : -0.55,
                          MIN (self->across * 0.17, 4));
}

/* A village has a green, with a tree and a well, where a town has paving. */
static void
draw_square (TsGrounds *self)
{
  gboolean is_green = self->maker->n_rings == 0;

  ts_grounds_cover (self, is_green ? TS_FEATURE_PARK : TS_FEATURE_SQUARE);
  ts_grounds_fit (self, 1.2, 2, 60);
  ts_grounds_add_round (self, TS_FEATURE_DOME, 0, 0, is_green ? 1.3 : 2.2);
  if (is_green || self->salt % 2)
    ts_grounds_add_round (self, TS_FEATURE_TREE, 0.7, 0.4, 4.2);
}

/* What was added since it had so many of each kind loses its roofs. */
static void
ruin (TsEraMap *map, const guint *counts)
{
  for (guint i = counts[TS_FEATURE_BUILDING]; i < map->features[TS_FEATURE_BUILDING]->len; i++)
    g_array_index (map->features[TS_FEATURE_BUILDING], TsFeature, i).is_ruined = TRUE;
  g_array_set_size (map->features[TS_FEATURE_DOME], counts[TS_FEATURE_DOME]);
  g_array_set_size (map->features[TS_FEATURE_STALL], counts[TS_FEATURE_STALL]);
  g_array_set_size (map->features[TS_FEATURE_FLOOR], counts[TS_FEATURE_FLOOR]);
}

void
ts_map_maker_add_landmark (TsMapMaker *self, const TsPlot *block, const TsPlace *place)
{
  static void (*const by_use[]) (TsGrounds *) = { draw_court, draw_square, draw_park,
                                                  ts_grounds_draw_temple, draw_citadel };
  static void (*const by_look[TS_N_LOOKS]) (TsGrounds *) = {
    [TS_LOOK_SHRINE] = ts_grounds_draw_temple,
    [TS_LOOK_TEMPLE] = ts_grounds_draw_temple,
    [TS_LOOK_PALACE] = draw_palace,
    [TS_LOOK_MARKET] = draw_market,
    [TS_LOOK_ARENA] = draw_arena,
    [TS_LOOK_CEMETERY] = draw_cemetery,
    [TS_LOOK_GARDEN] = draw_park,
    [TS_LOOK_MONUMENT] = draw_monument,
  };
  TsGrounds site = { self, ts_plan_get_convex (self->plan, block),
                     ts_plan_get_centre (self->plan, block), .place = place ? place->id : 0,
                     .salt = block->rank };
  guint counts[TS_N_FEATURE_KINDS];

  site.axis = ts_outline_get_axis (site.ground.points, site.ground.n);
  if (!place && block->kind >= TS_USE_CLOSE)
    site.named = ts_map_maker_find_name (
        self, block->kind == TS_USE_CLOSE ? TS_NAMED_CLOSE : TS_NAMED_CITADEL,
        block - ts_plan_get (self->plan, TS_LAYER_BLOCKS, 0));
  for (guint kind = 0; kind < TS_N_FEATURE_KINDS; kind++)
    counts[kind] = self->map->features[kind]->len;

  if (!place)
    by_use[block->kind](&site);
  else if (by_look[place->look])
    by_look[place->look](&site);
  else if (self->plan->edition == 0 || !ts_grounds_draw_hall (&site, place))
    draw_court (&site);
  if (place && ts_place_is_ruin (place))
    ruin (self->map, counts);
}

void
ts_map_maker_adorn (TsMapMaker *self, const TsPlot *lot, const TsPlace *place)
{
  const TsVec *points = ts_plan_get_points (self->plan, lot);
  TsGrounds site = { self, .centre = ts_plan_get_centre (self->plan, lot),
                     .axis = ts_vec_toward (points[0], points[1]), .place = place->id };
  gboolean has_sails = place->look == TS_LOOK_MILL && self->town->terrain != TS_TERRAIN_RIVER;

  site.along = site.across =
      MIN (sqrt (fabs (ts_outline_get_area (points, lot->n_points))) * 0.45, 5);
  if (place->look == TS_LOOK_TOWER || place->look == TS_LOOK_MONUMENT || has_sails)
    ts_grounds_add_round (&site, TS_FEATURE_DOME, 0, 0, site.along);
  else if (place->look == TS_LOOK_SHRINE || place->look == TS_LOOK_TEMPLE)
    ts_grounds_add_round (&site, TS_FEATURE_DOME, 0, 0, site.along * 0.55);
  else if (self->plan->edition > 0)
    ts_grounds_adorn_hall (&site, lot, place);
  for (int side = -1; side <= 1 && has_sails; side += 2)
    ts_map_maker_add_stroke (self, TS_FEATURE_MARK, ts_grounds_at (&site, -1.5, -1.5 * side),
                             ts_grounds_at (&site, 1.5, 1.5 * side), 1.1);
}
