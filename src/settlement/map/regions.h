/* Cuts the ground into regions along curves. Each cut that parts a region leaves a stretch of
 * street, whose ends lie on earlier ones. */
#pragma once

#include "settlement/map/landscape.h"

typedef struct
{
  TsWay way;
  GPtrArray *stretches; /* lines: the parts of it that parted a region */
  GArray *junctions;    /* TsVec: where later curves end on it */
} TsCourse;

typedef struct
{
  GArray *points; /* TsVec, with a positive area */
  GArray *curves; /* int: the curve of the edge that starts at each point */
  TsBox box;
  double area;
  guint zone;
  guint district;
  TsUse use;
  gboolean is_heart; /* the square that is there from the start */
} TsRegion;

/* A point, and the curve of the edge that starts there. The index wraps round. */
#define TS_CORNER(region, i) g_array_index ((region)->points, TsVec, (i) % (region)->points->len)
#define TS_SIDE(region, i) g_array_index ((region)->curves, int, (i) % (region)->curves->len)

typedef struct
{
  GArray *curves; /* TsCourse */
  TsRandom *random;
} TsSurvey;

void ts_survey_init (TsSurvey *self, TsRandom *random);
void ts_survey_clear (TsSurvey *self);
TsCourse *ts_survey_get_curve (const TsSurvey *self, int index);

/* A list of TsRegion that frees them. */
GPtrArray *ts_regions_new (void);
GPtrArray *ts_regions_copy (const GPtrArray *regions);

/* One round region about the founding spot. */
GPtrArray *ts_survey_start (TsSurvey *self, double radius);

/* Parts each region that the line crosses. A closed line must cross at least one boundary. Returns
 * the curve. */
int ts_survey_cut (TsSurvey *self, GPtrArray *regions, const GArray *line, gboolean is_closed,
                   TsWay way);

/* Parts one region, along the first stretch of the line that crosses it. */
gboolean ts_survey_part (TsSurvey *self, GPtrArray *regions, guint index, const GArray *line,
                         TsWay way);

/* Parts regions[index] in two, leaving one there and the other at the end. Order runs from 0, for
 * crooked streets, to 1 for straight ones. Returns FALSE if there is no fair way to. */
gboolean ts_survey_halve (TsSurvey *self, GPtrArray *regions, guint index, TsWay way, double order);

/* The same, along a line of the town's grid, or along the level. */
gboolean ts_survey_follow_grid (TsSurvey *self, GPtrArray *regions, guint index, TsWay way,
                                const TsLandscape *land);
gboolean ts_survey_follow_contour (TsSurvey *self, GPtrArray *regions, guint index, TsWay way,
                                   const TsLandscape *land);

/* A point just inside it. */
TsVec ts_region_get_probe (const TsRegion *self);
TsVec ts_region_get_centre (const TsRegion *self);
gboolean ts_region_touches (const TsRegion *self, const TsSurvey *survey, TsWay way);

/* The convex ground that is clear of its streets by this margin. Each edge's tag is its curve. */
TsConvex ts_region_get_ground (const TsRegion *self, const TsSurvey *survey, double margin);
