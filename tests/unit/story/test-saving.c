/* Saving a story's file, its undo, and the way that typing takes into it. */
#include "base/error.h"
#include "base/file.h"
#include "document/story/story-document.h"
#include "formats/formats.h"
#include "support/documents.h"
#include "support/stories.h"

#define STORY "{\"game\": {\"0\": {\"textbody\": \"Old\"}}}"
#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* It lasts until the test ends. */
static TsStoryDocument *
open_document (GFile *file)
{
  TsStoryDocument *document = ts_story_document_new (NULL);

  g_assert_true (ts_test_open (TS_DOCUMENT (document), file, NULL));
  g_test_queue_destroy (ts_test_abandon, document);
  return document;
}

static void
type (TsStoryDocument *document, const char *text, const char *group)
{
  g_auto (TsEdit) edit = ts_story_document_begin_edit (document);

  ts_edit_write (&edit, &(TsAddress){ "0", TS_NO_OPTION, "textbody" }, text);
  g_assert_true (ts_story_document_commit (document, &edit, group, NULL));
}

static const char *
text_of (TsStoryDocument *document)
{
  return ts_story_get_node (ts_story_document_get (document)->story, 0)->text.written;
}

static void
assert_holds (GFile *file, const char *data, gsize length)
{
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_FILE_BYTES, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), data, length);
}

static void
test_no_byte_changes (void)
{
  g_autoptr (GFile) folder = ts_test_fixture ("messy");
  g_autoptr (GPtrArray) files = ts_file_list (folder, NULL, NULL);
  g_autoptr (GFile) copy = ts_test_scratch ("copy.json");
  guint n_opened = 0;

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (TsStoryFile) opened =
          ts_story_file_open_part (files->pdata[i], NULL, NULL, NULL, NULL);
      g_autoptr (GBytes) bytes = ts_file_read (files->pdata[i], TS_MAX_FILE_BYTES, NULL, NULL);
      g_autoptr (TsStoryFile) saved = opened ? ts_story_file_save (opened, copy, NULL) : NULL;

      if (saved)
        assert_holds (copy, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      n_opened += saved != NULL;
    }
  g_assert_cmpuint (n_opened, >, 15);
}

static void
test_outgrown_encoding (void)
{
  const char *expected = "{\"game\": {\"0\": {\"textbody\": \"café 终\"}}}";
  g_autoptr (GFile) file =
      ts_test_write ("s.json", "{\"game\": {\"0\": {\"textbody\": \"caf\xe9\"}}}", -1);
  TsStoryDocument *document = open_document (file);

  type (document, "café 终", NULL);
  g_assert_true (ts_test_save (document, NULL, NULL));
  assert_holds (file, expected, strlen (expected));
}

static void
test_undo (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  TsStoryDocument *document = open_document (file);

  type (document, "Olde", "text");
  type (document, "Oldest", "text");
  g_assert_true (ts_document_is_modified (TS_DOCUMENT (document)));

  ts_story_document_undo (document, FALSE);
  g_assert_false (ts_document_is_modified (TS_DOCUMENT (document)) ||
                  ts_story_document_can_undo (document, FALSE));
  ts_story_document_undo (document, TRUE);
  g_assert_cmpstr (text_of (document), ==, "Oldest");
}

static void
test_changed_outside (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  TsStoryDocument *document = open_document (file);
  const char *theirs = "{\"game\": {\"0\": {\"textbody\": \"Theirs\"}}}";
  g_autoptr (GError) error = NULL;

  type (document, "Mine", NULL);
  g_object_unref (ts_test_write ("s.json", theirs, -1));
  g_assert_false (ts_test_save (document, NULL, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_CHANGED);
  assert_holds (file, theirs, strlen (theirs));

  wait_until (ts_document_get_state (TS_DOCUMENT (document)) == TS_DOCUMENT_CONFLICT);
  g_assert_cmpstr (text_of (document), ==, "Mine");
  ts_document_reload (TS_DOCUMENT (document));
  wait_until (!ts_document_is_modified (TS_DOCUMENT (document)));
  g_assert_cmpstr (text_of (document), ==, "Theirs");

  ts_story_document_undo (document, FALSE);
  g_assert_cmpstr (text_of (document), ==, "Mine");
  g_assert_true (ts_test_save (document, NULL, NULL));
}

static void
test_bundled_saves_as_a_copy (void)
{
  g_autoptr (GFile) bundled =
      g_file_new_for_uri ("resource:///org/talestead/Talestead/stories/the-yellow-door.tale");
  TsStoryDocument *document = open_document (bundled);
  g_autoptr (GFile) copy = ts_test_scratch ("mine.tale");
  g_autoptr (TsReport) report = NULL;

  g_assert_true (ts_document_needs_file (TS_DOCUMENT (document)));
  g_assert_true (ts_test_save (document, copy, NULL));
  g_assert_false (ts_document_needs_file (TS_DOCUMENT (document)));

  report = ts_story_file_check (ts_story_document_get (document), NULL, NULL);
  g_assert_cmpuint (ts_problems_get_length (ts_report_get_problems (report)), ==, 0);
}

static void
count (guint *n)
{
  ++*n;
}

static void
test_typing (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  TsStoryDocument *document = open_document (file);
  TsTyping name = { TS_TYPING_NODE_NAME, { "0", TS_NO_OPTION }, "cella", "0" };
  TsTyping text = { TS_TYPING_MEMBER, { "0", TS_NO_OPTION, "textbody" }, "Typed", "0" };
  guint n_refusals = 0;

  g_signal_connect_swapped (document, "refused", G_CALLBACK (count), &n_refusals);
  ts_story_document_type (document, &name);
  g_assert_true (ts_document_is_modified (TS_DOCUMENT (document)));
  wait_until (ts_test_is_drafted ("cella"));
  g_assert_cmpstr (ts_story_get_id (ts_story_document_get (document)->story, 0), ==, "0");

  /* Typing elsewhere finishes the name, and follows the passage that it renames. */
  ts_story_document_type (document, &text);
  g_assert_cmpstr (ts_story_get_id (ts_story_document_get (document)->story, 0), ==, "cella");
  wait_until (g_str_equal (text_of (document), "Typed"));

  name = (TsTyping){ TS_TYPING_NODE_NAME, { "cella", TS_NO_OPTION }, "", "cella" };
  ts_story_document_type (document, &name);
  g_assert_false (ts_document_settle (TS_DOCUMENT (document)));
  g_assert_nonnull (ts_story_document_get_typing (document, &name)->refusal);
  g_assert_true (ts_document_settle (TS_DOCUMENT (document)));
  g_assert_cmpuint (n_refusals, ==, 1);
}

/* The author has lost all but the page, and saves the story beside it. */
static void
test_own_page_saves_as_a_story (void)
{
  static const char text[] =
      "{\"game\": {\"0\": {\"textbody\": \"Old\", \"image\": \"art/a.svg\"}}} // Mine";
  static const char drawing[] =
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"4\" height=\"4\"/>";
  g_autoptr (GFile) story = ts_test_write ("s.tale", text, -1);
  g_autoptr (GFile) picture = ts_test_write ("art/a.svg", drawing, -1);
  g_autoptr (GFile) page = ts_test_scratch ("s.html");
  TsStoryDocument *document;

  g_assert_true (ts_format_save (ts_format_find (TS_FORMAT_STORY, "s.html"),
                                 ts_story_document_get (open_document (story)), NULL, page, NULL,
                                 NULL));
  g_assert_true (g_file_delete (story, NULL, NULL));
  g_assert_true (g_file_delete (picture, NULL, NULL));

  document = open_document (page);
  g_assert_cmpstr (text_of (document), ==, "Old");
  g_assert_false (ts_test_save (document, page, NULL));
  g_assert_true (ts_test_save (document, story, NULL));
  assert_holds (story, text, strlen (text));
  assert_holds (picture, drawing, strlen (drawing));
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/saving/no-byte-changes", test_no_byte_changes);
  g_test_add_func ("/saving/outgrown-encoding", test_outgrown_encoding);
  g_test_add_func ("/saving/undo", test_undo);
  g_test_add_func ("/saving/changed-outside", test_changed_outside);
  g_test_add_func ("/saving/bundled-saves-as-a-copy", test_bundled_saves_as_a_copy);
  g_test_add_func ("/saving/own-page-saves-as-a-story", test_own_page_saves_as_a_story);
  g_test_add_func ("/saving/typing", test_typing);
  return g_test_run ();
}
