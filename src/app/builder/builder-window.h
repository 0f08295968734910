/* The Settlement Builder's window. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_BUILDER_WINDOW (ts_builder_window_get_type ())
G_DECLARE_FINAL_TYPE (TsBuilderWindow, ts_builder_window, TS, BUILDER_WINDOW, AdwApplicationWindow)

void ts_builder_window_open (TsBuilderWindow *self, GFile *file);
