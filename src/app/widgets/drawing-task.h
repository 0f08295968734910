/* Work on another thread that uses cairo, or a picture loader that may. */
#pragma once

#include <gio/gio.h>

/* As g_task_run_in_thread(), but the process does not exit until func has returned. Newer versions
 * of pixman free their tables at exit, which crashes a thread that is still drawing. */
void ts_drawing_task_run (GTask *task, GTaskThreadFunc func);
