/* Asks whether anyone can reach a passage while a condition holds, and keeps the question as an
 * expectation.
 *
 * Signal: play (TsRoute *route, bool is_detour), as the dialog closes. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_QUESTION_DIALOG (ts_question_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsQuestionDialog, ts_question_dialog, TS, QUESTION_DIALOG, AdwWindow)

/* About the open passage, to begin with. With plays, a way that is found is played at once. */
TsQuestionDialog *ts_question_dialog_new (GtkWindow *parent, TsEditorState *state, gboolean plays);
