/* The picture of a story's map, to pan, zoom and pick from.
 * Signals "picked" and "activated" carry a node's index. */
#pragma once

#include <adwaita.h>

#include "render/story-style.h"

#define TS_MAP_ZOOM_STEP 1.25

#define TS_TYPE_MAP_CANVAS (ts_map_canvas_get_type ())
G_DECLARE_FINAL_TYPE (TsMapCanvas, ts_map_canvas, TS, MAP_CANVAS, GtkWidget)

/* Borrows map, or lets go of it with NULL. Call again whenever it has changed. */
void ts_map_canvas_set_map (TsMapCanvas *self, const TsMarkedMap *map);

/* The view that a story opens with: all of it if that can be read, else its start. */
void ts_map_canvas_reset_view (TsMapCanvas *self);

void ts_map_canvas_fit (TsMapCanvas *self);
void ts_map_canvas_zoom (TsMapCanvas *self, double factor);

/* Pans no farther than it must. Waits until the canvas has a size. */
void ts_map_canvas_reveal_selected (TsMapCanvas *self);

/* Where the node's centre is in the widget, and whether that is in view. x and y may be NULL. */
gboolean ts_map_canvas_locate (TsMapCanvas *self, guint node, double *x, double *y);
