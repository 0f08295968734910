/* The page on which a story is written: its map beside the forms, or one at a time when narrow. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_EDITOR_PAGE (ts_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (TsEditorPage, ts_editor_page, TS, EDITOR_PAGE, AdwBin)

/* A page serves one document, which must outlive it. */
TsEditorPage *ts_editor_page_new (TsStoryDocument *document);
TsEditorState *ts_editor_page_get_state (TsEditorPage *self);

/* Shows the passage's form, with the focus in its text. */
void ts_editor_page_open (TsEditorPage *self, const char *id);

/* With toggles, it hides them if they are in sight. */
void ts_editor_page_show_odds (TsEditorPage *self, gboolean toggles);
