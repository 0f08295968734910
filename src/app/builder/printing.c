#include "app/builder/printing.h"

#include "formats/settlement/export/handout.h"

typedef struct
{
  TsSettlement *settlement;
  TsExportOptions options;
  TsHandout *handout;
} Job;

static void
job_free (Job *job)
{
  ts_settlement_unref (job->settlement);
  g_clear_pointer (&job->handout, ts_handout_free);
  g_free (job);
}

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  g_clear_pointer (&job->handout, ts_handout_free);
  job->handout =
      ts_handout_new (job->settlement, &job->options, gtk_print_context_get_width (context),
                      gtk_print_context_get_height (context));
  gtk_print_operation_set_n_pages (operation, (int) ts_handout_count_pages (job->handout));
}

static void
on_draw (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  ts_handout_draw (job->handout, gtk_print_context_get_cairo_context (context), page);
}

GtkPrintOperation *
ts_printing_new (TsSettlement *settlement, const TsExportOptions *options)
{
  g_autoptr (TsSettlement) subject = ts_export_prepare_settlement (settlement, options);
  g_autofree char *name = ts_settlement_dup_text (subject, TS_PART_TOWN_NAME, 0);
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);
  Job *job = g_new0 (Job, 1);

  job->settlement = g_steal_pointer (&subject);
  job->options = *options;

  /* A dark window is no reason to print a black page. */
  if (options->palette == TS_PALETTE_NIGHT)
    job->options.palette = TS_PALETTE_INK;
  g_object_set_data_full (G_OBJECT (operation), "job", job, (GDestroyNotify) job_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw), job);
  return operation;
}
