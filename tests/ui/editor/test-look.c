/* Giving a story its look and its sounds. */
#include "story/look.h"
#include "ui/editor/editor.h"
#include "ui/reader/sounds.h"

#define STORY "{`title`: `Tide`, `game`: {`0`: {`textbody`: `One`}}}"

static const char *
text_of (gpointer window)
{
  return ts_source_get_text (ts_story_get_source (story_of (window)), NULL);
}

static gpointer
edit_story (void)
{
  gpointer window = open_reader (ts_test_write_story ("story/s.tale", STORY), "One");

  act (window, "edit");
  return window;
}

static void
test_look (void)
{
  gpointer window = edit_story ();
  g_autofree char *original = g_strdup (text_of (window));
  g_autofree char *id = NULL;
  gpointer accent;

  gtk_widget_activate_action (window, "win.edit-story-part", "(su)", "theme", 0);
  ts_wait_until ((accent = ts_test_find_id (window, "accent")));
  g_assert_false (ts_document_is_modified (document_of (window)));

  ts_test_press (window, "Gothic");
  g_assert_cmpstr (ts_story_get_look (story_of (window))->theme->name, ==, "gothic");
  g_assert_nonnull (ts_story_get_lasting_id (story_of (window)));
  act (window, "undo");
  g_assert_cmpstr (text_of (window), ==, original);
  g_assert_true (gtk_toggle_button_get_active (ts_test_find (window, GTK_TYPE_BUTTON, "Plain")));
  act (window, "redo");
  id = g_strdup (ts_story_get_lasting_id (story_of (window)));

  gtk_color_chooser_set_rgba (accent, &(GdkRGBA){ 1, 0.2F, 0, 1 });
  g_signal_emit_by_name (accent, "color-set");
  gtk_widget_activate_action (accent, "look.typeface", "s", "mono");
  gtk_widget_activate_action (accent, "look.back", NULL);
  fill (window, "blurb", "A wet tale");
  ts_wait_until (ts_test_shows (ts_test_find_id (window, "sample"), "Tide\n†\nA wet tale"));
  ts_assert_contains (text_of (window),
                      "\"blurb\": \"A wet tale\", \"theme\": \"gothic\", \"accent\": \"#ff3300\", "
                      "\"typeface\": \"mono\", \"back\": false, \"game\"");
  g_assert_cmpstr (ts_story_get_lasting_id (story_of (window)), ==, id);

  ts_test_press (window, "Use the Theme’s Accent");
  g_assert_false (ts_story_get_look (story_of (window))->has_accent);
  ts_test_press (window, "Treat as a New Story");
  g_assert_cmpstr (ts_story_get_lasting_id (story_of (window)), !=, id);
  discard_and_close (window);
}

static void
test_sounds (void)
{
  g_autoptr (GFile) elsewhere = write_sound ("downloads/rain.wav");
  g_autoptr (GFile) copy = ts_test_scratch ("story/rain.wav");
  gpointer window = edit_story ();

  gtk_expander_set_expanded (ts_test_find_id (window, "extras"), TRUE);
  ts_test_choose_next (elsewhere);
  ts_test_press (window, "Choose Music");
  ts_wait_until (g_strcmp0 (ts_story_get_node (story_of (window), 0)->music, "rain.wav") == 0);
  g_assert_true (g_file_query_exists (copy, NULL));
  g_assert_null (ts_story_get_lasting_id (story_of (window)));

  gtk_widget_activate_action (ts_test_find_id (window, "silence"), "sound.silence", NULL);
  g_assert_cmpstr (ts_story_get_node (story_of (window), 0)->music, ==, "");
  g_assert_true (gtk_check_button_get_active (ts_test_find_id (window, "silence")));
  act (window, "undo");
  run (window, "editor.duplicate");
  g_assert_cmpstr (ts_story_get_node (story_of (window), 1)->music, ==, "rain.wav");
  act (window, "undo");
  ts_test_press (window, "Remove the Music");
  g_assert_null (ts_story_get_node (story_of (window), 0)->music);

  fill (window, "sound", "gone.ogg");
  ts_test_press (window, "Listen to the Sound");
  ts_wait_until (ts_test_shows (window, "The sound “gone.ogg” cannot be found"));
  discard_and_close (window);
}

static void
test_new_story_has_id (void)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  act (window, "new");
  g_assert_true (g_uuid_string_is_valid (ts_story_get_lasting_id (story_of (window))));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/look/look", test_look);
  g_test_add_func ("/look/sounds", test_sounds);
  g_test_add_func ("/look/new-story-has-id", test_new_story_has_id);
  return g_test_run ();
}
