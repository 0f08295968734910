/* The large curves of a site, which come before any street: water, hills, highways and the walls'
 * rings. Every line is a GArray of TsVec. */
#pragma once

#include "settlement/map/chance.h"
#include "settlement/map/plan.h"

/* A lane runs this far inside each wall, and another outside. */
#define TS_WALL_STRIP 8.5

#define TS_RING_POINTS 120
#define TS_MAX_HIGHWAYS 6

/* Fields and roads end here. */
#define TS_COUNTRY_RADIUS (TS_PLAN_RADIUS * 0.78)

typedef enum
{
  TS_FORM_ORGANIC,
  TS_FORM_GRID,     /* laid out at one time, within square walls */
  TS_FORM_RIBBON,   /* strung along the through road */
  TS_FORM_ONE_BANK, /* with the river for its wall on that side */
} TsTownForm;

/* What tells a town from another on the same ground. */
typedef struct
{
  TsTownForm form;
  guint lobes;      /* a bit for each ring that takes in only one side of those before it */
  guint n_gridded;  /* zones */
  TsVec pitch;      /* of the grid */
  double road_pull; /* how much sooner a house comes on a highway, in metres of travel */
  double quay_pull;
  double scatter; /* how much later one block may come than the next */
  double square;  /* the area of the first */
} TsHabits;

typedef struct
{
  GArray *shore; /* the line of the lane round it */
  GArray *water;
  TsVec centre;
  TsBox box;
} TsMere;

typedef struct
{
  TsTerrain terrain;
  TsLand kind;
  TsHabits habits;
  double flow;  /* an angle, from which the grid and the rings' spokes are measured too */
  double scale; /* of the rings: 1 for TS_MAX_LOTS */

  GArray *water;      /* an outline; empty on dry land */
  GArray *wetland;    /* the outline of the water with its banks, up to the quays */
  GArray *far_bank;   /* an outline, if the town keeps off it */
  GPtrArray *quays;   /* lines */
  GPtrArray *bridges; /* lines, besides the highway's */
  GArray *meres;      /* TsMere */
  GArray *hills;      /* TsHill */

  GPtrArray *highways; /* lines; each but the first starts just across an earlier one */
  gboolean leads_out[TS_MAX_HIGHWAYS]; /* or else it is only a main street */
  gboolean leads_back;                 /* the same, for the upstream half of the first */
  GArray *spoke; /* a lane that leads into a lake, which gives its shore something to cross */

  /* The rings past n_walls are never built, and only give the town its shape as it grows. */
  guint n_walls;
  double radii[TS_N_RINGS][TS_RING_POINTS];
  double spans[TS_N_RINGS];  /* the radius of a circle that holds as much */
  GArray *rings[TS_N_RINGS]; /* lines that end where they start */

  double citadel_reach; /* the radius of the town that builds it, or 0 if none does */
  guint citadel_walls;  /* how many that town has */
} TsLandscape;

void ts_landscape_init (TsLandscape *self, const TsPlanRequest *request, double scale,
                        TsRandom *random);
void ts_landscape_clear (TsLandscape *self);

/* In the river, sea or lake. */
gboolean ts_landscape_is_wet (const TsLandscape *self, TsVec point);
gboolean ts_landscape_is_in_mere (const TsLandscape *self, TsVec point);
gboolean ts_landscape_is_far_bank (const TsLandscape *self, TsVec point);

/* To the nearest water of any kind, roughly. */
double ts_landscape_get_thirst (const TsLandscape *self, TsVec point);

/* The hill that would make this the top of the town that builds the citadel. Its height is 0 if it
 * is that already, and water may cramp its radius. */
TsHill ts_landscape_fit_crag (const TsLandscape *self, TsVec at);

/* Points uphill, and is as long as the rise in a metre. */
TsVec ts_landscape_get_slope (const TsLandscape *self, TsVec point);

TsWay ts_landscape_get_way (const TsLandscape *self, guint highway, TsVec point);

/* How far outside a ring the point lies, and so negative inside it. */
double ts_landscape_past_ring (const TsLandscape *self, guint ring, TsVec point);

/* The same, of all the rings together. */
double ts_landscape_past_rings (const TsLandscape *self, TsVec point);

/* The first ring that holds the point, or TS_N_RINGS. */
guint ts_landscape_get_zone (const TsLandscape *self, TsVec point);

/* Whether a point of a ring is outside those before it, and on the town's side of the river. */
gboolean ts_landscape_is_exposed (const TsLandscape *self, guint ring, TsVec point);

/* The outline of a ring, moved outward by this much. */
GArray *ts_landscape_trace_ring (const TsLandscape *self, guint ring, double offset);

#define TS_POINTS(line) ((const TsVec *) (gconstpointer) (line)->data), (line)->len
#define TS_POINT(line, i) g_array_index (line, TsVec, i)
