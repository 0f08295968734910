/* A button that says how many words the open passage has, and when pressed counts all the rest. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor-state.h"

#define TS_TYPE_WORD_COUNT (ts_word_count_get_type ())
G_DECLARE_FINAL_TYPE (TsWordCount, ts_word_count, TS, WORD_COUNT, AdwBin)

void ts_word_count_show (TsWordCount *self, TsEditorState *state);
void ts_word_count_open (TsWordCount *self);
