/* What is underfoot on a battle map: fields, water, streets and yards. */
#include "render/town/battle-brush.h"
#include "settlement/map/chance.h"

/* In town the streets are the gaps between the blocks, which this much pavement fills. */
#define PAVEMENT 7.0

static gboolean
is_barren (const TsBattleBrush *self)
{
  return self->brush.map->land == TS_LAND_DESERT || self->brush.map->land == TS_LAND_SNOW;
}

static void
set_green (const TsBattleBrush *self, double lushness)
{
  const TsTownPalette *palette = self->brush.palette;

  if (self->brush.map->land == TS_LAND_SNOW)
    ts_battle_set_texture (self, TS_TEXTURE_DRIFTS, palette->grass);
  else
    ts_battle_set_texture (self, TS_TEXTURE_GRASS,
                           ts_rgb_mix (palette->grass, palette->tree, lushness));
}

static guint32
get_dirt (const TsBattleBrush *self)
{
  return ts_rgb_mix (self->brush.palette->road, self->brush.palette->verge,
                     self->is_ink || self->is_night ? 0 : 0.42);
}

static void
set_cobbles (const TsBattleBrush *self)
{
  const TsTownPalette *palette = self->brush.palette;

  ts_battle_set_texture (self, TS_TEXTURE_COBBLES,
                         self->is_ink ? palette->road
                                      : ts_rgb_mix (palette->road, ts_battle_get_stone (self),
                                                    self->is_night ? 0.1 : 0.45));
}

static void
stroke (const TsBattleBrush *self, double width)
{
  cairo_set_line_width (self->brush.cr, width);
  cairo_stroke (self->brush.cr);
}

static void
draw_country (const TsBattleBrush *self)
{
  const TsBrush *brush = &self->brush;
  const TsTownPalette *palette = brush->palette;

  ts_battle_set_texture (self, is_barren (self) ? TS_TEXTURE_DRIFTS : TS_TEXTURE_GRASS,
                         ts_rgb_mix (palette->paper, palette->grass, is_barren (self) ? 0 : 0.6));
  cairo_paint (brush->cr);
  for (TS_BRUSH_EACH (field, brush, TS_FEATURE_FIELD))
    {
      ts_brush_trace (brush, TS_FEATURE_FIELD, field);
      ts_battle_set_texture (self, TS_TEXTURE_EARTH, palette->fields[field->style % 4]);
      cairo_fill_preserve (brush->cr);
      ts_battle_hatch (self, ts_vec_polar (field->size, 1), 0.8, 0.1, self->is_ink ? 0.08 : 0.26);
    }
  for (TsFeatureKind kind = TS_FEATURE_PASTURE; kind <= TS_FEATURE_ORCHARD; kind++)
    ts_brush_trace_all (brush, kind);
  set_green (self, 0.1);
  cairo_fill (brush->cr);
}

/* Visits points all along an outline, so far apart, while they are in view. */
static void
walk_outline (const TsBattleBrush *self, const TsFeature *feature, double spacing,
              void (*visit) (const TsBattleBrush *self, TsVec at, guint salt))
{
  const TsVec *points = ts_era_map_get_points (self->brush.map, feature);

  for (guint i = 0; i < feature->n_points; i++)
    {
      TsVec from = points[i], to = points[(i + 1) % feature->n_points];
      guint count = (guint) ceil (ts_vec_distance (from, to) / spacing);

      for (guint j = 0; j < count; j++)
        {
          TsVec at = ts_vec_mix (from, to, (double) j / count);

          if (ts_box_meets ((TsBox){ at, at }, self->brush.box, 2))
            visit (self, at, feature->first + i * 977 + j);
        }
    }
}

/* Stones and reeds, which hide how straight the plan's shores are. */
static void
draw_bank (const TsBattleBrush *self, TsVec at, guint salt)
{
  double luck = ts_scatter (salt, 0);

  at = ts_vec_step (at, ts_vec_polar (luck * 99, 0.7), ts_scatter (salt, 1));
  if (luck < 0.4)
    {
      ts_battle_trace_circle (self, at, 0.08 + 0.5 * luck * ts_scatter (salt, 2));
      ts_battle_paint_object (self, ts_battle_get_stone (self), 0.04);
    }
  else if (luck > (self->brush.map->land == TS_LAND_MARSH ? 0.45 : 0.8) &&
           self->brush.map->terrain != TS_TERRAIN_COAST)
    {
      for (guint i = 0; i < 9; i++)
        ts_battle_trace_line (self, at,
                              ts_vec_step (at, ts_vec_polar (ts_scatter (salt, i + 3) * 6.3, 1),
                                           0.25 + 0.4 * ts_scatter (i, salt)));
      ts_brush_stroke (&self->brush, ts_battle_shade (self, self->brush.palette->hedge, 0.15),
                       0.045, 0);
    }
}

static void
draw_water (const TsBattleBrush *self, TsFeatureKind kind)
{
  const TsBrush *brush = &self->brush;

  for (TS_BRUSH_EACH (water, brush, kind))
    {
      ts_brush_trace (brush, kind, water);
      ts_battle_set_texture (self, TS_TEXTURE_EARTH, get_dirt (self));
      cairo_set_line_width (brush->cr, 2.2);
      cairo_stroke_preserve (brush->cr);
      ts_battle_set_texture (self, TS_TEXTURE_RIPPLES, brush->palette->water);
      cairo_fill_preserve (brush->cr);
      cairo_save (brush->cr);
      cairo_clip_preserve (brush->cr);
      ts_cairo_set_rgb (brush->cr, brush->palette->shallows, 0.2);
      for (guint i = 1; i <= 6; i++)
        {
          cairo_set_line_width (brush->cr, i * (0.6 + 0.12 * i));
          cairo_stroke_preserve (brush->cr);
        }
      cairo_restore (brush->cr);
      ts_brush_stroke_preserve (brush, ts_battle_shade (self, brush->palette->shallows, -0.5), 0.25,
                                0);
      ts_battle_etch (self, 0.35, 0.05);
      walk_outline (self, water, 0.45, draw_bank);
    }
}

static void
draw_ruts (const TsBattleBrush *self, const TsFeature *road)
{
  const TsVec *points = ts_era_map_get_points (self->brush.map, road);

  for (int side = -1; side <= 1; side += 2)
    for (guint pass = 0; pass < 2; pass++)
      {
        for (guint i = 0; i < road->n_points; i++)
          {
            TsVec along =
                ts_vec_toward (points[i ? i - 1 : 0], points[MIN (i + 1, road->n_points - 1)]);
            TsVec at = ts_vec_place (points[i], along, 0,
                                     side * 0.7 + 0.3 * ts_scatter (road->first + i, pass) - 0.15);

            cairo_line_to (self->brush.cr, at.x, at.y);
          }
        ts_battle_etch (self, pass ? 0.13 : 0.07, pass ? 0.08 : 0.3);
      }
}

static void
draw_tracks (const TsBattleBrush *self)
{
  const TsBrush *brush = &self->brush;

  if (brush->map->land == TS_LAND_MARSH)
    for (TS_BRUSH_EACH (road, brush, TS_FEATURE_ROAD))
      {
        ts_brush_trace (brush, TS_FEATURE_ROAD, road);
        set_green (self, 0.1);
        stroke (self, road->size + 4);
      }
  for (guint pass = 0; pass < 2; pass++)
    for (TS_BRUSH_EACH (road, brush, TS_FEATURE_ROAD))
      {
        ts_brush_trace (brush, TS_FEATURE_ROAD, road);
        ts_battle_set_texture (self, TS_TEXTURE_EARTH,
                               pass ? get_dirt (self)
                               : self->is_ink
                                   ? 0x999999
                                   : ts_rgb_mix (get_dirt (self), brush->palette->grass, 0.5));
        stroke (self, road->size + (pass ? 0 : self->is_ink ? 0.08 : 0.9));
      }
  ts_brush_trace_all (brush, TS_FEATURE_YARD);
  ts_brush_trace_all (brush, TS_FEATURE_SQUARE);
  ts_battle_set_texture (self, TS_TEXTURE_EARTH, get_dirt (self));
  stroke (self, PAVEMENT);
  for (TS_BRUSH_EACH (road, brush, TS_FEATURE_ROAD))
    if (road->style < TS_WAY_ALLEY)
      draw_ruts (self, road);
}

static gboolean
is_paved_round (TsFeatureKind kind, const TsFeature *block)
{
  return kind == TS_FEATURE_SQUARE ||
         (block->style != TS_QUARTER_POOR && block->style != TS_QUARTER_SUBURB);
}

static gboolean
is_paved_at (const TsBattleBrush *self, TsVec point, double distance)
{
  for (TsFeatureKind kind = TS_FEATURE_YARD; kind <= TS_FEATURE_SQUARE; kind++)
    for (TS_BRUSH_EACH (block, &self->brush, kind))
      if (is_paved_round (kind, block) &&
          ts_vec_distance (point,
                           ts_outline_nearest (ts_era_map_get_points (self->brush.map, block),
                                               block->n_points, point)) < distance)
        return TRUE;
  return FALSE;
}

/* Cobbles go round the squares and the better blocks, and right across the streets beside them. */
static void
draw_paving (const TsBattleBrush *self)
{
  const TsBrush *brush = &self->brush;

  for (TS_BRUSH_EACH (road, brush, TS_FEATURE_ROAD))
    for (guint i = 1; i < road->n_points; i++)
      {
        const TsVec *ends = ts_era_map_get_points (brush->map, road) + i - 1;

        if (!is_paved_at (self, ts_vec_mix (ends[0], ends[1], 0.5), road->size / 2 + PAVEMENT))
          continue;
        ts_battle_trace_line (self, ends[0], ends[1]);
        set_cobbles (self);
        stroke (self, road->size + 0.9);
      }
  for (TsFeatureKind kind = TS_FEATURE_YARD; kind <= TS_FEATURE_SQUARE; kind++)
    for (TS_BRUSH_EACH (block, brush, kind))
      if (is_paved_round (kind, block))
        {
          ts_brush_trace (brush, kind, block);
          set_cobbles (self);
          stroke (self, PAVEMENT);
        }
}

static void
draw_shrub (const TsBattleBrush *self, TsVec at, guint salt)
{
  const TsTownPalette *palette = self->brush.palette;

  if (ts_scatter (salt / 7, 5) < 0.25 || ts_battle_map_measure_to_road (self->battle, at) < 3)
    return;
  at = ts_vec_step (at, ts_vec_polar (ts_scatter (salt, 0) * 6.3, 1), 0.13);
  ts_battle_trace_circle (self, at, 0.28 + 0.16 * ts_scatter (salt, 1));
  ts_brush_fill (&self->brush,
                 ts_battle_shade (self, palette->tree, 0.04 + 0.16 * ts_scatter (salt, 2)));
  ts_battle_etch (self, 0.35, 0.035);
  ts_battle_trace_circle (self, (TsVec){ at.x - 0.08, at.y - 0.08 }, 0.15);
  ts_battle_veil (self, self->brush.map->land == TS_LAND_SNOW ? -0.8 : -0.14);
}

static void
draw_garden (const TsBattleBrush *self, const TsFeature *garden)
{
  const TsBrush *brush = &self->brush;
  TsConvex bed =
      ts_convex_from_points (ts_era_map_get_points (brush->map, garden), garden->n_points);

  ts_brush_trace (brush, TS_FEATURE_GARDEN, garden);
  set_green (self, 0.1 + 0.12 * (garden->style % 2));
  cairo_fill (brush->cr);
  walk_outline (self, garden, 0.45, draw_shrub);
  ts_convex_keep_inside (&bed, &bed, 4.5);
  if (garden->style != 2 || bed.n == 0)
    return;
  ts_brush_trace_points (brush, bed.points, bed.n, TRUE);
  ts_battle_set_texture (self, TS_TEXTURE_EARTH,
                         ts_battle_shade (self, get_dirt (self), self->is_ink ? 0 : 0.1));
  cairo_fill_preserve (brush->cr);
  ts_battle_hatch (self, ts_outline_get_axis (bed.points, bed.n), 0.7, 0.16, 0.2);
}

static void
draw_block (const TsBattleBrush *self, TsFeatureKind kind, const TsFeature *block)
{
  const TsBrush *brush = &self->brush;

  if (kind == TS_FEATURE_SQUARE)
    ts_battle_set_texture (self, TS_TEXTURE_FLAGS, brush->palette->paving);
  else if (kind == TS_FEATURE_YARD && block->style != TS_QUARTER_RICH)
    ts_battle_set_texture (self, TS_TEXTURE_EARTH, brush->palette->yard);
  else
    set_green (self, 0.22);
  ts_brush_trace (brush, kind, block);
  cairo_fill_preserve (brush->cr);
  if (kind != TS_FEATURE_YARD)
    {
      ts_brush_stroke_preserve (brush, ts_battle_shade (self, ts_battle_get_stone (self), 0.4), 0.3,
                                0);
      ts_brush_stroke_preserve (brush, ts_battle_get_stone (self), 0.22, 0);
    }
  ts_battle_etch (self, kind == TS_FEATURE_YARD ? 0.18 : 0, 0.07);
}

/* Damp and worn patches, which keep the eye from seeing the tiles repeat. */
static void
draw_patches (const TsBattleBrush *self)
{
  TsBox box = self->brush.box;

  for (int row = (int) floor (box.min.y / 5) - 1; row * 5 < box.max.y + 5; row++)
    for (int column = (int) floor (box.min.x / 5) - 1; column * 5 < box.max.x + 5; column++)
      {
        guint salt = row * 4099 + column;
        TsVec at = { 5 * (column + ts_scatter (salt, 0)), 5 * (row + ts_scatter (salt, 1)) };

        for (guint i = 0; i < 7; i++)
          ts_battle_trace_circle (
              self, ts_vec_step (at, ts_vec_polar (ts_scatter (salt, i + 2) * 6.3, 0.3), i),
              0.4 + 0.9 * ts_scatter (salt, i + 9));
        ts_battle_veil (self, ts_scatter (salt, 20) < 0.4 ? -0.05 : 0.03);
      }
}

void
ts_battle_draw_ground (const TsBattleBrush *self)
{
  const TsBrush *brush = &self->brush;

  draw_country (self);
  draw_water (self, TS_FEATURE_POOL);
  draw_water (self, TS_FEATURE_WATER);
  draw_tracks (self);
  if (!is_barren (self))
    draw_paving (self);
  for (TS_BRUSH_EACH (garden, brush, TS_FEATURE_GARDEN))
    draw_garden (self, garden);
  for (TsFeatureKind kind = TS_FEATURE_YARD; kind <= TS_FEATURE_CEMETERY; kind++)
    for (TS_BRUSH_EACH (block, brush, kind))
      draw_block (self, kind, block);
  ts_brush_trace_all (brush, TS_FEATURE_PATH);
  ts_battle_set_texture (self, TS_TEXTURE_EARTH,
                         ts_battle_shade (self, get_dirt (self), self->is_ink ? 0.08 : 0));
  stroke (self, 2);
  draw_water (self, TS_FEATURE_POND);
  if (!self->is_ink)
    draw_patches (self);
}
