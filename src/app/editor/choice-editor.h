/* One choice of the open passage: its label, where it leads, its condition and its effects. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_CHOICE_EDITOR (ts_choice_editor_get_type ())
G_DECLARE_FINAL_TYPE (TsChoiceEditor, ts_choice_editor, TS, CHOICE_EDITOR, GtkBox)

void ts_choice_editor_show (TsChoiceEditor *self, TsEditorState *state, guint option);
void ts_choice_editor_collapse (TsChoiceEditor *self);
