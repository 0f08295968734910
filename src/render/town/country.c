/* Fields, gardens, trees and water. */
#include "render/town/brush.h"
#include "settlement/map/chance.h"

static guint32
faded (const TsBrush *self, guint32 rgb, const TsFeature *feature)
{
  return ts_rgb_mix (rgb, self->palette->paper, feature->fade);
}

static void
trace_furrows (const TsBrush *self, const TsFeature *field, TsVec axis, double spacing,
               double margin)
{
  TsConvex ground =
      ts_convex_from_points (ts_era_map_get_points (self->map, field), field->n_points);
  TsVec across = ts_vec_turn (axis), origin = ground.points[0];
  double near, far;
  guint count;

  ts_points_measure (ground.points, ground.n, origin, across, &near, &far);
  count = ground.n > 0 ? (guint) MIN ((far - near) / spacing, 200) : 0;
  for (guint i = 1; i < count; i++)
    {
      TsVec through = ts_vec_step (origin, across, near + (far - near) * i / count);
      double from = -G_MAXFLOAT, to = G_MAXFLOAT;

      for (guint j = 0; j < ground.n; j++)
        {
          TsVec normal = ts_convex_get_normal (&ground, j);
          double slope = ts_vec_dot (normal, axis),
                 depth = ts_vec_dot (ts_vec_sub (through, ground.points[j]), normal);

          if (slope > 1e-3)
            from = MAX (from, -depth / slope + margin);
          else if (slope < -1e-3)
            to = MIN (to, -depth / slope - margin);
        }
      if (from < to && to - from < 2 * TS_PLAN_RADIUS)
        ts_brush_trace_points (
            self, (TsVec[]){ ts_vec_step (through, axis, from), ts_vec_step (through, axis, to) },
            2, FALSE);
    }
}

static void
draw_field (const TsBrush *self, const TsFeature *field)
{
  const TsTownPalette *palette = self->palette;
  guint32 crop = palette->fields[field->style % 4];

  ts_brush_trace (self, TS_FEATURE_FIELD, field);
  ts_brush_paint (self, faded (self, crop, field),
                  faded (self, ts_rgb_mix (crop, palette->hedge, 0.7), field), 0.3, 0.55);
  if (field->fade > 0.6 || field->style % 4 == 3)
    return;
  trace_furrows (self, field, ts_vec_polar (field->size, 1), MAX (2, 3.4 * self->pixel), 1.2);
  ts_brush_stroke (self, faded (self, ts_rgb_mix (crop, palette->furrow, 0.36), field), 0.22, 0.5);
}

void
ts_brush_draw_country (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;

  ts_brush_draw_wilds (self);

  for (TS_BRUSH_EACH (feature, self, TS_FEATURE_FIELD))
    draw_field (self, feature);
  for (TsFeatureKind kind = TS_FEATURE_PASTURE; kind < TS_FEATURE_WOOD; kind++)
    for (TS_BRUSH_EACH (feature, self, kind))
      {
        guint32 grass = faded (self, palette->grass, feature);

        ts_brush_trace (self, kind, feature);
        ts_brush_paint (self, grass, faded (self, palette->hedge, feature), 0.4, 0.6);
      }
}

void
ts_brush_draw_gardens (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;

  for (TS_BRUSH_EACH (garden, self, TS_FEATURE_GARDEN))
    {
      guint32 soil = ts_rgb_mix (palette->grass, palette->fields[garden->style % 4],
                                 0.2 * (garden->style % 4));

      ts_brush_trace (self, TS_FEATURE_GARDEN, garden);
      ts_brush_paint (self, soil, palette->hedge, 0.5, 0.55);
      if (garden->style == 2 && self->pixel < 0.7)
        {
          trace_furrows (
              self, garden,
              ts_outline_get_axis (ts_era_map_get_points (self->map, garden), garden->n_points),
              MAX (1.6, 3 * self->pixel), 1.5);
          ts_brush_stroke (self, ts_rgb_mix (soil, palette->hedge, 0.55), 0.25, 0.5);
        }
    }
}

/* A crown of lobes, or of plain sides where it is too small for those to show. */
static void
trace_crown (const TsBrush *self, TsVec centre, double radius, guint salt)
{
  gboolean is_lobed = radius > 5 * self->grain && radius > 3 * self->pixel && self->grain < 0.9;
  guint n = is_lobed ? 6 + salt % 3 : 8;
  double turn = ts_scatter (salt, 0) * G_PI, step = 2 * G_PI / n;

  cairo_new_sub_path (self->cr);
  for (guint i = 0; i <= n; i++)
    {
      TsVec to =
          ts_vec_step (centre, ts_vec_polar (turn + i * step, 1), radius * (is_lobed ? 0.84 : 1));
      double bulge = radius * (1.08 + 0.14 * ts_scatter (salt, i));

      if (i == 0 || !is_lobed)
        cairo_line_to (self->cr, to.x, to.y);
      else
        {
          TsVec a = ts_vec_step (centre, ts_vec_polar (turn + (i - 0.85) * step, 1), bulge),
                b = ts_vec_step (centre, ts_vec_polar (turn + (i - 0.15) * step, 1), bulge);

          cairo_curve_to (self->cr, a.x, a.y, b.x, b.y, to.x, to.y);
        }
    }
  cairo_close_path (self->cr);
}

/* From above, a palm is a few long fronds and a conifer many short boughs. */
static void
trace_star (const TsBrush *self, TsVec centre, double radius, guint salt)
{
  gboolean is_palm = self->map->land == TS_LAND_DESERT;
  guint n = is_palm || radius < 4 * self->grain ? 12 : 18;
  double turn = ts_scatter (salt, 0) * G_PI;

  cairo_new_sub_path (self->cr);
  for (guint i = 0; i < n; i++)
    {
      TsVec to = ts_vec_step (centre, ts_vec_polar (turn + i * 2 * G_PI / n, radius),
                              i % 2 ? (is_palm ? 0.34 : 0.74) : 1.12);

      cairo_line_to (self->cr, to.x, to.y);
    }
  cairo_close_path (self->cr);
}

static gboolean
is_starry (const TsBrush *self, guint salt)
{
  TsLand land = self->map->land;

  return land == TS_LAND_DESERT || land == TS_LAND_SNOW || (land == TS_LAND_HILLS && salt % 3 == 0);
}

/* The lit side of a crown, or the snow on it. */
static void
draw_crown_top (const TsBrush *self, const TsFeature *tree, guint32 crown, guint salt)
{
  TsVec centre =
      ts_vec_step (*ts_era_map_get_points (self->map, tree), (TsVec){ -1, -1 }, tree->size * 0.14);
  gboolean is_snowy = self->map->land == TS_LAND_SNOW;

  if (tree->size < (is_snowy ? 5 : 8) * self->pixel || tree->fade > 0.4 ||
      (!is_snowy && self->map->land != TS_LAND_FOREST))
    return;
  (is_snowy ? trace_star : trace_crown) (self, centre, tree->size * 0.5, salt);
  ts_cairo_set_rgb (
      self->cr, faded (self, ts_rgb_mix (crown, self->palette->paper, is_snowy ? 0.75 : 0.2), tree),
      1);
  cairo_fill (self->cr);
}

/* Every outline goes under every crown, so that a wood has one edge. */
void
ts_brush_draw_trees (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;
  guint32 dark = ts_rgb_mix (palette->tree, palette->shadow, 0.5);
  double edge = MAX (0.22, 0.6 * self->pixel);

  /* Coarser smoothing does not show on a leafy edge, and a city has thousands of trees. */
  cairo_save (self->cr);
  cairo_set_antialias (self->cr, CAIRO_ANTIALIAS_FAST);
  for (guint pass = 0; pass < 2; pass++)
    for (TS_BRUSH_EACH (tree, self, TS_FEATURE_TREE))
      {
        TsVec centre = *ts_era_map_get_points (self->map, tree);
        guint salt = (guint) (fabs (centre.x * 7 + centre.y * 13));
        guint32 crown = ts_rgb_mix (palette->tree, palette->grass, 0.45 * ts_scatter (salt, 9));

        if (pass == 0 && tree->fade > 0.45 && self->grain > 0.9)
          continue;
        if (pass == 0)
          centre = ts_vec_step (centre, (TsVec){ 1, 1 }, tree->size * 0.07);
        (is_starry (self, salt) ? trace_star : trace_crown) (
            self, centre, pass == 0 ? tree->size * 1.04 + edge : tree->size, salt);
        ts_cairo_set_rgb (self->cr, faded (self, pass == 0 ? dark : crown, tree), 1);
        cairo_fill (self->cr);
        if (pass == 1)
          draw_crown_top (self, tree, crown, salt);
      }
  cairo_restore (self->cr);
}

static void
draw_waves (const TsBrush *self)
{
  double spacing = self->map->reach / 5, size = spacing / 14;

  for (int row = (int) floor (self->box.min.y / spacing) - 1; row * spacing < self->box.max.y;
       row++)
    for (int column = (int) floor (self->box.min.x / spacing) - 1;
         column * spacing < self->box.max.x; column++)
      {
        cairo_move_to (self->cr, (column + ts_scatter (column, row)) * spacing,
                       (row + ts_scatter (row, column + 3)) * spacing);
        for (guint i = 0; i < 2 + ts_scatter (row, column) * 1.4; i++)
          cairo_rel_curve_to (self->cr, size * 0.25, size * 0.4, size * 0.75, size * 0.4, size, 0);
      }
  ts_brush_stroke (self, ts_rgb_mix (self->palette->water, self->palette->shore, 0.4), 0.3, 0.7);
}

/* Paler toward the shore, in bands, as an engraver would line it. */
void
ts_brush_draw_water (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;
  gboolean is_river = self->map->terrain == TS_TERRAIN_RIVER;
  double band = is_river ? 1.7 : 2.2 + self->map->reach / 110;

  ts_brush_trace_all (self, TS_FEATURE_WATER);
  ts_brush_fill (self, palette->water);
  cairo_save (self->cr);
  cairo_clip (self->cr);
  if (self->map->land == TS_LAND_SNOW && self->map->terrain != TS_TERRAIN_COAST)
    ts_brush_draw_ice (self);
  else if (!is_river)
    draw_waves (self);
  ts_brush_trace_all (self, TS_FEATURE_WATER);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = is_river ? 2 : 3; i > 0; i--)
    {
      guint32 tint =
          ts_rgb_mix (palette->shallows, palette->water, (i - 1) / (is_river ? 2.0 : 3.0));
      double width = 2 * band * i * (1 + i * 0.3);

      if (band > 2.5 * self->pixel)
        ts_brush_stroke_preserve (self, ts_rgb_mix (tint, palette->shore, 0.42 - 0.08 * i),
                                  width + MAX (0.4, 1.1 * self->pixel), 0);
      ts_brush_stroke_preserve (self, tint, width, 0);
    }
  cairo_restore (self->cr);
  ts_brush_stroke (self, palette->shore, 0.5, 1);
}
