/* What the parts of chart.c share while a chart is being made. */
#pragma once

#include "settlement/map/chance.h"
#include "settlement/map/chart.h"

typedef struct
{
  TsChart *chart;
  const TsSettlement *town;
  const TsPlan *plan;
  guint n_built;
  guint n_walls;
  guint8 *lots;                 /* whether each is built */
  guint8 *streets;              /* whether each is laid */
  const TsPlace **lot_places;   /* of this era or before */
  const TsPlace **block_places; /* of any era: no house is ever built there */
  guint8 *taken; /* a coarse grid of the ground that the town has taken from the fields */
  double cell;   /* of that grid, in metres */
} TsCharting;

/* The feature stays valid until the next of its kind is added. */
TsFeature *ts_charting_add (TsCharting *self, TsFeatureKind kind, const TsVec *points,
                            guint n_points, double size);
TsFeature *ts_charting_add_convex (TsCharting *self, TsFeatureKind kind, const TsConvex *shape);

/* Along and across are half its sides. */
TsFeature *ts_charting_add_box (TsCharting *self, TsFeatureKind kind, TsVec centre, TsVec axis,
                                double along, double across);
void ts_charting_add_stroke (TsCharting *self, TsFeatureKind kind, TsVec from, TsVec to,
                             double width);

/* Whether the place had opened by the chart's era. It may be NULL. */
gboolean ts_charting_shows (const TsCharting *self, const TsPlace *place);

/* A highway is a cart track until there is a town to use it. */
double ts_charting_get_width (const TsCharting *self, const TsPlot *street);

void ts_charting_add_town (TsCharting *self);
void ts_charting_add_water (TsCharting *self);
void ts_charting_add_country (TsCharting *self);

/* A block that is set aside, or that a place has to itself. place may be NULL. */
void ts_charting_add_landmark (TsCharting *self, const TsPlot *block, const TsPlace *place);

/* What tells a place's house from any other. */
void ts_charting_adorn (TsCharting *self, const TsPlot *lot, const TsPlace *place);
