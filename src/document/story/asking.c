#include "document/story/asking.h"

/* Its task owns it, since the worker may still be reading it when it is stopped. */
struct _TsAsking
{
  GTask *task;
  TsStoryFile *story;
  char *at, *condition;
  TsAskedFunc done;
  gpointer data;
};

static void
destroy (gpointer data)
{
  TsAsking *self = data;

  ts_story_file_unref (self->story);
  g_free (self->at);
  g_free (self->condition);
  g_free (self);
}

static void
ask_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const TsAsking *self = data;
  GError *error = NULL;
  TsFound *found = ts_story_file_ask (self->story, &(TsQuestion){ self->at, self->condition }, NULL,
                                      cancellable, &error);

  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, found, found ? (GDestroyNotify) ts_found_free : NULL);
}

static void
on_asked (GObject *source, GAsyncResult *result, gpointer data)
{
  const TsAsking *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TsFound) found = g_task_propagate_pointer (G_TASK (result), &error);

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (self->task)))
    self->done (self->data, found, error);
}

TsAsking *
ts_asking_start (TsStoryFile *story, const TsQuestion *question, TsAskedFunc done, gpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  TsAsking *self = TS_NEW (TsAsking, NULL, ts_story_file_ref (story), g_strdup (question->at),
                           g_strdup (question->condition), done, data);

  self->task = g_task_new (NULL, cancellable, on_asked, self);
  g_task_set_task_data (self->task, self, destroy);
  g_task_run_in_thread (self->task, ask_in_thread);
  return self;
}

void
ts_asking_free (TsAsking *self)
{
  g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_object_unref (self->task);
}

TsStory *
ts_asking_get_story (const TsAsking *self)
{
  return self->story->story;
}
