/* The open passage as a player would see it, in a test that follows the typing. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_PREVIEW (ts_preview_get_type ())
G_DECLARE_FINAL_TYPE (TsPreview, ts_preview, TS, PREVIEW, GtkBox)

/* It does no work while it is out of sight. */
GtkWidget *ts_preview_new (TsEditorState *state);
