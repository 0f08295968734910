/* One item of a list: its name, and whether the list starts with it. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_ITEM_ROW (ts_item_row_get_type ())
G_DECLARE_FINAL_TYPE (TsItemRow, ts_item_row, TS, ITEM_ROW, GtkBox)

void ts_item_row_show (TsItemRow *self, TsEditorState *state, const char *list, const char *item);
