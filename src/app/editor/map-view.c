#include "app/editor/map-view.h"

#include <math.h>

#define MAX_SCALE 3.0
#define SMALL_SCALE 0.3
#define FIT_MARGIN 12      /* in pixels, for the marks that do not shrink */
#define CONTROLS_HEIGHT 40 /* of the buttons that lie over the foot of the map */

TsArea
ts_map_view_get_area (const TsMapView *self)
{
  double across = self->width / 2 / self->scale, down = self->height / 2 / self->scale;

  return (TsArea){ self->x - across, self->y - down, self->x + across, self->y + down };
}

void
ts_map_view_pan (TsMapView *self, const TsLayout *layout, double dx, double dy)
{
  const TsArea *bounds = &layout->bounds;
  double across = MAX (0, self->width / 2 / self->scale - TS_BOX_WIDTH);
  double down = MAX (0, self->height / 2 / self->scale - TS_ROW_PITCH);

  self->x = CLAMP (self->x + dx / self->scale, bounds->left - across, bounds->right + across);
  self->y = CLAMP (self->y + dy / self->scale, bounds->top - down, bounds->bottom + down);
}

static double
get_fitting_scale (const TsMapView *self, const TsArea *bounds)
{
  return MIN (MAX (self->width - 2 * FIT_MARGIN, 1) / (bounds->right - bounds->left),
              MAX (self->height - 2 * FIT_MARGIN - CONTROLS_HEIGHT, 1) /
                  (bounds->bottom - bounds->top));
}

void
ts_map_view_zoom (TsMapView *self, const TsLayout *layout, double factor, double x, double y)
{
  double least = MIN (SMALL_SCALE, get_fitting_scale (self, &layout->bounds));
  double scale = CLAMP (self->scale * factor, least, MAX_SCALE * self->natural_scale);
  double growth = scale / self->scale - 1;

  self->scale = scale;
  ts_map_view_pan (self, layout, (x - self->width / 2) * growth, (y - self->height / 2) * growth);
}

void
ts_map_view_fit (TsMapView *self, const TsLayout *layout)
{
  self->scale = MIN (self->natural_scale, get_fitting_scale (self, &layout->bounds));
  self->x = (layout->bounds.left + layout->bounds.right) / 2;
  self->y = (layout->bounds.top + layout->bounds.bottom + CONTROLS_HEIGHT / self->scale) / 2;
}

/* The start is at the top, which leaves a new story room to grow. */
void
ts_map_view_reset (TsMapView *self, const TsLayout *layout)
{
  ts_map_view_fit (self, layout);
  self->y = layout->bounds.top + (self->height / 2 - FIT_MARGIN) / self->scale;
}

gboolean
ts_map_view_shows_all (const TsMapView *self, const TsLayout *layout)
{
  TsArea area = ts_map_view_get_area (self);

  return ts_area_holds (&area, layout->bounds.left, layout->bounds.top) &&
         ts_area_holds (&area, layout->bounds.right, layout->bounds.bottom);
}

/* What is near is nudged in from the edge. What is far off comes to the middle. */
static double
approach (double middle, double target, double half_view, double clearance)
{
  double slack = MAX (0, half_view - clearance);

  if (fabs (target - middle) > half_view + 2 * clearance)
    return target;
  return CLAMP (middle, target - slack, target + slack);
}

void
ts_map_view_reveal (TsMapView *self, const TsLayout *layout, guint node)
{
  if (ts_map_view_shows_all (self, layout))
    return;
  self->x = approach (self->x, layout->places[node].x, self->width / 2 / self->scale,
                      TS_BOX_WIDTH / 2 + 24);
  self->y = approach (self->y, ts_layout_get_y (layout, node), self->height / 2 / self->scale,
                      TS_BOX_HEIGHT / 2 + 60);
}
