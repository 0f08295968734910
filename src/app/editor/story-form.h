/* The form for the story as a whole: its title, its variables, and what it has for every passage.
 */
#pragma once

#include <adwaita.h>

#include "app/editor/editor-state.h"
#include "story/edit/slips.h"

#define TS_TYPE_STORY_FORM (ts_story_form_get_type ())
G_DECLARE_FINAL_TYPE (TsStoryForm, ts_story_form, TS, STORY_FORM, AdwBin)

void ts_story_form_show (TsStoryForm *self, TsEditorState *state);

/* Scrolls to that part, and puts the focus in it. */
void ts_story_form_reveal (TsStoryForm *self, const TsStoryPart *part);
