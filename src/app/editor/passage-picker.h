/* An entry that finds a passage by its name or title as the author types, or offers a new one.
 *
 * Signals:
 *   picked (char *id)                  the story may not have id yet
 *   sketch (TsEdit *edit, char *id)    asks for the edit that picking id would make
 */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_PASSAGE_PICKER (ts_passage_picker_get_type ())
G_DECLARE_FINAL_TYPE (TsPassagePicker, ts_passage_picker, TS, PASSAGE_PICKER, GtkBox)

/* new_name is what to call a new passage if the author types nothing. */
void ts_passage_picker_show (TsPassagePicker *self, TsEditorState *state, const char *id,
                             const char *new_name);

/* As Enter does. */
void ts_passage_picker_accept (TsPassagePicker *self);
void ts_passage_picker_cancel (TsPassagePicker *self);
