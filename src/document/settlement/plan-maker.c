#include "document/settlement/plan-maker.h"

#include <gio/gio.h>

typedef struct
{
  TsSettlement *town;
  TsPlan *plan; /* made by whichever thread needs it first */
} Job;

struct _TsPlanMaker
{
  TsPlannedFunc planned;
  gpointer user_data;
  GCancellable *cancellable;
  guint launch_source;
  Job *running;
  Job *done;
};

static Job *
job_new (TsSettlement *town)
{
  Job *job = g_atomic_rc_box_new0 (Job);

  job->town = ts_settlement_ref (town);
  return job;
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  ts_settlement_unref (job->town);
  g_clear_pointer (&job->plan, ts_plan_unref);
}

static void
job_unref (gpointer job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

static void
job_run (Job *job)
{
  if (g_once_init_enter (&job->plan))
    g_once_init_leave (&job->plan, ts_settlement_make_plan (job->town));
}

static gboolean
job_is_for (const Job *job, const TsSettlement *town)
{
  return job && job->town->seed == town->seed && job->town->layout == town->layout &&
         job->town->terrain == town->terrain;
}

/* Takes the job. */
static void
set_done (TsPlanMaker *self, Job *job)
{
  g_clear_pointer (&self->done, job_unref);
  self->done = job;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  job_run (job);
  g_task_return_boolean (task, TRUE);
}

/* A cancelled task's maker is gone. */
static void
on_planned (GObject *source, GAsyncResult *result, gpointer data)
{
  TsPlanMaker *self = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  set_done (self, g_steal_pointer (&self->running));
  self->planned (self->user_data);
}

TsPlan *
ts_plan_maker_peek (TsPlanMaker *self, const TsSettlement *town)
{
  return job_is_for (self->done, town) ? self->done->plan : NULL;
}

static void
launch (gpointer data)
{
  TsPlanMaker *self = data;
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_planned, self);

  self->launch_source = 0;
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->running), job_unref);
  g_task_run_in_thread (task, run_in_thread);
}

/* Planning fills a core, so it lets a window that is opening be drawn first. */
void
ts_plan_maker_start (TsPlanMaker *self, TsSettlement *town)
{
  if (self->running)
    return;

  self->running = job_new (town);
  self->launch_source = g_idle_add_once (launch, self);
}

void
ts_plan_maker_finish (TsPlanMaker *self, TsSettlement *town)
{
  if (job_is_for (self->done, town))
    return;

  set_done (self, job_is_for (self->running, town) ? g_atomic_rc_box_acquire (self->running)
                                                   : job_new (town));
  job_run (self->done);
}

TsPlanMaker *
ts_plan_maker_new (TsPlannedFunc planned, gpointer user_data)
{
  TsPlanMaker *self = g_new (TsPlanMaker, 1);

  *self = (TsPlanMaker){ planned, user_data, g_cancellable_new () };
  return self;
}

void
ts_plan_maker_free (TsPlanMaker *self)
{
  g_clear_handle_id (&self->launch_source, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->running, job_unref);
  g_clear_pointer (&self->done, job_unref);
  g_free (self);
}
