#include "document/story/story-document-private.h"

G_DEFINE_FINAL_TYPE (TsStoryDocument, ts_story_document, G_TYPE_OBJECT)

/* Cancels the work that the old one stood for. */
static GCancellable *
renew (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
  *cancellable = g_cancellable_new ();
  return *cancellable;
}

static void
check_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  TsReport *report = ts_story_file_check (file, TS_DEFAULT_MAX_STATES, cancellable);

  g_task_return_pointer (task, report, report ? (GDestroyNotify) ts_report_unref : NULL);
}

/* The task holds no reference to the document, which cancels it on closing. */
static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  TsReport *report = g_task_propagate_pointer (G_TASK (result), NULL);
  TsStoryDocument *self = data;

  if (!report)
    return;

  g_clear_pointer (&self->report, ts_report_unref);
  self->report = report;
  g_signal_emit_by_name (self, "checked");
}

static void
start_check (TsStoryDocument *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, renew (&self->checking), on_checked, self);

  g_task_set_task_data (task, ts_story_file_ref (self->file), (GDestroyNotify) ts_story_file_unref);
  g_task_run_in_thread (task, check_in_thread);
}

void
ts_story_document_set_file (TsStoryDocument *self, TsStoryFile *file)
{
  ts_story_file_ref (file);
  g_clear_pointer (&self->file, ts_story_file_unref);
  self->file = file;
  self->play_is_behind = TRUE;
  start_check (self);
}

void
ts_story_document_sync_play (TsStoryDocument *self)
{
  ts_story_document_flush (self);
  if (!self->play_is_behind)
    return;

  self->play_is_behind = FALSE;
  ts_progress_carry_over (self->progress, self->file);
  g_signal_emit_by_name (self, "reloaded");
}

/* An outside change is a step to undo like any other, so taking one loses nothing. */
static void
take_version (TsStoryDocument *self, TsStoryFile *file)
{
  ts_history_record (self->history, ts_story_get_source (self->file->story),
                     ts_story_get_source (file->story), NULL, &(TsFocus){ 0 });
  ts_story_document_set_file (self, file);
  ts_story_document_note_saved (self);
  g_signal_emit_by_name (self, "edited", NULL);
  ts_story_document_sync_play (self);
}

/* A file that was only touched, or that has caught up with the window, is no conflict. */
static void
meet_version (TsStoryDocument *self, TsStoryFile *file, gboolean anyway)
{
  TsSource *theirs = ts_story_get_source (file->story);

  if (ts_source_has_same_text (theirs, ts_story_get_source (self->file->story)))
    {
      ts_story_document_set_file (self, file);
      ts_story_document_note_saved (self);
      ts_story_document_sync_play (self);
    }
  else if (anyway || !self->is_modified)
    take_version (self, file);
  else if (!ts_source_has_same_text (theirs, self->on_disk))
    self->in_conflict = TRUE;
}

static void
on_reloaded (GObject *source, GAsyncResult *result, gpointer data)
{
  TsOpened *opened = ts_opening_finish (result);
  TsStoryDocument *self = data;

  if (!opened)
    return;

  ts_story_document_flush (self);
  g_clear_pointer (&self->refusals, ts_problems_unref);
  self->is_gone = !opened->file && ts_problems_find (opened->refusals, TS_PROBLEM_FILE);
  ts_story_document_update_draft (self);

  if (opened->file)
    meet_version (self, opened->file, self->reloads_anyway);
  else
    self->refusals = g_steal_pointer (&opened->refusals);

  self->reloads_anyway = FALSE;
  g_signal_emit_by_name (self, "checked");
}

static void
on_file_changed (gpointer data)
{
  TsStoryDocument *self = data;

  ts_opening_start (self->file->file, self->file->import ? self->file->import->part : NULL, FALSE,
                    renew (&self->reloading), on_reloaded, self);
}

void
ts_story_document_reload (TsStoryDocument *self)
{
  self->reloads_anyway = TRUE;
  on_file_changed (self);
}

void
ts_story_document_note_saved (TsStoryDocument *self)
{
  g_cancellable_cancel (self->reloading);
  g_clear_pointer (&self->watch, ts_file_watch_free);
  if (self->file->import || !ts_story_document_needs_file (self))
    self->watch = ts_file_watch_new (self->file->file, self->file->stamp, on_file_changed, self);

  g_clear_pointer (&self->on_disk, ts_source_unref);
  self->on_disk = ts_source_ref (ts_story_get_source (self->file->story));
  g_clear_pointer (&self->refusals, ts_problems_unref);
  self->in_conflict = self->is_gone = FALSE;
  ts_story_document_update_draft (self);
}

static void
ts_story_document_finalize (GObject *object)
{
  TsStoryDocument *self = TS_STORY_DOCUMENT (object);

  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_cancellable_cancel (self->reloading);
  g_clear_object (&self->reloading);
  g_clear_pointer (&self->watch, ts_file_watch_free);
  g_clear_pointer (&self->draft_saver, ts_saver_free);
  g_clear_pointer (&self->draft, ts_draft_release);
  g_clear_object (&self->found_draft);
  ts_history_free (self->history);
  ts_source_unref (self->on_disk);
  g_clear_pointer (&self->refusals, ts_problems_unref);
  g_clear_pointer (&self->report, ts_report_unref);
  g_object_unref (self->progress);
  ts_story_file_unref (self->file);
  G_OBJECT_CLASS (ts_story_document_parent_class)->finalize (object);
}

static void
ts_story_document_class_init (TsStoryDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_story_document_finalize;

  g_signal_new ("flush", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("edited", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("reloaded", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("checked", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
ts_story_document_init (TsStoryDocument *self)
{
}

TsStoryDocument *
ts_story_document_new (TsOpened *opened)
{
  TsStoryDocument *self = g_object_new (TS_TYPE_STORY_DOCUMENT, NULL);

  self->history = ts_history_new ();
  self->progress = ts_progress_new (opened);
  if (opened->drafts && opened->drafts->len > 0)
    self->found_draft = g_object_ref (((TsDraft *) opened->drafts->pdata[0])->place);

  ts_story_document_set_file (self, opened->file);
  ts_story_document_note_saved (self);
  self->play_is_behind = FALSE;
  return self;
}

const TsStoryFile *
ts_story_document_get_file (TsStoryDocument *self)
{
  return self->file;
}

TsProgress *
ts_story_document_get_progress (TsStoryDocument *self)
{
  return self->progress;
}

TsReport *
ts_story_document_get_report (TsStoryDocument *self)
{
  return self->report;
}

TsProblems *
ts_story_document_get_refusals (TsStoryDocument *self)
{
  return self->refusals;
}
