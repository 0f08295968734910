
#include "ui/reader/reader.h"

static gpointer
open_toll (void)
{
  return open_reader (ts_test_fixture ("saves/toll.tale"), "A yard");
}

static void
set_state (gpointer window, const char *action, const char *value)
{
  g_action_group_activate_action (window, action, g_variant_new_string (value));
}

static void
test_state (void)
{
  gpointer window =
      open_reader (ts_test_fixture ("state/key.tale"), "A quiet yard. 2 coins {sic}.");
  GtkLabel *passage = ts_test_find (window, GTK_TYPE_LABEL, "A quiet yard. 2 coins {sic}.");
  g_autofree char *attributes = pango_attr_list_to_string (gtk_label_get_attributes (passage));

  g_assert_cmpstr (attributes, ==, "2 7 style italic");
  g_assert_false (
      gtk_widget_is_sensitive (ts_test_find (window, TS_TYPE_CHOICE_BUTTON, "It is locked")));

  ts_test_press (window, "Take the key");
  g_assert_cmpuint (count_choices (window), ==, 2);
  ts_test_press (window, "Open the door");
  ts_wait_until (ts_test_shows (window, "1 of 2 endings found"));
  g_assert_true (ts_test_shows (window, "You Win"));
  ts_test_close_window (window);

  window = open_reader (ts_test_fixture ("state/key.tale"), "Inside.");
  ts_test_press (window, "Play Again");
  ts_test_press (window, "Leave");
  ts_wait_until (ts_test_shows (window, "2 of 2 endings found"));
  ts_test_close_window (window);
}

static void
keep_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_history (void)
{
  gpointer window = open_toll ();
  g_autofree char *copied = NULL;

  ts_test_press (window, "Dig");
  ts_test_press (window, "Walk");
  g_assert_true (ts_test_shows (ts_test_find_id (window, "past"),
                                "A yard. 1 gold.\nDig\nA yard. 3 gold.\nWalk\n"));

  ts_test_press (window, "Back");
  act (window, "back");
  g_assert_null (ts_test_find_id (window, "past"));
  act (window, "forward");
  act (window, "forward");
  g_assert_true (reads (window, "A road. 13 gold"));

  act (window, "copy-transcript");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, keep_text, &copied);
  ts_wait_until (copied);
  ts_assert_contains (copied, "A yard. 3 gold.\n\n> Walk\n\nRoad\n\nA road.");

  act (window, "restart");
  ts_test_press (window, "Undo");
  g_assert_true (reads (window, "A road. 13 gold"));
  ts_test_close_window (window);
}

static guint
count_past (gpointer window)
{
  g_autoptr (GPtrArray) entries = ts_test_find_all (window, g_type_from_name ("TsPastPassage"));

  return entries->len;
}

static void
test_long_play (void)
{
  gpointer window = open_reader (ts_test_fixture ("classic/endless.json"), "Day.");
  graphene_rect_t bounds;

  for (int i = 0; i < 300; i++)
    type_keys (window, "1");
  ts_test_wait_for_frame (window);
  g_assert_cmpuint (count_past (window), ==, 8);
  g_assert_true (gtk_widget_compute_bounds (ts_test_find (window, TS_TYPE_CHOICE_BUTTON, "Sleep"),
                                            window, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <, gtk_widget_get_height (window));

  ts_test_press (window, "Show Earlier Passages");
  g_assert_cmpuint (count_past (window), ==, 33);
  ts_test_close_window (window);
}

static void
test_show_me (void)
{
  gpointer window = open_reader (ts_test_fixture ("state/stuck.tale"), "A toll.");

  ts_test_press (window, "Swim");
  ts_wait_until (ts_test_find (window, GTK_TYPE_MENU_BUTTON, "Problems in This Story"));
  act (window, "problems");
  ts_test_press (window, "Show Me");
  ts_wait_until (ts_test_shows (window, "None of this passage’s choices is available."));

  act (window, "back");
  g_assert_true (reads (window, "A toll."));
  ts_test_press (window, "Return to My Place");
  g_assert_true (reads (window, "Another."));
  g_assert_cmpuint (count_choices (window), ==, 1);
  ts_test_close_window (window);
}

static void
test_bookmarks (void)
{
  gpointer window = open_toll ();

  ts_test_press (window, "Walk");
  act (window, "bookmarks");
  ts_wait_until (ts_test_find_id (window, "name_entry"));
  g_assert_cmpstr (gtk_editable_get_text (ts_test_find_id (window, "name_entry")), ==, "Road");
  gtk_editable_set_text (ts_test_find_id (window, "name_entry"), "Bed & <Board>");
  ts_test_press (window, "Add");

  ts_test_press (window, "Go on");
  act (window, "bookmarks");
  ts_test_press (window, "Remove “Bed & <Board>”");
  g_assert_null (ts_test_find (window, GTK_TYPE_LIST_BOX_ROW, "Bed & <Board>"));
  ts_test_press (window, "Undo");
  gtk_widget_activate (ts_test_find (window, GTK_TYPE_LIST_BOX_ROW, "Bed & <Board>"));
  ts_wait_until (reads (window, "A road."));
  ts_test_close_window (window);
}

static void
test_recents (void)
{
  gpointer window = open_toll ();
  g_autoptr (GFile) doomed =
      ts_test_write_story ("gone.json", "{`game`: {`0`: {`textbody`: `Brief`}}}");

  ts_test_press (window, "Walk");
  open_in (window, g_object_ref (doomed), "Brief");
  ts_test_close_window (window);
  g_file_delete (doomed, NULL, NULL);

  window = ts_test_show_window (TS_TYPE_READER_WINDOW);
  ts_wait_until (ts_test_shows (window, "Moved or deleted"));
  ts_test_press (window, "Take “gone.json” Off This List");
  ts_wait_until (!ts_test_shows (window, "gone.json"));
  ts_test_press (window, "Undo");
  ts_wait_until (ts_test_shows (window, "gone.json"));

  gtk_widget_activate (ts_test_find (window, GTK_TYPE_LIST_BOX_ROW, "Road · Today"));
  ts_wait_until (reads (window, "A road. 11 gold"));
  ts_test_close_window (window);
}

static void
test_appearance (void)
{
  gpointer window = open_reader (
      ts_test_write_story (
          "s.tale",
          "{`variables`: {`gold`: 2, `_plot`: 1, `lamp`: false}, `game`: {`0`: {`textbody`: `Here`}}}"),
      "Here");
  int height;

  g_assert_null (ts_test_find_id (window, "strip"));
  act (window, "show-variables");
  ts_wait_until (ts_test_shows (window, "gold\u00a02\u2003 lamp\u00a0no"));
  act (window, "show-variables");

  set_state (window, "typeface", "sans");
  ts_wait_until (!gtk_widget_has_css_class (window, "serif"));

  ts_test_wait_for_frame (window);
  height = gtk_widget_get_height (ts_test_find_id (window, "passage"));
  for (int i = 0; i < 9; i++)
    act (window, "larger-text");
  ts_wait_until (gtk_widget_get_height (ts_test_find_id (window, "passage")) > height * 3 / 2);

  act (window, "normal-text");
  set_state (window, "typeface", "story");
  ts_test_close_window (window);
}

static void
test_pictures (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2000, 100);
  g_autoptr (GFile) file = ts_test_scratch ("wide.png");
  gpointer window;

  gdk_pixbuf_fill (pixbuf, 0);
  g_assert_true (gdk_pixbuf_save (pixbuf, g_file_peek_path (file), "png", NULL, NULL));
  g_object_unref (ts_test_write ("bad.png", "words", -1));

  window = open_reader (
      ts_test_write_story (
          "s.tale",
          "{`game`: {`0`: {`textbody`: `One`, `image`: `wide.png`, `options`: [1]},"
          "`1`: {`image`: `bad.png`, `imagealt`: `A <red> door`, `options`: [2]}, `2`: {`image`: `../out.png`}}}"),
      "One");
  ts_wait_until (ts_test_find_id (window, "picture"));
  g_assert_cmpint (gdk_paintable_get_intrinsic_width (
                       gtk_picture_get_paintable (ts_test_find_id (window, "picture"))),
                   ==, 1400);

  act (window, "edit");
  act (window, "edit");
  type_keys (window, "1");
  ts_wait_until (reads (window, "A <red> door\n“bad.png” is damaged"));
  type_keys (window, "1");
  ts_wait_until (reads (window, "outside the story’s folder"));
  ts_test_close_window (window);
}

static void
test_a_story_keeps_its_direction (void)
{
  gpointer window = open_reader (ts_test_fixture ("desktop/persian.tale"), "کیسه");
  g_autoptr (GPtrArray) choices = ts_test_find_all (window, TS_TYPE_CHOICE_BUTTON);

  g_assert_cmpint (gtk_widget_get_direction (ts_test_find_id (window, "heading")), ==,
                   GTK_TEXT_DIR_RTL);
  g_assert_cmpint (gtk_widget_get_direction (choices->pdata[0]), ==, GTK_TEXT_DIR_RTL);
  open_in (window, ts_test_fixture ("desktop/chinese.tale"), "船夫");
  g_assert_cmpint (gtk_widget_get_direction (ts_test_find_id (window, "heading")), ==,
                   GTK_TEXT_DIR_LTR);
  ts_test_close_window (window);
}

static void
test_a_long_title_hides_no_button (void)
{
  g_autofree char *title = g_strnfill (120, 'W');
  g_autofree char *text =
      g_strdup_printf ("{\"title\": \"%s\", \"game\": {\"0\": {\"textbody\": \"Here.\"}}}", title);
  gpointer window = open_reader (ts_test_write ("long.tale", text, -1), "Here.");

  ts_test_wait_for_frame (window);
  g_assert_true (ts_test_shows (ts_test_find_id (window, "window_title"), "WWW"));
  ts_test_press (window, "Edit");
  ts_test_wait_for_frame (window);
  g_assert_nonnull (ts_test_find (window, GTK_TYPE_BUTTON, "Open a Story"));
  g_assert_nonnull (ts_test_find (window, GTK_TYPE_BUTTON, "Redo"));
  g_assert_nonnull (ts_test_find (window, GTK_TYPE_BUTTON, "Save"));
  ts_test_close_window (window);
}

static void
test_no_start_page_before_a_story (void)
{
  g_autoptr (GFile) file = ts_test_fixture ("saves/toll.tale");
  GApplication *application = g_application_get_default ();
  gpointer window;

  g_application_open (application, &file, 1, "");
  ts_wait_until (gtk_application_get_windows (GTK_APPLICATION (application)));
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  g_assert_true (gtk_widget_get_visible (window));
  ts_wait_until (ts_test_find_id (window, "start_page") || reads (window, "A yard"));
  g_assert_null (ts_test_find_id (window, "start_page"));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/reader/state", test_state);
  g_test_add_func ("/reader/history", test_history);
  g_test_add_func ("/reader/long-play", test_long_play);
  g_test_add_func ("/reader/show-me", test_show_me);
  g_test_add_func ("/reader/bookmarks", test_bookmarks);
  g_test_add_func ("/reader/recents", test_recents);
  g_test_add_func ("/reader/appearance", test_appearance);
  g_test_add_func ("/reader/pictures", test_pictures);
  g_test_add_func ("/reader/a-story-keeps-its-direction", test_a_story_keeps_its_direction);
  g_test_add_func ("/reader/a-long-title-hides-no-button", test_a_long_title_hides_no_button);
  g_test_add_func ("/reader/no-start-page-before-a-story", test_no_start_page_before_a_story);
  return g_test_run ();
}
