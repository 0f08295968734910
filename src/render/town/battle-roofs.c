/* Roofs from close above: tiles, thatch, snow, flat terraces and domes, and what is left of a ruin.
 */
#include "render/town/battle-brush.h"
#include "settlement/map/chance.h"

#define TILE 0.42
#define THATCH_COURSE 0.8

typedef struct
{
  const TsBattleBrush *brush;
  const TsSolid *house;
  guint salt;
  guint32 rgb;
  gboolean is_thatched;
} Roof;

/* From the middle of its ridge. */
typedef struct
{
  TsVec top;
  TsVec down;
  double half_width;
  double depth;
} Slope;

static TsVec
get_on_slope (const Slope *slope, double x, double y)
{
  return ts_vec_place (slope->top, slope->down, y, x);
}

static void
draw_tiles (const Roof *self, const Slope *slope)
{
  int half = (int) (slope->half_width / TILE) + 1;

  for (int row = 0; row * TILE < slope->depth; row++)
    {
      double shift = row % 2 * 0.5, y = row * TILE;

      for (int i = -half; i <= half; i++)
        {
          double luck = ts_scatter (self->salt + row, i);

          if (luck > 0.3 || self->brush->is_ink)
            continue;
          ts_battle_trace_box (self->brush,
                               get_on_slope (slope, (i + shift + 0.5) * TILE, y + TILE / 2),
                               slope->down, TILE / 2, TILE / 2);
          ts_battle_veil (self->brush, luck < 0.13 ? -0.13 : luck * 0.4);
        }
      for (int i = -half; i <= half; i++)
        ts_battle_trace_line (self->brush, get_on_slope (slope, (i + shift) * TILE, y),
                              get_on_slope (slope, (i + shift) * TILE, y + TILE));
      ts_battle_etch (self->brush, 0.25, 0.025);
      ts_battle_trace_line (self->brush, get_on_slope (slope, -slope->half_width, y + TILE),
                            get_on_slope (slope, slope->half_width, y + TILE));
      ts_battle_etch (self->brush, 0.34, 0.05);
    }
}

static void
draw_thatch (const Roof *self, const Slope *slope)
{
  int half = (int) (slope->half_width / 0.16) + 1;

  for (int row = 0; row * THATCH_COURSE < slope->depth; row++)
    for (guint is_lit = 0; is_lit < 2U - self->brush->is_ink; is_lit++)
      {
        for (int i = -half; i <= half; i++)
          {
            double luck = ts_scatter (self->salt + 2 * row + is_lit, i);
            double x = (i + luck) * 0.16,
                   y = (row + 1 - is_lit * 0.45 + 0.2 * luck) * THATCH_COURSE;

            ts_battle_trace_line (
                self->brush,
                get_on_slope (slope, x, y - 0.2 - 0.6 * ts_scatter (i, row + self->salt)),
                get_on_slope (slope, x + 0.1 * luck - 0.05, y));
          }
        ts_battle_etch (self->brush, is_lit ? -0.24 : 0.27, 0.035);
      }
}

/* It has slid from the eaves. */
static void
draw_snow (const Roof *self, const Slope *slope)
{
  int half = (int) (slope->half_width / 0.5) + 1;
  guint32 snow = self->brush->brush.palette->roofs[0];

  ts_battle_trace_line (self->brush, get_on_slope (slope, half * 0.5, -1),
                        get_on_slope (slope, -half * 0.5, -1));
  for (int i = -half; i <= half; i++)
    {
      double bare = 0.45 + 0.2 * ts_scatter (self->salt, i) + 0.25 * sin (i * 0.6 + self->salt);
      TsVec edge = get_on_slope (slope, i * 0.5, slope->depth - bare);

      cairo_line_to (self->brush->brush.cr, edge.x, edge.y);
    }
  ts_brush_paint (&self->brush->brush, snow, snow, 0.2, 0);
}

/* It narrows by so much toward each end of its ridge, where there are hips. */
static void
draw_slope (const Roof *self, const Slope *slope, double hip)
{
  const TsBrush *brush = &self->brush->brush;
  const TsVec corners[] = { get_on_slope (slope, hip - slope->half_width, 0),
                            get_on_slope (slope, slope->half_width - hip, 0),
                            get_on_slope (slope, slope->half_width, slope->depth),
                            get_on_slope (slope, -slope->half_width, slope->depth) };
  double away = (slope->down.x + slope->down.y) / G_SQRT2;

  cairo_save (brush->cr);
  ts_brush_trace_points (brush, corners, 4, TRUE);
  ts_brush_fill (brush, self->rgb);
  cairo_clip (brush->cr);
  (self->is_thatched ? draw_thatch : draw_tiles) (self, slope);
  if (brush->map->land == TS_LAND_SNOW)
    draw_snow (self, slope);
  ts_brush_trace_points (brush, corners, 4, TRUE);
  ts_battle_veil (self->brush, 0.07 + 0.17 * away);
  cairo_restore (brush->cr);
  ts_brush_trace_points (brush, corners, 4, TRUE);
  ts_battle_etch (self->brush, 0.4, 0.05);
}

static void
draw_chimney (const Roof *self, TsVec at, TsVec axis)
{
  const TsSolid *house = self->house;

  if (!ts_outline_contains (house->points, house->n_points, at) ||
      ts_vec_distance (at, ts_outline_nearest (house->points, house->n_points, at)) < 0.7)
    return;
  ts_battle_trace_box (self->brush, at, axis, 0.36, 0.48);
  ts_battle_paint_object (self->brush, ts_battle_get_stone (self->brush), 0.3);
  ts_battle_trace_box (self->brush, at, axis, 0.18, 0.29);
  ts_battle_veil (self->brush, 0.85);
}

/* A pitched roof over a box, whose x runs along the ridge. */
static void
draw_range (const Roof *self, TsVec origin, TsVec axis, TsBox box, gboolean is_hipped)
{
  TsVec middle = ts_vec_mix (box.min, box.max, 0.5), half = ts_vec_sub (box.max, middle);
  TsVec centre = ts_vec_place (origin, axis, middle.x, middle.y);
  double hip = is_hipped ? MIN (half.y * 0.8, half.x) : 0;

  for (int side = -1; side <= 1; side += 2)
    {
      TsVec end = ts_vec_step ((TsVec){ 0 }, axis, side);

      draw_slope (self, &(Slope){ centre, ts_vec_turn (end), half.x, half.y }, hip);
      if (is_hipped)
        draw_slope (self, &(Slope){ ts_vec_step (centre, end, half.x - hip), end, half.y, hip },
                    half.y);
    }
  ts_battle_trace_box (self->brush, centre, axis, half.x - hip, self->is_thatched ? 0.24 : 0.11);
  ts_battle_paint_object (self->brush, ts_battle_shade (self->brush, self->rgb, 0.06), 0.03);
  if (self->house->feature->lot)
    draw_chimney (self,
                  ts_vec_place (centre, axis, (half.x - 1.3) * (2 * ts_scatter (self->salt, 1) - 1),
                                ts_scatter (self->salt, 2) < 0.5 ? -0.7 : 0.7),
                  axis);
}

static TsBox
measure (const TsVec *points, guint n, TsVec origin, TsVec axis)
{
  TsBox box;

  ts_points_measure (points, n, origin, axis, &box.min.x, &box.max.x);
  ts_points_measure (points, n, origin, ts_vec_turn (axis), &box.min.y, &box.max.y);
  return box;
}

static gboolean
is_convex (const TsVec *points, guint n)
{
  for (guint i = 0; i < n; i++)
    if (ts_vec_cross (ts_vec_sub (points[(i + 1) % n], points[i]),
                      ts_vec_sub (points[(i + 2) % n], points[i])) < -3)
      return FALSE;
  return TRUE;
}

/* An L or a T has a front range, and a wing behind it. */
static void
draw_winged (const Roof *self)
{
  const TsVec *points = self->house->points;
  guint n = self->house->n_points;
  TsVec along = ts_vec_toward (points[0], points[1]);
  TsBox front = measure (points, n, points[0], along);
  TsBox wing = { { front.max.y, G_MAXFLOAT }, { front.max.y, -G_MAXFLOAT } };

  for (guint i = 2; i < n; i++)
    {
      TsVec from_corner = ts_vec_sub (points[i], points[0]);

      front.max.y = fmin (front.max.y, ts_vec_cross (along, from_corner));
      if (ts_vec_cross (along, from_corner) > wing.max.x - 1)
        {
          wing.min.y = fmin (wing.min.y, -ts_vec_dot (along, from_corner));
          wing.max.y = fmax (wing.max.y, -ts_vec_dot (along, from_corner));
        }
    }
  wing.min.x = front.max.y - 0.1;
  draw_range (self, points[0], ts_vec_turn (along), wing, FALSE);
  draw_range (self, points[0], along, front, self->is_thatched);
}

/* Faces that meet in a point, each lit by the way that it looks. */
static void
draw_facets (const TsBattleBrush *self, const TsVec *points, guint n, double course)
{
  TsVec centre = ts_outline_get_centre (points, n);
  guint n_courses = (guint) (ts_vec_distance (centre, points[0]) / course);

  for (guint i = 0; i < n; i++)
    {
      TsVec next = points[(i + 1) % n], along = ts_vec_toward (points[i], next);

      ts_brush_trace_points (&self->brush, (TsVec[]){ centre, points[i], next }, 3, TRUE);
      ts_battle_veil (self, 0.05 + 0.16 * (along.y - along.x));
      ts_battle_trace_line (self, centre, points[i]);
      for (guint j = 1; j < n_courses; j++)
        ts_battle_trace_line (self, ts_vec_mix (centre, points[i], (double) j / n_courses),
                              ts_vec_mix (centre, next, (double) j / n_courses));
      ts_battle_etch (self, 0.25, 0.035);
    }
}

/* A terrace within a parapet, with a hatch, some jars and perhaps an awning. */
static void
draw_terrace (const Roof *self)
{
  const TsBattleBrush *brush = self->brush;
  const TsSolid *house = self->house;
  TsVec along = ts_vec_toward (house->points[0], house->points[1]);
  TsVec hatch = ts_vec_place (house->points[0], along, 1.4, 1.5);

  ts_battle_set_texture (
      brush, house->feature->style < TS_STYLE_PLACE ? TS_TEXTURE_EARTH : TS_TEXTURE_FLAGS,
      ts_rgb_mix (brush->brush.palette->roofs[house->feature->style], brush->brush.palette->paving,
                  0.5));
  cairo_paint (brush->brush.cr);
  ts_battle_trace_box (brush, hatch, along, 0.45, 0.45);
  ts_battle_paint_object (brush, brush->brush.palette->timber, 0.06);
  ts_battle_trace_box (brush, hatch, along, 0.45, 0.45);
  ts_battle_hatch (brush, along, 0.18, 0.4, 0.025);
  for (guint i = 0; i < self->salt % 4; i++)
    {
      TsVec jar = ts_vec_place (house->points[1], along, -0.9 - 0.55 * i, 0.9);

      ts_battle_trace_circle (brush, jar, 0.24);
      ts_battle_paint_object (brush, ts_battle_tint (brush, self->rgb, 0xb0562c), 0.1);
      ts_battle_trace_circle (brush, jar, 0.1);
      ts_battle_veil (brush, 0.7);
    }
  if (ts_scatter (self->salt, 3) < 0.5)
    {
      TsVec awning = ts_vec_place (house->points[1], along, -2.2, 3.2);

      ts_battle_trace_box (brush, awning, along, 1.3, 1);
      ts_battle_paint_object (
          brush, ts_battle_tint (brush, self->rgb, self->salt % 2 ? 0xa83c30 : 0x2f6f8f), 0.3);
      ts_battle_trace_box (brush, awning, along, 1.3, 1);
      ts_battle_hatch (brush, along, 0.5, self->brush->is_ink ? 0.3 : -0.5, 0.2);
    }
  ts_brush_trace_points (&brush->brush, house->points, house->n_points, TRUE);
  ts_battle_etch (brush, 0.12, 1.2);
  ts_brush_trace_points (&brush->brush, house->points, house->n_points, TRUE);
  ts_brush_stroke_preserve (&brush->brush, ts_battle_shade (brush, self->rgb, 0.5), 0.8, 0);
  ts_brush_stroke (&brush->brush, ts_battle_shade (brush, self->rgb, -0.2), 0.72, 0);
}

/* Rubble and fallen beams, within walls that have no roof. */
static void
draw_ruin (const Roof *self)
{
  const TsBattleBrush *brush = self->brush;
  const TsSolid *house = self->house;
  double soot = house->feature->is_burnt ? 0.55 : 0;
  TsVec size = ts_vec_sub (house->box.max, house->box.min);

  ts_battle_set_texture (brush, soot > 0 ? TS_TEXTURE_EARTH : TS_TEXTURE_GRASS,
                         ts_battle_shade (brush, brush->brush.palette->grass, 0.1 + soot));
  cairo_paint (brush->brush.cr);
  for (guint i = 0; i < size.x * size.y / 2; i++)
    {
      TsVec at = { house->box.min.x + size.x * ts_scatter (self->salt, 2 * i),
                   house->box.min.y + size.y * ts_scatter (self->salt, 2 * i + 1) };
      gboolean is_beam = i % 12 == 0;

      ts_battle_trace_box (brush, at, ts_vec_polar (i, 1), is_beam ? 1.6 : 0.12 + 0.06 * (i % 4),
                           0.12);
      ts_battle_paint_object (
          brush,
          ts_battle_shade (
              brush, is_beam ? brush->brush.palette->timber : ts_battle_get_stone (brush), soot),
          0.06);
    }
  ts_brush_trace_points (&brush->brush, house->points, house->n_points, TRUE);
  ts_brush_stroke_preserve (&brush->brush, brush->brush.palette->shadow, 1.1, 0);
  ts_battle_set_texture (brush, TS_TEXTURE_COBBLES,
                         ts_battle_shade (brush, ts_battle_get_stone (brush), soot / 2));
  cairo_set_line_width (brush->brush.cr, 1);
  cairo_stroke (brush->brush.cr);
}

static Roof
make_roof (const TsBattleBrush *brush, const TsSolid *house)
{
  const TsFeature *feature = house->feature;
  const TsEraMap *map = brush->brush.map;
  Roof roof = { brush, house, feature->lot * 31, brush->brush.palette->roofs[feature->style] };
  gboolean is_humble = map->size <= TS_SIZE_VILLAGE || feature->style == TS_QUARTER_POOR ||
                       feature->style == TS_QUARTER_SUBURB;

  roof.is_thatched = is_humble && feature->style < TS_STYLE_PLACE && map->land != TS_LAND_DESERT &&
                     ts_scatter (roof.salt, 4) < 0.85;
  if (map->land == TS_LAND_SNOW && feature->style < TS_STYLE_PLACE)
    roof.rgb = brush->brush.palette->timber;
  else if (roof.is_thatched)
    roof.rgb = ts_battle_tint (brush, roof.rgb, 0xcfb068);
  if (brush->is_ink)
    roof.rgb = ts_battle_shade (brush, roof.rgb, -0.5);
  else
    roof.rgb = ts_battle_shade (brush, roof.rgb,
                                0.2 * ts_scatter (roof.salt, 0) + (brush->is_night ? 0 : -0.08));
  return roof;
}

void
ts_battle_draw_roof (const TsBattleBrush *self, const TsSolid *house)
{
  Roof roof = make_roof (self, house);
  const TsVec *points = house->points;
  guint n = house->n_points;
  TsVec axis = ts_outline_get_axis (points, n);

  cairo_save (self->brush.cr);
  ts_brush_trace_points (&self->brush, points, n, TRUE);
  ts_brush_fill (&self->brush, roof.rgb);
  cairo_clip (self->brush.cr);
  if (house->feature->is_burnt || house->feature->is_ruined)
    draw_ruin (&roof);
  else if (n > 8 && n % 16 == 0) /* an oval or a star */
    draw_facets (self, points, n, 0.7);
  else if (self->brush.map->land == TS_LAND_DESERT)
    draw_terrace (&roof);
  else if (n <= 8 && !is_convex (points, n))
    draw_winged (&roof);
  else
    draw_range (&roof, points[0], axis, measure (points, n, points[0], axis),
                roof.is_thatched || !house->feature->lot || ts_scatter (roof.salt, 5) < 0.3);
  cairo_restore (self->brush.cr);
}

void
ts_battle_draw_dome (const TsBattleBrush *self, const TsFeature *dome)
{
  TsVec centre = *ts_era_map_get_points (self->brush.map, dome), points[24];
  guint32 roof = ts_battle_shade (self, self->brush.palette->roofs[dome->style],
                                  self->is_night ? 0.25 : -0.25);

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = ts_vec_step (centre, ts_vec_polar (i * G_PI / 12, 1), dome->size);
  ts_brush_trace_points (&self->brush, points, G_N_ELEMENTS (points), TRUE);
  ts_battle_paint_object (self, dome->size < 1 ? ts_battle_get_stone (self) : roof,
                          MIN (dome->size * 0.2, 0.7));
  if (dome->size >= 1)
    draw_facets (self, points, G_N_ELEMENTS (points), 0.55);
  ts_battle_trace_circle (self, centre, dome->size * (dome->size < 1 ? 0.65 : 0.14));
  ts_battle_paint_object (self, ts_battle_get_stone (self), 0.05);
}
