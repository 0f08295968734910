/* The map's equivalent in words: a row for each passage, under its chapter's heading, or for each
 * that a search has found. map-canvas.h lists its signals. */
#pragma once

#include <adwaita.h>

#include "render/story-style.h"

#define TS_TYPE_MAP_LIST (ts_map_list_get_type ())
G_DECLARE_FINAL_TYPE (TsMapList, ts_map_list, TS, MAP_LIST, AdwBin)

/* Borrows map, or lets go of it with NULL. Call again whenever it has changed. */
void ts_map_list_set_map (TsMapList *self, const TsMarkedMap *map);

void ts_map_list_reveal_selected (TsMapList *self);

/* Gives the focus to the selected row. */
void ts_map_list_focus (TsMapList *self);
