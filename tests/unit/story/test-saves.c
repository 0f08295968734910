#include <glib/gstdio.h>

#include "document/story/story-document.h"
#include "support/documents.h"
#include "support/stories.h"

/* Writes the sample story, with each pair of texts replaced. */
static void G_GNUC_NULL_TERMINATED
write_story (const char *name, ...)
{
  g_autoptr (GFile) sample = ts_test_fixture ("saves/toll.tale");
  g_autofree char *original = ts_test_read (sample);
  g_autoptr (GString) text = g_string_new (g_strdelimit (original, "\"", '`'));
  va_list pairs;

  va_start (pairs, name);
  for (const char *old; (old = va_arg (pairs, const char *));)
    g_assert_cmpuint (g_string_replace (text, old, va_arg (pairs, const char *), 0), >, 0);
  va_end (pairs);
  g_object_unref (ts_test_write_story (name, text->str));
}

static TsSaveLookup last_news;

static TsProgress *
open_story (const char *name)
{
  g_autoptr (GFile) file = ts_test_scratch (name);
  TsStoryDocument *document = ts_story_document_new (NULL);
  TsProgress *progress;

  g_assert_true (ts_test_open (TS_DOCUMENT (document), file, NULL));
  g_test_queue_destroy (ts_test_finish_writing_at_end, NULL);
  last_news = ts_story_document_get_findings (document)->lookup;
  progress = g_object_ref (ts_story_document_get_progress (document));
  ts_test_abandon (document);
  return progress;
}

static void
choose (TsProgress *progress, const char *keys)
{
  for (; *keys; keys++)
    g_assert_true (ts_progress_choose (progress, (const char[]){ *keys, '\0' }, NULL, NULL));
}

static char *
read_page (TsProgress *progress)
{
  g_autoptr (TsScene) scene = ts_scene_new (ts_progress_get_play (progress));
  GString *page = g_string_new (scene->text.text);

  for (guint i = 0; i < scene->n_choices; i++)
    g_string_append_printf (page, " [%s]", scene->choices[i].label.text);
  return g_string_free (page, FALSE);
}

static void
assert_page (TsProgress *progress, const char *part)
{
  g_autofree char *page = read_page (progress);

  ts_assert_contains (page, part);
}

static void
assert_resumes (const char *name, const char *part)
{
  g_autoptr (TsProgress) progress = open_story (name);

  assert_page (progress, part);
}

/* Digs and walks to the road. Returns that page. */
static char *
play_and_close (const char *name)
{
  g_autoptr (TsProgress) progress = open_story (name);

  choose (progress, "12");
  assert_page (progress, "13 gold, Ann, lamp true");
  return read_page (progress);
}

static char *
start (void)
{
  write_story ("s.tale", NULL);
  return play_and_close ("s.tale");
}

static GFile *
save_of (const char *name)
{
  g_autoptr (GFile) file = ts_test_scratch (name);
  g_autofree char *uri = g_file_get_uri (file);
  GFile *place = ts_save_store_locate (uri);
  g_autoptr (GFile) folder = g_file_get_parent (place);

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  return place;
}

static void
test_resumes (void)
{
  g_autofree char *page = start ();
  g_autoptr (TsProgress) progress = NULL;

  assert_resumes ("s.tale", page);
  progress = open_story ("s.tale");
  assert_page (progress, page);

  ts_progress_go (progress, FALSE);
  assert_page (progress, "3 gold. [Walk]");
  ts_progress_go (progress, FALSE);
  choose (progress, "1");
  ts_progress_go (progress, TRUE);
  assert_page (progress, page);
  g_assert_false (ts_progress_can_go (progress, TRUE));
}

static void
test_file_moved (void)
{
  g_autofree char *page = start ();
  g_autoptr (GFile) old = ts_test_scratch ("s.tale");
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;

  write_story ("copy.tale", NULL);
  assert_resumes ("copy.tale", "A yard. 1 gold.");

  g_file_delete (old, NULL, NULL);
  before = ts_save_store_list_recent (9);
  g_assert_cmpint (
      ((TsRecent *) before->pdata[0])->is_gone + ((TsRecent *) before->pdata[1])->is_gone, ==, 1);

  write_story ("elsewhere/new name.tale", "The gate opens.", "The gate swings.", NULL);
  assert_resumes ("elsewhere/new name.tale", page);
  after = ts_save_store_list_recent (9);
  g_assert_cmpuint (after->len, ==, 2);
  g_assert_false (((TsRecent *) after->pdata[0])->is_gone ||
                  ((TsRecent *) after->pdata[1])->is_gone);
}

static void
test_never_shared (void)
{
  static const char *const titles[] = { "`The Toll`", "`the toll!`", "`渡し守`", "`渡船`",
                                        "`گذرگاه`" };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *name = g_strdup_printf ("%d/s.tale", (int) i);
      g_autoptr (GFile) file = ts_test_scratch (name);

      write_story (name, "`The Toll`", titles[i], NULL);
      g_free (play_and_close (name));
      g_file_delete (file, NULL, NULL);
    }

  g_object_unref (ts_test_write_story (
      "other.tale",
      "{`title`: `The Toll`, `game`: {`0`: {`textbody`: `Its own start`}, `road`: {`textbody`: `Its own road`}}}"));
  assert_resumes ("other.tale", "Its own start");
}

static void
test_damaged (void)
{
  static const char *const damage[] = { "{\"talestead-save\":1,\"story\":{\"ur", "",
                                        "{\"talestead-save\":1,\"story\":7}", "\1\2\3\4" };
  g_autoptr (GFile) place = save_of ("s.tale");

  write_story ("s.tale", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("%s.%d.damaged", g_file_peek_path (place), (int) i + 1);
      g_autofree char *kept = NULL;

      g_file_set_contents (g_file_peek_path (place), damage[i], -1, NULL);
      assert_resumes ("s.tale", "A yard. 1 gold.");
      g_assert_cmpint (last_news, ==, TS_LOOKUP_SET_ASIDE);
      g_file_get_contents (path, &kept, NULL, NULL);
      g_assert_cmpstr (kept, ==, damage[i]);
    }
}

static void
test_newer (void)
{
  g_autoptr (GFile) place = save_of ("s.tale");
  g_autofree char *kept = NULL;

  g_file_set_contents (g_file_peek_path (place), "{\"talestead-save\": 3}", -1, NULL);
  g_free (start ());
  kept = ts_test_read (place);
  g_assert_cmpint (last_news, ==, TS_LOOKUP_TOO_NEW);
  g_assert_cmpstr (kept, ==, "{\"talestead-save\": 3}");
}

static void
test_cannot_be_written (void)
{
  g_autoptr (TsProgress) progress = NULL;
  g_autofree char *blocker = g_build_filename (g_get_user_data_dir (), "talestead", NULL);

  write_story ("s.tale", NULL);
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_file_set_contents (blocker, "", 0, NULL);
  progress = open_story ("s.tale");
  while (!ts_progress_get_save_error (progress))
    g_main_context_iteration (NULL, TRUE);

  g_assert_no_errno (g_unlink (blocker));
  choose (progress, "2");
  while (ts_progress_get_save_error (progress))
    g_main_context_iteration (NULL, TRUE);
  assert_resumes ("s.tale", "A road.");
}

/* Every later version must still read this file whole. */
static void
test_format_1 (void)
{
  g_autoptr (GFile) fixture = ts_test_fixture ("saves/format-1.json");
  g_autoptr (GFile) place = save_of ("s.tale");
  g_autoptr (TsProgress) progress = NULL;
  const TsBookmark *bookmark;

  write_story ("s.tale", NULL);
  g_assert_true (
      g_file_copy (fixture, place, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  progress = open_story ("s.tale");
  assert_page (progress, "13 gold, Ann, lamp true, luck 777.");
  g_assert_true (ts_progress_has_found (progress, "gate"));

  bookmark = ts_progress_get_bookmarks (progress)->pdata[0];
  g_assert_cmpstr (bookmark->name, ==, "Après le saut");
  ts_progress_open_bookmark (progress, bookmark);
  assert_page (progress, "A yard. 40 gold. [Walk]");
}

static void
test_bookmarks_and_endings (void)
{
  g_autofree char *page = start ();
  TsProgress *progress = open_story ("s.tale");

  ts_progress_add_bookmark (progress, "\"路\" \x1f\\");
  choose (progress, "2");
  ts_progress_restart (progress);
  g_object_unref (progress);

  progress = open_story ("s.tale");
  assert_page (progress, "A yard. 1 gold.");
  g_assert_true (ts_progress_has_found (progress, "gate"));
  g_assert_cmpstr (((TsBookmark *) ts_progress_get_bookmarks (progress)->pdata[0])->name, ==,
                   "\"路\" \x1f\\");

  ts_progress_remove_bookmark (progress, 0);
  ts_progress_restore_bookmark (progress);
  ts_progress_open_bookmark (progress, ts_progress_get_bookmarks (progress)->pdata[0]);
  assert_page (progress, page);
  ts_progress_return (progress);
  assert_page (progress, "A yard. 1 gold.");
  g_object_unref (progress);
}

static void
test_detours_are_not_saved (void)
{
  g_autofree char *page = start ();
  g_autoptr (TsRoute) route = ts_route_new (g_strsplit ("2 2", " ", -1), NULL, NULL);
  TsProgress *progress = open_story ("s.tale");

  g_assert_true (ts_progress_show_route (progress, route, TRUE));
  g_assert_true (ts_progress_show_route (progress, route, TRUE));
  assert_page (progress, "The gate opens.");
  g_assert_false (ts_progress_has_found (progress, "gate"));
  g_object_unref (progress);

  assert_resumes ("s.tale", page);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/saves/resumes", test_resumes);
  g_test_add_func ("/saves/file-moved", test_file_moved);
  g_test_add_func ("/saves/never-shared", test_never_shared);
  g_test_add_func ("/saves/damaged", test_damaged);
  g_test_add_func ("/saves/newer", test_newer);
  g_test_add_func ("/saves/cannot-be-written", test_cannot_be_written);
  g_test_add_func ("/saves/format-1", test_format_1);
  g_test_add_func ("/saves/bookmarks-and-endings", test_bookmarks_and_endings);
  g_test_add_func ("/saves/detours-are-not-saved", test_detours_are_not_saved);
  return g_test_run ();
}
