#include "document/story/story-document.h"

#include "document/file-watch.h"
#include "document/story/opening.h"

struct _TsStoryDocument
{
  GObject parent_instance;

  TsStoryFile *file;
  TsPlay *play;
  TsReport *report;
  GCancellable *checking;

  TsFileWatch *watch;
  GCancellable *reloading;
  TsProblems *refusals;
};

G_DEFINE_FINAL_TYPE (TsStoryDocument, ts_story_document, G_TYPE_OBJECT)

enum
{
  MOVED,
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
  g_task_return_pointer (task, ts_story_file_check (file, TS_DEFAULT_MAX_STATES, cancellable),
                         NULL);
}

/* The task holds no reference to the document, which cancels it on closing. */
static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TsReport) report = g_task_propagate_pointer (G_TASK (result), NULL);
  TsStoryDocument *self = data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  g_clear_pointer (&self->report, ts_report_unref);
  self->report = g_steal_pointer (&report);
  g_signal_emit (self, signals[CHECKED], 0);
}

static void
start_check (TsStoryDocument *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, renew (&self->checking), on_checked, self);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, ts_story_file_ref (self->file), (GDestroyNotify) ts_story_file_unref);
  g_task_run_in_thread (task, check_in_thread);
}

/* Takes file. */
static void
replace_story (TsStoryDocument *self, TsStoryFile *file)
{
  g_autoptr (TsTrail) trail = ts_trail_record (self->play);
  TsReplay result;

  ts_story_file_unref (self->file);
  self->file = file;
  ts_play_unref (self->play);
  self->play = ts_trail_replay (trail, file->story, &result);

  start_check (self);
  g_signal_emit (self, signals[RELOADED], 0, result);
}

static void
on_reloaded (GObject *source, GAsyncResult *result, gpointer data)
{
  TsProblems *refusals = NULL;
  TsStoryFile *file = ts_opening_finish (result, &refusals);
  TsStoryDocument *self = data;

  if (!file && !refusals)
    return;

  g_clear_pointer (&self->refusals, ts_problems_unref);
  self->refusals = refusals;
  if (file)
    replace_story (self, file);
  else
    g_signal_emit (self, signals[CHECKED], 0);
}

static void
on_file_changed (gpointer data)
{
  TsStoryDocument *self = data;

  ts_opening_start (self->file->file, renew (&self->reloading), on_reloaded, self);
}

/* Takes play. */
static void
move_to (TsStoryDocument *self, TsPlay *play)
{
  ts_play_unref (self->play);
  self->play = play;
  g_signal_emit (self, signals[MOVED], 0);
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
  g_clear_pointer (&self->refusals, ts_problems_unref);
  g_clear_pointer (&self->report, ts_report_unref);
  g_clear_pointer (&self->play, ts_play_unref);
  g_clear_pointer (&self->file, ts_story_file_unref);
  G_OBJECT_CLASS (ts_story_document_parent_class)->finalize (object);
}

static void
ts_story_document_class_init (TsStoryDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_story_document_finalize;

  signals[MOVED] = g_signal_new ("moved", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[RELOADED] = g_signal_new ("reloaded", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[CHECKED] = g_signal_new ("checked", TS_TYPE_STORY_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
ts_story_document_init (TsStoryDocument *self)
{
}

void
ts_story_document_open_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data)
{
  ts_opening_start (file, cancellable, callback, user_data);
}

TsStoryDocument *
ts_story_document_open_finish (GAsyncResult *result, TsProblems **refusals)
{
  TsStoryFile *file = ts_opening_finish (result, refusals);
  TsStoryDocument *self;

  if (!file)
    return NULL;

  self = g_object_new (TS_TYPE_STORY_DOCUMENT, NULL);
  self->file = file;
  self->play = ts_play_start (file->story);
  self->watch = ts_file_watch_new (file->file, file->stamp, on_file_changed, self);
  start_check (self);
  return self;
}

const TsStoryFile *
ts_story_document_get_file (TsStoryDocument *self)
{
  return self->file;
}

TsPlay *
ts_story_document_get_play (TsStoryDocument *self)
{
  return self->play;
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

gboolean
ts_story_document_choose (TsStoryDocument *self, const char *key, GError **error)
{
  TsPlay *next = ts_play_choose (self->play, key, error);

  if (next)
    move_to (self, next);
  return next != NULL;
}

gboolean
ts_story_document_can_go_back (TsStoryDocument *self)
{
  return ts_play_get_previous (self->play) != NULL;
}

void
ts_story_document_go_back (TsStoryDocument *self)
{
  if (ts_story_document_can_go_back (self))
    move_to (self, ts_play_ref (ts_play_get_previous (self->play)));
}

void
ts_story_document_restart (TsStoryDocument *self)
{
  move_to (self, ts_play_start (self->file->story));
}
