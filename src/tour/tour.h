/* A settlement as a story: a walk through its districts, its people, and a quest from its hooks. */
#pragma once

#include "settlement/settlement.h"

/* No passage offers more. */
#define TS_TOUR_MAX_CHOICES 9

/* The text of a .tale file. Plans the map if there is none. */
char *ts_tour_write (const TsSettlement *settlement);
