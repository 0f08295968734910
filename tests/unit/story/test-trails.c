/* A play of format 2, written to a file and played again in the story as it was, or after an edit.
 */
#include "formats/story/trail-json.h"
#include "support/stories.h"
#include "json/read.h"

static const char story_text[] =
    "{`talestead`: 2, `variables`: {`name`: ``, `bag`: [], `hp`: {`start`: 5, `max`: 9}},"
    " `options`: {`h`: {`text`: `Hint`, `once`: true, `reply`: `Shop.`}},"
    " `divert`: [{`if`: `count(bag) > 0`, `nextnode`: `bell`}],"
    " `game`: {`0`: {`options`: [{`text`: `Name`, `ask`: `name`, `nextnode`: `hall`}]},"
    " `hall`: {`textbody`: `Hall {visits()}`, `options`: [{`text`: `Take`, `set`: `bag += 'key'; bag += 'axe'; hp = 9`},"
    " {`text`: `Ask`, `reply`: `No.`}, {`text`: `Shop`, `call`: `shop`}]},"
    " `bell`: {`textbody`: `Bell`, `options`: [`hall`]},"
    " `shop`: {`textbody`: `{name}: {bag}, {hp}`, `options`: [{`text`: `Leave`, `return`: true}]}}}";

static TsTrail *
record (void)
{
  g_autoptr (TsStory) story = ts_test_story (story_text);
  g_autoptr (TsRoute) route =
      ts_route_new (g_strsplit ("1 h 1 1 2 3", " ", -1), NULL, g_strsplit ("\"Ö\" {x}", ",", -1));
  g_autoptr (TsPlay) play = ts_play_follow (story, 1, route, NULL);
  g_autoptr (TsTrail) trail = ts_trail_record (play);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;
  gboolean sound = TRUE;
  TsTrail *read;

  ts_trail_put (builder, "trail", trail);
  text = ts_json_to_text (json_builder_end_object (builder), FALSE);
  root = json_from_string (text, NULL);
  read = ts_trail_take (ts_json_member (root, "trail"), &sound);
  g_assert_true (sound);
  return read;
}

static void
assert_scene (TsPlay *play, const char *text, guint n_choices)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);

  g_assert_cmpstr (scene->text.text, ==, text);
  g_assert_cmpuint (scene->n_choices, ==, n_choices);
}

/* Wherever it was taken up, the hint is spent, the bell has rung, and the shop returns to the hall.
 */
static void
assert_resumes (const char *old, const char *new, TsReplay wanted, const char *text,
                guint n_in_hall)
{
  g_autoptr (GString) edited = g_string_new (story_text);
  guint n_changes = g_string_replace (edited, old, new, 0);
  g_autoptr (TsStory) story = ts_test_story (edited->str);
  g_autoptr (TsTrail) trail = record ();
  TsReplay result;
  g_autoptr (TsPlay) play = ts_trail_replay (trail, story, &result);

  g_assert_cmpuint (n_changes, >, 0);
  g_assert_cmpint (result, ==, wanted);
  assert_scene (play, text, 1);
  play = ts_test_follow (play, "1");
  assert_scene (play, "Hall 2", n_in_hall);
}

static void
test_unchanged (void)
{
  assert_resumes ("Bell", "Bell", TS_REPLAY_WHOLE, "\"Ö\" {x}: key, axe, 9", 3);
}

static void
test_edits_that_keep_the_way (void)
{
  assert_resumes ("'axe'", "'saw'", TS_REPLAY_WHOLE, "\"Ö\" {x}: key, saw, 9", 3);
  assert_resumes ("{`text`: `Take`", "{`text`: `Wait`, `reply`: `Hm.`}, {`text`: `Take`",
                  TS_REPLAY_WHOLE, "\"Ö\" {x}: key, axe, 9", 4);
  assert_resumes ("`hall`", "`lobby`", TS_REPLAY_WHOLE, "\"Ö\" {x}: key, axe, 9", 3);
}

static void
test_edits_that_break_the_way (void)
{
  assert_resumes ("`ask`: `name`", "`if`: `false`", TS_REPLAY_LEAPT, "\"Ö\" {x}: key, axe, 9", 3);
  assert_resumes ("`name`: ``, `bag`: [], `hp`: {`start`: 5, `max`: 9}",
                  "`name`: 0, `bag`: [], `hp`: {`start`: 5, `max`: 7}", TS_REPLAY_LEAPT,
                  "0: key, axe, 7", 3);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/trails/unchanged", test_unchanged);
  g_test_add_func ("/trails/edits-that-keep-the-way", test_edits_that_keep_the_way);
  g_test_add_func ("/trails/edits-that-break-the-way", test_edits_that_break_the_way);
  return g_test_run ();
}
