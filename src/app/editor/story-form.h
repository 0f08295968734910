/* The form for the story as a whole: its title, author and variables. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_STORY_FORM (ts_story_form_get_type ())
G_DECLARE_FINAL_TYPE (TsStoryForm, ts_story_form, TS, STORY_FORM, AdwBin)

void ts_story_form_show (TsStoryForm *self, TsEditorState *state);
