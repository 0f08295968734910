/* Parts the ground within the site's curves into districts and then blocks, and sets some aside as
 * squares, parks, a temple close and a citadel. */
#pragma once

#include "settlement/map/regions.h"

/* How a quarter is built. */
typedef struct
{
  double block; /* the largest, in square metres */
  double order;
  double width; /* of a house */
  double depth;
  double gaps;   /* the chance of a gap beside a house */
  double courts; /* the chance that a house wide enough is built round a court */
} TsGrain;

TsGrain ts_quarter_get_grain (TsQuarter quarter, TsLand land);

/* Adds the plan's districts, without names. The regions that are left are the blocks. */
void ts_wards_lay_out (TsSurvey *survey, GPtrArray *regions, TsLandscape *land, TsPlan *plan);
