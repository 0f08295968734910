/* Emits "changed" when a file may have changed, and whoever writes it has paused. */
#pragma once

#include <gio/gio.h>

#define TS_TYPE_FILE_WATCH (ts_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (TsFileWatch, ts_file_watch, TS, FILE_WATCH, GObject)

TsFileWatch *ts_file_watch_new (GFile *file);
