/* What the parts of town-picture.c share. The context is in metres. */
#pragma once

#include "render/town/town-picture.h"

typedef struct
{
  cairo_t *cr;
  const TsEraMap *map;
  const TsTownPalette *palette;
  TsBox box;    /* what is in view */
  double pixel; /* a unit of the view, in metres */
  double grain; /* the smallest thing that the surface can show, in metres */
} TsBrush;

/* The next of those that are in view. last is NULL for the first. */
const TsFeature *ts_brush_next (const TsBrush *self, TsFeatureKind kind, const TsFeature *last);

/* for (TS_BRUSH_EACH (feature, brush, kind)) visits those. */
#define TS_BRUSH_EACH(feature, brush, kind)                                                        \
  const TsFeature *feature = NULL;                                                                 \
  (feature = ts_brush_next (brush, kind, feature));

void ts_brush_trace_points (const TsBrush *self, const TsVec *points, guint n, gboolean is_closed);
void ts_brush_trace (const TsBrush *self, TsFeatureKind kind, const TsFeature *feature);
void ts_brush_trace_all (const TsBrush *self, TsFeatureKind kind);

/* Both keep the path. A line is never thinner than so many pixels. */
void ts_brush_fill (const TsBrush *self, guint32 rgb);
void ts_brush_stroke_preserve (const TsBrush *self, guint32 rgb, double metres, double pixels);

/* Both forget the path. Painting fills it first. */
void ts_brush_stroke (const TsBrush *self, guint32 rgb, double metres, double pixels);
void ts_brush_paint (const TsBrush *self, guint32 fill, guint32 outline, double metres,
                     double pixels);

/* The marks of bare ground: grass, reeds, dunes or drifts. */
void ts_brush_draw_wilds (const TsBrush *self);
void ts_brush_draw_pools (const TsBrush *self);
void ts_brush_draw_ice (const TsBrush *self);
void ts_brush_draw_contours (const TsBrush *self);
void ts_brush_draw_shading (const TsBrush *self);
void ts_brush_draw_country (const TsBrush *self);
void ts_brush_draw_water (const TsBrush *self);
void ts_brush_draw_gardens (const TsBrush *self);
void ts_brush_draw_trees (const TsBrush *self);
void ts_brush_draw_buildings (const TsBrush *self);
void ts_brush_draw_walls (const TsBrush *self);
