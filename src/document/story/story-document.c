#include "document/story/story-document.h"

#include "document/file-watch.h"

struct _TsStoryDocument
{
  GObject parent_instance;

  TsStoryFile *file;
  TsProgress *progress;
  TsReport *report;
  GCancellable *checking;

  TsFileWatch *watch;
  GCancellable *reloading;
  TsProblems *refusals;
};

G_DEFINE_FINAL_TYPE (TsStoryDocument, ts_story_document, G_TYPE_OBJECT)

enum
{
  RELOADED,
  CHECKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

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
  g_signal_emit (self, signals[CHECKED], 0);
}

static void
start_check (TsStoryDocument *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, renew (&self->checking), on_checked, self);

  g_task_set_task_data (task, ts_story_file_ref (self->file), (GDestroyNotify) ts_story_file_unref);
  g_task_run_in_thread (task, check_in_thread);
}

static void
on_reloaded (GObject *source, GAsyncResult *result, gpointer data)
{
  TsOpened *opened = ts_opening_finish (result);
  TsStoryDocument *self = data;

  if (!opened)
    return;

  g_clear_pointer (&self->refusals, ts_problems_unref);
  if (!opened->file)
    {
      self->refusals = g_steal_pointer (&opened->refusals);
      g_signal_emit (self, signals[CHECKED], 0);
      return;
    }

  ts_story_file_unref (self->file);
  self->file = ts_story_file_ref (opened->file);
  ts_progress_carry_over (self->progress, opened);
  start_check (self);
  g_signal_emit (self, signals[RELOADED], 0);
}

static void
on_file_changed (gpointer data)
{
  TsStoryDocument *self = data;

  ts_opening_start (self->file->file, FALSE, renew (&self->reloading), on_reloaded, self);
}

static void
ts_story_document_finalize (GObject *object)
{
  TsStoryDocument *self = TS_STORY_DOCUMENT (object);

  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_cancellable_cancel (self->reloading);
  g_clear_object (&self->reloading);
  ts_file_watch_free (self->watch);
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

  signals[RELOADED] = g_signal_new ("reloaded", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  signals[CHECKED] = g_signal_new ("checked", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
ts_story_document_init (TsStoryDocument *self)
{
}

TsStoryDocument *
ts_story_document_new (TsOpened *opened)
{
  TsStoryDocument *self = g_object_new (TS_TYPE_STORY_DOCUMENT, NULL);

  self->file = ts_story_file_ref (opened->file);
  self->progress = ts_progress_new (opened);
  self->watch = ts_file_watch_new (self->file->file, self->file->stamp, on_file_changed, self);
  start_check (self);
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
