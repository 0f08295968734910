/* What shows a land where nobody has built or ploughed: grass, reeds, dunes, drifts, meres, ice. */
#include "render/town/brush.h"
#include "settlement/map/chance.h"

typedef void (*TraceFunc) (cairo_t *cr, TsVec at, double size, double luck);

static void
trace_tuft (cairo_t *cr, TsVec at, double size, double luck)
{
  for (int blade = -1; blade <= 1; blade++)
    {
      cairo_move_to (cr, at.x + blade * size * 0.3, at.y);
      cairo_line_to (cr, at.x + blade * size * 0.75, at.y - size * (blade ? 0.8 : 1.15));
    }
}

static void
trace_reeds (cairo_t *cr, TsVec at, double size, double luck)
{
  if (luck < 0.7)
    trace_tuft (cr, at, size, luck);
  cairo_move_to (cr, at.x - size * 1.3, at.y + size * 0.15);
  cairo_rel_line_to (cr, size * 2.6, 0);
  cairo_move_to (cr, at.x - size * luck, at.y + size * 0.65);
  cairo_rel_line_to (cr, size * 1.4, 0);
}

/* A crescent, thick on the side away from the light. */
static void
trace_dune (cairo_t *cr, TsVec at, double size, double luck)
{
  double half = size * (0.6 + luck);

  cairo_move_to (cr, at.x - half, at.y + half * 0.35);
  cairo_rel_curve_to (cr, half * 0.7, 0, half * 0.9, -half * 0.9, half * 2, -half * 0.5);
  cairo_rel_curve_to (cr, -half * 0.9, -half * 0.05, -half * 0.9, half * 0.75, -half * 2,
                      half * 0.5);
}

static void
trace_crack (cairo_t *cr, TsVec at, double size, double luck)
{
  for (guint arm = 0; arm < 3; arm++)
    {
      cairo_move_to (cr, at.x, at.y);
      for (guint i = 0; i < 2; i++)
        {
          TsVec step = ts_vec_polar (luck * 40 + arm * 2.1 + i * (luck - 0.3) * 1.5,
                                     size * (0.4 + 0.3 * arm));

          cairo_rel_line_to (cr, step.x, step.y);
        }
    }
}

/* The spacing doubles as the view draws back, so that the marks stay as far apart on the page. */
static void
scatter (const TsBrush *self, double metres, double pixels, double size, TraceFunc trace)
{
  double spacing = metres * exp2 (MAX (ceil (log2 (pixels * self->pixel / metres)), 0));

  for (int row = (int) floor (self->box.min.y / spacing) - 1; (row - 1) * spacing < self->box.max.y;
       row++)
    for (int column = (int) floor (self->box.min.x / spacing) - 1;
         (column - 1) * spacing < self->box.max.x; column++)
      trace (self->cr,
             (TsVec){ (column + ts_scatter (column, row)) * spacing,
                      (row + ts_scatter (row, column + 7)) * spacing },
             size * spacing, ts_scatter (column + 3, row + 5));
}

void
ts_brush_draw_wilds (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;
  TsLand land = self->map->land;

  if (land == TS_LAND_DESERT || land == TS_LAND_SNOW)
    {
      scatter (self, 26, land == TS_LAND_SNOW ? 52 : 32, land == TS_LAND_SNOW ? 0.25 : 0.42,
               trace_dune);
      ts_cairo_set_rgb (self->cr, ts_rgb_mix (palette->paper, palette->furrow, 0.3), 1);
      cairo_fill (self->cr);
    }
  else if (land == TS_LAND_MARSH)
    {
      scatter (self, 9, 17, 0.16, trace_reeds);
      ts_brush_stroke (self, ts_rgb_mix (palette->hedge, palette->shore, 0.5), 0.16, 0.6);
    }
  else if (self->pixel <= 0.75 || land == TS_LAND_HILLS)
    {
      scatter (self, 17, 22, 1.3 / 17, trace_tuft);
      ts_brush_stroke (self, ts_rgb_mix (palette->hedge, palette->paper, 0.25), 0.2, 0.55);
    }
}

void
ts_brush_draw_pools (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;

  for (TS_BRUSH_EACH (pool, self, TS_FEATURE_POOL))
    {
      ts_brush_trace (self, TS_FEATURE_POOL, pool);
      ts_brush_stroke_preserve (
          self,
          ts_rgb_mix (palette->paper,
                      self->map->land == TS_LAND_DESERT ? palette->tree : palette->water, 0.35),
          6, 3);
      ts_brush_paint (self, palette->water, ts_rgb_mix (palette->shore, palette->water, 0.3), 0.4,
                      0.7);
    }
}

/* Within the clip, which is the water. */
void
ts_brush_draw_ice (const TsBrush *self)
{
  scatter (self, 22, 36, 0.3, trace_crack);
  ts_brush_stroke (self, ts_rgb_mix (self->palette->shallows, self->palette->shore, 0.15), 0.3,
                   0.8);
}
