/* Saving, other programs' changes, closing and drafts, which must be the same in both windows. */
#include "ui/builder/builder.h"
#include "ui/reader/reader.h"

static gboolean is_builder, has_caught_up;
static gpointer window;
static GFile *file;

static void
type (const char *text)
{
  if (is_builder)
    type_into (window, "Notes", text);
  else
    gtk_text_buffer_set_text (
        gtk_text_view_get_buffer (GTK_TEXT_VIEW (gtk_window_get_focus (window))), text, -1);
}

static gboolean
file_has (const char *part)
{
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  return bytes && strstr (g_bytes_get_data (bytes, NULL), part);
}

static void
type_and_save (const char *text)
{
  type (text);
  ts_test_choose_next (file);
  act (window, "save");
  ts_wait_until (file_has (text) && !ts_test_shows (window, "• "));
}

/* With no turn of the main loop in which the watch could have heard. */
static void
close_and_keep_the_work (void)
{
  gboolean is_there = g_file_query_exists (file, NULL);

  gtk_window_close (window);
  wait_for_dialog ("has changes that are not saved");
  g_assert_true (ts_test_is_drafted ("Mine"));
  ts_test_press (ts_test_find_dialog (), "Save");
  if (is_there)
    ts_test_press (wait_for_dialog ("The File Has Changed"), "Overwrite");
  ts_wait_until (!window);
  g_assert_true (file_has ("Mine") && !ts_test_is_drafted (""));
}

static void
test_deleted (void)
{
  type_and_save ("Mine");
  g_assert_true (g_file_delete (file, NULL, NULL));
  close_and_keep_the_work ();
}

static void
test_emptied (void)
{
  type_and_save ("Mine");
  g_assert_true (g_file_set_contents (g_file_peek_path (file), "", 0, NULL));
  close_and_keep_the_work ();
}

static void
test_older_copy (void)
{
  g_autofree char *older = ts_test_read (file);

  type_and_save ("Mine");
  g_assert_true (g_file_set_contents (g_file_peek_path (file), older, -1, NULL));
  close_and_keep_the_work ();
}

static void
test_closing_while_saving (void)
{
  type ("Mine");
  act (window, "save");
  gtk_window_close (window);
  ts_wait_until (!window);
  g_assert_true (file_has ("Mine") && !ts_test_is_drafted (""));
}

static void
test_reload_and_undo (void)
{
  g_autofree char *saved = ts_test_read (file);
  g_autoptr (GString) theirs = g_string_new (saved);

  type ("Mine");
  g_string_replace (theirs, "First words", "Theirs", 1);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), theirs->str, -1, NULL));
  ts_test_press (window, "Choose…");
  wait_for_dialog ("Save As keeps both");
  answer ("Reload");
  ts_wait_until (ts_test_shows (window, "Theirs") && !ts_test_shows (window, "• "));

  act (window, "undo");
  g_assert_true (ts_test_shows (window, "Mine"));
  gtk_window_close (window);
  ts_test_press (wait_for_dialog ("not saved"), "Discard");
  ts_wait_until (!window);
  g_assert_true (file_has ("Theirs") && !ts_test_is_drafted (""));
}

static void
on_caught_up (gpointer data, TsDocument *document, const GError *error)
{
  has_caught_up = TRUE;
}

static void
test_saving_twice_asks_once (void)
{
  gpointer document =
      is_builder
          ? (gpointer) ts_workspace_get_document (ts_builder_window_get_parts (window)->workspace)
          : ts_reader_get_document (ts_reader_window_get_parts (window));

  type ("Mine");
  g_assert_true (g_file_set_contents (g_file_peek_path (file), "", 0, NULL));
  act (window, "save");
  act (window, "save");
  has_caught_up = FALSE;
  ts_document_look (document, on_caught_up, window);
  ts_wait_until (has_caught_up);

  wait_for_dialog ("The File Has Changed");
  answer ("Overwrite");
  ts_wait_until (file_has ("Mine") && !ts_test_shows (window, "• "));
  ts_test_close_window (window);
}

static void
test_start_page_offers_the_draft (void)
{
  GtkApplication *application = gtk_window_get_application (window);
  gpointer reader;

  type ("Mine");
  ts_documents_write_drafts ();
  gtk_window_destroy (window);
  ts_wait_until (!window);

  reader = ts_test_show_window (TS_TYPE_READER_WINDOW);
  ts_test_press (reader, "Restore");
  ts_wait_until (ts_test_shows (gtk_application_get_windows (application)->data, "Mine"));
  g_set_weak_pointer (&window, gtk_application_get_windows (application)->data);
  if (window != reader)
    ts_test_close_window (reader);

  gtk_window_close (window);
  ts_test_press (wait_for_dialog ("not saved"), "Save");
  ts_wait_until (!window);
  g_assert_true (file_has ("Mine") && !ts_test_is_drafted (""));
}

static const struct
{
  const char *name;
  GTestFunc run;
} tests[] = {
  { "deleted", test_deleted },
  { "emptied", test_emptied },
  { "older-copy", test_older_copy },
  { "closing-while-saving", test_closing_while_saving },
  { "reload-and-undo", test_reload_and_undo },
  { "saving-twice-asks-once", test_saving_twice_asks_once },
  { "start-page-offers-the-draft", test_start_page_offers_the_draft },
};

static void
run (gconstpointer number)
{
  is_builder = GPOINTER_TO_UINT (number) % 2;
  file = ts_test_scratch (is_builder ? "a.settlement" : "a.tale");
  g_set_weak_pointer (&window, is_builder ? show_town (TS_SIZE_THORP)
                                          : ts_test_show_window (TS_TYPE_READER_WINDOW));
  if (!is_builder)
    act (window, "new");
  type_and_save ("First words");
  tests[GPOINTER_TO_UINT (number) / 2].run ();
  g_clear_object (&file);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (tests); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/files/%s/%s", i % 2 ? "builder" : "editor", tests[i / 2].name);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), run);
    }
  return g_test_run ();
}
