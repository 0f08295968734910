/* Every item that the story names for one list, and a way to add one that it starts with. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_ITEM_LIST (ts_item_list_get_type ())
G_DECLARE_FINAL_TYPE (TsItemList, ts_item_list, TS, ITEM_LIST, GtkBox)

void ts_item_list_show (TsItemList *self, TsEditorState *state, const char *list);
