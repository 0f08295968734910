/* Tells when another program has changed a file and has paused in writing it. */
#pragma once

#include <gio/gio.h>

typedef struct _TsFileWatch TsFileWatch;
typedef void (*TsFileChangedFunc) (gpointer user_data);

/* stamp is that of the version in hand, so a change made since it was read is not missed. */
TsFileWatch *ts_file_watch_new (GFile *file, const char *stamp, TsFileChangedFunc changed,
                                gpointer user_data);
void ts_file_watch_free (TsFileWatch *self);
