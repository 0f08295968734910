/* A settlement as a story: a mystery among its people. */
#pragma once

#include "settlement/map/plan.h"
#include "settlement/settlement.h"

/* No passage offers more. */
#define TS_TOUR_MAX_CHOICES 9

/* A picture that the story names, for somebody else to draw: the map, with every stop on it. */
typedef struct
{
  char *path;
  gboolean is_stop; /* where the player is. Otherwise it is the map to choose a stop from */
  TsVec at;
  guint number; /* of the choice that leads there from the streets, or 0 */
} TsTourMap;

/* The text of a .tale file that names no pictures. Plans the map if there is none. */
char *ts_tour_write (const TsSettlement *settlement);

/* The same with a JPEG in this folder for each stop. maps gets a new array of TsTourMap. */
char *ts_tour_write_with_maps (const TsSettlement *settlement, const char *folder, GArray **maps);
