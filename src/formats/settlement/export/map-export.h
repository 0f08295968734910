/* A settlement's map as a file. Each takes a TsSettlement, and plans its map if it has none. */
#pragma once

#include "formats/formats.h"
#include "settlement/map/era-map.h"

#define TS_MIN_PICTURE_WIDTH 400
#define TS_MAX_PICTURE_WIDTH 8000
#define TS_DEFAULT_PICTURE_WIDTH 2400

TsEraMap *ts_map_export_get_map (const TsSettlement *settlement, const TsExportOptions *options);

GBytes *ts_map_export_png (gconstpointer settlement, const TsExportOptions *options);
GBytes *ts_map_export_svg (gconstpointer settlement, const TsExportOptions *options);
GBytes *ts_map_export_geojson (gconstpointer settlement, const TsExportOptions *options);
