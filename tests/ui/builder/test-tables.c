#include "app/builder/tables/table-view.h"
#include "formats/settlement/tables/table-reader.h"
#include "ui/builder/builder.h"

static TsTableSet *
get_set (TsBuilderWindow *window)
{
  return ts_workspace_get (workspace_of (window))->tables;
}

static const TsEntry *
get_entry (TsBuilderWindow *window, TsSize size, guint index)
{
  return ts_table_get (get_set (window)->tables[size], index);
}

static TsBuilderWindow *
show_page (void)
{
  TsBuilderWindow *window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.size", "u", TS_SIZE_THORP);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.switch-page", NULL);
  ts_test_wait_for_frame (window);
  return window;
}

static void
select_entry (TsBuilderWindow *window, TsSize size, int index)
{
  ts_table_view_select (ts_test_find_id (ts_test_find_id (window, "tables_page"), "list"),
                        (TsTableSpot){ size, index });
}

static void
fill_in (const char *text, guint faces)
{
  gpointer dialog = wait_for_dialog ("Faces");

  gtk_editable_set_text (ts_test_find_id (dialog, "text"), text);
  gtk_spin_button_set_value (ts_test_find_id (dialog, "faces"), faces);
  answer ("Done");
}

static void
test_editing (void)
{
  TsBuilderWindow *window = show_page ();

  /* 1 - (5/6)^5 */
  g_assert_true (ts_test_shows (window, "60%"));
  select_entry (window, TS_SIZE_THORP, 0);
  ts_test_press (window, "Edit the Entry");
  fill_in (" Bed & <b>Board</b>\a", 3);
  g_assert_cmpstr (get_entry (window, TS_SIZE_THORP, 0)->text, ==, "Bed & <b>Board</b>");
  g_assert_true (ts_test_shows (window, "d8, which reaches 1–8"));
  g_assert_true (ts_test_shows (window, "90%"));

  ts_test_press (window, "Add an Entry");
  fill_in ("Hive", 1);
  ts_test_press (window, "Move Up");
  g_assert_cmpstr (get_entry (window, TS_SIZE_THORP, 0)->text, ==, "Hive");
  ts_test_press (window, "Remove the Entry");
  g_assert_cmpuint (get_entry (window, TS_SIZE_THORP, 0)->faces, ==, 3);
  ts_test_press (window, "Undo");
  ts_test_close_window (window);

  window = show_page ();
  g_assert_cmpstr (get_entry (window, TS_SIZE_THORP, 0)->text, ==, "Hive");
  ts_test_press (window, "Use Built-in");
  ts_test_close_window (window);

  window = show_page ();
  g_assert_null (get_set (window)->name);
  ts_test_close_window (window);
}

static void
test_preview (void)
{
  TsBuilderWindow *window = show_page ();
  g_autoptr (GFile) unclear = ts_test_write ("Thorp.txt", "3 Mill\n4 Inn\n9 Ford\n", -1);
  g_autoptr (GFile) bad = ts_test_fixture ("tables/shopping.txt");
  g_autoptr (GFile) saved = ts_test_scratch ("saved.json");
  g_autoptr (TsTableSet) again = NULL;
  gpointer dialog;

  ts_test_drop (window, bad);
  wait_for_dialog ("shopping.txt: No table was found");
  answer ("Cancel");

  ts_test_drop (window, unclear);
  dialog = wait_for_dialog ("could be die faces");
  g_assert_null (get_set (window)->name);
  gtk_drop_down_set_selected (ts_test_find_id (dialog, "numbers"), TS_NUMBERS_WEIGHTS);
  wait_for_dialog ("8–16");
  g_assert_false (ts_test_shows (dialog, "could be die faces"));
  answer ("Use");
  g_assert_cmpuint (get_entry (window, TS_SIZE_THORP, 2)->faces, ==, 9);

  ts_test_choose_next (saved);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save-tables", NULL);
  ts_wait_until (ts_test_shows (window, "Saved “"));
  again = ts_tables_read (saved, NULL, NULL, NULL);
  g_assert_true (ts_table_equal (again->tables[0], get_set (window)->tables[0]));

  /* Closing while tables are still being read. */
  ts_test_drop (window, unclear);
  ts_test_close_window (window);
}

static void
paste (TsBuilderWindow *window, const char *text, const char *button)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  ts_test_press (window, "Paste a List into This Table");
  wait_for_dialog ("entries were read");
  answer (button);
}

static void
test_dice_options (void)
{
  TsBuilderWindow *window = show_page ();
  g_autoptr (GFile) file =
      ts_test_write ("Thorp.csv", "Roll,Entry,Owner\n2-6,Well,Ann Reed\n7-12,Mill,\n", -1);
  gpointer dialog;

  ts_test_drop (window, file);
  dialog = wait_for_dialog ("totals of 2d6");
  ts_wait_until (ts_test_shows (dialog, "42%") && ts_test_shows (dialog, "Ann Reed"));
  g_assert_true (ts_test_shows (dialog, "so many faces"));
  gtk_check_button_set_active (ts_test_find_id (dialog, "balance"), TRUE);
  ts_wait_until (!ts_test_shows (dialog, "so many faces"));
  answer ("Use");
  g_assert_true (get_set (window)->dice.balance);

  select_entry (window, TS_SIZE_THORP, 0);
  ts_test_press (window, "Edit the Entry");
  fill_in ("Pump", 1);
  g_assert_cmpstr (get_entry (window, TS_SIZE_THORP, 0)->details[TS_DETAIL_OWNER], ==, "Ann Reed");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.no-repeats", NULL);
  g_assert_true (get_set (window)->dice.balance && get_set (window)->dice.no_repeats);
  g_assert_true (ts_test_shows (window, "100%"));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  g_assert_false (get_set (window)->dice.no_repeats);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.balance", NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.built-in-tables", NULL);
  ts_test_close_window (window);
}

static void
test_paste (void)
{
  TsBuilderWindow *window = show_page ();
  g_autoptr (GString) many = g_string_new (NULL);

  select_entry (window, TS_SIZE_HAMLET, -1);
  paste (window, "• Hive\n• Kiln", "Add");
  g_assert_cmpstr (get_entry (window, TS_SIZE_HAMLET, 7)->text, ==, "Kiln");

  for (guint i = 1; i <= TS_MAX_TABLE_ENTRIES; i++)
    g_string_append_printf (many, "Stall %u\n", i);
  paste (window, many->str, "Replace");
  select_entry (window, TS_SIZE_HAMLET, TS_MAX_TABLE_ENTRIES - 1);
  ts_test_press (window, "Move Up");
  g_assert_cmpstr (get_entry (window, TS_SIZE_HAMLET, 9998)->text, ==, "Stall 10000");
  ts_wait_until (ts_test_shows (window, "Stall 10000"));
  ts_test_close_window (window);
}

static void
test_damaged_copy (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "talestead", NULL);
  g_autofree char *path = g_build_filename (folder, "tables.json", NULL);
  g_autoptr (GFile) aside = g_file_new_build_filename (folder, "tables-damaged-1.json", NULL);
  g_autofree char *kept = NULL;
  TsBuilderWindow *window;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "{\"tables\": [", -1, NULL));
  window = show_page ();
  g_assert_true (ts_test_shows (window, "tables-damaged-1.json"));
  paste (window, "Hive\nKiln", "Add");
  ts_test_close_window (window);
  kept = ts_test_read (aside);
  g_assert_cmpstr (kept, ==, "{\"tables\": [");
}

static void
test_site (void)
{
  TsBuilderWindow *window = show_page ();
  gpointer dialog;

  select_entry (window, TS_SIZE_THORP, 0);
  ts_test_press (window, "Edit the Entry");
  dialog = wait_for_dialog ("Site");
  gtk_editable_set_text (ts_test_find_id (dialog, "text"), "Docks");
  g_assert_true (ts_test_shows (dialog, "The guess for this text is “On the Water”"));
  gtk_drop_down_set_selected (ts_test_find_id (dialog, "site"), TS_SITE_ALLEY + 1);
  answer ("Done");
  ts_wait_until (ts_test_shows (window, "Back Alley"));
  ts_test_close_window (window);

  window = show_page ();
  g_assert_true (get_entry (window, TS_SIZE_THORP, 0)->has_site);
  g_assert_cmpint (get_entry (window, TS_SIZE_THORP, 0)->site, ==, TS_SITE_ALLEY);
  select_entry (window, TS_SIZE_THORP, 0);
  ts_test_press (window, "Edit the Entry");
  gtk_drop_down_set_selected (ts_test_find_id (wait_for_dialog ("Back Alley"), "site"), 0);
  answer ("Done");
  g_assert_false (get_entry (window, TS_SIZE_THORP, 0)->has_site);
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/tables/editing", test_editing);
  g_test_add_func ("/tables/site", test_site);
  g_test_add_func ("/tables/preview", test_preview);
  g_test_add_func ("/tables/paste", test_paste);
  g_test_add_func ("/tables/dice-options", test_dice_options);
  g_test_add_func ("/tables/damaged-copy", test_damaged_copy);
  return g_test_run ();
}
