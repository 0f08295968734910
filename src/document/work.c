#include "document/work.h"

#include "base/shorthand.h"

typedef struct
{
  const TsWork *work;
  gpointer job;
  gpointer owner; /* weak */
  char *key;
  GApplication *held;
  GError *error;
} Task;

/* The lock is for all below it. */
static GMutex lock;
static GQueue waiting;
static guint64 n_queued, n_finished;
static GCond finished;

static Task *
task_new (const TsWork *work, gpointer job, gpointer owner, const char *key)
{
  Task *task = TS_NEW (Task, work, job, NULL, g_strdup (key),
                       work->must_finish ? g_application_get_default () : NULL);

  g_set_weak_pointer (&task->owner, owner);
  if (task->held)
    g_application_hold (task->held);
  return task;
}

static void
task_free (Task *task)
{
  g_clear_weak_pointer (&task->owner);
  task->work->free_job (task->job);
  if (task->held)
    g_application_release (task->held);
  g_clear_error (&task->error);
  g_free (task->key);
  g_free (task);
}

static gboolean
report (Task *task)
{
  if (task->owner && task->work->done)
    task->work->done (task->owner, task->job, task->error);
  else if (task->held && task->error)
    g_printerr ("%s\n", task->error->message);
  task_free (task);
  return G_SOURCE_REMOVE;
}

static void
run (gpointer data, gpointer unused)
{
  Task *task = data;

  task->work->run (task->job, &task->error);
  g_idle_add_full (G_PRIORITY_DEFAULT, G_SOURCE_FUNC (report), task, NULL);
}

void
ts_work_start (const TsWork *work, gpointer job, gpointer owner)
{
  static GThreadPool *workers;

  if (!workers)
    workers = g_thread_pool_new (run, NULL, -1, FALSE, NULL);
  g_thread_pool_push (workers, task_new (work, job, owner, NULL), NULL);
}

static void
run_next (gpointer token, gpointer unused)
{
  Task *task;

  g_mutex_lock (&lock);
  task = g_queue_pop_head (&waiting);
  g_mutex_unlock (&lock);

  if (task)
    run (task, NULL);

  g_mutex_lock (&lock);
  n_finished++;
  g_cond_broadcast (&finished);
  g_mutex_unlock (&lock);
}

static int
compare_key (gconstpointer task, gconstpointer key)
{
  return g_strcmp0 (((const Task *) task)->key, key);
}

void
ts_work_queue (const TsWork *work, gpointer job, gpointer owner, const char *key)
{
  static GThreadPool *worker;
  Task *dropped;
  GList *link;

  if (!worker)
    worker = g_thread_pool_new (run_next, NULL, 1, FALSE, NULL);

  g_mutex_lock (&lock);
  link = key ? g_queue_find_custom (&waiting, key, compare_key) : NULL;
  dropped = link ? link->data : NULL;
  if (link)
    g_queue_delete_link (&waiting, link);
  g_queue_push_tail (&waiting, task_new (work, job, owner, key));
  n_queued++;
  g_mutex_unlock (&lock);

  g_thread_pool_push (worker, &waiting, NULL);
  g_clear_pointer (&dropped, task_free);
}

void
ts_work_wait (void)
{
  g_mutex_lock (&lock);
  for (guint64 last = n_queued; n_finished < last;)
    g_cond_wait (&finished, &lock);
  g_mutex_unlock (&lock);
}
