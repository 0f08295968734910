/* One search through everybody in a settlement, and failing that through its neighbours. */
#pragma once

#include "settlement/search.h"

/* Of each kind of result, only so many are kept. */
#define TS_MAX_PEOPLE_FOUND 36

typedef struct
{
  TsSettlement *town;
  char *query;

  TsCensus *census; /* its own, which holds the residents' texts */
  GArray *notables; /* guint: those who are what was asked for, and then those of whom it is told */
  GArray *residents; /* TsResident */
  guint n_residents;
  gboolean is_found_here; /* somebody in town has that name or work */

  const TsNeighbour *neighbour; /* if nobody has, the nearest with somebody; or NULL */
  char *who;
} TsPeopleSearch;

TsPeopleSearch *ts_people_search_new (TsSettlement *town, const char *query);
void ts_people_search_free (TsPeopleSearch *self);

/* Slow. Call it once, on any thread. */
void ts_people_search_run (TsPeopleSearch *self);
