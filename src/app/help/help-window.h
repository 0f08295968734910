/* The manual: the pages of docs that are compiled in, with their links and a way back. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_HELP_WINDOW (ts_help_window_get_type ())
G_DECLARE_FINAL_TYPE (TsHelpWindow, ts_help_window, TS, HELP_WINDOW, AdwApplicationWindow)

/* target is as in a link: "builder.md", "builder.md#saving" or "#saving". */
void ts_help_window_open (TsHelpWindow *self, const char *target);
