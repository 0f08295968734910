#include "ui/reader/reader.h"

static void
test_start_page (void)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  g_assert_cmpstr (gtk_window_get_title (window), ==, "Talestead");
  g_assert_false (g_action_group_get_action_enabled (window, "restart"));

  gtk_widget_grab_focus (ts_test_find (window, GTK_TYPE_LIST_BOX_ROW, "Telling the Bees"));
  gtk_widget_activate (gtk_window_get_focus (window));
  ts_wait_until (count_choices (window) == 1);
  g_assert_false (gtk_label_get_selection_bounds (
      ts_test_find_id (ts_test_find_id (window, "passage"), "label"), NULL, NULL));
  g_assert_cmpstr (gtk_window_get_title (window), ==, "Telling the Bees");

  act (window, "start-page");
  g_assert_cmpstr (gtk_window_get_title (window), ==, "Talestead");
  act (window, "continue");
  g_assert_cmpuint (count_choices (window), ==, 1);
  ts_test_close_window (window);
}

static void
test_buttons (void)
{
  gpointer window = open_reader (ts_test_fixture ("classic/boxed"), "café is shut");

  g_assert_cmpuint (count_choices (window), ==, 2);
  g_assert_true (reads (window, "1: Board, 2: Walk"));

  ts_test_press (window, "Walk");
  g_assert_true (reads (window, "You walk home."));
  g_assert_true (ts_test_shows (window, "The End"));
  g_assert_cmpuint (count_choices (window), ==, 0);

  ts_test_press (window, "Go Back");
  ts_test_press (window, "Board");
  g_assert_true (reads (window, "You cross.\n\nThe end."));

  ts_test_press (window, "Play Again");
  g_assert_true (reads (window, "café is shut"));
  g_assert_false (g_action_group_get_action_enabled (window, "back"));
  ts_test_close_window (window);
}

static void
test_keys (void)
{
  gpointer window = open_reader (
      ts_test_write_story (
          "keys.json",
          "{`game`: {`0`: {`textbody`: `Hub`, `optionbody`: `1: a, 12: b`, `options`: {`1`: `one`, `12`: `twelve`, `go n`: `north`}},"
          "`one`: {`textbody`: `One`, `options`: [0]}, `twelve`: {`textbody`: `Twelve`, `options`: [0]},"
          "`north`: {`textbody`: `North`, `options`: {`z`: 0}}}}"),
      "Hub");

  type_keys (window, "12");
  g_assert_true (reads (window, "Twelve"));
  type_keys (window, "\n1\n");
  g_assert_true (reads (window, "One"));
  type_keys (window, "11");
  g_assert_true (reads (window, "Hub"));
  ts_wait_until (reads (window, "One"));
  type_keys (window, "19GO n");
  g_assert_true (reads (window, "North"));

  type_keys (window, "z");
  ts_test_wait_for_frame (window);
  send_key (window, GDK_KEY_Down, TRUE);
  send_key (window, GDK_KEY_Down, TRUE);

  /* A key that is held down repeats, but chooses only once. */
  send_key (window, GDK_KEY_Return, FALSE);
  send_key (window, GDK_KEY_Return, TRUE);
  g_assert_true (reads (window, "Twelve"));
  ts_test_close_window (window);
}

static void
test_text_stays_text (void)
{
  const char *text = "Bed & Board <b>{gold}</b> *5* %s _x";
  gpointer window = open_reader (ts_test_fixture ("classic/plain-text.json"), text);

  ts_test_press (window, text);
  g_assert_true (reads (window, "پایان Ann. 终"));

  open_in (
      window,
      ts_test_write_story ("t.json", "{`title`: `A & <B>`, `game`: {`0`: {`title`: `<i> & _x`}}}"),
      "<i> & _x");
  act (window, "start-page");
  ts_wait_until (ts_test_shows (window, "A & <B>"));
  open_in (window, ts_test_write_story ("<b> & c.json", "{<b> &"),
           "“<b> & c.json” Cannot Be Opened");
  ts_test_close_window (window);
}

static void
test_bad_file_loses_nothing (void)
{
  gpointer window = open_reader (ts_test_fixture ("classic/ferry.json"), "café");

  ts_test_press (window, "Walk");
  open_in (window, ts_test_write_story ("bad.json", "{`game`: {\n`0`: {}\n`1`: {}}}"),
           "A comma is missing");
  g_assert_true (ts_test_shows (window, "Line 2, column 8"));
  g_assert_true (ts_test_shows (window, "\"0\": {}^"));

  ts_test_press (window, "Back to Your Story");
  g_assert_true (reads (window, "You walk home."));

  open_in (window, ts_test_scratch ("bad.json"), "A comma is missing");
  g_object_unref (ts_test_write_story ("bad.json", "{`game`: {`0`: {`textbody`: `Mended`}}}"));
  ts_test_press (window, "Try Again");
  ts_wait_until (reads (window, "Mended"));
  ts_test_close_window (window);
}

static void
test_problems (void)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);
  g_autoptr (GFile) file = ts_test_fixture ("classic/broken-link.json");

  ts_test_drop (window, file);
  ts_wait_until (reads (window, "café"));
  g_assert_false (gtk_widget_is_sensitive (ts_test_find (window, TS_TYPE_CHOICE_BUTTON, "Walk")));
  g_assert_true (ts_test_shows (window, "This part of the story is not finished."));
  type_keys (window, "2");
  g_assert_true (reads (window, "café"));

  ts_wait_until (ts_test_find (window, GTK_TYPE_MENU_BUTTON, "Problems in This Story"));
  act (window, "problems");
  ts_wait_until (ts_test_shows (window, "Line 8, column 44, in “0”"));
  g_assert_true (ts_test_shows (window, "2 Problems"));
  ts_test_close_window (window);
}

static void
test_closing_while_opening (void)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);
  g_autoptr (GFile) file = ts_test_fixture ("classic/ferry.json");

  ts_reader_window_open (window, file);
  ts_test_close_window (window);
  ts_test_close_window (open_reader (g_steal_pointer (&file), "café"));
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/reader/start-page", test_start_page);
  g_test_add_func ("/reader/buttons", test_buttons);
  g_test_add_func ("/reader/keys", test_keys);
  g_test_add_func ("/reader/text-stays-text", test_text_stays_text);
  g_test_add_func ("/reader/bad-file-loses-nothing", test_bad_file_loses_nothing);
  g_test_add_func ("/reader/closing-while-opening", test_closing_while_opening);
  g_test_add_func ("/reader/problems", test_problems);
  return g_test_run ();
}
