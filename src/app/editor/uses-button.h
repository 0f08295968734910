/* A button that lists where a variable or an item is set and where it is read. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor-state.h"
#include "story/edit/rewrite.h"

#define TS_TYPE_USES_BUTTON (ts_uses_button_get_type ())
G_DECLARE_FINAL_TYPE (TsUsesButton, ts_uses_button, TS, USES_BUTTON, AdwBin)

/* The story is searched only when it is pressed. */
void ts_uses_button_show (TsUsesButton *self, TsEditorState *state, TsNameKind kind,
                          const char *name);
