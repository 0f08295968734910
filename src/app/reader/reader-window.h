/* The Story Reader's window. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_READER_WINDOW (ts_reader_window_get_type ())
G_DECLARE_FINAL_TYPE (TsReaderWindow, ts_reader_window, TS, READER_WINDOW, AdwApplicationWindow)

void ts_reader_window_open (TsReaderWindow *self, GFile *file);
