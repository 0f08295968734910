#include "render/town/brush.h"

const TsFeature *
ts_brush_next (const TsBrush *self, TsFeatureKind kind, const TsFeature *last)
{
  for (guint i = last ? last - ts_era_map_get (self->map, kind, 0) + 1 : 0;
       i < self->map->features[kind]->len; i++)
    {
      const TsFeature *feature = ts_era_map_get (self->map, kind, i);

      if (ts_box_meets (
              ts_points_get_box (ts_era_map_get_points (self->map, feature), feature->n_points),
              self->box, fabs (feature->size) + 8))
        return feature;
    }
  return NULL;
}

void
ts_brush_trace_points (const TsBrush *self, const TsVec *points, guint n, gboolean is_closed)
{
  cairo_new_sub_path (self->cr);
  for (guint i = 0; i < n; i++)
    cairo_line_to (self->cr, points[i].x, points[i].y);
  if (is_closed && n > 0)
    cairo_close_path (self->cr);
}

void
ts_brush_trace (const TsBrush *self, TsFeatureKind kind, const TsFeature *feature)
{
  const TsVec *points = ts_era_map_get_points (self->map, feature);

  if (kind < TS_FEATURE_TREE)
    ts_brush_trace_points (self, points, feature->n_points, kind < TS_FEATURE_ROAD);
  else
    {
      cairo_new_sub_path (self->cr);
      cairo_arc (self->cr, points->x, points->y, feature->size, 0, 2 * G_PI);
    }
}

void
ts_brush_trace_all (const TsBrush *self, TsFeatureKind kind)
{
  for (TS_BRUSH_EACH (feature, self, kind))
    ts_brush_trace (self, kind, feature);
}

void
ts_brush_fill (const TsBrush *self, guint32 rgb)
{
  ts_cairo_set_rgb (self->cr, rgb, 1);
  cairo_fill_preserve (self->cr);
}

void
ts_brush_stroke_preserve (const TsBrush *self, guint32 rgb, double metres, double pixels)
{
  ts_cairo_set_rgb (self->cr, rgb, 1);
  cairo_set_line_width (self->cr, MAX (metres, pixels * self->pixel));
  cairo_stroke_preserve (self->cr);
}

void
ts_brush_stroke (const TsBrush *self, guint32 rgb, double metres, double pixels)
{
  ts_brush_stroke_preserve (self, rgb, metres, pixels);
  cairo_new_path (self->cr);
}

void
ts_brush_paint (const TsBrush *self, guint32 fill, guint32 outline, double metres, double pixels)
{
  ts_brush_fill (self, fill);
  ts_brush_stroke (self, outline, metres, pixels);
}
