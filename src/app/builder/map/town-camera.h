/* How far a view of a settlement's map may be panned and zoomed. */
#pragma once

#include "render/town/town-picture.h"

#define TS_TOWN_ZOOM_STEP 1.4

/* Pixels to the metre. */
#define TS_TOWN_MAX_SCALE 16.0

/* The nearest view that is allowed: its middle in the town, and the town at half the size at which
 * it fits, or larger. */
TsView ts_camera_clamp (TsView view, const TsEraMap *map);

/* What is at this point of the view stays there. */
TsView ts_camera_zoom (TsView view, const TsEraMap *map, double factor, TsVec point);
TsView ts_camera_pan (TsView view, const TsEraMap *map, TsVec pixels);

/* From a at 0 to b at 1. A point that both have in one place stays there. */
TsView ts_camera_mix (TsView a, TsView b, double t);

/* Shifted to whole device pixels, so that a picture of this scale is shown without blurring. */
TsView ts_camera_snap (TsView view, int factor);

/* Whether the point of the map is at least this many pixels inside the view. */
gboolean ts_camera_sees (const TsView *view, TsVec point, double margin);
