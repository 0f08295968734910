/* Shows every match of some words, and replaces those that are ticked, as one edit. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_REPLACE_DIALOG (ts_replace_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsReplaceDialog, ts_replace_dialog, TS, REPLACE_DIALOG, AdwWindow)

TsReplaceDialog *ts_replace_dialog_new (GtkWindow *parent, TsEditorState *state, const char *words);
