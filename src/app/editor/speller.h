/* Checks the spelling of prose, by the open story's language and its own words.
 *
 * Signal: changed (), when its dictionary has arrived */
#pragma once

#include "app/editor/dictionary.h"
#include "app/editor/editor-state.h"

#define TS_TYPE_SPELLER (ts_speller_get_type ())
G_DECLARE_FINAL_TYPE (TsSpeller, ts_speller, TS, SPELLER, GObject)

/* The state's own, which is not referenced. */
TsSpeller *ts_speller_get (TsEditorState *state);

TsDictionary *ts_speller_get_dictionary (TsSpeller *self);

/* The user's, as a tag such as "en-GB". It serves a story that names none. */
char *ts_speller_dup_default_language (void);

/* Adds TS_HIGHLIGHT_MISSPELT to the text's highlights. */
void ts_speller_check (TsSpeller *self, const char *text, guint16 *highlights);

/* The likeliest first, with the same kind of apostrophe. */
GStrv ts_speller_suggest (TsSpeller *self, const char *word);
