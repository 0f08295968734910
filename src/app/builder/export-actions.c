/* The builder's commands for exporting, printing and copying, and for playing a town as a story. */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "app/builder/export-dialog.h"
#include "app/builder/printing.h"
#include "app/files/chooser.h"
#include "app/files/export.h"
#include "base/file.h"
#include "document/work.h"
#include "formats/settlement/export/phrases.h"
#include "formats/settlement/export/settlement-text.h"
#include "formats/settlement/export/walk.h"

#define CHOICE_KEY "ts-export-choice"

typedef struct
{
  TsSettlement *town;
  TsExport how;
} Export;

/* As last chosen in the dialog. */
static TsExport *
get_choice (TsBuilderParts *self)
{
  return g_object_get_data (self->window, CHOICE_KEY);
}

static void
export_free (gpointer export)
{
  ts_settlement_unref (((Export *) export)->town);
  g_ptr_array_unref (((Export *) export)->how.options.warnings);
  g_free (export);
}

static gboolean
write_export (gpointer data, GFile *file, GCancellable *cancellable, GError **error)
{
  const Export *export = data;

  return ts_format_save (export->how.format, export->town, &export->how.options, file, cancellable,
                         error);
}

static void
on_exported (gpointer data, gpointer export, const char *name, const GError *error)
{
  TsBuilderParts *self = data;
  g_autofree char *saved = g_strdup_printf (_ ("Saved “%s”"), name);
  GPtrArray *warnings = ((Export *) export)->how.options.warnings;

  if (error)
    ts_banner_show_notice (self->banner, _ ("The settlement could not be exported"),
                           error->message);
  else if (warnings->len > 0)
    {
      g_autofree char *all = g_strjoinv ("\n", (char **) warnings->pdata);

      ts_banner_show_notice (self->banner, saved, all);
    }
  else
    ts_toasts_show (self->toasts, saved, NULL);
}

static void
start_export (TsBuilderParts *self, const TsExport *how, GFile *file)
{
  static const TsExporter exporter = { write_export, on_exported, export_free };
  Export *subject = TS_NEW (Export, ts_settlement_ref (ts_builder_get_town (self)), *how);

  subject->how.options.warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  ts_export_start (self->toasts, &exporter, subject, file, self);
}

/* A suffix that was typed counts for more than the dialog's format. */
static void
on_chosen (TsBuilderParts *self, GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);
  const TsFormat *typed = ts_format_find (TS_FORMAT_SETTLEMENT, name);
  TsExport how = *get_choice (self);

  if (how.format->write_folder ||
      (typed && g_str_equal (typed->suffixes[0], how.format->suffixes[0])))
    typed = NULL;
  how.format = typed ? typed : how.format;
  if (how.options.contents == TS_CONTENTS_NEWS && !(how.format->uses & TS_USES_NEWS))
    {
      how.options.contents = TS_CONTENTS_TOWN;
      how.options.is_for_players = TRUE;
    }
  if (typed == ts_format_get_default (TS_FORMAT_SETTLEMENT))
    ts_banner_show_notice (
        self->banner, _ ("Nothing was exported"),
        _ ("That name is for a saved settlement. Choose another, or use Save As."));
  else
    start_export (self, &how, file);
}

static void
on_dialog_done (TsBuilderParts *self, const TsExport *how)
{
  TsDocument *document = ts_workspace_get_document (self->workspace);
  g_autofree char *ending = g_strconcat (how->options.contents == TS_CONTENTS_NEWS ? _ (" News")
                                         : how->options.is_for_players ? _ (" for Players")
                                                                       : "",
                                         ".", how->format->suffixes[0], NULL);
  g_autofree char *name = ts_chooser_suggest_name (document, ending);

  *get_choice (self) = *how;
  g_settings_set_string (self->settings, "export-format",
                         how->format->key ? how->format->key : how->format->suffixes[0]);
  if (how->options.width)
    g_settings_set_uint (self->settings, "export-width", how->options.width);
  if (how->format->write_folder)
    ts_compat_choose (self->window,
                      &(TsChooser){ TS_CHOOSE_FOLDER, _ ("Choose a Folder for the Notes") },
                      (TsChosenFunc) on_chosen, self);
  else
    ts_chooser_save (self->window, _ ("Export Settlement"), how->format, document, name,
                     (TsChosenFunc) on_chosen, self);
}

/* For the town as it is shown. */
static TsExportOptions
get_options (TsBuilderParts *self)
{
  TsSize era = ts_settlement_view_get_era (self->view);

  return (TsExportOptions){ .palette = ts_town_page_get_palette (self->town_page),
                            .width = g_settings_get_uint (self->settings, "export-width"),
                            .paper =
                                get_choice (self)->format ? get_choice (self)->options.paper
                                : g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER)
                                    ? TS_PAPER_LETTER
                                    : TS_PAPER_A4,
                            .has_era = era < ts_builder_get_town (self)->size,
                            .era = era,
                            .has_origin = TRUE,
                            .longitude = get_choice (self)->options.longitude,
                            .latitude = get_choice (self)->options.latitude,
                            .is_for_players = ts_settlement_view_is_for_players (self->view) };
}

gboolean
ts_export_actions_export_by_suffix (TsBuilderParts *self, GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);
  const TsFormat *format = ts_format_find (TS_FORMAT_SETTLEMENT, name);

  if (!format || format == ts_format_get_default (TS_FORMAT_SETTLEMENT))
    return FALSE;

  start_export (self, &(TsExport){ format, get_options (self) }, file);
  return TRUE;
}

static void
on_export (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autofree char *suffix = g_settings_get_string (self->settings, "export-format");
  g_autofree char *name = g_strconcat (".", suffix, NULL);
  TsExport first = { ts_format_find_by_key (suffix), get_options (self) };

  if (!first.format)
    first.format = ts_format_find (TS_FORMAT_SETTLEMENT, name);
  first.options.around = ts_settlement_view_get_place (self->view);
  first.options.is_only_discovered = get_choice (self)->options.is_only_discovered;
  if (ts_action_is (action, "export-news"))
    {
      first.options.contents = TS_CONTENTS_NEWS;
      if (!first.format || !(first.format->uses & TS_USES_NEWS))
        first.format = ts_format_find (TS_FORMAT_SETTLEMENT, ".pdf");
    }
  first.options.is_for_players |= get_choice (self)->options.is_for_players;

  g_signal_connect_swapped (
      ts_export_dialog_present (self->window, &first,
                                ts_settlement_view_is_for_players (self->view)),
      "done", G_CALLBACK (on_dialog_done), self);
}

/* The window may be closed while the dialog runs. */
static void
on_print (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GtkWindow) window = g_object_ref (self->window);
  TsExportOptions options = get_options (self);
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GError) error = NULL;

  options.is_for_players |= ts_action_is (action, "print-for-players");
  options.contents = ts_action_is (action, "print-news") ? TS_CONTENTS_NEWS : TS_CONTENTS_TOWN;
  operation = ts_printing_new (ts_builder_get_town (self), &options);

  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);
  if (error && gtk_window_get_application (window))
    ts_banner_show_notice (self->banner, _ ("The settlement could not be printed"), error->message);
}

typedef struct
{
  TsSettlement *town;
  TsExportOptions options;
  TsStoryFile *story;
} Walk;

static void
walk_free (Walk *walk)
{
  ts_settlement_unref (walk->town);
  g_clear_pointer (&walk->story, ts_story_file_unref);
  g_free (walk);
}

static void
write_walk (Walk *walk, GError **error)
{
  g_autoptr (TsSettlement) subject = ts_export_prepare_settlement (walk->town, &walk->options);

  walk->story = ts_walk_new (subject, &walk->options);
}

static void
on_walk_written (gpointer window, Walk *walk, const GError *error)
{
  g_autofree char *text = NULL;
  const char *source;
  GVariantBuilder pictures;
  GHashTableIter iter;
  gpointer path, bytes;
  gsize length;

  if (!walk->story)
    return;
  g_variant_builder_init (&pictures, G_VARIANT_TYPE ("a{say}"));
  g_hash_table_iter_init (&iter, walk->story->pictures);
  while (g_hash_table_iter_next (&iter, &path, &bytes))
    g_variant_builder_add (&pictures, "{s@ay}", path,
                           g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
  source = ts_source_get_text (ts_story_get_source (walk->story->story), &length);
  text = g_strndup (source, length);
  gtk_widget_activate_action (window, "app.play-text-with-pictures", "(sa{say})", text, &pictures);
}

static void
on_walk (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  static const TsWork writing = { TS_WORK_FUNCS (write_walk, on_walk_written, walk_free) };

  ts_work_start (&writing,
                 TS_NEW (Walk, ts_settlement_ref (ts_builder_get_town (self)), get_options (self)),
                 self->window);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  gboolean is_whole =
      ts_action_is (action, "copy") && !ts_settlement_view_is_for_players (self->view);
  TsExportOptions options = { .is_for_players = !is_whole };
  g_autoptr (TsSettlement) subject =
      ts_export_prepare_settlement (ts_builder_get_town (self), &options);
  g_autofree char *text = ts_settlement_to_text (subject, &options);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->window), text);
  ts_toasts_show (self->toasts,
                  is_whole ? _ ("Copied as text") : _ ("Copied without secrets, hooks or notes"),
                  NULL);
}

void
ts_export_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = {
    { "export", TS_ACTION (on_export) },           { "print", TS_ACTION (on_print) },
    { "print-for-players", TS_ACTION (on_print) }, { "copy", TS_ACTION (on_copy) },
    { "copy-for-players", TS_ACTION (on_copy) },   { "walk", TS_ACTION (on_walk) },
    { "export-news", TS_ACTION (on_export) },      { "print-news", TS_ACTION (on_print) },
  };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  ts_export_add_actions (self->window, self->toasts);
  g_object_set_data_full (self->window, CHOICE_KEY, g_new0 (TsExport, 1), g_free);
}
