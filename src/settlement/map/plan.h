/* A site planned at its largest, about the founding spot. A settlement of any size is the first so
 * many of its lots, so nothing ever moves. Filled by whoever made it, then shared and never
 * changed. */
#pragma once

#include "settlement/map/geometry.h"
#include "settlement/settlement.h"

#define TS_MAX_LOTS 7200

/* How far from the founding spot anything may lie. */
#define TS_PLAN_RADIUS 2600.0

typedef enum
{
  TS_LAYER_WATER,   /* one outline, or none */
  TS_LAYER_FIELDS,  /* kind: TsCrop */
  TS_LAYER_STREETS, /* lines. kind: TsWay; street: the next toward the centre; zone: 1 for a bridge
                     */
  TS_LAYER_BLOCKS,  /* kind: TsUse; street; parent: its district; zone; rank */
  TS_LAYER_LOTS,    /* buildings, in order, each starting with its front. kind: 1 if on a square;
                       street; parent: its block */
  TS_LAYER_WALLS,   /* lines, with towers at their points. zone: the ring */
  TS_LAYER_GATES,   /* the two towers. street; zone: the ring */
  TS_LAYER_POOLS,   /* more outlines of water: the meres of a marsh, the spring of a desert town */
} TsLayer;

#define TS_N_LAYERS 8

typedef enum
{
  TS_WAY_HIGHWAY,
  TS_WAY_MAIN,
  TS_WAY_QUAY,
  TS_WAY_LANE,
  TS_WAY_ALLEY,
  TS_WAY_NONE, /* a boundary that is no street */
} TsWay;

typedef enum
{
  TS_USE_HOUSES,
  TS_USE_SQUARE,
  TS_USE_PARK,
  TS_USE_CLOSE, /* round a temple */
  TS_USE_CITADEL,
} TsUse;

typedef enum
{
  TS_CROP_CORN,
  TS_CROP_PASTURE,
  TS_CROP_ORCHARD,
  TS_CROP_WOOD,
  TS_CROP_WILD, /* the land as it is: heath, reeds, sand or snow */
} TsCrop;

typedef enum
{
  TS_QUARTER_OLD,
  TS_QUARTER_POOR,
  TS_QUARTER_TRADE,
  TS_QUARTER_RICH,
  TS_QUARTER_WATER,
  TS_QUARTER_SUBURB,
} TsQuarter;

extern const char *const ts_quarter_names[];

/* One shape. TsLayer says what the numbers mean; each that names another shape is its index. */
typedef struct
{
  guint first; /* in the plan's points */
  guint n_points;
  guint kind;
  guint street;
  guint parent;
  guint zone; /* how many rings it lies outside */
  guint rank; /* how many lots are built before it is reached */
} TsPlot;

typedef struct
{
  char *name; /* only in a plan of edition 0, until its settlement takes it over; else empty */
  TsQuarter quarter;
} TsDistrict;

/* A rise in the ground, or with a negative height a hollow. In whole metres. */
typedef struct
{
  TsVec centre;
  double radius;
  double height;
} TsHill;

/* What is worked out from a plan when it is drawn, such as a temple's shape, must stay as it was
 * for a saved one. So each plan says which rules it was made for. */
#define TS_PLAN_EDITION 1

typedef struct _TsPlan
{
  GArray *points;              /* TsVec, in whole decimetres */
  GArray *layers[TS_N_LAYERS]; /* TsPlot */
  GArray *districts;           /* TsDistrict */
  guint flow;                  /* the way downstream, in degrees */
  GArray *hills;               /* TsHill */
  guint edition;
} TsPlan;

TsPlan *ts_plan_new (void);
TS_DECLARE_REF_FUNCS (TsPlan, ts_plan)

/* All that decides a plan. */
typedef struct
{
  guint64 seed;
  guint layout; /* each gives another site */
  TsTerrain terrain;
  guint n_lots; /* for benchmarks; 0 is TS_MAX_LOTS */
  gboolean has_heading;
  guint heading; /* the bearing of a road out that it must have */
  TsLand land;
  guint n_roads; /* 0 for as many as the site suggests */

  /* The sizes that build each, which may be TS_NEVER_BUILT, if they are not the usual ones. */
  gboolean has_defences;
  TsSize wall_eras[TS_N_RINGS];
  TsSize citadel_era;
} TsPlanRequest;

gboolean ts_plan_request_equal (const TsPlanRequest *a, const TsPlanRequest *b);
TsPlan *ts_plan_make (const TsPlanRequest *request);

void ts_plan_add (TsPlan *self, TsLayer layer, TsPlot plot, const TsVec *points, guint n_points);

static inline guint
ts_plan_count (const TsPlan *self, TsLayer layer)
{
  return self->layers[layer]->len;
}

static inline const TsPlot *
ts_plan_get (const TsPlan *self, TsLayer layer, guint index)
{
  return &g_array_index (self->layers[layer], TsPlot, index);
}

static inline const TsVec *
ts_plan_get_points (const TsPlan *self, const TsPlot *plot)
{
  return &g_array_index (self->points, TsVec, plot->first);
}

TsVec ts_plan_get_centre (const TsPlan *self, const TsPlot *plot);
TsConvex ts_plan_get_convex (const TsPlan *self, const TsPlot *plot);

/* How many lots this many people build on. */
guint ts_plan_count_built (const TsPlan *self, guint population);

double ts_way_get_width (TsWay way);

/* In metres above the plain. */
double ts_hills_get_height (const GArray *hills, TsVec point);
