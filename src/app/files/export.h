/* Writes a file that is no document's own, on a worker, behind a toast that can cancel it. Closing
 * the window lets it finish. */
#pragma once

#include <adwaita.h>

typedef struct
{
  gboolean (*write) (gpointer subject, GFile *file, GCancellable *cancellable, GError **error);

  /* Unless it was cancelled or the window has closed. name is the file's, cut to fit a toast. */
  void (*done) (gpointer data, gpointer subject, const char *name, const GError *error);
  GDestroyNotify free_subject;
} TsExporter;

/* Adds "cancel-export", which stops the latest. */
void ts_export_add_actions (GtkWindow *window, AdwToastOverlay *toasts);

/* Takes the subject. */
void ts_export_start (AdwToastOverlay *toasts, const TsExporter *exporter, gpointer subject,
                      GFile *file, gpointer data);
