/* A battle map's picture: the solids with their shadows and doors, over all the rest. */
#include "render/town/battle-brush.h"

static void
trace_solid (const TsBattleBrush *self, const TsSolid *solid)
{
  ts_brush_trace_points (&self->brush, solid->points, solid->n_points, TRUE);
}

/* Each edge that looks away from the light is swept along it. One fill, so that none is darker
 * where it meets another. */
static void
draw_shadows (const TsBattleBrush *self)
{
  for (TS_EACH (const TsSolid, solid, self->battle->solids))
    for (guint i = 0; i < solid->n_points; i++)
      {
        TsVec from = solid->points[i], to = solid->points[(i + 1) % solid->n_points];
        TsVec cast = solid->kind >= TS_SOLID_WALL ? (TsVec){ 1.4, 1.4 } : (TsVec){ 0.8, 0.8 };

        if (ts_vec_cross (cast, ts_vec_sub (to, from)) > 0)
          ts_brush_trace_points (
              &self->brush,
              (TsVec[]){ from, to, ts_vec_step (to, cast, 1), ts_vec_step (from, cast, 1) }, 4,
              TRUE);
      }
  ts_battle_veil (self, self->is_ink ? 0.16 : 0.3);
}

static void
draw_outline (const TsBattleBrush *self, const TsSolid *solid)
{
  trace_solid (self, solid);
  ts_brush_stroke (&self->brush, self->brush.palette->shadow, 0.09, 1);
}

/* A paved walk between battlements. */
static void
draw_masonry (const TsBattleBrush *self, const TsSolid *solid)
{
  static const double crenels[] = { 0.6, 1.1 };
  cairo_t *cr = self->brush.cr;
  guint32 stone = ts_battle_get_stone (self);

  cairo_save (cr);
  trace_solid (self, solid);
  ts_battle_set_texture (self, TS_TEXTURE_FLAGS,
                         ts_battle_shade (self, stone, solid->kind == TS_SOLID_WALL ? 0.16 : 0.06));
  cairo_fill_preserve (cr);
  cairo_clip_preserve (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  ts_brush_stroke_preserve (&self->brush, ts_battle_shade (self, stone, 0.65), 1.2, 0);
  ts_brush_stroke_preserve (&self->brush, ts_battle_shade (self, stone, -0.25), 1.08, 0);
  cairo_set_dash (cr, crenels, G_N_ELEMENTS (crenels), 0);
  ts_battle_etch (self, 0.42, 1.08);
  cairo_restore (cr);
  draw_outline (self, solid);
}

static void
draw_lamplight (const TsBattleBrush *self, TsVec at)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, 3.5);

  cairo_pattern_add_color_stop_rgba (glow, 0, 1, 0.78, 0.4, 0.45);
  cairo_pattern_add_color_stop_rgba (glow, 1, 1, 0.78, 0.4, 0);
  cairo_set_source (self->brush.cr, glow);
  ts_battle_trace_circle (self, at, 3.5);
  cairo_fill (self->brush.cr);
  cairo_pattern_destroy (glow);
}

/* The door itself lies on the line of the wall, with its step outside. */
static void
draw_door (const TsBattleBrush *self, const TsSolid *house)
{
  const TsDoor *door = &house->door;
  TsVec middle = ts_vec_mix (door->jambs[0], door->jambs[1], 0.5);
  double half = ts_vec_distance (middle, door->jambs[0]);
  gboolean is_ruin = house->feature->is_burnt || house->feature->is_ruined;

  if (self->is_night && !is_ruin && (house->feature->place || house->feature->lot % 3 == 0))
    draw_lamplight (self, ts_vec_step (middle, door->out, 0.8));
  ts_battle_trace_box (self, ts_vec_step (middle, door->out, is_ruin ? 0 : 0.32), door->out,
                       is_ruin ? 0.6 : 0.32, half + 0.14);
  ts_battle_paint_object (self, ts_battle_shade (self, ts_battle_get_stone (self), -0.35), 0.06);
  if (is_ruin)
    return;
  ts_battle_trace_box (self, middle, door->out, 0.13, half);
  ts_battle_paint_object (self, ts_battle_tint (self, self->brush.palette->timber, 0x7a3f1c), 0);
}

/* A thick mark is a grave's cross or a mill's sail, and a thin one a line on a roof. */
static void
draw_mark (const TsBattleBrush *self, const TsFeature *mark)
{
  const TsVec *ends = ts_era_map_get_points (self->brush.map, mark);

  if (mark->size < 0.4 || mark->n_points != 2)
    {
      ts_brush_trace (&self->brush, TS_FEATURE_MARK, mark);
      ts_battle_etch (self, 0.55, 0.12);
      return;
    }
  ts_battle_trace_box (self, ts_vec_mix (ends[0], ends[1], 0.5), ts_vec_toward (ends[0], ends[1]),
                       ts_vec_distance (ends[0], ends[1]) * (mark->size > 1 ? 0.5 : 0.35),
                       mark->size * 0.4);
  ts_battle_paint_object (
      self, mark->size > 1 ? self->brush.palette->road : ts_battle_get_stone (self), 0.1);
}

static void
draw_ornaments (const TsBattleBrush *self)
{
  const TsBrush *brush = &self->brush;

  for (TS_BRUSH_EACH (court, brush, TS_FEATURE_FLOOR))
    {
      ts_brush_trace (brush, TS_FEATURE_FLOOR, court);
      ts_battle_set_texture (self, TS_TEXTURE_FLAGS, brush->palette->paving);
      cairo_fill_preserve (brush->cr);
      ts_battle_etch (self, 0.85, 0.09);
    }
  for (TS_BRUSH_EACH (mark, brush, TS_FEATURE_MARK))
    draw_mark (self, mark);
  for (TS_BRUSH_EACH (dome, brush, TS_FEATURE_DOME))
    if (!ts_battle_map_is_well (self->battle, dome))
      ts_battle_draw_dome (self, dome);
}

static void
draw_solids (const TsBattleBrush *self)
{
  GArray *solids = self->battle->solids;

  draw_shadows (self);
  for (TS_EACH (const TsSolid, solid, solids))
    if (solid->kind == TS_SOLID_BUILDING && ts_box_meets (solid->box, self->brush.box, 0.1))
      {
        ts_battle_draw_roof (self, solid);
        draw_outline (self, solid);
      }
  draw_ornaments (self);
  for (TS_EACH (const TsSolid, solid, solids))
    if (solid->has_door)
      draw_door (self, solid);
  for (TS_EACH (const TsSolid, solid, solids))
    if (solid->kind >= TS_SOLID_WALL)
      draw_masonry (self, solid);
}

/* An SVG is written only when its surface is finished, and cairo 1.16 leaks a copy of any tile that
 * has gone by then. So the surface keeps them. */
static GHashTable *
make_textures (cairo_surface_t *surface)
{
  static const cairo_user_data_key_t key = { 0 };
  GHashTable *textures =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_pattern_destroy);

  if (cairo_surface_set_user_data (surface, &key, textures,
                                   (cairo_destroy_func_t) g_hash_table_unref) ==
      CAIRO_STATUS_SUCCESS)
    g_hash_table_ref (textures);
  return textures;
}

void
ts_battle_map_draw (const TsBattleMap *self, cairo_t *cr, guint square,
                    const TsTownPalette *palette)
{
  TsTownPalette adapted = ts_town_palette_adapt (palette, self->map->land);
  g_autoptr (GHashTable) textures = make_textures (cairo_get_target (cr));
  double pixel = TS_BATTLE_SQUARE / square;
  TsBattleBrush brush = { { cr, self->map, &adapted, self->box, pixel, pixel },
                          self,
                          textures,
                          .is_ink = palette == ts_town_palette_get (TS_PALETTE_INK),
                          .is_night = palette->ink > palette->paper };

  cairo_save (cr);
  cairo_scale (cr, 1 / pixel, 1 / pixel);
  cairo_translate (cr, -self->box.min.x, -self->box.min.y);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ts_battle_draw_ground (&brush);
  ts_battle_draw_works (&brush);
  ts_battle_draw_clutter (&brush);
  ts_battle_draw_trees (&brush);
  draw_solids (&brush);
  cairo_restore (cr);
}
