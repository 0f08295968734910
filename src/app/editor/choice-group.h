/* The choices of the open passage or of the whole story, and the button that adds one.
 *
 * Property: "add-label". */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_CHOICE_GROUP (ts_choice_group_get_type ())
G_DECLARE_FINAL_TYPE (TsChoiceGroup, ts_choice_group, TS, CHOICE_GROUP, GtkBox)

/* is_another if they are not the choices that it last showed. */
void ts_choice_group_show (TsChoiceGroup *self, TsEditorState *state, TsOwner owner,
                           gboolean is_another);
void ts_choice_group_add (TsChoiceGroup *self);

/* Opens that choice, and puts the focus in it. */
void ts_choice_group_reveal (TsChoiceGroup *self, guint option);

/* Folds each choice to one line. */
void ts_choice_group_fold (TsChoiceGroup *self);
