/* Parts a mapped settlement into areas of a few places each, and joins each to those nearest it. */
#pragma once

#include "settlement/map/plan.h"
#include "settlement/settlement.h"

#define TS_AREA_MAX_PLACES 5
#define TS_AREA_MAX_WAYS 3

typedef struct
{
  guint district;
  gboolean shares_district;
  TsVec centre;
  const TsPlace *places[TS_AREA_MAX_PLACES];
  guint n_places;
  guint ways[TS_AREA_MAX_WAYS]; /* other areas */
  guint n_ways;
} TsTourArea;

/* TsTourArea. The first is the middle of town, has a place fewer, and is there even if empty. */
GArray *ts_tour_find_areas (const TsSettlement *town);
