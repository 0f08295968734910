/* Lines the streets of a block with houses, leaving yards behind. */
#pragma once

#include "settlement/map/wards.h"

#define TS_HOUSE_MAX_POINTS 8

typedef struct
{
  TsVec points[TS_HOUSE_MAX_POINTS]; /* the front first */
  guint n_points;
  int curve;
  gboolean is_infill; /* stands between two others, and is built long after them */
} TsHouse;

/* Appends each TsHouse. The ground's tags are its curves. */
void ts_houses_build (GArray *houses, const TsConvex *ground, const TsSurvey *survey,
                      const TsGrain *grain);
