/* One choice: its label, what follows it, its condition and its effects. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_CHOICE_EDITOR (ts_choice_editor_get_type ())
G_DECLARE_FINAL_TYPE (TsChoiceEditor, ts_choice_editor, TS, CHOICE_EDITOR, GtkBox)

void ts_choice_editor_show (TsChoiceEditor *self, TsEditorState *state, TsOwner owner);

/* Folded, it is one line. One that has the focus, or a text that must be mended, is not folded. */
void ts_choice_editor_set_folded (TsChoiceEditor *self, gboolean is_folded);

/* Puts away what the author has opened, for when it is about to show another choice. */
void ts_choice_editor_collapse (TsChoiceEditor *self);
void ts_choice_editor_expand (TsChoiceEditor *self);
