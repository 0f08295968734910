/* The streets as a graph, from junction to junction, with the cost of travel from the founding
 * spot. */
#pragma once

#include "settlement/map/regions.h"

typedef struct
{
  GArray *line; /* TsVec */
  TsBox box;
  TsWay way;
  gboolean is_bridge;
  guint nodes[2];
  double length;
  double cost; /* of reaching its nearer end; G_MAXFLOAT if nothing leads there */
  int parent;  /* the link by which that end is reached, or -1 */
  int street;  /* its index in the plan, or -1 while it is not there */
} TsStretch;

typedef struct
{
  GArray *links;  /* TsStretch, curve by curve */
  GArray *firsts; /* guint: each curve's first link, and then the number of links */
  GArray *costs;  /* double, by node */
} TsNetwork;

void ts_network_init (TsNetwork *self, const TsSurvey *survey, const TsLandscape *land);
void ts_network_clear (TsNetwork *self);
TsStretch *ts_network_get_link (const TsNetwork *self, int index);

/* The link of this curve that is nearest the point, and the cost of getting there; or -1. */
int ts_network_locate (const TsNetwork *self, int curve, TsVec point, double *cost);

/* Adds a link to the plan, with the way to it, unless it is there. Returns its index there. */
guint ts_network_lay (TsNetwork *self, int index, TsPlan *plan);
