/* One variable: its name, how it starts, its label, and its range or its items. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_VARIABLE_ROW (ts_variable_row_get_type ())
G_DECLARE_FINAL_TYPE (TsVariableRow, ts_variable_row, TS, VARIABLE_ROW, GtkBox)

void ts_variable_row_show (TsVariableRow *self, TsEditorState *state, guint index);
void ts_variable_row_expand (TsVariableRow *self);
