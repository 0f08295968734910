/* A settlement as one web page that needs nothing else: its map, and an entry for each thing in it.
 * The page's own files are data/web/atlas*. */
#pragma once

#include "formats/formats.h"
#include "settlement/map/era-map.h"
#include "json/write.h"

GBytes *ts_atlas_export (gconstpointer settlement, const TsExportOptions *options);

/* The members "map" and "entries" of the page's data, which data/web/atlas-types.js describes. */
void ts_atlas_put_map (JsonBuilder *builder, const TsEraMap *map, TsPaletteKind palette);
void ts_atlas_put_entries (JsonBuilder *builder, const TsSettlement *town, const TsEraMap *map);

/* Where the road that leads out on this bearing leaves the town. */
gboolean ts_atlas_find_signpost (const TsEraMap *map, guint bearing, TsVec *at);
