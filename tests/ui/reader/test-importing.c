/* Other programs' stories in the reader window, and exports from it. */
#include "app/reader/reader-window-private.h"
#include "ui/reader/reader.h"

static gpointer
find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *l = windows; l; l = l->next)
    if (ADW_IS_MESSAGE_DIALOG (l->data) && gtk_widget_get_mapped (l->data))
      return l->data;
  return NULL;
}

static void
test_archive_asks (void)
{
  g_autoptr (GFile) file = ts_test_fixture ("import/archive.html");
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  ts_test_drop (window, file);
  ts_wait_until (find_dialog () && ts_test_shows (find_dialog (), "Dusk & <Dark>"));
  gtk_widget_activate (ts_test_find (find_dialog (), GTK_TYPE_LIST_BOX_ROW, "Dusk & <Dark>"));
  ts_wait_until (reads (window, "Owls."));

  act (window, "export");
  ts_wait_until (find_dialog () && ts_test_shows (find_dialog (), ".twee"));
  g_assert_true (ts_test_shows (find_dialog (), ".dot"));
  gtk_window_close (find_dialog ());
  ts_test_close_window (window);
}

static void
test_source_is_never_written (void)
{
  const char *twee = ":: StoryInit\n<<odd>>\n:: Start\nMist.";
  g_autoptr (GFile) source = ts_test_write ("a.twee", twee, -1);
  g_autoptr (GFile) copy = ts_test_scratch ("a.tale");
  TsReaderWindow *window = open_reader (g_object_ref (source), "Mist.");
  g_autofree char *left = NULL;
  g_autofree char *saved = NULL;

  /* A problem may name a passage that the story has no counterpart of. */
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-passage", "s", "StoryInit");
  ts_test_wait_for_frame (window);

  g_assert_true (ts_story_document_needs_file (window->document));
  g_assert_false (ts_story_document_save (window->document, source, NULL));
  g_assert_true (ts_story_document_save (window->document, copy, NULL));
  g_assert_false (ts_story_document_needs_file (window->document));

  left = ts_test_read (source);
  saved = ts_test_read (copy);
  g_assert_cmpstr (left, ==, twee);
  ts_assert_contains (saved, "\"textbody\": \"Mist.\"");
  ts_test_close_window (window);
}

static void
test_export_can_be_cancelled (void)
{
  const TsFormat *format = ts_format_find (TS_FORMAT_STORY, ".twee");
  g_autoptr (GFile) file = ts_test_write ("out.twee", "old", -1);
  TsReaderWindow *window = open_reader (ts_test_write ("b.twee", ":: Start\nMist.", -1), "Mist.");
  g_autoptr (GError) error = NULL;
  g_autofree char *written = NULL;
  g_autofree char *left = NULL;

  ts_reader_window_export (window, format, file);
  g_assert_cmpstr (adw_toast_get_action_name (window->toast), ==, "win.cancel-export");
  ts_wait_until (window->toast && !adw_toast_get_action_name (window->toast));
  written = ts_test_read (file);
  ts_assert_contains (written, "Mist.");

  /* So short an export may win a race with the button, so the cancelled one is made here. */
  act (window, "cancel-export");
  g_assert_false (ts_format_save (ts_format_find (TS_FORMAT_STORY, ".dot"),
                                  ts_story_document_get_file (window->document), NULL, file,
                                  window->exporting, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  left = ts_test_read (file);
  g_assert_cmpstr (left, ==, written);
  ts_test_close_window (window);
}

static void
test_export_warns_of_pictures (void)
{
  const char *story = "{\"game\": {\"0\": {\"textbody\": \"Mist.\", \"image\": \"<b>.png\"}}}";
  g_autoptr (GFile) file = ts_test_scratch ("out.html");
  TsReaderWindow *window = open_reader (ts_test_write ("c.tale", story, -1), "Mist.");

  ts_reader_window_export (window, ts_format_find (TS_FORMAT_STORY, ".html"), file);
  ts_wait_until (find_dialog () && ts_test_shows (find_dialog (), "lacks 1 picture, “<b>.png”."));
  g_assert_true (g_file_query_exists (file, NULL));
  g_assert_false (ts_test_shows (find_dialog (), "Cancel"));
  ts_test_press (find_dialog (), "Close");
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/importing/archive-asks", test_archive_asks);
  g_test_add_func ("/importing/source-is-never-written", test_source_is_never_written);
  g_test_add_func ("/importing/export-can-be-cancelled", test_export_can_be_cancelled);
  g_test_add_func ("/importing/export-warns-of-pictures", test_export_warns_of_pictures);
  return g_test_run ();
}
