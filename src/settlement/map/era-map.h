/* All that is on the map of a settlement at one of its sizes: what a picture draws, and what
 * GeoJSON lists. Immutable, so any thread may draw it. */
#pragma once

#include "settlement/map/plan.h"
#include "settlement/settlement.h"

/* From the ground up. */
typedef enum
{
  /* Outlines. The size of a field is the angle of its furrows. */
  TS_FEATURE_FIELD,
  TS_FEATURE_PASTURE,
  TS_FEATURE_ORCHARD,
  TS_FEATURE_WOOD,
  TS_FEATURE_WATER,
  TS_FEATURE_GARDEN,
  TS_FEATURE_YARD, /* a block that is built up */
  TS_FEATURE_SQUARE,
  TS_FEATURE_PARK,
  TS_FEATURE_CEMETERY,
  TS_FEATURE_POND,
  TS_FEATURE_PIER,
  TS_FEATURE_BOAT,
  TS_FEATURE_STALL,
  TS_FEATURE_BUILDING,
  TS_FEATURE_FLOOR, /* of an arena */

  /* Lines, whose size is their width. */
  TS_FEATURE_ROAD,
  TS_FEATURE_PATH,
  TS_FEATURE_BRIDGE,
  TS_FEATURE_WALL,
  TS_FEATURE_GATE,
  TS_FEATURE_MARK, /* a ridge, a grave, a sail */

  /* Points, whose size is their radius. */
  TS_FEATURE_TREE,
  TS_FEATURE_TOWER,
  TS_FEATURE_DOME,
} TsFeatureKind;

#define TS_N_FEATURE_KINDS (TS_FEATURE_DOME + 1)

/* The style of a building is its TsQuarter, or one of these. */
#define TS_STYLE_PLACE 6
#define TS_STYLE_STONE 7

typedef struct
{
  guint first; /* in the map's points */
  guint n_points;
  double size;
  guint place;       /* the id of the place that it holds, or 0. Each place has one feature */
  guint lot;         /* from 1, for a house */
  guint street;      /* its id, for a road that has a name */
  guint style;       /* a road's TsWay; for a field or a stall, any number */
  double fade;       /* from 0, to 1 for gone */
  gboolean is_burnt; /* of a house */
} TsFeature;

typedef struct
{
  guint place;
  guint number; /* in the list */
  TsVec at;
  char *name;
  char *entry;
  gboolean is_secret;
} TsPin;

typedef struct
{
  TsVec at;
  char *name;
} TsDistrictLabel;

typedef struct
{
  GArray *points;                       /* TsVec */
  GArray *features[TS_N_FEATURE_KINDS]; /* TsFeature */
  GArray *pins;                         /* TsPin */
  GArray *labels;                       /* TsDistrictLabel, the largest district first */
  GPtrArray *street_names;              /* by id, less one */
  char *title;
  TsSize size;
  guint population;
  guint year;
  TsVec centre; /* of the square that shows it well */
  double reach; /* half that square's side */
} TsEraMap;

/* The settlement must have a plan. The era is its size, or an earlier one. */
TsEraMap *ts_era_map_new (const TsSettlement *town, TsSize era);
TS_DECLARE_REF_FUNCS (TsEraMap, ts_era_map)

static inline const TsFeature *
ts_era_map_get (const TsEraMap *self, TsFeatureKind kind, guint index)
{
  return &g_array_index (self->features[kind], TsFeature, index);
}

static inline const TsVec *
ts_era_map_get_points (const TsEraMap *self, const TsFeature *feature)
{
  return &g_array_index (self->points, TsVec, feature->first);
}

/* The building at the point or else the nearest within this distance, or a place's open ground. */
const TsFeature *ts_era_map_find_at (const TsEraMap *self, TsVec point, double distance);

/* NULL if the place is not on the map in this era. */
const TsPin *ts_era_map_find_pin (const TsEraMap *self, guint place);
const TsFeature *ts_era_map_find_place (const TsEraMap *self, guint place);
