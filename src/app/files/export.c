#include "app/files/export.h"

#include <glib/gi18n.h>

#include "app/widgets/toasts.h"
#include "base/file.h"
#include "base/shorthand.h"
#include "base/words.h"
#include "document/work.h"

#define MAX_SHOWN_NAME 28
#define LATEST_KEY "ts-latest-export"

typedef struct
{
  const TsExporter *exporter;
  gpointer subject;
  GFile *file;
  char *name;
  gpointer data;
  GCancellable *cancellable;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  self->exporter->free_subject (self->subject);
  g_object_unref (self->file);
  g_free (self->name);
  g_object_unref (self->cancellable);
  g_free (self);
}

static void
run (gpointer data, GError **error)
{
  Export *self = data;

  self->exporter->write (self->subject, self->file, self->cancellable, error);
}

static void
on_done (gpointer toasts, gpointer data, const GError *error)
{
  Export *self = data;

  if (!gtk_widget_get_realized (toasts) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  ts_toasts_dismiss (toasts);
  self->exporter->done (self->data, self->subject, self->name, error);
}

void
ts_export_start (AdwToastOverlay *toasts, const TsExporter *exporter, gpointer subject, GFile *file,
                 gpointer data)
{
  static const TsWork exporting = { run, on_done, export_free, TRUE };
  g_autofree char *whole = ts_file_get_name (file);
  char *name = ts_words_shorten (whole, MAX_SHOWN_NAME);
  g_autofree char *news = g_strdup_printf (_ ("Exporting “%s”…"), name);
  Export *self =
      TS_NEW (Export, exporter, subject, g_object_ref (file), name, data, g_cancellable_new ());

  g_object_set_data_full (G_OBJECT (toasts), LATEST_KEY, g_object_ref (self->cancellable),
                          g_object_unref);
  g_object_set (ts_toasts_show (toasts, news, NULL), "button-label", _ ("Cancel"), "action-name",
                "win.cancel-export", "timeout", 0, NULL);
  ts_work_start (&exporting, self, toasts);
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer toasts)
{
  g_cancellable_cancel (g_object_get_data (toasts, LATEST_KEY));
}

void
ts_export_add_actions (GtkWindow *window, AdwToastOverlay *toasts)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window),
                                   &(GActionEntry){ "cancel-export", on_cancel }, 1, toasts);
}
