/* The button beside a condition or effect, from which the common ones are picked instead of typed.
 */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_PHRASE_BUTTON (ts_phrase_button_get_type ())
G_DECLARE_FINAL_TYPE (TsPhraseButton, ts_phrase_button, TS, PHRASE_BUTTON, GtkBox)

/* key is "if" or "set". */
TsPhraseButton *ts_phrase_button_new (const char *key);
void ts_phrase_button_set_place (TsPhraseButton *self, TsEditorState *state, int option);

/* One that adds a condition to entry, which must outlive it, and leaves the story alone. */
TsPhraseButton *ts_phrase_button_new_for_entry (TsEditorState *state, GtkEditable *entry);
