#include "base/error.h"
#include "support/stories.h"

static const char fork_story[] =
    "{`game`: {"
    "`0`: {`options`: {`l`: `left`, `r`: {`text`: `Right`, `nextnode`: `right`}, `x`: `gone`, `y`: `odd`}},"
    "`left`: {`options`: [`0`]}, `right`: {}, `odd`: 42}}";

static void
test_builds_only_what_is_reached (void)
{
  g_autoptr (TsStory) story = ts_test_story (fork_story);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsPlay) play = NULL;

  g_assert_false (ts_story_has_built (story, ts_story_find (story, "0")));

  play = ts_test_follow (ts_play_start (story, 1, NULL, NULL), "l 1");
  ts_scene_free (ts_scene_new (play));
  ts_report_unref (ts_story_check (story, &(TsCheckOptions){ 100 }, problems, NULL));

  g_assert_true (ts_story_has_built (story, ts_story_find (story, "left")));
  g_assert_false (ts_story_has_built (story, ts_story_find (story, "right")));
}

static void
test_refusals (void)
{
  g_autoptr (TsStory) story = ts_test_story (fork_story);
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);
  g_autoptr (TsScene) scene = ts_scene_new (play);
  g_autoptr (GError) unknown = NULL;
  g_autoptr (GError) broken = NULL;

  g_assert_null (ts_play_choose (play, "L", NULL, &unknown));
  g_assert_error (unknown, TS_ERROR, TS_ERROR_USAGE);
  g_assert_null (ts_play_choose (play, "x", NULL, &broken));
  g_assert_error (broken, TS_ERROR, TS_ERROR_FAULT);

  g_assert_null (scene->choices[0].reason.text);
  ts_assert_contains (scene->choices[2].reason.text, "no passage called “gone”");
  ts_assert_contains (scene->choices[3].reason.text, "not written as one");
  g_assert_true (ts_scene_match (scene, "RIGHT") == &scene->choices[1]);
  g_assert_true (ts_scene_match (scene, "L") == &scene->choices[0]);
}

static void
test_long_play (void)
{
  g_autoptr (TsStory) story = ts_test_story ("{`game`: {`0`: {`options`: [`0`]}}}");
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);
  guint n = 0;

  for (int i = 0; i < 200000; i++)
    play = ts_test_follow (play, "1");
  for (TsPlay *p = ts_play_get_previous (play); p; p = ts_play_get_previous (p))
    n++;
  g_assert_cmpuint (n, ==, 200000);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/play/builds-only-what-is-reached", test_builds_only_what_is_reached);
  g_test_add_func ("/play/refusals", test_refusals);
  g_test_add_func ("/play/long", test_long_play);
  return g_test_run ();
}
