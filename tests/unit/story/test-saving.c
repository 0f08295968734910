/* Saving a story's file, and the drafts that stand in for it until then. */
#include <signal.h>
#include <sys/resource.h>

#include "base/error.h"
#include "base/file.h"
#include "document/story/story-document.h"
#include "support/stories.h"

#define STORY "{\"game\": {\"0\": {\"textbody\": \"Old\"}}}"
#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static TsStoryDocument *
open_document (GFile *file)
{
  g_autoptr (TsStoryFile) opened = ts_story_file_open (file, NULL, NULL);
  g_autoptr (GPtrArray) drafts = ts_drafts_list (TS_DRAFT_STORY, file);

  return ts_story_document_new (&(TsOpened){ opened, .drafts = drafts });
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
  return ts_story_get_node (ts_story_document_get_file (document)->story, 0)->text.written;
}

static void
assert_holds (GFile *file, const char *data, gsize length)
{
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_FILE_BYTES, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), data, length);
}

static guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = ts_drafts_list (TS_DRAFT_STORY, NULL);

  return drafts->len;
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
      g_autoptr (TsStoryFile) opened = ts_story_file_open (files->pdata[i], NULL, NULL);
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
  g_autoptr (TsStoryDocument) document = open_document (file);

  type (document, "café 终", NULL);
  g_assert_true (ts_story_document_save (document, NULL, NULL));
  assert_holds (file, expected, strlen (expected));
}

static void
test_undo (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  g_autoptr (TsStoryDocument) document = open_document (file);

  type (document, "Olde", "text");
  type (document, "Oldest", "text");
  g_assert_true (ts_story_document_is_modified (document));

  ts_story_document_undo (document, FALSE);
  g_assert_false (ts_story_document_is_modified (document) ||
                  ts_story_document_can_undo (document, FALSE));
  ts_story_document_undo (document, TRUE);
  g_assert_cmpstr (text_of (document), ==, "Oldest");
}

static void
test_changed_outside (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  g_autoptr (TsStoryDocument) document = open_document (file);
  const char *theirs = "{\"game\": {\"0\": {\"textbody\": \"Theirs\"}}}";
  g_autoptr (GError) error = NULL;

  type (document, "Mine", NULL);
  g_object_unref (ts_test_write ("s.json", theirs, -1));
  g_assert_false (ts_story_document_save (document, NULL, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_CHANGED);
  assert_holds (file, theirs, strlen (theirs));

  wait_until (ts_story_document_is_in_conflict (document));
  g_assert_cmpstr (text_of (document), ==, "Mine");
  ts_story_document_reload (document);
  wait_until (!ts_story_document_is_modified (document));
  g_assert_cmpstr (text_of (document), ==, "Theirs");

  ts_story_document_undo (document, FALSE);
  g_assert_cmpstr (text_of (document), ==, "Mine");
  g_assert_true (ts_story_document_save (document, NULL, NULL));
}

static void
test_full_disk (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  g_autoptr (TsStoryDocument) document = open_document (file);
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, usual.rlim_max }));
  type (document, "Mine", NULL);
  ts_story_document_save (document, NULL, &error);
  wait_until (ts_story_document_has_draft_error (document));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_error (error, TS_ERROR, TS_ERROR_FILE);
  assert_holds (file, STORY, strlen (STORY));
  g_assert_true (ts_story_document_is_modified (document));
  g_assert_true (ts_story_document_save (document, NULL, NULL));
}

static void
test_drafts (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  TsStoryDocument *document = open_document (file);
  g_autoptr (GFile) found = NULL;

  type (document, "First", NULL);
  g_object_unref (document);

  /* Writing on without restoring must not cost the first draft. */
  document = open_document (file);
  found = g_object_ref (ts_story_document_get_found_draft (document));
  type (document, "Second", NULL);
  g_object_unref (document);
  g_assert_cmpuint (count_drafts (), ==, 2);

  document = open_document (file);
  g_assert_true (ts_story_document_restore (document, found, NULL));
  g_assert_cmpstr (text_of (document), ==, "First");
  assert_holds (file, STORY, strlen (STORY));
  g_assert_true (ts_story_document_save (document, NULL, NULL));
  g_object_unref (document);
  g_assert_cmpuint (count_drafts (), ==, 1);
}

static void
test_draft_of_an_older_version (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  g_autoptr (TsStoryDocument) document = open_document (file);
  g_autoptr (GFile) found = NULL;
  g_autoptr (GError) error = NULL;

  type (document, "Draft", NULL);
  g_object_unref (document);
  g_object_unref (ts_test_write_story ("s.json", "{`game`: {`0`: {`textbody`: `Newer`}}}"));

  document = open_document (file);
  found = g_object_ref (ts_story_document_get_found_draft (document));
  g_assert_true (ts_story_document_restore (document, found, NULL));
  g_assert_false (ts_story_document_save (document, NULL, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_CHANGED);
}

static void
test_touched_and_gone (void)
{
  g_autoptr (GFile) file = ts_test_write ("s.json", STORY, -1);
  g_autoptr (TsStoryDocument) document = open_document (file);

  type (document, "Mine", NULL);
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL));
  g_assert_true (ts_story_document_save (document, NULL, NULL));

  /* The window now holds the only copy. */
  g_file_delete (file, NULL, NULL);
  wait_until (ts_story_document_is_modified (document));
  g_assert_true (ts_story_document_save (document, NULL, NULL));
  g_assert_true (g_file_query_exists (file, NULL));
}

/* Every later version must still read this file whole. */
static void
test_draft_format_1 (void)
{
  g_autoptr (GFile) fixture = ts_test_fixture ("saves/format-1.draft");
  g_autofree char *text = ts_test_read (fixture);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "talestead", "drafts", NULL);
  g_autofree char *path = g_build_filename (folder, "a.draft", NULL);
  g_autoptr (TsStoryFile) untitled = ts_story_file_new_untitled ();
  g_autoptr (TsStoryDocument) document = ts_story_document_new (&(TsOpened){ untitled });
  g_autoptr (GPtrArray) drafts = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, text, -1, NULL);
  drafts = ts_drafts_list (TS_DRAFT_STORY, NULL);
  g_assert_cmpuint (drafts->len, ==, 1);
  g_assert_true (ts_story_document_restore (document, ((TsDraft *) drafts->pdata[0])->place, NULL));
  g_assert_cmpstr (text_of (document), ==, "Almost lost: é.");
}

static void
test_bundled_saves_as_a_copy (void)
{
  g_autoptr (GFile) bundled =
      g_file_new_for_uri ("resource:///org/talestead/Talestead/stories/the-yellow-door.tale");
  g_autoptr (TsStoryDocument) document = open_document (bundled);
  g_autoptr (GFile) copy = ts_test_scratch ("mine.tale");
  g_autoptr (TsReport) report = NULL;

  g_assert_true (ts_story_document_needs_file (document));
  g_assert_true (ts_story_document_save (document, copy, NULL));
  g_assert_false (ts_story_document_needs_file (document));

  report = ts_story_file_check (ts_story_document_get_file (document), TS_DEFAULT_MAX_STATES, NULL);
  g_assert_cmpuint (ts_problems_get_length (ts_report_get_problems (report)), ==, 0);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/saving/no-byte-changes", test_no_byte_changes);
  g_test_add_func ("/saving/outgrown-encoding", test_outgrown_encoding);
  g_test_add_func ("/saving/undo", test_undo);
  g_test_add_func ("/saving/changed-outside", test_changed_outside);
  g_test_add_func ("/saving/full-disk", test_full_disk);
  g_test_add_func ("/saving/drafts", test_drafts);
  g_test_add_func ("/saving/draft-of-an-older-version", test_draft_of_an_older_version);
  g_test_add_func ("/saving/touched-and-gone", test_touched_and_gone);
  g_test_add_func ("/saving/draft-format-1", test_draft_format_1);
  g_test_add_func ("/saving/bundled-saves-as-a-copy", test_bundled_saves_as_a_copy);
  return g_test_run ();
}
