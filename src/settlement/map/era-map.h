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
  TS_FEATURE_WILD,
  TS_FEATURE_WATER,
  TS_FEATURE_POOL,
  TS_FEATURE_GARDEN,
  TS_FEATURE_YARD, /* a block that is built up, whose style is its TsQuarter */
  TS_FEATURE_SQUARE,
  TS_FEATURE_PARK,
  TS_FEATURE_CEMETERY,
  TS_FEATURE_POND,
  TS_FEATURE_PIER,
  TS_FEATURE_BOAT,
  TS_FEATURE_STALL,
  TS_FEATURE_BUILDING,
  TS_FEATURE_FLOOR, /* of an arena or an inner court */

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
  gboolean is_burnt; /* this and the next are of a building */
  gboolean is_ruined;
  guint named; /* the id of the TsMapName that it belongs to, or 0 */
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
  guint named;
} TsDistrictLabel;

typedef enum
{
  TS_CAPTION_WATER,
  TS_CAPTION_LANDMARK,
  TS_CAPTION_GATE,
  TS_CAPTION_STREET,
} TsMapCaptionKind;

/* Any other name that may be written on the map: about one point, or along a line. */
typedef struct
{
  TsMapCaptionKind kind;
  TsThing thing;
  char *name;
  guint first; /* in the map's points */
  guint n_points;
  TsWay way; /* of a street */
  double length;
} TsMapCaption;

typedef struct
{
  GArray *points;                       /* TsVec */
  GArray *features[TS_N_FEATURE_KINDS]; /* TsFeature */
  GArray *pins;                         /* TsPin */
  GArray *labels;                       /* TsDistrictLabel, the largest district first */
  GPtrArray *street_names;              /* by id, less one */
  GArray *captions;                     /* TsMapCaption, the chief ones first */
  char *title;
  TsPlan *plan;
  TsLand land;
  TsTerrain terrain;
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

/* Whether its streets, districts and the like are still called what this settlement calls them.
 * The settlement must have the map's plan. */
gboolean ts_era_map_has_names_of (const TsEraMap *self, const TsSettlement *town);

/* The ids (guint) of the TsMapNames that it may show, districts first. */
GArray *ts_era_map_list_named (const TsEraMap *self);

/* Where one of those is. FALSE if it is not on the map in this era. */
gboolean ts_era_map_locate_named (const TsEraMap *self, guint named, TsVec *point);

/* The one whose gate, ground or water is at the point, or 0. */
guint ts_era_map_find_named_at (const TsEraMap *self, TsVec point);
