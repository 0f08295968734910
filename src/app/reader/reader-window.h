/* The Story Reader's window, which decides what story is open in it. */
#pragma once

#include "app/reader/reader-parts.h"

#define TS_TYPE_READER_WINDOW (ts_reader_window_get_type ())
G_DECLARE_FINAL_TYPE (TsReaderWindow, ts_reader_window, TS, READER_WINDOW, AdwApplicationWindow)

/* A story, a config or a folder. If it cannot be opened, the story that was open stays. */
void ts_reader_window_open (TsReaderWindow *self, GFile *file);

/* In a new window, if this one has unsaved work. */
void ts_reader_window_play (TsReaderWindow *self, TsStoryFile *story);

TsReaderParts *ts_reader_window_get_parts (TsReaderWindow *self);
