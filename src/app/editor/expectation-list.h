/* A story's expectations in words, each with a button that removes it. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_EXPECTATION_LIST (ts_expectation_list_get_type ())
G_DECLARE_FINAL_TYPE (TsExpectationList, ts_expectation_list, TS, EXPECTATION_LIST, GtkBox)

void ts_expectation_list_show (TsExpectationList *self, TsEditorState *state);
