#include "document/story/opening.h"

#include "story/fingerprint.h"

typedef struct
{
  GFile *file;
  char *part;
  gboolean with_save;
  TsOpened opened;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *self = data;

  g_object_unref (self->file);
  g_free (self->part);
  g_strfreev (self->opened.parts);
  g_clear_pointer (&self->opened.file, ts_story_file_unref);
  g_clear_pointer (&self->opened.refusals, ts_problems_unref);
  g_clear_pointer (&self->opened.drafts, g_ptr_array_unref);
  g_clear_pointer (&self->opened.saved, ts_saved_game_free);
  g_free (self);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *self = data;
  TsOpened *opened = &self->opened;

  opened->file = ts_story_file_open_part (self->file, self->part, &opened->parts, opened->refusals,
                                          cancellable);
  if (opened->file && self->with_save && !g_cancellable_is_cancelled (cancellable))
    {
      g_autoptr (GArray) fingerprint = ts_fingerprint_take (opened->file->story);

      opened->saved = ts_save_store_find (opened->file, fingerprint, &opened->news);
      opened->drafts = ts_drafts_list (TS_DRAFT_STORY, opened->file->file);
    }
  g_task_return_boolean (task, TRUE);
}

void
ts_opening_start (GFile *file, const char *part, gboolean with_save, GCancellable *cancellable,
                  GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Opening *self = g_new (Opening, 1);

  *self = (Opening){
    g_object_ref (file), g_strdup (part), with_save, { .refusals = ts_problems_new () }
  };
  g_task_set_task_data (task, self, opening_free);
  g_task_run_in_thread (task, open_in_thread);
}

TsOpened *
ts_opening_finish (GAsyncResult *result)
{
  Opening *self = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), NULL) ? &self->opened : NULL;
}
