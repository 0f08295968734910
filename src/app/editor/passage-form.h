/* The form for the open passage.
 *
 * Property: "text-alone", which puts the rest away until some of it is needed. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_PASSAGE_FORM (ts_passage_form_get_type ())
G_DECLARE_FINAL_TYPE (TsPassageForm, ts_passage_form, TS, PASSAGE_FORM, AdwBin)

void ts_passage_form_show (TsPassageForm *self, TsEditorState *state);

/* Lists what the last check found in the open passage. */
void ts_passage_form_show_findings (TsPassageForm *self);

void ts_passage_form_focus_name (TsPassageForm *self);
void ts_passage_form_add_choice (TsPassageForm *self);
void ts_passage_form_count_words (TsPassageForm *self);

/* Brings one of its choices into sight, or with TS_NO_OPTION a member of its own. */
void ts_passage_form_reveal (TsPassageForm *self, int option, const char *key);

/* In the passage's text. The cursor is in bytes. */
gsize ts_passage_form_get_cursor (TsPassageForm *self);
char *ts_passage_form_dup_selected (TsPassageForm *self);
