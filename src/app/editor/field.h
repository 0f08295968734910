/* One text of the story, with its caption and, as the author types, its colours, names that fit,
 * and what is wrong with it. Effects that have conditions are shown as rules instead.
 *
 * Properties: "label", "captioned", "placeholder", "lines" if it has more than one, "inserts" for a
 * text that has a button for tags, and "key", the member that it edits. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"
#include "story/edit/phrases.h"

#define TS_TYPE_FIELD (ts_field_get_type ())
G_DECLARE_FINAL_TYPE (TsField, ts_field, TS, FIELD, GtkBox)

/* Shows its member of the owner. */
void ts_field_show (TsField *self, TsEditorState *state, TsOwner owner);

/* For a field that is no member, such as a name. */
void ts_field_show_text (TsField *self, TsEditorState *state, TsTypingKind kind, TsOwner owner,
                         const char *key, const char *text);

/* In bytes. Both are the cursor if nothing is selected. Returns its text. */
char *ts_field_dup_text (TsField *self, gsize *start, gsize *end);

/* Whether the story would not take what has been typed in it. */
gboolean ts_field_is_refused (TsField *self);

void ts_field_add_button (TsField *self, GtkWidget *button);

/* In place of its placeholder, unless hint is NULL. Only for an entry that has been shown. */
void ts_field_set_hint (TsField *self, const char *hint);

/* Opens its picker at that phrase. */
void ts_field_offer (TsField *self, const TsPhrase *phrase);
