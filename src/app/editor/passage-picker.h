/* An entry that finds a passage by its name or title as the author types, or offers a new one.
 * What is picked becomes the target of an option of the open passage. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_PASSAGE_PICKER (ts_passage_picker_get_type ())
G_DECLARE_FINAL_TYPE (TsPassagePicker, ts_passage_picker, TS, PASSAGE_PICKER, GtkBox)

/* new_name is what to call a new passage if the author types nothing. */
void ts_passage_picker_show (TsPassagePicker *self, TsEditorState *state, int option,
                             const char *id, const char *new_name);

/* As Enter does. A target that the story lacks is made. */
void ts_passage_picker_accept (TsPassagePicker *self);
void ts_passage_picker_cancel (TsPassagePicker *self);
