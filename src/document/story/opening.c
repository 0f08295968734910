#include "document/story/opening.h"

typedef struct
{
  GFile *file;
  TsProblems *refusals;
  TsStoryFile *opened;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->file);
  g_clear_pointer (&opening->refusals, ts_problems_unref);
  g_clear_pointer (&opening->opened, ts_story_file_unref);
  g_free (opening);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;

  opening->opened = ts_story_file_open (opening->file, opening->refusals, cancellable);
  g_task_return_boolean (task, TRUE);
}

void
ts_opening_start (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Opening *opening = g_new (Opening, 1);

  *opening = (Opening){ g_object_ref (file), ts_problems_new () };
  g_task_set_task_data (task, opening, opening_free);
  g_task_run_in_thread (task, open_in_thread);
}

TsStoryFile *
ts_opening_finish (GAsyncResult *result, TsProblems **refusals)
{
  Opening *opening = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return NULL;

  if (!opening->opened)
    *refusals = g_steal_pointer (&opening->refusals);
  return g_steal_pointer (&opening->opened);
}
