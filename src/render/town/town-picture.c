#include "render/town/brush.h"

/* Where the plan's roads and water end, the picture has faded to bare paper. */
#define EDGE_FROM 1600.0
#define EDGE_TO 2000.0

TsView
ts_view_fit (const TsEraMap *map, double width, double height)
{
  return (TsView){ map->centre, MAX (MIN (width, height), 1) / (2 * map->reach), width, height };
}

TsVec
ts_view_to_page (const TsView *self, TsVec point)
{
  return ts_vec_step ((TsVec){ self->width / 2, self->height / 2 },
                      ts_vec_sub (point, self->centre), self->scale);
}

TsVec
ts_view_to_map (const TsView *self, TsVec point)
{
  return ts_vec_step (self->centre,
                      ts_vec_sub (point, (TsVec){ self->width / 2, self->height / 2 }),
                      1 / self->scale);
}

static void
draw_roads (const TsBrush *self, guint32 rgb, double more, TsWay least)
{
  cairo_save (self->cr);
  cairo_set_line_cap (self->cr, self->grain > 0.9 ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
  for (TS_BRUSH_EACH (road, self, TS_FEATURE_ROAD))
    if (road->style <= least)
      {
        ts_brush_trace (self, TS_FEATURE_ROAD, road);
        ts_brush_stroke (self, rgb, road->size + more, 0);
      }
  cairo_restore (self->cr);
}

/* In a marsh every way is banked up. */
static void
draw_causeways (const TsBrush *self)
{
  for (guint pass = 0; pass < 2; pass++)
    for (TS_BRUSH_EACH (road, self, TS_FEATURE_ROAD))
      if (road->style <= TS_WAY_MAIN || self->grain <= 0.9)
        {
          ts_brush_trace (self, TS_FEATURE_ROAD, road);
          ts_brush_stroke (self, pass ? self->palette->yard : self->palette->hedge,
                           road->size + 4 + (pass ? 0 : MAX (0.8, 1.4 * self->pixel)), 0);
        }
}

/* Lawns for the rich, and mud for the poor. */
static guint32
get_yard_colour (const TsBrush *self, const TsFeature *yard)
{
  const TsTownPalette *palette = self->palette;

  if (self->map->plan->edition > 0 && yard->style == TS_QUARTER_RICH)
    return ts_rgb_mix (palette->grass, palette->tree, 0.22);
  if (self->map->plan->edition > 0 && yard->style == TS_QUARTER_POOR)
    return ts_rgb_mix (palette->yard, palette->shadow, 0.2);
  return palette->yard;
}

/* In town the streets are the gaps between the blocks, so a pavement hides their verges. */
static void
draw_ground (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;
  const guint32 fills[] = { palette->yard, palette->paving, palette->grass,
                            ts_rgb_mix (palette->grass, palette->hedge, 0.2) };

  draw_roads (self, palette->verge, MAX (0.6, 1.1 * self->pixel),
              self->grain > 0.9 ? TS_WAY_HIGHWAY : TS_WAY_ALLEY);
  for (TsFeatureKind kind = TS_FEATURE_YARD; kind <= TS_FEATURE_SQUARE; kind++)
    for (TS_BRUSH_EACH (feature, self, kind))
      {
        ts_brush_trace (self, kind, feature);
        ts_brush_stroke (self, palette->road, 7, 0);
      }
  draw_roads (self, palette->road, 0, TS_WAY_ALLEY);
  ts_brush_draw_gardens (self);

  for (TsFeatureKind kind = TS_FEATURE_YARD; kind <= TS_FEATURE_CEMETERY; kind++)
    for (TS_BRUSH_EACH (feature, self, kind))
      {
        ts_brush_trace (self, kind, feature);
        ts_brush_fill (self, kind == TS_FEATURE_YARD ? get_yard_colour (self, feature)
                                                     : fills[kind - TS_FEATURE_YARD]);
        if (kind != TS_FEATURE_YARD)
          ts_brush_stroke_preserve (self,
                                    kind == TS_FEATURE_SQUARE
                                        ? ts_rgb_mix (palette->verge, palette->paving, 0.4)
                                    : kind == TS_FEATURE_PARK ? palette->hedge
                                                              : palette->wall,
                                    kind == TS_FEATURE_SQUARE ? 0.25 : 0.55, 0.55);
        cairo_new_path (self->cr);
      }

  ts_brush_trace_all (self, TS_FEATURE_PATH);
  ts_brush_stroke_preserve (self, palette->hedge, 2.5, 0);
  ts_brush_stroke (self, palette->road, 2, 0);
  ts_brush_trace_all (self, TS_FEATURE_POND);
  ts_brush_paint (self, palette->water, palette->shore, 0.4, 0.6);
}

static void
draw_works (const TsBrush *self)
{
  const TsTownPalette *palette = self->palette;
  const guint32 awnings[] = { palette->roofs[TS_STYLE_PLACE], palette->road, palette->water,
                              palette->timber, palette->tree };

  for (TS_BRUSH_EACH (feature, self, TS_FEATURE_BRIDGE))
    {
      ts_brush_trace (self, TS_FEATURE_BRIDGE, feature);
      ts_brush_stroke_preserve (self, palette->wall, feature->size + MAX (1.5, 1.8 * self->pixel),
                                0);
      ts_brush_stroke (self, palette->road, feature->size, 0);
    }
  for (TsFeatureKind kind = TS_FEATURE_PIER; kind <= TS_FEATURE_STALL; kind++)
    for (TS_BRUSH_EACH (feature, self, kind))
      {
        guint32 fill = kind == TS_FEATURE_STALL ? awnings[feature->style % G_N_ELEMENTS (awnings)]
                       : kind == TS_FEATURE_BOAT || feature->style ? palette->paving
                                                                   : palette->timber;

        ts_brush_trace (self, kind, feature);
        ts_brush_paint (self, fill, palette->shadow, 0.28, 0.55);
      }
}

static void
draw_edge (const TsBrush *self)
{
  guint32 paper = self->palette->paper;
  cairo_pattern_t *veil;

  if (hypot (MAX (-self->box.min.x, self->box.max.x), MAX (-self->box.min.y, self->box.max.y)) <
      EDGE_FROM)
    return;
  veil = cairo_pattern_create_radial (0, 0, 0, 0, 0, EDGE_TO);
  for (guint i = 0; i < 2; i++)
    cairo_pattern_add_color_stop_rgba (veil, i ? 1 : EDGE_FROM / EDGE_TO, (paper >> 16) / 255.0,
                                       (paper >> 8 & 0xff) / 255.0, (paper & 0xff) / 255.0, i);
  cairo_set_source (self->cr, veil);
  cairo_rectangle (self->cr, self->box.min.x, self->box.min.y, self->box.max.x - self->box.min.x,
                   self->box.max.y - self->box.min.y);
  cairo_new_sub_path (self->cr);
  cairo_arc_negative (self->cr, 0, 0, EDGE_FROM, 2 * G_PI, 0);
  cairo_fill (self->cr);
  cairo_pattern_destroy (veil);
}

/* Dots to a unit of the view. A drawing that has no dots may be printed or enlarged. */
static double
get_fineness (cairo_t *cr, const TsView *view)
{
  double x = 1 / view->scale, y = 0;

  cairo_user_to_device_distance (cr, &x, &y);
  return cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE
             ? CLAMP (hypot (x, y), 1, 3)
             : 1.6;
}

void
ts_town_draw (cairo_t *cr, const TsEraMap *map, const TsView *view, const TsTownPalette *palette)
{
  TsTownPalette adapted = ts_town_palette_adapt (palette, map->land);
  TsBrush brush = { cr,
                    map,
                    &adapted,
                    { ts_view_to_map (view, (TsVec){ 0 }),
                      ts_view_to_map (view, (TsVec){ view->width, view->height }) },
                    1 / view->scale };

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  cairo_clip (cr);
  ts_cairo_set_rgb (cr, adapted.paper, 1);
  cairo_paint (cr);
  cairo_scale (cr, view->scale, view->scale);
  cairo_translate (cr, -brush.box.min.x, -brush.box.min.y);
  brush.grain = brush.pixel / get_fineness (cr, view);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_miter_limit (cr, 2);
  cairo_set_tolerance (cr, 0.25);

  ts_brush_draw_country (&brush);
  ts_brush_draw_contours (&brush);
  ts_brush_draw_pools (&brush);
  if (map->land == TS_LAND_MARSH)
    draw_causeways (&brush);
  ts_brush_draw_water (&brush);
  draw_ground (&brush);
  draw_works (&brush);
  ts_brush_draw_trees (&brush);
  ts_brush_draw_shading (&brush);
  ts_brush_draw_buildings (&brush);
  ts_brush_draw_walls (&brush);
  draw_edge (&brush);
  cairo_restore (cr);
}
