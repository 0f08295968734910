/* The builder window's commands for exporting, printing, and opening the town as a story. */
#include <glib/gi18n.h>

#include "app/builder/builder-window-private.h"
#include "app/builder/export-dialog.h"
#include "app/builder/printing.h"
#include "app/compat.h"
#include "app/widgets/file-filter.h"
#include "app/widgets/toasts.h"
#include "base/file.h"
#include "tour/tour.h"

/* The application is held while it runs, so that closing the window cuts no export short. */
typedef struct
{
  TsBuilderWindow *window; /* weak */
  GApplication *application;
} Running;

static void
on_exported (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autofree Running *running = data;
  TsBuilderWindow *self = running->window;
  g_autoptr (GError) error = NULL;

  ts_settlement_export_finish (result, &error);
  if (self && self->workspace && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      ts_builder_window_drop_toast (self);
      ts_builder_window_report_saving (self, G_FILE (file),
                                       _ ("The settlement could not be exported"), error);
    }
  else if (error && !self)
    g_printerr ("%s\n", error->message);

  g_clear_weak_pointer (&running->window);
  g_application_release (running->application);
}

void
ts_builder_window_export (TsBuilderWindow *self, const TsExport *how, GFile *file)
{
  g_autofree char *name = ts_toasts_dup_name (file);
  g_autofree char *news = g_strdup_printf (_ ("Exporting “%s”…"), name);
  Running *running = g_new0 (Running, 1);

  g_set_weak_pointer (&running->window, self);
  running->application = g_application_get_default ();
  g_application_hold (running->application);
  g_clear_object (&self->exporting);
  self->exporting = g_cancellable_new ();
  ts_settlement_export_async (ts_builder_window_get_settlement (self), how, file, self->exporting,
                              on_exported, running);

  ts_builder_window_toast (self, news, NULL);
  ts_toasts_offer_cancel (self->toast, "win.cancel-export");
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_cancellable_cancel (TS_BUILDER_WINDOW (self)->exporting);
}

/* A suffix that was typed counts for more than the dialog's format. */
static void
on_chosen (GtkWindow *window, GFile *file)
{
  TsBuilderWindow *self = TS_BUILDER_WINDOW (window);
  g_autofree char *name = ts_file_get_name (file);
  const TsFormat *typed = ts_format_find (TS_FORMAT_SETTLEMENT, name);
  g_autoptr (GFile) suffixed = ts_chosen_file_add_suffix (file, self->export.format);
  TsExport how = self->export;

  how.format = typed ? typed : how.format;
  if (typed == ts_format_get_default (TS_FORMAT_SETTLEMENT))
    ts_builder_window_notice (
        self, _ ("Nothing was exported"),
        _ ("That name is for a saved settlement. Choose another, or use Save As."));
  else
    ts_builder_window_export (self, &how, suffixed);
}

static void
on_dialog_done (TsBuilderWindow *self, const TsExport *how)
{
  g_autoptr (GtkFileFilter) filter = ts_file_filter_new (how->format);
  g_autoptr (GFile) folder = ts_builder_window_dup_folder (self);
  g_autofree char *ending = g_strconcat (how->is_for_players ? _ (" for Players") : "", ".",
                                         how->format->suffixes[0], NULL);
  g_autofree char *name = ts_builder_window_suggest_name (self, ending);

  self->export = *how;
  g_settings_set_string (self->settings, "export-format", how->format->suffixes[0]);
  g_settings_set_uint (self->settings, "export-width", how->options.width);
  ts_compat_choose (GTK_WINDOW (self),
                    &(TsChooser){ TS_CHOOSE_SAVE, _ ("Export Settlement"), filter, name, folder },
                    on_chosen);
}

TsExportOptions
ts_builder_window_get_export_options (TsBuilderWindow *self)
{
  TsSize era = ts_settlement_view_get_era (self->view);

  return (TsExportOptions){ .palette = ts_town_page_get_palette (self->town_page),
                            .width = g_settings_get_uint (self->settings, "export-width"),
                            .is_letter = self->export.format
                                             ? self->export.options.is_letter
                                             : g_str_equal (gtk_paper_size_get_default (),
                                                            GTK_PAPER_NAME_LETTER),
                            .has_era = era < ts_builder_window_get_settlement (self)->size,
                            .era = era };
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;
  g_autofree char *suffix = g_settings_get_string (self->settings, "export-format");
  g_autofree char *name = g_strconcat (".", suffix, NULL);
  TsExport first = { ts_format_find (TS_FORMAT_SETTLEMENT, name),
                     ts_builder_window_get_export_options (self), self->export.is_for_players };

  g_signal_connect_object (ts_export_dialog_present (GTK_WINDOW (self), &first), "done",
                           G_CALLBACK (on_dialog_done), self, G_CONNECT_SWAPPED);
}

/* The window may be closed while the dialog runs. */
static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GtkWindow) window = g_object_ref (data);
  TsExportOptions options = ts_builder_window_get_export_options (data);
  gboolean is_for_players = !g_str_equal (g_action_get_name (G_ACTION (action)), "print");
  g_autoptr (GtkPrintOperation) operation =
      ts_printing_new (ts_builder_window_get_settlement (data), &options, is_for_players);
  g_autoptr (GError) error = NULL;

  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);
  if (error && gtk_window_get_application (window))
    ts_builder_window_notice (data, _ ("The settlement could not be printed"), error->message);
}

static void
on_walk (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *story = ts_tour_write (ts_builder_window_get_settlement (self));

  gtk_widget_activate_action (self, "app.play-text", "s", story);
}

void
ts_export_actions_add (TsBuilderWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", on_export }, { "cancel-export", on_cancel },
    { "print", on_print },   { "print-for-players", on_print },
    { "walk", on_walk },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
