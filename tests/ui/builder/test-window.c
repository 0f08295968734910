#include "app/builder/builder-window.h"
#include "app/builder/place-card.h"
#include "formats/settlement/settlement-text.h"
#include "support/windows.h"

static TsSettlement *
current (TsBuilderWindow *window)
{
  return ts_settlement_document_get (ts_builder_window_get_document (window));
}

static guint
count_cards (TsBuilderWindow *window)
{
  g_autoptr (GPtrArray) cards = ts_test_find_all (window, TS_TYPE_PLACE_CARD);

  return cards->len;
}

static TsBuilderWindow *
show_size (TsSize size)
{
  TsBuilderWindow *window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);

  g_assert_cmpuint (count_cards (window), >=, 5);
  gtk_drop_down_set_selected (ts_test_find_id (window, "sizes"), size);
  ts_test_wait_for_frame (window);
  g_assert_cmpuint (count_cards (window), ==, ts_size_get_rule (size)->n_rolls);
  return window;
}

static void
test_roll_and_undo (void)
{
  TsBuilderWindow *window = show_size (TS_SIZE_THORP);
  g_autofree char *first = ts_settlement_describe_source (current (window));

  g_assert_true (ts_test_shows (window, "20–80 people · d6, 5 rolls"));
  ts_test_press (window, "Roll");
  g_assert_false (ts_test_shows (window, first));
  ts_test_press (window, "Undo");
  g_assert_true (ts_test_shows (window, first));
  ts_test_press (window, "Redo");
  g_assert_false (ts_test_shows (window, first));
  ts_test_close_window (window);
}

static void
test_include (void)
{
  TsBuilderWindow *window = show_size (TS_SIZE_METROPOLIS);
  GtkCheckButton *check = ts_test_find (window, GTK_TYPE_CHECK_BUTTON, "Colossus");

  gtk_widget_activate (GTK_WIDGET (check));
  g_assert_nonnull (ts_test_find (window, TS_TYPE_PLACE_CARD, "Colossus"));
  ts_test_press (window, "Undo");
  g_assert_false (gtk_check_button_get_active (check));
  g_assert_cmpuint (count_cards (window), ==, 16);
  ts_test_close_window (window);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_copy_and_save (void)
{
  TsBuilderWindow *window = show_size (TS_SIZE_HAMLET);
  g_autoptr (GFile) file = ts_test_scratch ("Mud & Stone.txt");
  g_autofree char *pasted = NULL;
  g_autofree char *saved = NULL;

  ts_test_press (window, "Copy as Text");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_pasted,
                                 &pasted);
  ts_wait_until (pasted != NULL);
  ts_assert_contains (pasted, "d12, 8 rolls");

  ts_builder_window_save (window, file);
  saved = ts_test_read (file);
  g_assert_cmpstr (saved, ==, pasted);
  ts_test_close_window (window);
}

static void
test_narrow (void)
{
  TsBuilderWindow *window = show_size (TS_SIZE_LARGE_CITY);
  int width;

  gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                      GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/builder/roll-and-undo", test_roll_and_undo);
  g_test_add_func ("/builder/include", test_include);
  g_test_add_func ("/builder/copy-and-save", test_copy_and_save);
  g_test_add_func ("/builder/narrow", test_narrow);
  return g_test_run ();
}
