#include "document/story/checking.h"

#include "document/work.h"

struct _TsChecking
{
  void (*on_report) (gpointer data);
  gpointer data;

  TsStoryFile *story;
  TsReport *report;
  TsVerdict *verdict; /* the furthest on the logic of the report's story */

  /* Nothing that runs elsewhere holds on to self, so these are cancelled before it goes. */
  GCancellable *reading;
  GCancellable *searching;
};

/* What a thread is given, or hands back. Any member may be NULL. */
typedef struct
{
  TsChecking *checking;
  GCancellable *cancellable;
  TsStoryFile *story;
  TsReport *report;
  TsVerdict *verdict;
} Errand;

static void
errand_free (gpointer data)
{
  Errand *self = data;

  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->story, ts_story_file_unref);
  g_clear_pointer (&self->report, ts_report_unref);
  g_clear_pointer (&self->verdict, ts_verdict_unref);
  g_free (self);
}

static void
stop (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

/* Takes errand. */
static void
run (GCancellable **cancellable, Errand *errand, GTaskThreadFunc func, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = NULL;

  stop (cancellable);
  *cancellable = g_cancellable_new ();
  errand->cancellable = g_object_ref (*cancellable);
  task = g_task_new (NULL, *cancellable, done, errand->checking);
  g_task_set_task_data (task, errand, errand_free);
  g_task_run_in_thread (task, func);
}

static void
set_verdict (TsChecking *self, TsVerdict *verdict)
{
  g_clear_pointer (&self->verdict, ts_verdict_unref);
  self->verdict = ts_verdict_ref (verdict);
}

static void start_reading (TsChecking *self);

static gboolean
on_verdict (gpointer data)
{
  const Errand *news = data;

  if (!g_cancellable_is_cancelled (news->cancellable))
    {
      set_verdict (news->checking, news->verdict);
      start_reading (news->checking);
    }
  return G_SOURCE_REMOVE;
}

static void
send_verdict (TsVerdict *verdict, gpointer data)
{
  const Errand *errand = data;

  g_idle_add_full (G_PRIORITY_DEFAULT, on_verdict,
                   TS_NEW (Errand, errand->checking, g_object_ref (errand->cancellable),
                           .verdict = ts_verdict_ref (verdict)),
                   errand_free);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  g_autoptr (TsVerdict) last =
      ts_report_search_on (errand->report, send_verdict, data, cancellable);

  if (last)
    send_verdict (last, data);
  g_task_return_boolean (task, TRUE);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  TsReport *report = ts_story_file_check (
      errand->story, &(TsCheckOptions){ .is_quick = TRUE, .known = errand->verdict }, cancellable);

  g_task_return_pointer (task, report, report ? (GDestroyNotify) ts_report_unref : NULL);
}

static void
drop_report (Errand *errand, GError **error)
{
  g_clear_pointer (&errand->report, ts_report_unref);
}

/* A report has every node, and freeing them costs as much as the edit that has outdated it. */
static void
set_report (TsChecking *self, TsReport *report)
{
  static const TsWork dropping = { TS_WORK_FUNCS (drop_report, NULL, errand_free) };

  if (self->report)
    ts_work_start (&dropping, TS_NEW (Errand, .report = self->report), NULL);
  self->report = report;
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  TsReport *report = g_task_propagate_pointer (G_TASK (result), NULL);
  TsChecking *self = data;

  if (!report)
    return;

  set_report (self, report);
  if (ts_report_get_verdict (report) != self->verdict)
    {
      set_verdict (self, ts_report_get_verdict (report));
      stop (&self->searching);
      if (ts_report_get_progress (report) < 1)
        run (&self->searching, TS_NEW (Errand, self, .report = ts_report_ref (report)),
             search_in_thread, NULL);
    }
  self->on_report (self->data);
}

static void
start_reading (TsChecking *self)
{
  run (&self->reading,
       TS_NEW (Errand, self, .story = ts_story_file_ref (self->story),
               .verdict = self->verdict ? ts_verdict_ref (self->verdict) : NULL),
       read_in_thread, on_read);
}

TsChecking *
ts_checking_new (void (*on_report) (gpointer data), gpointer data)
{
  return TS_NEW (TsChecking, on_report, data);
}

void
ts_checking_free (TsChecking *self)
{
  stop (&self->reading);
  stop (&self->searching);
  g_clear_pointer (&self->story, ts_story_file_unref);
  g_clear_pointer (&self->report, ts_report_unref);
  g_clear_pointer (&self->verdict, ts_verdict_unref);
  g_free (self);
}

void
ts_checking_set_story (TsChecking *self, TsStoryFile *story)
{
  g_clear_pointer (&self->story, ts_story_file_unref);
  self->story = ts_story_file_ref (story);
  start_reading (self);
}

TsReport *
ts_checking_get_report (const TsChecking *self)
{
  return self->report;
}
