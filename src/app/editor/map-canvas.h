/* The picture of a story's map, to pan, zoom, pick from and arrange. It edits through the actions
 * "editor.place" and "editor.link", and folds through "map.fold".
 *
 * Signals, of which the list has the first four too:
 *   picked (guint node)                   it alone is to be selected
 *   activated (guint node)
 *   chosen (guint node, GArray *nodes)    these are to be selected, and the one among them opened
 *   menu (char *id, double x, double y)   the user wants this menu of ui/menus.ui
 *   hint (char *text)                     what to do next, or "" */
#pragma once

#include <adwaita.h>

#include "render/story-style.h"

#define TS_MAP_ZOOM_STEP 1.25

#define TS_TYPE_MAP_CANVAS (ts_map_canvas_get_type ())
G_DECLARE_FINAL_TYPE (TsMapCanvas, ts_map_canvas, TS, MAP_CANVAS, GtkWidget)

/* Borrows map, or lets go of it with NULL. Call again whenever it has changed. */
void ts_map_canvas_set_map (TsMapCanvas *self, const TsMarkedMap *map);

/* The view that a story opens with: all of it, at the top. */
void ts_map_canvas_reset_view (TsMapCanvas *self);

/* Before a layout of the same story with other chapters folded is shown: the node will stay where
 * it is in the widget, or the map stay whole. */
void ts_map_canvas_follow_fold (TsMapCanvas *self, const TsLayout *layout, guint node);

/* Lets the user say where a new choice of the selected passage leads. */
void ts_map_canvas_start_link (TsMapCanvas *self);

void ts_map_canvas_fit (TsMapCanvas *self);
void ts_map_canvas_zoom (TsMapCanvas *self, double factor);

/* Pans no farther than it must. Waits until the canvas has a size. */
void ts_map_canvas_reveal_selected (TsMapCanvas *self);

/* Where the node's centre is in the widget, and whether that is in view. x and y may be NULL. */
gboolean ts_map_canvas_locate (TsMapCanvas *self, guint node, double *x, double *y);
