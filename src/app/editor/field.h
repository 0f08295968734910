/* One text of the story, with its caption and, as the author types, what is wrong with it.
 *
 * Properties: "label", "captioned", "placeholder", "multiline", and "key", the member that it
 * edits. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_FIELD (ts_field_get_type ())
G_DECLARE_FINAL_TYPE (TsField, ts_field, TS, FIELD, GtkBox)

/* Shows its member of the story, of the open passage (TS_NO_OPTION) or of one of its options. */
void ts_field_show (TsField *self, TsEditorState *state, int option);

/* For a field that is no member: the open passage's name, or something of the variable called key.
 */
void ts_field_show_text (TsField *self, TsEditorState *state, TsTypingKind kind, const char *key,
                         const char *text);

void ts_field_add_button (TsField *self, GtkWidget *button);

/* In place of its placeholder, unless hint is NULL. Only for an entry that has been shown. */
void ts_field_set_hint (TsField *self, const char *hint);
