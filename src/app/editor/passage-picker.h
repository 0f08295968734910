/* An entry that finds a passage by its name or title as the author types, or offers a new one.
 * What is picked becomes the target of an option or of a rule. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_PASSAGE_PICKER (ts_passage_picker_get_type ())
G_DECLARE_FINAL_TYPE (TsPassagePicker, ts_passage_picker, TS, PASSAGE_PICKER, GtkBox)

/* new_name is what to call a new passage if the author types nothing. */
void ts_passage_picker_show (TsPassagePicker *self, TsEditorState *state, TsOwner owner,
                             const char *key, const char *new_name);

/* In place of its usual placeholder, unless hint is NULL. */
void ts_passage_picker_set_hint (TsPassagePicker *self, const char *hint);

/* Opens the passage. One that is not there yet is made, so that what is typed next goes into it. */
void ts_passage_picker_follow (TsPassagePicker *self);
void ts_passage_picker_cancel (TsPassagePicker *self);
