#include "app/widgets/drawing-task.h"

#include <stdlib.h>

#define FUNC_KEY "ts-drawing-func"

static GMutex lock;
static GCond finished;
static guint n_running;

static void
wait_for_all (void)
{
  g_mutex_lock (&lock);
  while (n_running > 0)
    g_cond_wait (&finished, &lock);
  g_mutex_unlock (&lock);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GTaskThreadFunc *func = g_object_get_data (G_OBJECT (task), FUNC_KEY);

  (*func) (task, source, data, cancellable);

  g_mutex_lock (&lock);
  n_running--;
  g_cond_signal (&finished);
  g_mutex_unlock (&lock);
}

void
ts_drawing_task_run (GTask *task, GTaskThreadFunc func)
{
  static gboolean waits_at_exit;

  g_mutex_lock (&lock);
  if (!waits_at_exit)
    waits_at_exit = atexit (wait_for_all) == 0;
  n_running++;
  g_mutex_unlock (&lock);

  g_object_set_data_full (G_OBJECT (task), FUNC_KEY, g_memdup2 (&func, sizeof func), g_free);
  g_task_run_in_thread (task, run);
}
