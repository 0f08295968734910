#include "document/saver.h"

struct _TsSaver
{
  TsWriteFunc write;
  GDestroyNotify free_version;
  TsSavedFunc saved;
  gpointer user_data;
  GThreadPool *worker;

  GMutex lock; /* for all below */
  GCond idle;
  gpointer waiting;
  guint n_jobs;
  GError *error;
  guint report;
};

static gboolean
on_report (gpointer data)
{
  TsSaver *self = data;
  g_autoptr (GError) error = NULL;

  g_mutex_lock (&self->lock);
  error = g_steal_pointer (&self->error);
  self->report = 0;
  g_mutex_unlock (&self->lock);

  self->saved (error, self->user_data);
  return G_SOURCE_REMOVE;
}

static void
write_waiting (gpointer data, gpointer unused)
{
  TsSaver *self = data;
  GError *error = NULL;
  gpointer version;

  g_mutex_lock (&self->lock);
  version = g_steal_pointer (&self->waiting);
  g_mutex_unlock (&self->lock);

  self->write (version, &error);
  self->free_version (version);

  g_mutex_lock (&self->lock);
  g_clear_error (&self->error);
  self->error = error;
  if (!self->report)
    self->report = g_idle_add (on_report, self);
  self->n_jobs--;
  g_cond_signal (&self->idle);
  g_mutex_unlock (&self->lock);
}

TsSaver *
ts_saver_new (TsWriteFunc write, GDestroyNotify free_version, TsSavedFunc saved, gpointer user_data)
{
  TsSaver *self = g_new (TsSaver, 1);

  *self = (TsSaver){ write, free_version, saved, user_data,
                     g_thread_pool_new (write_waiting, NULL, 1, FALSE, NULL) };
  g_mutex_init (&self->lock);
  g_cond_init (&self->idle);
  return self;
}

void
ts_saver_save (TsSaver *self, gpointer version)
{
  g_mutex_lock (&self->lock);
  if (!self->waiting)
    {
      self->n_jobs++;
      g_thread_pool_push (self->worker, self, NULL);
    }
  else
    self->free_version (self->waiting);
  self->waiting = version;
  g_mutex_unlock (&self->lock);
}

void
ts_saver_flush (TsSaver *self)
{
  g_mutex_lock (&self->lock);
  while (self->n_jobs > 0)
    g_cond_wait (&self->idle, &self->lock);
  g_mutex_unlock (&self->lock);
}

void
ts_saver_free (TsSaver *self)
{
  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_clear_handle_id (&self->report, g_source_remove);
  g_clear_error (&self->error);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->idle);
  g_free (self);
}
