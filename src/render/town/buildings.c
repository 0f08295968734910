/* Houses with their roofs, and walls with their towers. The light comes from the top left. */
#include "render/town/brush.h"
#include "settlement/map/chance.h"

/* A coarser grain than this, in metres, shows no roofs or shadows. */
#define DETAIL 1.15

static void
trace_dark_slope (const TsBrush *self, TsConvex roof, TsVec ridge)
{
  TsVec down = ts_vec_turn (ridge);

  if (roof.n == 0)
    return;
  if (down.x + down.y < 0)
    down = (TsVec){ -down.x, -down.y };
  ts_convex_clip (&roof, ts_outline_get_centre (roof.points, roof.n), down, 0, -1);
  ts_brush_trace_points (self, roof.points, roof.n, TRUE);
}

static TsConvex
make_range (TsVec origin, TsVec along, TsBox box)
{
  TsConvex range = ts_convex_from_box (box);

  for (guint i = 0; i < range.n; i++)
    range.points[i] = ts_vec_place (origin, along, range.points[i].x, range.points[i].y);
  return range;
}

/* An L or a T has a front range, and a wing whose roof runs into it. */
static void
trace_roof (const TsBrush *self, const TsVec *points, guint n)
{
  TsVec along = ts_vec_toward (points[0], points[1]);
  TsBox wing = { { G_MAXFLOAT, G_MAXFLOAT }, { -G_MAXFLOAT, 0 } };
  gboolean is_convex = TRUE;

  for (guint i = 0; i < n; i++)
    {
      double depth = ts_vec_cross (along, ts_vec_sub (points[i], points[0]));

      is_convex &= ts_vec_cross (ts_vec_sub (points[(i + 1) % n], points[i]),
                                 ts_vec_sub (points[(i + 2) % n], points[i])) > -3;
      wing.max.y = MAX (wing.max.y, depth);
      wing.min.y = i > 1 ? MIN (wing.min.y, depth) : wing.min.y;
    }
  if (is_convex)
    {
      trace_dark_slope (self, ts_convex_from_points (points, n), ts_outline_get_axis (points, n));
      return;
    }

  for (guint i = 2; i < n; i++)
    if (ts_vec_cross (along, ts_vec_sub (points[i], points[0])) > wing.max.y - 1)
      {
        wing.min.x = MIN (wing.min.x, ts_vec_dot (along, ts_vec_sub (points[i], points[0])));
        wing.max.x = MAX (wing.max.x, ts_vec_dot (along, ts_vec_sub (points[i], points[0])));
      }
  trace_dark_slope (
      self,
      make_range (points[0], along,
                  (TsBox){ { 0, 0 }, { ts_vec_distance (points[0], points[1]), wing.min.y } }),
      along);
  trace_dark_slope (self, make_range (points[0], along, wing), ts_vec_turn (along));
}

static void
draw_shadows (const TsBrush *self, TsFeatureKind kind, double height)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, height, height);
  ts_cairo_set_rgb (self->cr, self->palette->shadow, 0.28);
  for (TS_BRUSH_EACH (feature, self, kind))
    {
      ts_brush_trace (self, kind, feature);
      cairo_set_line_width (self->cr, feature->size);
      (kind == TS_FEATURE_WALL ? cairo_stroke : cairo_fill) (self->cr);
    }
  cairo_restore (self->cr);
}

/* A terrace within a parapet, and in a larger house a court that is open to the sky. */
static void
draw_flat_roof (const TsBrush *self, const TsFeature *house, guint32 roof)
{
  const TsVec *points = ts_era_map_get_points (self->map, house);
  TsVec centre = ts_outline_get_centre (points, house->n_points), inner[8];
  gboolean has_court =
      house->n_points == 4 && house->style != TS_QUARTER_POOR && house->lot && !house->place &&
      fabs (ts_outline_get_area (points, 4)) > 50 + 50 * ts_scatter (house->lot, 2);

  for (guint i = 0; i < house->n_points; i++)
    inner[i] = has_court ? ts_vec_mix (points[i], centre, 0.58)
                         : ts_vec_step (points[i], ts_vec_toward (points[i], centre), 1);
  ts_brush_trace_points (self, inner, house->n_points, TRUE);
  ts_cairo_set_rgb (self->cr, ts_rgb_mix (roof, self->palette->shadow, has_court ? 0.45 : 0.09), 1);
  cairo_fill (self->cr);
}

/* Chimneys for the rich, and a patch for the poor. */
static void
draw_roof_furniture (const TsBrush *self, const TsFeature *house)
{
  const TsVec *points = ts_era_map_get_points (self->map, house);
  TsVec along = ts_vec_toward (points[0], points[1]);
  double width = ts_vec_distance (points[0], points[1]),
         x = (width - 3) * ts_scatter (house->lot, 3);
  gboolean is_rich = house->style == TS_QUARTER_RICH;

  for (guint i = 0; i < 1U + is_rich; i++)
    {
      double left = is_rich ? (i ? width - 1.8 : 0.9) : x + 0.5;
      TsConvex mark = make_range (points[0], along,
                                  is_rich ? (TsBox){ { left, 1.8 }, { left + 0.9, 3.2 } }
                                          : (TsBox){ { left, 0.6 }, { left + 2, 2.2 } });

      ts_brush_trace_points (self, mark.points, mark.n, TRUE);
    }
  ts_cairo_set_rgb (self->cr, self->palette->shadow, is_rich ? 0.7 : 0.22);
  cairo_fill (self->cr);
}

static void
draw_building (const TsBrush *self, const TsFeature *building)
{
  const TsTownPalette *palette = self->palette;
  double luck = building->style < TS_STYLE_PLACE ? ts_scatter (building->lot, 0) - 0.5 : 0;
  guint32 roof =
      ts_rgb_mix (palette->roofs[building->style], luck < 0 ? palette->verge : palette->road,
                  fabs (luck) * (palette->ink ? 0.55 : 0.2));

  ts_brush_trace (self, TS_FEATURE_BUILDING, building);
  ts_brush_paint (self, roof, palette->shadow, 0.3, self->pixel > DETAIL ? 0.45 : 0.65);
  if (self->grain > DETAIL || building->n_points > 8)
    return;
  if (self->map->land == TS_LAND_DESERT)
    draw_flat_roof (self, building, roof);
  else
    {
      trace_roof (self, ts_era_map_get_points (self->map, building), building->n_points);
      ts_cairo_set_rgb (self->cr, palette->shadow, 0.2);
      cairo_fill (self->cr);
    }
  if (self->pixel < 0.4 && self->map->plan->edition > 0 &&
      (building->style == TS_QUARTER_RICH || building->style == TS_QUARTER_POOR))
    draw_roof_furniture (self, building);
}

static void
draw_broken_walls (const TsBrush *self, const TsFeature *house)
{
  const TsVec *points = ts_era_map_get_points (self->map, house);
  guint n = house->n_points;

  for (guint i = 0; i < n; i++)
    {
      TsVec from = points[i], to = points[(i + 1) % n];
      double gap = 0.25 + 0.3 * ts_scatter (house->lot, i);

      ts_brush_trace_points (self, (TsVec[]){ from, ts_vec_mix (from, to, gap) }, 2, FALSE);
      ts_brush_trace_points (self, (TsVec[]){ ts_vec_mix (from, to, gap + 0.25), to }, 2, FALSE);
    }
  ts_brush_stroke (self, self->palette->ink, 0.8, 0.9);
}

/* Weeds and fallen stones, within broken walls. */
static void
draw_ruin (const TsBrush *self, const TsFeature *house)
{
  const TsVec *points = ts_era_map_get_points (self->map, house);
  TsVec centre = ts_outline_get_centre (points, house->n_points);

  ts_brush_trace (self, TS_FEATURE_BUILDING, house);
  ts_cairo_set_rgb (self->cr, ts_rgb_mix (self->palette->grass, self->palette->hedge, 0.35), 1);
  cairo_fill (self->cr);
  for (guint i = 0; i < 3 * house->n_points; i++)
    {
      TsVec stone = ts_vec_mix (
          ts_line_at (points, house->n_points, ts_scatter (house->lot, i) * (house->n_points - 1)),
          centre, 0.15 + 0.6 * ts_scatter (i, house->lot));

      cairo_rectangle (self->cr, stone.x - 0.35, stone.y - 0.3, 0.5 + i % 3 * 0.2, 0.6);
    }
  ts_cairo_set_rgb (self->cr, self->palette->ink, 0.6);
  cairo_fill (self->cr);
  draw_broken_walls (self, house);
}

/* Scorched ground, broken walls with no roof, and the beams that fell in. */
static void
draw_burnt_shell (const TsBrush *self, const TsFeature *house)
{
  const TsTownPalette *palette = self->palette;
  const TsVec *points = ts_era_map_get_points (self->map, house);
  TsVec centre = ts_outline_get_centre (points, house->n_points);
  guint n = house->n_points;

  ts_brush_trace (self, TS_FEATURE_BUILDING, house);
  ts_cairo_set_rgb (self->cr, palette->shadow, 0.3);
  cairo_set_line_width (self->cr, 3);
  cairo_stroke_preserve (self->cr);
  ts_brush_fill (self, ts_rgb_mix (palette->shadow, palette->paper, 0.22));
  cairo_new_path (self->cr);

  draw_broken_walls (self, house);

  for (guint i = 0; i < n; i++)
    ts_brush_trace_points (
        self,
        (TsVec[]){ ts_vec_mix (ts_vec_mix (points[i], points[(i + 1) % n], 0.3), centre, 0.25),
                   ts_vec_mix (centre, points[(i + 2) % n], 0.6 * ts_scatter (house->lot, n + i)) },
        2, FALSE);
  ts_brush_stroke (self, ts_rgb_mix (palette->paper, palette->ink, 0.35), 0.35, 0.5);
}

void
ts_brush_draw_buildings (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;

  if (self->grain <= DETAIL)
    draw_shadows (self, TS_FEATURE_BUILDING, 0.8);
  for (TS_BRUSH_EACH (feature, self, TS_FEATURE_BUILDING))
    (feature->is_burnt    ? draw_burnt_shell
     : feature->is_ruined ? draw_ruin
                          : draw_building) (self, feature);

  ts_brush_trace_all (self, TS_FEATURE_FLOOR);
  ts_brush_paint (self, self->map->plan->edition > 0 ? palette->paving : palette->fields[0],
                  palette->shadow, 0.3, 0.65);
  for (TS_BRUSH_EACH (feature, self, TS_FEATURE_MARK))
    {
      ts_brush_trace (self, TS_FEATURE_MARK, feature);
      ts_brush_stroke (self, feature->size >= 0.5 ? palette->ink : palette->shadow, feature->size,
                       0.5);
    }
  for (TS_BRUSH_EACH (feature, self, TS_FEATURE_DOME))
    {
      TsFeature lantern = *feature;

      lantern.size *= 0.3;
      ts_brush_trace (self, TS_FEATURE_DOME, feature);
      ts_brush_trace (self, TS_FEATURE_DOME, &lantern);
      ts_brush_paint (self, ts_rgb_mix (palette->roofs[feature->style], palette->road, 0.3),
                      palette->shadow, 0.3, 0.65);
    }
}

/* Two square towers, with the arch between them. */
static void
draw_gate (const TsBrush *self, const TsFeature *gate)
{
  const TsVec *ends = ts_era_map_get_points (self->map, gate);
  TsVec along = ts_vec_toward (ends[0], ends[1]);
  double half = gate->size / 2;

  for (guint i = 0; i < 2; i++)
    {
      TsConvex tower = make_range (ends[i], along, (TsBox){ { -2.9, -half }, { 2.9, half } });

      ts_brush_trace_points (self, tower.points, tower.n, TRUE);
    }
  ts_brush_fill (self, self->palette->wall);
  cairo_new_path (self->cr);
  for (int side = -1; side <= 1; side += 2)
    ts_brush_trace_points (self,
                           (TsVec[]){ ts_vec_place (ends[0], along, 0, side * 1.6),
                                      ts_vec_place (ends[1], along, 0, side * 1.6) },
                           2, FALSE);
  ts_brush_stroke (self, self->palette->wall, 0.45, 0.5);
}

void
ts_brush_draw_walls (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;
  guint32 walk = ts_rgb_mix (palette->wall, palette->paper, 0.5);

  draw_shadows (self, TS_FEATURE_WALL, 1.5);
  draw_shadows (self, TS_FEATURE_TOWER, 1.5);
  for (TS_BRUSH_EACH (feature, self, TS_FEATURE_WALL))
    {
      ts_brush_trace (self, TS_FEATURE_WALL, feature);
      ts_brush_stroke_preserve (self, palette->wall, feature->size, 2.6);
      if (self->pixel < 0.6)
        ts_brush_stroke_preserve (self, walk, feature->size * 0.36, 0);
      cairo_new_path (self->cr);
    }
  for (TS_BRUSH_EACH (feature, self, TS_FEATURE_GATE))
    draw_gate (self, feature);
  for (TS_BRUSH_EACH (feature, self, TS_FEATURE_TOWER))
    {
      TsFeature tower = *feature;

      tower.size = MAX (tower.size, 2.7 * self->pixel) * 0.8;
      ts_brush_trace (self, TS_FEATURE_TOWER, &tower);
      ts_brush_paint (self, self->pixel < 0.6 ? walk : palette->wall, palette->wall, tower.size / 2,
                      0);
    }
}
