/* The country round a map's town: the fields that it has not taken, hedges, orchards and woods.
 */
#include "settlement/map/map-maker.h"

#define GRID_SIDE 600

/* As shares of the map's reach. */
#define FADE_FROM 0.9
#define FADE_TO 1.9

static inline guint8 *
find_cell (const TsMapMaker *self, TsVec point)
{
  double x = (point.x - self->map->centre.x) / self->cell + GRID_SIDE / 2.0,
         y = (point.y - self->map->centre.y) / self->cell + GRID_SIDE / 2.0;

  return x >= 0 && y >= 0 && x < GRID_SIDE && y < GRID_SIDE
             ? &self->taken[(guint) y * GRID_SIDE + (guint) x]
             : NULL;
}

static gboolean
is_taken (const TsMapMaker *self, TsVec point)
{
  const guint8 *cell = find_cell (self, point);

  return cell && *cell;
}

static void
take_box (TsMapMaker *self, TsBox box, double margin, const TsVec *outline, guint n_points)
{
  guint n_columns =
      (guint) MIN ((box.max.x - box.min.x + 2 * margin) / self->cell + 1.5, GRID_SIDE);
  guint n_rows = (guint) MIN ((box.max.y - box.min.y + 2 * margin) / self->cell + 1.5, GRID_SIDE);

  for (guint row = 0; row < n_rows; row++)
    for (guint column = 0; column < n_columns; column++)
      {
        TsVec point = { box.min.x - margin + column * self->cell,
                        box.min.y - margin + row * self->cell };
        guint8 *cell = find_cell (self, point);

        if (cell && !*cell && (!outline || ts_outline_contains (outline, n_points, point)))
          *cell = TRUE;
      }
}

static void
take_feature (TsMapMaker *self, const TsFeature *feature, gboolean is_closed, double margin)
{
  const TsVec *points = ts_era_map_get_points (self->map, feature);
  TsBox box = ts_points_get_box (points, feature->n_points);

  self->taken_box = ts_points_get_box ((TsVec[]){ self->taken_box.min, self->taken_box.max,
                                                  ts_vec_step (box.min, (TsVec){ 1, 1 }, -margin),
                                                  ts_vec_step (box.max, (TsVec){ 1, 1 }, margin) },
                                       4);
  if (is_closed)
    take_box (self, box, 0, points, feature->n_points);
  for (guint i = !is_closed; i < feature->n_points; i++)
    {
      TsVec from = points[(i + feature->n_points - 1) % feature->n_points];
      guint n_steps = (guint) (ts_vec_distance (from, points[i]) / MAX (self->cell, margin)) + 1;

      for (guint j = 0; j <= n_steps; j++)
        {
          TsVec point = ts_vec_mix (from, points[i], (double) j / n_steps);

          take_box (self, (TsBox){ point, point }, margin, NULL, 0);
        }
    }
}

/* The fields were laid out clear of the highways and quays. */
static void
take_town (TsMapMaker *self)
{
  for (TsFeatureKind kind = TS_FEATURE_GARDEN; kind <= TS_FEATURE_WALL; kind++)
    for (TS_EACH (const TsFeature, feature, self->map->features[kind]))
      if (kind <= TS_FEATURE_CEMETERY)
        take_feature (self, feature, TRUE, kind == TS_FEATURE_GARDEN ? 1.5 : 4);
      else if (kind == TS_FEATURE_WALL)
        take_feature (self, feature, FALSE, 12);
      else if (kind == TS_FEATURE_ROAD && feature->style != TS_WAY_HIGHWAY &&
               feature->style != TS_WAY_QUAY)
        take_feature (self, feature, FALSE, 2.5);
}

typedef struct
{
  TsMapMaker *maker;
  TsConvex ground;
  TsVec origin;
  TsVec axis;
  guint salt;
  double fade;
  double grain; /* trees and strips grow with the map, so that they stay few enough to see */
} Field;

static double
get_grain (const TsMapMaker *self)
{
  return MAX (pow (self->map->reach / 260, 0.62), 1);
}

/* Whether the town has taken any of a band across the strip. */
static gboolean
is_band_taken (const Field *self, const TsConvex *strip, double along, double near, double far)
{
  guint n_steps = (guint) ((far - near) / self->maker->cell) + 1;

  for (guint i = 0; i <= n_steps; i++)
    {
      TsVec point =
          ts_vec_place (self->origin, self->axis, along, near + (far - near) * i / n_steps);

      if (is_taken (self->maker, point) && ts_outline_contains (strip->points, strip->n, point))
        return TRUE;
    }
  return FALSE;
}

/* Each long enough run of a strip that is left. Returns FALSE if the town has touched it. */
static gboolean
add_strip (const Field *self, TsFeatureKind kind, double near, double far, guint style,
           gboolean only_whole)
{
  TsConvex strip = self->ground;
  double step = self->maker->cell, start, end, from;
  gboolean is_whole = TRUE;
  guint n_steps;

  ts_convex_slice (&strip, self->origin, ts_vec_turn (self->axis), near, far);
  if (strip.n == 0)
    return TRUE;
  ts_points_measure (strip.points, strip.n, self->origin, self->axis, &start, &end);
  n_steps = (guint) ((end - start) / step) + 1;
  from = start - 1;

  /* Most fields are far from any house. */
  for (guint i = ts_box_meets (ts_points_get_box (strip.points, strip.n), self->maker->taken_box,
                               3 * step)
                     ? 0
                     : n_steps;
       i <= n_steps; i++)
    {
      double along = start + i * step;
      TsConvex run;

      if (i < n_steps && !is_band_taken (self, &strip, along, near + 0.01, far - 0.01))
        continue;
      is_whole &= i == n_steps;
      if (only_whole && !is_whole)
        break;
      run = strip;
      ts_convex_slice (&run, self->origin, self->axis, from, i == n_steps ? end + 1 : along - step);
      if (is_whole ? run.n > 0 : along - from > 24 && ts_convex_get_girth (&run) > 5)
        {
          TsFeature *feature = ts_map_maker_add_convex (self->maker, kind, &run);

          feature->style = style;
          feature->fade = self->fade;
          feature->size = atan2 (self->axis.y, self->axis.x);
        }
      from = along + step;
    }
  return is_whole;
}

static void
add_strips (const Field *self, TsFeatureKind kind, double near, double far)
{
  guint n_strips =
      (guint) CLAMP ((far - near) / ((12 + 9 * ts_scatter (self->salt, 7)) * self->grain), 1, 30);
  double from = near;

  for (guint i = 1; i <= n_strips; i++)
    {
      double to =
          near + (far - near) *
                     (i + (i < n_strips ? 0.6 * ts_scatter (self->salt, 20 + i) - 0.3 : 0)) /
                     n_strips;

      add_strip (self, kind, from, to,
                 (guint) (ts_scatter (self->salt, 1) * 4 + ts_scatter (self->salt, 60 + i) * 1.9),
                 FALSE);
      from = to;
    }
}

void
ts_map_maker_plant (TsMapMaker *self, TsVec point, double radius, double fade)
{
  static const TsVec crown[] = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  for (guint i = 0; i < G_N_ELEMENTS (crown); i++)
    if (is_taken (self, ts_vec_step (point, crown[i], radius)))
      return;
  ts_map_maker_add (self, TS_FEATURE_TREE, &point, 1, radius)->fade = fade;
}

static void
plant (const Field *self, TsVec point, double radius)
{
  ts_map_maker_plant (self->maker, point, radius, self->fade);
}

double
ts_map_maker_get_fade (const TsMapMaker *self, TsVec point)
{
  double away = ts_vec_distance (point, self->map->centre) / self->map->reach;

  return MAX (MAX (away - FADE_FROM, 0) / (FADE_TO - FADE_FROM),
              (ts_vec_length (point) - 1500) / 400);
}

/* In rows, each tree moved by up to this share of the spacing. */
static void
plant_all_over (const Field *self, double spacing, double radius, double disorder)
{
  TsConvex inner = self->ground;
  double left, right, top, bottom;

  ts_convex_keep_inside (&inner, &inner, disorder > 0 ? radius * 0.35 : radius * 1.5);
  if (inner.n == 0)
    return;
  ts_points_measure (inner.points, inner.n, self->origin, self->axis, &left, &right);
  ts_points_measure (inner.points, inner.n, self->origin, ts_vec_turn (self->axis), &top, &bottom);
  for (guint row = 0; row * spacing <= bottom - top && row < 60; row++)
    for (guint column = 0; column * spacing <= right - left && column < 60; column++)
      {
        guint salt = row * 200 + column * 3;
        double x = column + disorder * (ts_scatter (self->salt, salt) - 0.5 + row % 2 * 0.6),
               y = row + 0.1 + disorder * (ts_scatter (self->salt, salt + 1) - 0.5);
        TsVec point =
            ts_vec_place (self->origin, self->axis, left + x * spacing, top + y * spacing);

        if (ts_outline_contains (inner.points, inner.n, point))
          plant (self, point,
                 radius * (1 + disorder * 0.7 * (ts_scatter (self->salt, salt + 2) - 0.5)));
      }
}

/* A few trees along its hedges. */
static void
plant_hedges (const Field *self, double chance)
{
  for (guint i = 0; i < self->ground.n; i++)
    {
      TsVec from = self->ground.points[i], to = self->ground.points[(i + 1) % self->ground.n];
      double start = ts_scatter (self->salt, 100 + i) * ts_vec_distance (from, to);

      for (guint j = 0; j < 1 + 4 * ts_scatter (self->salt, 130 + i) &&
                        ts_scatter (self->salt, 160 + i) < chance;
           j++)
        if (start + j * 4.6 * self->grain < ts_vec_distance (from, to) - 4)
          plant (self,
                 ts_vec_place (from, ts_vec_toward (from, to), start + j * 4.6 * self->grain,
                               1.5 * self->grain),
                 (2.2 + 1.5 * ts_scatter (self->salt + j, i)) * self->grain);
    }
}

static void
add_field (Field *self, TsCrop crop)
{
  double near, far;

  ts_points_measure (self->ground.points, self->ground.n, self->origin, ts_vec_turn (self->axis),
                     &near, &far);
  if (crop == TS_CROP_CORN)
    add_strips (self, TS_FEATURE_FIELD, near, far);
  else if (crop == TS_CROP_WILD)
    add_strip (self, TS_FEATURE_WILD, near, far, 0, FALSE);
  else if (crop == TS_CROP_WOOD)
    {
      add_strip (self, TS_FEATURE_WOOD, near, far, 0, TRUE);
      if (self->maker->plan->edition == 0)
        plant_all_over (self, 6.3 * self->grain, 4.1 * self->grain, 0.8);
    }
  else if (!add_strip (self, crop == TS_CROP_ORCHARD ? TS_FEATURE_ORCHARD : TS_FEATURE_PASTURE,
                       near, far, 0, TRUE))
    add_strips (self, TS_FEATURE_PASTURE, near, far);
  else if (crop == TS_CROP_ORCHARD)
    plant_all_over (self, 8 * self->grain, 2.2 * self->grain, 0);
  if (crop <= TS_CROP_PASTURE && self->maker->map->land != TS_LAND_DESERT)
    plant_hedges (self, crop == TS_CROP_PASTURE ? 0.6 : 0.25);
}

/* Willows, in clumps, between the water and the line of the quay. */
static void
plant_banks (TsMapMaker *self)
{
  const TsPlot *water = ts_plan_count (self->plan, TS_LAYER_WATER)
                            ? ts_plan_get (self->plan, TS_LAYER_WATER, 0)
                            : NULL;
  const TsVec *shore = water ? ts_plan_get_points (self->plan, water) : NULL;
  double side = water && ts_outline_get_area (shore, water->n_points) > 0 ? -1 : 1;

  for (guint i = 0; i < self->map->features[TS_FEATURE_ROAD]->len; i++)
    take_feature (self, ts_era_map_get (self->map, TS_FEATURE_ROAD, i), FALSE, 4);
  for (guint i = 1; water && self->town->terrain != TS_TERRAIN_COAST && i < water->n_points; i++)
    {
      double away = ts_vec_distance (shore[i], self->map->centre) / self->map->reach;
      Field bank = { self, .fade = MAX (away - FADE_FROM, 0) / (FADE_TO - FADE_FROM) };

      for (guint j = 0; j < 2 && bank.fade < 0.9 && ts_scatter (i / 3, 1) < 0.45; j++)
        if (ts_scatter (i, j) < 0.75)
          plant (&bank,
                 ts_vec_place (ts_vec_mix (shore[i - 1], shore[i], j * 0.5),
                               ts_vec_toward (shore[i - 1], shore[i]), 0,
                               side * (2.5 + 3 * ts_scatter (i, j + 4))),
                 (2.2 + 1.6 * ts_scatter (i, j + 2)) * get_grain (self));
    }
}

void
ts_map_maker_add_country (TsMapMaker *self)
{
  g_autofree guint8 *taken = g_malloc0 ((gsize) GRID_SIDE * GRID_SIDE);
  double reach = self->map->reach;

  self->taken = taken;
  self->cell = MAX (2.2 * reach / GRID_SIDE, 2);
  take_town (self);
  for (guint i = 0; i < ts_plan_count (self->plan, TS_LAYER_FIELDS); i++)
    {
      const TsPlot *plot = ts_plan_get (self->plan, TS_LAYER_FIELDS, i);
      Field field = { self, ts_plan_get_convex (self->plan, plot),
                      ts_plan_get_centre (self->plan, plot), .salt = i * 13 + self->plan->flow };
      double away = ts_vec_distance (field.origin, self->map->centre) / reach +
                    0.2 * (ts_scatter (field.salt, 0) - 0.5);

      field.fade = MAX (MAX (away - FADE_FROM, 0) / (FADE_TO - FADE_FROM),
                        (ts_vec_length (field.origin) - 1500) / 400);
      field.grain = get_grain (self);
      field.axis = ts_outline_get_axis (field.ground.points, field.ground.n);
      if (ts_scatter (field.salt, 2) < 0.3)
        field.axis = ts_vec_turn (field.axis);
      if (field.fade < 0.92)
        add_field (&field, plot->kind);
    }
  plant_banks (self);
  if (self->plan->edition > 0)
    ts_map_maker_add_woods (self, get_grain (self));
  self->taken = NULL;
}
