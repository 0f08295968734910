/* What the parts of era-map.c share while a map is being made. */
#pragma once

#include "settlement/map/chance.h"
#include "settlement/map/era-map.h"

typedef struct
{
  TsEraMap *map;
  const TsSettlement *town;
  const TsPlan *plan;
  guint n_built;
  guint n_walls;
  guint n_rings;                /* that are town, with a wall or without */
  guint8 *lots;                 /* whether each is built */
  guint8 *streets;              /* whether each is laid */
  const TsPlace **lot_places;   /* of this era or before */
  const TsPlace **block_places; /* of any era: no house is ever built there */
  guint8 *taken; /* a coarse grid of the ground that the town has taken from the fields */
  double cell;   /* of that grid, in metres */
  TsBox taken_box;
} TsMapMaker;

/* The feature stays valid until the next of its kind is added. */
TsFeature *ts_map_maker_add (TsMapMaker *self, TsFeatureKind kind, const TsVec *points,
                             guint n_points, double size);
TsFeature *ts_map_maker_add_convex (TsMapMaker *self, TsFeatureKind kind, const TsConvex *shape);

/* Along and across are half its sides. */
TsFeature *ts_map_maker_add_box (TsMapMaker *self, TsFeatureKind kind, TsVec centre, TsVec axis,
                                 double along, double across);
void ts_map_maker_add_stroke (TsMapMaker *self, TsFeatureKind kind, TsVec from, TsVec to,
                              double width);

/* Whether the place had opened by the map's era. It may be NULL. */
gboolean ts_map_maker_shows (const TsMapMaker *self, const TsPlace *place);

/* A highway is a cart track until there is a town to use it. */
double ts_map_maker_get_width (const TsMapMaker *self, const TsPlot *street);

void ts_map_maker_add_town (TsMapMaker *self);
void ts_map_maker_add_water (TsMapMaker *self);
void ts_map_maker_add_country (TsMapMaker *self);
void ts_map_maker_add_captions (TsMapMaker *self);

/* Of edition 1, while the country is being added. grain is how much larger than life a tree is. */
void ts_map_maker_add_woods (TsMapMaker *self, double grain);

/* Only where the town has left it room. */
void ts_map_maker_plant (TsMapMaker *self, TsVec point, double radius, double fade);

/* How far the country has faded at a point, from 0. */
double ts_map_maker_get_fade (const TsMapMaker *self, TsVec point);

/* The id of a TsMapName, or 0. */
guint ts_map_maker_find_name (const TsMapMaker *self, TsNamed what, guint index);

/* A block that is set aside, or that a place has to itself. place may be NULL. */
void ts_map_maker_add_landmark (TsMapMaker *self, const TsPlot *block, const TsPlace *place);

/* What tells a place's house from any other. */
void ts_map_maker_adorn (TsMapMaker *self, const TsPlot *lot, const TsPlace *place);
