#include "formats/story/bundled.h"
#include "formats/story/story-file.h"
#include "support/stories.h"

#define STORY "{`game`: {`0`: {}}}"

static void
put (const char *name, const char *text)
{
  g_object_unref (ts_test_write_story (name, text));
}

static void
assert_opens (const char *name, const char *resolved)
{
  g_autoptr (GFile) file = ts_test_scratch (name);
  g_autoptr (GFile) expected = ts_test_scratch (resolved);
  g_autoptr (TsStoryFile) opened = ts_story_file_open_part (file, NULL, NULL, NULL, NULL);

  g_assert_nonnull (opened);
  g_assert_cmpstr (g_file_peek_path (opened->file), ==, g_file_peek_path (expected));
}

static void
assert_refused (const char *name, TsProblemCode code, const char *says)
{
  g_autoptr (GFile) file = ts_test_scratch (name);
  g_autoptr (TsProblems) problems = ts_problems_new ();

  g_assert_null (ts_story_file_open_part (file, NULL, NULL, problems, NULL));
  g_assert_cmpint (ts_problems_get (problems, 0)->code, ==, code);
  ts_assert_contains (ts_problems_get (problems, 0)->message, says);
}

static void
test_foreign_file_too_large (void)
{
  g_autoptr (GString) text = g_string_new ("{`a`: {`text`: `A`, `next`: `a`, `data`: [");

  for (guint i = 0; i < TS_JSON_MAX_SPANS; i++)
    g_string_append (text, "0,");
  put ("large.json", g_string_append (text, "0]}}")->str);
  assert_refused ("large.json", TS_PROBLEM_LIMIT, "1,000,000");
}

static void
test_folders (void)
{
  put ("f/notes.txt", "Buy dice.");
  assert_refused ("f", TS_PROBLEM_NOT_A_STORY, "no story in this folder");

  put ("f/package.json", "{`name`: `x`}");
  put ("f/b.tale", "{`game`: ");
  assert_refused ("f", TS_PROBLEM_SYNTAX, "cut off");

  put ("f/b.tale", STORY);
  assert_opens ("f", "f/b.tale");

  put ("f/a.json.txt", STORY);
  assert_refused ("f", TS_PROBLEM_NOT_A_STORY, "“a.json.txt” and “b.tale”");

  put ("f/Game.JSON", STORY);
  assert_opens ("f", "f/Game.JSON");

  put ("f/config.json", "{`Game File`: `b.tale`,}");
  assert_opens ("f", "f/b.tale");
}

static void
test_configs (void)
{
  put ("games/new.json", STORY);
  put ("single.json", "{`gamefile`: `games\\new.json`}");
  put ("double.json", "{`gamefile`: `.\\\\games\\\\new.json`}");
  put ("up/folder.json", "{`gamefile`: `../games`}");
  put ("a.json", "{`gamefile`: `b.json`}");
  put ("b.json", "{`gamefile`: `a.json`}");
  put ("empty.json", "{`gamefile`: ``}");

  assert_opens ("single.json", "games/new.json");
  assert_opens ("double.json", "games/new.json");
  assert_opens ("up/folder.json", "games/new.json");
  assert_refused ("a.json", TS_PROBLEM_FILE, "leads back");
  assert_refused ("empty.json", TS_PROBLEM_NOT_A_STORY, "“gamefile” must give");
}

static void
test_default_config (void)
{
  g_autoptr (GFile) folder = ts_test_scratch (".");
  g_autoptr (GFile) own = NULL;
  g_autoptr (GFile) here = NULL;
  g_autoptr (GFile) first = NULL;
  g_autoptr (GFile) second = NULL;
  g_autofree char *own_folder = g_build_filename (g_get_user_config_dir (), "talestead", NULL);

  g_assert_null (ts_story_file_find_config (folder));

  g_mkdir_with_parents (own_folder, 0700);
  own = g_file_new_build_filename (own_folder, "config.json", NULL);
  g_file_set_contents (g_file_peek_path (own), "{}", -1, NULL);
  first = ts_story_file_find_config (folder);
  g_assert_true (g_file_equal (first, own));

  here = ts_test_write ("config.json", "{}", -1);
  second = ts_story_file_find_config (folder);
  g_assert_true (g_file_equal (second, here));
}

static void
test_other_kinds_of_file (void)
{
  put ("rich.json", "{\\rtf1\\ansi");
  put ("word.docx", "PK\3\4");
  put ("noise", "\1\2\3\4\5\6");
  assert_refused ("rich.json", TS_PROBLEM_NOT_A_STORY, "Make Plain Text");
  assert_refused ("word.docx", TS_PROBLEM_NOT_A_STORY, "word processor");
  assert_refused ("noise", TS_PROBLEM_NOT_A_STORY, "does not hold text");
}

static void
test_bundled (void)
{
  g_autoptr (GPtrArray) stories = ts_bundled_stories_list ();

  g_assert_cmpuint (stories->len, >=, 3);
  for (guint i = 0; i < stories->len; i++)
    {
      const TsBundledStory *bundled = stories->pdata[i];
      g_autoptr (TsStoryFile) opened =
          ts_story_file_open_part (bundled->file, NULL, NULL, NULL, NULL);
      g_autoptr (TsReport) report = ts_story_file_check (opened, NULL, NULL);

      g_assert_cmpstr (ts_story_get_title (opened->story), ==, bundled->title);
      g_assert_cmpuint (ts_problems_get_length (ts_report_get_problems (report)), ==, 0);
      g_assert_cmpuint (ts_report_count_endings (report), >, 0);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/story-file/folders", test_folders);
  g_test_add_func ("/story-file/configs", test_configs);
  g_test_add_func ("/story-file/default-config", test_default_config);
  g_test_add_func ("/story-file/other-kinds-of-file", test_other_kinds_of_file);
  g_test_add_func ("/story-file/foreign-file-too-large", test_foreign_file_too_large);
  g_test_add_func ("/story-file/bundled", test_bundled);
  return g_test_run ();
}
