#include "app/builder/builder-parts.h"
#include "app/builder/export-dialog.h"
#include "app/builder/printing.h"
#include "app/reader/reader-window.h"
#include "settlement/editing.h"
#include "settlement/players.h"
#include "ui/builder/builder.h"

static const TsFormat *
find_format (const char *name)
{
  return ts_format_find (TS_FORMAT_SETTLEMENT, name);
}

static void
on_done (gpointer dialog, const TsExport *how, TsExport *chosen)
{
  *chosen = *how;
}

static void
test_dialog (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  g_autoptr (GPtrArray) formats = ts_format_list_exports (TS_FORMAT_SETTLEMENT);
  TsExport chosen = { find_format (".png") };
  gpointer dialog;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.export", NULL);
  dialog = wait_for_dialog ("PNG Map");
  for (guint i = 0; i < formats->len; i++)
    {
      const TsFormat *format = formats->pdata[i];

      adw_combo_row_set_selected (ts_test_find_id (dialog, "format"), i);
      ts_wait_until (ts_test_shows (dialog, format->name) &&
                     ts_test_shows (dialog, "In pixels") == (format == chosen.format));
      g_assert_false (ts_test_shows (dialog, "Earlier Size"));
    }
  answer ("Cancel");

  ts_settlement_view_set_era (ts_builder_window_get_parts (window)->view, TS_SIZE_HAMLET);
  chosen.options = (TsExportOptions){ .width = 800, .has_era = TRUE, .era = TS_SIZE_HAMLET };
  g_signal_connect (ts_export_dialog_present (GTK_WINDOW (window), &chosen, FALSE), "done",
                    G_CALLBACK (on_done), &chosen);
  dialog = wait_for_dialog ("The map as a Hamlet");
  gtk_editable_set_text (ts_test_find_id (dialog, "width"), "99999");
  adw_combo_row_set_selected (ts_test_find_id (dialog, "palette"), TS_PALETTE_INK);
  gtk_switch_set_active (ts_test_find_id (dialog, "players"), TRUE);
  answer ("Export…");
  g_assert_cmpuint (chosen.options.width, ==, 8000);
  g_assert_cmpint (chosen.options.palette, ==, TS_PALETTE_INK);
  g_assert_true (chosen.options.is_for_players && chosen.options.has_era &&
                 chosen.options.era == TS_SIZE_HAMLET);
  ts_test_close_window (window);
}

static void
choose_format (gpointer dialog, const TsFormat *format)
{
  g_autoptr (GPtrArray) formats = ts_format_list_exports (TS_FORMAT_SETTLEMENT);
  guint index;

  g_assert_true (g_ptr_array_find (formats, format, &index));
  adw_combo_row_set_selected (ts_test_find_id (dialog, "format"), index);
}

static gpointer
present (TsBuilderWindow *window, TsExport *chosen, const TsFormat *format)
{
  TsExport first = { find_format (".png"), { .width = 800, .around = 2 } };
  gpointer dialog;

  g_signal_connect (ts_export_dialog_present (GTK_WINDOW (window), &first, FALSE), "done",
                    G_CALLBACK (on_done), chosen);
  dialog = wait_for_dialog ("PNG Map");
  choose_format (dialog, format);
  return dialog;
}

static void
test_table_options (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  TsExport chosen;
  gpointer dialog = present (window, &chosen, find_format (".png"));

  gtk_switch_set_active (ts_test_find_id (dialog, "bare"), TRUE);
  gtk_editable_set_text (ts_test_find_id (dialog, "grid"), "25");
  answer ("Export…");
  g_assert_true (chosen.options.is_bare && !chosen.options.around);
  g_assert_cmpfloat (chosen.options.grid, ==, 25);

  gtk_switch_set_active (
      ts_test_find_id (present (window, &chosen, find_format (".png")), "around"), TRUE);
  answer ("Export…");
  g_assert_cmpuint (chosen.options.around, ==, 2);
  g_assert_cmpuint (chosen.options.width, ==, 0);

  dialog = present (window, &chosen, find_format (".dd2vtt"));
  g_assert_nonnull (ts_test_find_id (dialog, "around_row"));
  g_assert_null (ts_test_find_id (dialog, "around"));
  answer ("Export…");
  g_assert_cmpuint (chosen.options.around, ==, 2);

  dialog = present (window, &chosen, find_format (".geojson"));
  gtk_editable_set_text (ts_test_find_id (dialog, "latitude"), "52");
  answer ("Export…");
  g_assert_cmpfloat (chosen.options.latitude, ==, 52);
  g_assert_cmpuint (chosen.options.around, ==, 0);

  dialog = present (window, &chosen, ts_format_find_by_key ("atlas"));
  gtk_switch_set_active (ts_test_find_id (dialog, "players"), TRUE);
  gtk_switch_set_active (ts_test_find_id (dialog, "discovered"), TRUE);
  answer ("Export…");
  g_assert_true (chosen.options.is_for_players && chosen.options.is_only_discovered);
  ts_test_close_window (window);
}

static void
test_vault (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  g_autoptr (GFile) folder = ts_test_scratch ("notes");
  g_autofree char *name = ts_settlement_dup_text (current (window), TS_PART_TOWN_NAME, 0);
  g_autofree char *path = g_strconcat (name, ".md", NULL);
  g_autoptr (GFile) note = g_file_get_child (folder, path);
  g_autofree char *text = NULL;

  for (guint i = 0; i < 2; i++)
    {
      ts_test_choose_next (folder);
      gtk_widget_activate_action (GTK_WIDGET (window), "win.export", NULL);
      choose_format (wait_for_dialog (i ? "Obsidian Vault" : "PNG Map"),
                     ts_format_find_by_key ("obsidian"));
      answer ("Export…");
      ts_wait_until (ts_test_shows (window, i ? "You have changed these" : "Saved “notes”"));
      g_assert_true (g_file_query_exists (note, NULL));
      if (i == 0)
        g_assert_true (g_file_set_contents (g_file_peek_path (note), "Mine", -1, NULL));
    }
  text = ts_test_read (note);
  g_assert_cmpstr (text, ==, "Mine");
  g_settings_reset (ts_builder_window_get_parts (window)->settings, "export-format");
  ts_test_close_window (window);
}

/* Each starts before the plan is ready, and must have the one that is then shown. */
static void
test_formats (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  TsBuilderParts *parts = ts_builder_window_get_parts (window);
  TsExportOptions options = { ts_town_page_get_palette (parts->town_page), 500,
                              .has_origin = TRUE };

  g_settings_set_uint (parts->settings, "export-width", 500);
  ts_workspace_commit (
      workspace_of (window),
      ts_settlement_set_secret (current (window), (TsThing){ TS_KIND_PLACE, 1 }, TRUE));
  for (guint i = 0; i < 2; i++)
    {
      const char *name = i ? "a.geojson" : "a.png";
      g_autoptr (GFile) file = ts_test_scratch (name);
      g_autoptr (TsSettlement) shown = NULL;
      g_autoptr (GBytes) expected = NULL;
      g_autoptr (GBytes) written = NULL;

      ts_test_choose_next (file);
      gtk_widget_activate_action (GTK_WIDGET (window), "win.export", NULL);
      gtk_switch_set_active (ts_test_find_id (wait_for_dialog ("PNG Map"), "players"), i == 1);
      gtk_widget_activate_action (GTK_WIDGET (window), "win.new-layout", NULL);
      answer ("Export…");
      ts_wait_until (current (window)->plan && g_file_query_exists (file, NULL) &&
                     ts_test_shows (window, "Saved “a."));
      shown =
          i ? ts_settlement_for_players (current (window)) : ts_settlement_ref (current (window));
      expected = ts_format_write (find_format (name), shown, &options, NULL);
      written = g_file_load_bytes (file, NULL, NULL, NULL);
      g_assert_true (g_bytes_equal (written, expected));
    }
  close_unsaved (window);
}

static void
test_failing (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  g_autoptr (GFile) file = ts_test_write ("a.svg", "old", -1);
  g_autoptr (GFile) impossible = g_file_get_child (file, "b.svg");

  save_town_as (window, impossible);
  ts_wait_until (ts_test_shows (window, "The settlement could not be exported"));
  ts_test_close_window (window);
}

static void
test_closing (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  g_autoptr (GFile) file = ts_test_scratch ("a.svg");
  g_autofree char *text = NULL;

  ts_export_actions_export_by_suffix (ts_builder_window_get_parts (window), file);
  ts_test_close_window (window);
  ts_wait_until (g_file_query_exists (file, NULL));
  text = ts_test_read (file);
  ts_assert_contains (text, "</svg>");
}

static void
test_walk (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_autofree char *name = ts_settlement_dup_text (current (window), TS_PART_TOWN_NAME, 0);
  gpointer reader = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.walk", NULL);
  ts_wait_until (gtk_application_get_windows (application)->next);
  for (GList *l = gtk_application_get_windows (application); l; l = l->next)
    reader = TS_IS_READER_WINDOW (l->data) ? l->data : reader;
  g_assert_nonnull (reader);
  ts_assert_contains (gtk_window_get_title (reader), name);
  ts_test_press (reader, "Arrive by the road");
  ts_wait_until (ts_test_shows (reader, "Walk to "));
  ts_wait_until (ts_test_shows (reader, " hours left"));
  ts_test_close_window (reader);
  ts_test_close_window (window);
}

static void
test_play_text (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  gpointer reader = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), "app.play-text", "s",
                              "{\"game\": {\"0\": {\"textbody\": \"A gull lands.\"}}}");
  for (GList *l = gtk_application_get_windows (application); l; l = l->next)
    reader = TS_IS_READER_WINDOW (l->data) ? l->data : reader;
  ts_wait_until (ts_test_shows (reader, "A gull lands."));
  ts_test_close_window (reader);
  ts_test_close_window (window);
}

static void
test_print (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  g_autoptr (GtkPrintOperation) operation =
      ts_printing_new (current (window), &(TsExportOptions){ .is_for_players = TRUE });
  g_autoptr (GFile) file = ts_test_scratch ("printed.pdf");
  g_autofree char *pdf = NULL;

  gtk_print_operation_set_export_filename (operation, g_file_peek_path (file));
  g_assert_cmpint (
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
      GTK_PRINT_OPERATION_RESULT_APPLY);
  g_assert_cmpint (gtk_print_operation_get_n_pages_to_print (operation), >=, 2);
  pdf = ts_test_read (file);
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/export/dialog", test_dialog);
  g_test_add_func ("/export/table-options", test_table_options);
  g_test_add_func ("/export/vault", test_vault);
  g_test_add_func ("/export/formats", test_formats);
  g_test_add_func ("/export/closing", test_closing);
  g_test_add_func ("/export/failing", test_failing);
  g_test_add_func ("/builder/export/walk", test_walk);
  g_test_add_func ("/builder/export/play-text", test_play_text);
  g_test_add_func ("/builder/export/print", test_print);
  return g_test_run ();
}
