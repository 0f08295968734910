/* The Story Reader's window. */
#pragma once

#include <adwaita.h>

#include "formats/story/story-file.h"

#define TS_TYPE_READER_WINDOW (ts_reader_window_get_type ())
G_DECLARE_FINAL_TYPE (TsReaderWindow, ts_reader_window, TS, READER_WINDOW, AdwApplicationWindow)

/* A story, a config or a folder. If it cannot be opened, the story that was open stays. */
void ts_reader_window_open (TsReaderWindow *self, GFile *file);

/* In a new window, if this one has unsaved work. */
void ts_reader_window_play (TsReaderWindow *self, TsStoryFile *story);

gboolean ts_reader_window_is_editing (TsReaderWindow *self);
