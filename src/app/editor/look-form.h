/* The part of the Story tab for the story's cover, theme, accent and typeface, and for whether
 * players may go back. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_LOOK_FORM (ts_look_form_get_type ())
G_DECLARE_FINAL_TYPE (TsLookForm, ts_look_form, TS, LOOK_FORM, GtkBox)

void ts_look_form_show (TsLookForm *self, TsEditorState *state);
