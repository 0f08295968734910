/* What stands about on a battle map and can be seen past: bridges, boats, stalls, wells, crates and
 * trees. */
#include "render/town/battle-brush.h"
#include "settlement/map/chance.h"

static void
draw_bridge (const TsBattleBrush *self, const TsFeature *bridge)
{
  const TsBrush *brush = &self->brush;
  guint32 stone = ts_battle_get_stone (self);

  cairo_save (brush->cr);
  cairo_set_line_cap (brush->cr, CAIRO_LINE_CAP_BUTT);
  ts_brush_trace (brush, TS_FEATURE_BRIDGE, bridge);
  ts_battle_etch (self, 0.2, bridge->size + 2.4);
  ts_brush_trace (brush, TS_FEATURE_BRIDGE, bridge);
  ts_brush_stroke_preserve (brush, ts_battle_shade (self, stone, 0.8), bridge->size + 1.4, 0);
  ts_brush_stroke_preserve (brush, stone, bridge->size + 1.28, 0);
  ts_brush_stroke_preserve (brush, ts_battle_shade (self, stone, 0.6), bridge->size + 0.1, 0);
  ts_battle_set_texture (self, TS_TEXTURE_COBBLES, brush->palette->paving);
  cairo_set_line_width (brush->cr, bridge->size);
  cairo_stroke (brush->cr);
  cairo_restore (brush->cr);
}

static void
draw_work (const TsBattleBrush *self, TsFeatureKind kind, const TsFeature *work)
{
  static const guint32 awnings[] = { 0xb03a2c, 0xe0b040, 0x3a6f9a, 0x8a5a8c, 0x4c8a50 };
  const TsBrush *brush = &self->brush;
  TsVec axis = ts_outline_get_axis (ts_era_map_get_points (brush->map, work), work->n_points);
  guint32 timber = brush->palette->timber;

  ts_brush_trace (brush, kind, work);
  ts_battle_paint_object (
      self,
      kind == TS_FEATURE_STALL
          ? ts_battle_tint (self, timber, awnings[work->style % G_N_ELEMENTS (awnings)])
          : timber,
      0.35);
  ts_brush_trace (brush, kind, work);
  if (kind == TS_FEATURE_STALL)
    ts_battle_hatch (self, ts_vec_turn (axis), 0.7, self->is_ink ? 0.2 : -0.55, 0.32);
  else if (work->style == TS_STYLE_STONE)
    {
      ts_battle_set_texture (self, TS_TEXTURE_FLAGS, ts_battle_get_stone (self));
      cairo_fill (brush->cr);
    }
  else
    ts_battle_hatch (self, kind == TS_FEATURE_BOAT ? axis : ts_vec_turn (axis), 0.3, 0.4, 0.03);
  if (kind != TS_FEATURE_BOAT)
    return;
  ts_brush_trace (brush, kind, work);
  ts_brush_stroke_preserve (brush, ts_battle_shade (self, timber, 0.8), 0.28, 0);
  ts_brush_stroke (brush, ts_battle_shade (self, timber, -0.2), 0.18, 0);
}

static void
draw_well (const TsBattleBrush *self, TsVec centre, double radius)
{
  ts_battle_trace_circle (self, centre, radius);
  ts_battle_paint_object (self, ts_battle_get_stone (self), 0.2);
  for (guint i = 0; i < 14; i++)
    ts_battle_trace_line (self, centre,
                          ts_vec_step (centre, ts_vec_polar (i * G_PI / 7, 1), radius));
  ts_battle_etch (self, 0.5, 0.03);
  ts_battle_trace_circle (self, centre, radius - 0.35);
  ts_battle_paint_object (
      self, ts_battle_shade (self, self->brush.palette->water, radius < 1.5 ? 0.5 : 0), 0);
  if (radius < 1.5)
    ts_battle_trace_box (self, centre, ts_vec_polar (centre.x, 1), radius + 0.1, 0.08);
  else
    ts_battle_trace_circle (self, centre, 0.4);
  ts_battle_paint_object (
      self, radius < 1.5 ? self->brush.palette->timber : ts_battle_get_stone (self), 0.15);
}

void
ts_battle_draw_works (const TsBattleBrush *self)
{
  const TsBrush *brush = &self->brush;

  for (TS_BRUSH_EACH (bridge, brush, TS_FEATURE_BRIDGE))
    draw_bridge (self, bridge);
  for (TsFeatureKind kind = TS_FEATURE_PIER; kind <= TS_FEATURE_STALL; kind++)
    for (TS_BRUSH_EACH (work, brush, kind))
      draw_work (self, kind, work);
  for (TS_BRUSH_EACH (dome, brush, TS_FEATURE_DOME))
    if (ts_battle_map_is_well (self->battle, dome))
      draw_well (self, *ts_era_map_get_points (brush->map, dome), dome->size);
}

static void
draw_crate (const TsBattleBrush *self, TsVec at, TsVec axis)
{
  ts_battle_trace_box (self, at, axis, 0.4, 0.4);
  ts_battle_paint_object (self, self->brush.palette->timber, 0.14);
  ts_battle_trace_box (self, at, axis, 0.3, 0.3);
  for (int side = -1; side <= 1; side += 2)
    ts_battle_trace_line (self, ts_vec_place (at, axis, -0.3, side * 0.3),
                          ts_vec_place (at, axis, 0.3, -side * 0.3));
  ts_battle_etch (self, 0.55, 0.035);
}

static void
draw_barrel (const TsBattleBrush *self, TsVec at, TsVec axis)
{
  ts_battle_trace_circle (self, at, 0.36);
  ts_battle_paint_object (self, ts_battle_shade (self, self->brush.palette->timber, 0.12), 0.14);
  ts_battle_trace_circle (self, at, 0.27);
  for (int i = -1; i <= 1; i += 2)
    ts_battle_trace_line (self, ts_vec_place (at, axis, -0.25, i * 0.09),
                          ts_vec_place (at, axis, 0.25, i * 0.09));
  ts_battle_etch (self, 0.55, 0.03);
}

static void
draw_logs (const TsBattleBrush *self, TsVec at, TsVec axis)
{
  for (int i = -2; i <= 2; i++)
    {
      ts_battle_trace_box (self, ts_vec_place (at, axis, i * 0.18, i % 2 * 0.05), axis, 0.085, 0.4);
      ts_battle_paint_object (
          self, ts_battle_shade (self, self->brush.palette->timber, 0.1 + i % 2 * 0.1), 0.08);
    }
}

static gboolean
has_room (const TsBattleBrush *self, TsVec at, double radius)
{
  for (TS_EACH (const TsSolid, solid, self->battle->solids))
    if (solid->has_door &&
        ts_vec_distance (at, ts_segment_nearest (solid->door.jambs[0], solid->door.jambs[1], at)) <
            radius + 0.7)
      return FALSE;
  return ts_battle_map_is_clear (self->battle, at, radius) &&
         ts_battle_map_measure_to_road (self->battle, at) > -0.8;
}

/* A few things in a row against a wall. */
static void
draw_stack (const TsBattleBrush *self, TsVec from, TsVec to, guint salt)
{
  static void (*const things[]) (const TsBattleBrush *, TsVec, TsVec) = { draw_crate, draw_barrel,
                                                                          draw_logs };
  TsVec along = ts_vec_toward (from, to);
  double length = ts_vec_distance (from, to), start = 0.5 + (length - 2) * ts_scatter (salt, 1);
  guint thing = (guint) (ts_scatter (salt, 2) * G_N_ELEMENTS (things));

  for (guint i = 0; i < 1 + 2.5 * ts_scatter (salt, 3) && start + 0.92 * i < length; i++)
    {
      TsVec at = ts_vec_place (from, along, start + 0.92 * i, -0.62);
      double askew = things[thing] == draw_logs ? 0 : 0.4 * ts_scatter (salt, i + 4) - 0.2;

      if (has_room (self, at, 0.5))
        things[thing](self, at, ts_vec_place ((TsVec){ 0 }, along, cos (askew), sin (askew)));
    }
}

void
ts_battle_draw_clutter (const TsBattleBrush *self)
{
  for (TS_EACH (const TsSolid, house, self->battle->solids))
    {
      guint lot = house->feature->lot, n = house->n_points;
      TsVec behind;

      if (!house->has_door || !lot)
        continue;
      for (guint i = 0; i < n; i++)
        if (ts_scatter (lot, 40 + i) < (house->feature->place ? 0.9 : 0.35))
          draw_stack (self, house->points[i], house->points[(i + 1) % n], lot * 16 + i);
      behind = ts_vec_step (house->points[n - 1], house->door.out, -3.5);
      if (ts_scatter (lot, 39) < 0.14 && has_room (self, behind, 2) &&
          ts_battle_map_measure_to_road (self->battle, behind) > 4)
        draw_well (self, behind, 0.85);
    }
}

/* With lobes for leaves, or with points for needles. */
static void
trace_crown (const TsBattleBrush *self, TsVec centre, double radius, guint salt, gboolean is_spiky)
{
  guint n = (guint) (9 + MIN (radius, 6) * 3);

  for (guint i = 0; i <= n; i++)
    {
      double angle = salt % 7 + i * 2 * G_PI / n, step = 2 * G_PI / n;
      double bulge = radius * (1 + 0.2 * ts_scatter (salt, i)), spread = is_spiky ? 0 : 0.45;
      TsVec to = ts_vec_step (centre, ts_vec_polar (angle, radius),
                              (is_spiky ? 0.66 : 0.78) + 0.12 * ts_scatter (i % n, salt));
      TsVec a = ts_vec_step (centre, ts_vec_polar (angle - step * (0.5 + spread), 1), bulge);
      TsVec b = ts_vec_step (centre, ts_vec_polar (angle - step * (0.5 - spread), 1), bulge);

      if (i == 0)
        cairo_move_to (self->brush.cr, to.x, to.y);
      else
        cairo_curve_to (self->brush.cr, a.x, a.y, b.x, b.y, to.x, to.y);
    }
  cairo_close_path (self->brush.cr);
}

static void
draw_palm (const TsBattleBrush *self, TsVec centre, double radius, guint salt)
{
  for (guint i = 0; i < 13; i++)
    {
      TsVec way = ts_vec_polar (salt + i * 2.4, 1);
      double length = radius * (1.05 - 0.03 * i);
      TsVec tip = ts_vec_step (centre, way, length);

      cairo_move_to (self->brush.cr, centre.x, centre.y);
      for (int side = -1; side <= 1; side += 2)
        {
          TsVec bulge = ts_vec_place (centre, way, length * 0.6, side * length * 0.19);
          TsVec end = side < 0 ? tip : centre;

          cairo_curve_to (self->brush.cr, bulge.x, bulge.y, bulge.x, bulge.y, end.x, end.y);
        }
      ts_battle_paint_object (
          self, ts_battle_shade (self, self->brush.palette->tree, 0.15 - 0.025 * i), 0.2);
      ts_battle_trace_line (self, centre, tip);
      ts_battle_etch (self, 0.35, 0.04);
    }
}

static void
draw_tree (const TsBattleBrush *self, TsVec centre, double radius, guint salt)
{
  TsLand land = self->brush.map->land;
  gboolean is_conifer = land == TS_LAND_SNOW || (land == TS_LAND_HILLS && salt % 3 == 0);
  guint32 leaves = ts_battle_shade (self, self->brush.palette->tree,
                                    self->is_ink ? 0 : 0.08 + 0.12 * ts_scatter (salt, 9));

  trace_crown (self, centre, radius, salt, is_conifer);
  ts_battle_paint_object (self, leaves, radius * 0.2);
  for (guint i = 0; i < (is_conifer ? 3 : 11); i++)
    {
      TsVec away = ts_vec_polar (salt + i * 2.4, is_conifer ? 0 : 0.6 - 0.05 * i);
      double light = land == TS_LAND_SNOW ? 0.3 * (i + 1) : 0.1 - 0.12 * (away.x + away.y);

      trace_crown (self, ts_vec_step (centre, away, radius),
                   radius * (is_conifer ? 0.76 - 0.23 * i : 0.36), salt + i + 1, is_conifer);
      ts_brush_fill (&self->brush, ts_battle_shade (self, leaves, -light));
      ts_battle_etch (self, 0.22, 0.04);
    }
}

void
ts_battle_draw_trees (const TsBattleBrush *self)
{
  for (TS_BRUSH_EACH (tree, &self->brush, TS_FEATURE_TREE))
    {
      TsVec centre = *ts_era_map_get_points (self->brush.map, tree);

      (self->brush.map->land == TS_LAND_DESERT ? draw_palm : draw_tree) (
          self, centre, tree->size, (guint) fabs (centre.x * 7 + centre.y * 13));
    }
}
