/* The ground of one landmark, and the strokes that landmarks are drawn with. */
#pragma once

#include "settlement/map/map-maker.h"

typedef struct
{
  TsMapMaker *maker;
  TsConvex ground;
  TsVec centre;
  TsVec axis;
  double along; /* half the rectangle's sides */
  double across;
  guint place;
  guint salt;
  guint named;
} TsGrounds;

/* In all of these, x and y run from -1 to 1 across the rectangle that was last fitted. */
TsVec ts_grounds_at (const TsGrounds *self, double x, double y);
void ts_grounds_fit (TsGrounds *self, double aspect, double margin, double longest);
void ts_grounds_own (TsGrounds *self, TsFeature *feature);
void ts_grounds_add_range (TsGrounds *self, double left, double top, double right, double bottom);
void ts_grounds_add_round (TsGrounds *self, TsFeatureKind kind, double x, double y, double radius);
void ts_grounds_add_line (TsGrounds *self, TsFeatureKind kind, double x1, double y1, double x2,
                          double y2);
TsFeature *ts_grounds_add_oval (TsGrounds *self, TsFeatureKind kind, double size);
void ts_grounds_cover (TsGrounds *self, TsFeatureKind kind);
void ts_grounds_line_with_trees (TsGrounds *self, double spacing, double chance);

/* A paved court within a roof, and a row of columns. */
void ts_grounds_add_floor (TsGrounds *self, double x, double y, double along, double across);
void ts_grounds_add_columns (TsGrounds *self, double x1, double y1, double x2, double y2);

/* era-map-temples.c */
void ts_grounds_draw_temple (TsGrounds *self);

/* era-map-halls.c. FALSE if the trade has no building of its own. */
gboolean ts_grounds_draw_hall (TsGrounds *self, const TsPlace *place);
void ts_grounds_draw_keep (TsGrounds *self);
void ts_grounds_adorn_hall (TsGrounds *self, const TsPlot *lot, const TsPlace *place);
