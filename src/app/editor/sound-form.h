/* The open passage's sound and music: choosing them, listening to them, and silence. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_SOUND_FORM (ts_sound_form_get_type ())
G_DECLARE_FINAL_TYPE (TsSoundForm, ts_sound_form, TS, SOUND_FORM, GtkBox)

void ts_sound_form_show (TsSoundForm *self, TsEditorState *state);
