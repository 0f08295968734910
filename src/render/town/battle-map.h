/* A few streets of a map, close enough for a fight. Its picture and a tabletop's walls are both
 * made from the same solids, so they cannot disagree. */
#pragma once

#include "render/town/town-picture.h"

/* Five feet, in metres. */
#define TS_BATTLE_SQUARE 1.524

/* From the ground up. */
typedef enum
{
  TS_SOLID_BUILDING,
  TS_SOLID_TURRET, /* a column, or a dome that stands out from its building */
  TS_SOLID_WALL,
  TS_SOLID_TOWER,
} TsSolidKind;

typedef struct
{
  guint edge;
  TsVec jambs[2]; /* in the edge's order */
  TsVec out;
} TsDoor;

/* Something that blocks sight. */
typedef struct
{
  TsSolidKind kind;
  const TsFeature *feature;
  TsVec *points; /* an outline whose area is positive */
  guint n_points;
  TsBox box;
  gboolean has_door;
  TsDoor door;
} TsSolid;

typedef struct
{
  TsEraMap *map;
  guint n_squares; /* along each side */
  TsBox box;
  GPtrArray *roads; /* TsFeature: those in view or just beyond it */
  GArray *solids;   /* TsSolid, by kind: those in view or just beyond it */
} TsBattleMap;

/* The place must have a pin. 0 is for the middle of town. */
guint ts_battle_count_squares (const TsEraMap *map, guint place);
TsBattleMap *ts_battle_map_new (TsEraMap *map, guint place);
void ts_battle_map_free (TsBattleMap *self);

/* Whether no solid and no water is within this distance. */
gboolean ts_battle_map_is_clear (const TsBattleMap *self, TsVec point, double distance);

/* How far it is to the edge of the nearest road: less than 0 on one. */
double ts_battle_map_measure_to_road (const TsBattleMap *self, TsVec point);

/* Whether a dome is a well or a fountain, which can be seen over. */
gboolean ts_battle_map_is_well (const TsBattleMap *self, const TsFeature *dome);

/* Covers a square from 0, 0, with so many units to five feet. */
void ts_battle_map_draw (const TsBattleMap *self, cairo_t *cr, guint square,
                         const TsTownPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsBattleMap, ts_battle_map_free)
