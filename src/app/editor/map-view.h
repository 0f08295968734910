/* Which part of a map a widget shows. */
#pragma once

#include "story/map/layout.h"

typedef struct
{
  double x; /* the point of the map in the middle of the widget */
  double y;
  double scale;
  double natural_scale; /* more than 1 with large text */
  double width;         /* of the widget */
  double height;
} TsMapView;

TsArea ts_map_view_get_area (const TsMapView *self);

/* By pixels. Some of the map always stays in view. */
void ts_map_view_pan (TsMapView *self, const TsLayout *layout, double dx, double dy);

/* The point x, y of the widget stays still. */
void ts_map_view_zoom (TsMapView *self, const TsLayout *layout, double factor, double x, double y);

void ts_map_view_fit (TsMapView *self, const TsLayout *layout);
void ts_map_view_reset (TsMapView *self, const TsLayout *layout);
gboolean ts_map_view_shows_all (const TsMapView *self, const TsLayout *layout);
void ts_map_view_reveal (TsMapView *self, const TsLayout *layout, guint node);
