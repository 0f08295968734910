#include "document/settlement/export.h"

#include "settlement/editing.h"
#include "settlement/map/siting.h"

typedef struct
{
  TsSettlement *settlement;
  TsExport how;
} Job;

static void
job_free (gpointer job)
{
  ts_settlement_unref (((Job *) job)->settlement);
  g_free (job);
}

/* The plan comes first, so that the players' places stand where the game master's do. */
static void
run_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (TsSettlement) whole = ts_settlement_with_map (job->settlement);
  g_autoptr (TsSettlement) subject =
      job->how.is_for_players ? ts_settlement_for_players (whole) : ts_settlement_ref (whole);
  GError *error = NULL;

  if (ts_format_save (job->how.format, subject, &job->how.options, file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
ts_settlement_export_async (TsSettlement *settlement, const TsExport *how, GFile *file,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){ ts_settlement_ref (settlement), *how };
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
ts_settlement_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
