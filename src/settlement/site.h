/* Where things stand: a settlement's water and land, and each place's site and look. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_TERRAIN_RIVER,
  TS_TERRAIN_COAST,
  TS_TERRAIN_LAKE,
  TS_TERRAIN_DRY,
} TsTerrain;

#define TS_N_TERRAINS 4
#define TS_ALL_TERRAINS ((1U << TS_N_TERRAINS) - 1)

typedef enum
{
  TS_LAND_FARMLAND,
  TS_LAND_HILLS,
  TS_LAND_FOREST,
  TS_LAND_MARSH,
  TS_LAND_DESERT,
  TS_LAND_SNOW,
} TsLand;

#define TS_N_LANDS 6

/* Words say where they would be untrue by a bit for each terrain, and then one for each land. */
#define TS_LAND_BIT(land) (1U << (TS_N_TERRAINS + (land)))
#define TS_ALL_LANDS (TS_LAND_BIT (TS_N_LANDS) - TS_LAND_BIT (0))

typedef enum
{
  TS_SITE_STREET, /* any house in town */
  TS_SITE_WATER,
  TS_SITE_UPSTREAM,
  TS_SITE_DOWNSTREAM,
  TS_SITE_OUTSIDE,
  TS_SITE_ROAD,
  TS_SITE_SQUARE,
  TS_SITE_BLOCK,
  TS_SITE_ALLEY,
} TsSite;

#define TS_N_SITES 9

typedef enum
{
  TS_LOOK_HOUSE,
  TS_LOOK_HALL,
  TS_LOOK_YARD,
  TS_LOOK_FARM,
  TS_LOOK_MILL,
  TS_LOOK_SHRINE,
  TS_LOOK_TEMPLE,
  TS_LOOK_TOWER,
  TS_LOOK_COURT,
  TS_LOOK_PALACE,
  TS_LOOK_MARKET,
  TS_LOOK_ARENA,
  TS_LOOK_CEMETERY,
  TS_LOOK_GARDEN,
  TS_LOOK_MONUMENT,
  TS_LOOK_DOCKS,
} TsBuildingLook;

#define TS_N_LOOKS 16

/* As files and the command line have them. Each list ends in NULL. */
extern const char *const ts_terrain_names[];
extern const char *const ts_land_names[];
extern const char *const ts_site_names[];
extern const char *const ts_look_names[];

/* The index of a name in such a list, in any letter case, or -1. */
int ts_names_find (const char *const *names, const char *name);

/* By its name or its English label, whatever the letter case and spaces. */
gboolean ts_site_parse (const char *text, TsSite *site);

/* Translated. */
const char *ts_terrain_get_label (TsTerrain terrain);
const char *ts_land_get_label (TsLand land);
const char *ts_site_get_label (TsSite site);
