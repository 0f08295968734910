/* A settlement's map as a file. Each takes a TsSettlement, and plans its map if it has none. */
#pragma once

#include "formats/formats.h"
#include "render/town/battle-map.h"

#define TS_MIN_PICTURE_WIDTH 400
#define TS_MAX_PICTURE_WIDTH 8000
#define TS_DEFAULT_PICTURE_WIDTH 2400

TsEraMap *ts_map_export_get_map (const TsSettlement *settlement, const TsExportOptions *options);

/* For a picture, and for a tabletop's file: the place must be on the map, and the grid's squares
 * large enough to draw. */
gboolean ts_map_export_check (gconstpointer settlement, const TsExportOptions *options,
                              GError **error);
gboolean ts_map_export_check_vtt (gconstpointer settlement, const TsExportOptions *options,
                                  GError **error);

GBytes *ts_map_export_png (gconstpointer settlement, const TsExportOptions *options);
GBytes *ts_map_export_svg (gconstpointer settlement, const TsExportOptions *options);
GBytes *ts_map_export_geojson (gconstpointer settlement, const TsExportOptions *options);
GBytes *ts_map_export_vtt (gconstpointer settlement, const TsExportOptions *options);

/* The pixels to five feet, in a battle map of so many squares a side. */
guint ts_map_export_get_square (guint n_squares, const TsExportOptions *options);
GBytes *ts_map_export_battle_png (const TsBattleMap *battle, const TsExportOptions *options);

/* As JSON, rounded to so many places. json-glib would write 0.1 with seventeen digits. */
void ts_map_export_append_number (GString *out, double number, guint n_places);
