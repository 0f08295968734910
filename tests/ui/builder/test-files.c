#include "app/reader/reader-window.h"
#include "document/settlement/word-store.h"
#include "ui/builder/builder.h"

static void
assert_file_has (GFile *file, const char *part)
{
  g_autofree char *text = ts_test_read (file);

  ts_assert_contains (text, part);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static char *
copy (TsBuilderWindow *window, const char *action)
{
  char *pasted = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), action, NULL);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_pasted,
                                 &pasted);
  ts_wait_until (pasted != NULL);
  return pasted;
}

static void
test_copy_and_export (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  g_autoptr (GFile) file = ts_test_scratch ("Mud & Stone.txt");
  g_autofree char *whole = NULL;
  g_autofree char *for_players = NULL;

  type_into (window, "Notes", "The reeve did it");
  whole = copy (window, "win.copy");
  for_players = copy (window, "win.copy-for-players");
  ts_assert_contains (whole, "The reeve did it");
  g_assert_null (strstr (for_players, "The reeve did it"));

  save_town_as (window, file);
  ts_wait_until (ts_test_shows (window, "Saved “Mud & Stone.txt”"));
  assert_file_has (file, whole);
  g_assert_true (is_modified (window));
  close_unsaved (window);
}

static void
test_save_and_open (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");
  g_autoptr (GFile) newer = ts_test_write ("b.settlement", "{\"talestead-settlement\": 99}", -1);
  gpointer reader;

  type_into (window, "Name", "Mudwell");
  save_town_as (window, file);
  ts_wait_until (!ts_test_shows (window, "• Mudwell"));
  ts_test_close_window (window);

  window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);
  reader = ts_test_show_window (TS_TYPE_READER_WINDOW);
  ts_test_drop (reader, file);
  ts_wait_until (g_str_equal (gtk_window_get_title (GTK_WINDOW (window)), "a.settlement"));
  ts_test_close_window (reader);
  ts_test_drop (window, newer);
  ts_wait_until (ts_test_shows (window, "newer Talestead"));
  g_assert_true (ts_test_shows (window, "Mudwell"));
  ts_test_close_window (window);
}

static void
test_closing_asks (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");

  save_town_as (window, file);
  ts_wait_until (ts_test_shows (window, "Saved “"));
  type_into (window, "Name", "Firstwell");
  ts_test_press (window, "Roll");
  type_into (window, "Name", "Secondwell");
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);

  gtk_window_close (GTK_WINDOW (window));
  wait_for_dialog ("“Secondwell” has changes");
  answer ("Cancel");
  gtk_window_close (GTK_WINDOW (window));
  ts_test_press (wait_for_dialog ("“Secondwell” has changes"), "Discard");
  ts_test_press (wait_for_dialog ("“Firstwell” has changes"), "Save");
  ts_wait_until (!window);

  assert_file_has (file, "Firstwell");
  g_assert_false (ts_test_is_drafted (""));
}

static void
test_recovery (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);

  type_into (window, "Name", "Mudwell");
  type_into (window, "Notes", "Nearly lo");
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (GTK_WINDOW (window));
  ts_wait_until (!window);

  window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);
  g_assert_true (ts_test_shows (window, "“Mudwell” has changes"));
  ts_test_press (window, "Discard");
  g_assert_false (ts_test_shows (window, "Mudwell"));
  ts_test_press (ts_test_find_id (window, "toasts"), "Undo");
  ts_test_press (window, "Restore");
  ts_wait_until (ts_test_shows (window, "Nearly lo"));
  g_assert_false (ts_test_shows (window, "never saved"));
  close_unsaved (window);
}

static void
test_word_problems (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  g_autoptr (GFile) folder = ts_word_store_get_folder ();
  g_autoptr (GFile) file = g_file_get_child (folder, "mine.txt");

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  g_file_set_contents (g_file_peek_path (file), "\nA line under no heading\n", -1, NULL);
  ts_test_press (window, "Roll");
  ts_wait_until (ts_test_shows (window, "mine.txt, line 2: "));
  g_file_delete (file, NULL, NULL);
  ts_test_press (window, "Roll");
  ts_wait_until (!ts_test_shows (window, "mine.txt"));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/files/copy-and-export", test_copy_and_export);
  g_test_add_func ("/files/save-and-open", test_save_and_open);
  g_test_add_func ("/files/closing-asks", test_closing_asks);
  g_test_add_func ("/files/recovery", test_recovery);
  g_test_add_func ("/files/word-problems", test_word_problems);
  return g_test_run ();
}
