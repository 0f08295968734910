/* The part of the Story tab that has the story's language and its own words. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_SPELLING_FORM (ts_spelling_form_get_type ())
G_DECLARE_FINAL_TYPE (TsSpellingForm, ts_spelling_form, TS, SPELLING_FORM, GtkBox)

void ts_spelling_form_show (TsSpellingForm *self, TsEditorState *state);
