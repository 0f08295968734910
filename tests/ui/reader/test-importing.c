/* Other programs' stories in the reader window, and exports from it. */
#include "app/files/export.h"
#include "ui/reader/reader.h"

static void
test_archive_asks (void)
{
  g_autoptr (GFile) file = ts_test_fixture ("import/archive.html");
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  ts_test_drop (window, file);
  ts_wait_until (ts_test_find_dialog () && ts_test_shows (ts_test_find_dialog (), "Dusk & <Dark>"));
  gtk_widget_activate (
      ts_test_find (ts_test_find_dialog (), GTK_TYPE_LIST_BOX_ROW, "Dusk & <Dark>"));
  ts_wait_until (reads (window, "Owls."));

  act (window, "export");
  ts_wait_until (ts_test_find_dialog () && ts_test_shows (ts_test_find_dialog (), ".twee"));
  g_assert_true (ts_test_shows (ts_test_find_dialog (), ".dot"));
  gtk_window_close (ts_test_find_dialog ());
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

  g_assert_true (ts_document_needs_file (document_of (window)));
  g_assert_false (ts_test_save (document_of (window), source, NULL));
  g_assert_true (ts_test_save (document_of (window), copy, NULL));
  g_assert_false (ts_document_needs_file (document_of (window)));

  left = ts_test_read (source);
  saved = ts_test_read (copy);
  g_assert_cmpstr (left, ==, twee);
  ts_assert_contains (saved, "\"textbody\": \"Mist.\"");
  ts_test_close_window (window);
}

/* The suffix decides the format. */
static void
export_to (TsReaderWindow *window, GFile *file)
{
  ts_test_choose_next (file);
  act (window, "export");
  ts_wait_until (ts_test_find_dialog ());
  gtk_widget_activate (ts_test_find (ts_test_find_dialog (), GTK_TYPE_LIST_BOX_ROW, ".twee"));
}

static gboolean
write_when_cancelled (gpointer story, GFile *file, GCancellable *cancellable, GError **error)
{
  GPollFD cancelled;

  g_assert_true (g_cancellable_make_pollfd (cancellable, &cancelled));
  g_poll (&cancelled, 1, -1);
  g_cancellable_release_fd (cancellable);
  return ts_format_save (ts_format_find (TS_FORMAT_STORY, ".dot"), story, NULL, file, cancellable,
                         error);
}

static gboolean is_export_over;

static void
note_export_over (gpointer story)
{
  is_export_over = TRUE;
}

static void
test_export_can_be_cancelled (void)
{
  static const TsExporter slow = { write_when_cancelled, NULL, note_export_over };
  g_autoptr (GFile) file = ts_test_write ("out.twee", "old", -1);
  TsReaderWindow *window = open_reader (ts_test_write ("b.twee", ":: Start\nMist.", -1), "Mist.");
  g_autofree char *written = NULL;
  g_autofree char *left = NULL;

  export_to (window, file);
  ts_wait_until (ts_test_shows (window, "Exported as “out.twee”"));
  written = ts_test_read (file);
  ts_assert_contains (written, "Mist.");

  ts_export_start (ts_reader_window_get_parts (window)->toasts, &slow,
                   ts_story_document_get (document_of (window)), file, NULL);
  ts_test_press (window, "Cancel");
  ts_wait_until (is_export_over);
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

  export_to (window, file);
  ts_wait_until (ts_test_find_dialog () &&
                 ts_test_shows (ts_test_find_dialog (), "The page lacks “<b>.png”."));
  g_assert_true (g_file_query_exists (file, NULL));
  g_assert_false (ts_test_shows (ts_test_find_dialog (), "Cancel"));
  ts_test_press (ts_test_find_dialog (), "Close");
  ts_test_close_window (window);
}

static void
pick (const char *text)
{
  ts_wait_until (ts_test_find_dialog () && ts_test_shows (ts_test_find_dialog (), text));
  gtk_widget_activate (ts_test_find (ts_test_find_dialog (), GTK_TYPE_LIST_BOX_ROW, text));
}

static void
test_export_asks_for_paper_and_lists_errors (void)
{
  g_autoptr (GFile) file = ts_test_scratch ("book.pdf");
  TsReaderWindow *window = open_reader (
      ts_test_write_story (
          "d.tale",
          "{`game`: {`0`: {`textbody`: `Mist.`, `options`: [1, `<gone>`]}, `1`: {`sound`: `a.wav`}}}"),
      "Mist.");
  g_autofree char *facts = NULL;
  gpointer scroller;

  ts_test_choose_next (file);
  act (window, "export");
  pick ("Gamebook to Print");
  pick ("US Letter");
  ts_wait_until (ts_test_find_dialog () &&
                 ts_test_shows (ts_test_find_dialog (), "Exported as “book.pdf”"));
  g_assert_true (ts_test_shows (ts_test_find_dialog (), "There is no passage called “<gone>”"));
  g_assert_true (ts_test_shows (ts_test_find_dialog (), "Paper cannot play the sound"));
  ts_test_wait_for_frame (ts_test_find_dialog ());
  scroller = ts_test_find_id (ts_test_find_dialog (), "scroller");
  g_assert_cmpfloat (gtk_adjustment_get_upper (gtk_scrolled_window_get_vadjustment (scroller)), <=,
                     gtk_widget_get_height (scroller));
  g_assert_true (GTK_IS_BUTTON (gtk_window_get_focus (ts_test_find_dialog ())));
  ts_test_press (ts_test_find_dialog (), "Close");

  g_assert_true (
      g_spawn_sync (NULL, (char *[]){ (char *) "pdfinfo", (char *) g_file_peek_path (file), NULL },
                    NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &facts, NULL, NULL, NULL));
  ts_assert_contains (facts, "612 x 792");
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
  g_test_add_func ("/importing/export-asks-for-paper-and-lists-errors",
                   test_export_asks_for_paper_and_lists_errors);
  return g_test_run ();
}
