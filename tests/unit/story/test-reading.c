#include "support/stories.h"

#define GAME(nodes) "{`game`: {" nodes "}}"

static void
test_not_stories (void)
{
  ts_assert_problems ("[]", "not-a-story", NULL);
  ts_assert_problems ("{`game`: [{`textbody`: `A`}]}", "not-a-story", "curly brackets");
  ts_assert_problems ("{`game`: null}", "not-a-story", NULL);
  ts_assert_problems ("{`talestead`: 3, `scenes`: []}", "too-new", "made by a newer Talestead");
}

static void
test_start (void)
{
  g_autoptr (TsStory) named = ts_test_story ("{`Start`: 5, `game`: {`0`: {}, `5`: {}}}");
  g_autoptr (TsStory) missing = ts_test_story ("{`start`: `x`, `game`: {`5`: {}, `0`: {}}}");

  g_assert_cmpuint (ts_story_get_start (named), ==, 1);
  g_assert_cmpuint (ts_story_get_start (missing), ==, 1);
  ts_assert_problems ("{`start`: `Hal`, `game`: {`Hall`: {}}}", "missing-node",
                      "Did you mean “Hall”");
}

static void
test_shapes (void)
{
  ts_assert_problems (GAME ("`0`: {`options`: null, `optionbody`: null}"), "", NULL);
  ts_assert_problems (GAME ("`0`: {`options`: [7.0]}, `7`: {`options`: ``}"), "", NULL);
  ts_assert_problems (GAME ("`0`: `The end.`"), "bad-node", "curly brackets");
  ts_assert_problems (GAME ("`0`: {`textbody`: {}}"), "bad-node", "“textbody” must be a text");
  ts_assert_problems (GAME ("`0`: {`textbody`: [`A`, true]}"), "bad-node", "Each entry");
  ts_assert_problems (GAME ("`0`: {`options`: `1`}"), "bad-node", "“options” must hold");
  ts_assert_problems (GAME ("`0`: {`options`: [{`text`: `On`}, true, {`nextnode`: []}]}"),
                      "bad-node bad-node bad-node", "where it leads");
  ts_assert_problems (GAME ("`0`: {`outcome`: `draw`}"), "bad-node", "win");
}

static void
test_keys (void)
{
  ts_assert_problems (GAME ("`0`: {`text`: `A`}"), "unknown-key", "Did you mean “textbody”");
  ts_assert_problems (GAME ("`0`: {`options`: [{`goto`: `0`}]}"), "bad-node unknown-key",
                      "Did you mean “nextnode”");
  ts_assert_problems (GAME ("`0`: {`weather`: 1}"), "unknown-key", "note to yourself");
  ts_assert_problems (GAME ("`0`: {`1`: {`textbody`: `A`}}"), "unknown-key",
                      "looks like a passage");
  ts_assert_problems (GAME ("`0`: {`textbody`: `A`,\n`Text\\u0020Body`: `B`}"), "duplicate-key",
                      "already on line 1");
  ts_assert_problems (GAME ("`0`: {`options`: {`1`: `a`,\n`1`: `b`}}, `b`: {}, `a`: {}"),
                      "duplicate-key unreachable", NULL);
}

static void
test_traps (void)
{
  ts_assert_problems (
      GAME (
          "`0`: {`optionbody`: `1: Enter the maze`, `options`: [`a`, `end`]}, `a`: {`options`: [`b`]}, `b`: {`options`: [`a`]}, `end`: {}"),
      "trap", "After “Enter the maze” in “0”");
  ts_assert_problems (
      GAME ("`0`: {`options`: [`a`, `end`]}, `a`: {`options`: [`a`, `gone`]}, `end`: {}"),
      "missing-node", NULL);
}

static void
test_places (void)
{
  g_autoptr (TsProblems) problems = ts_test_problems (GAME ("`0`: {`options`: {\n `终`: `gone`}}"));
  const TsProblem *problem = ts_problems_get (problems, 0);

  g_assert_cmpuint (problem->position.line, ==, 2);
  g_assert_cmpuint (problem->position.column, ==, 7);
  g_assert_cmpstr (problem->node, ==, "0");
  g_assert_cmpstr (problem->option, ==, "终");
}

static void
assert_limit (const char *before, const char *item, guint most, const char *after, const char *says)
{
  for (guint n = most; n <= most + 1; n++)
    {
      g_autoptr (GString) text = g_string_new (before);
      g_autoptr (TsProblems) problems = ts_problems_new ();
      g_autoptr (TsSource) source = NULL;
      g_autoptr (TsStory) story = NULL;

      for (guint i = 0; i < n; i++)
        if (*item == '#')
          g_string_append_printf (text, "`%u`%s", i, item + 1);
        else
          g_string_append (text, item);

      source = ts_test_source (g_string_append (text, after)->str);
      story = ts_story_new (source, problems);
      g_assert_true ((story != NULL) == (n == most));
      if (!story)
        ts_assert_contains (ts_problems_find (problems, TS_PROBLEM_LIMIT)->message, says);
    }
}

static void
test_limits (void)
{
  assert_limit ("{`game`: {", "#:{},", TS_MAX_NODES, "}}", "200,000");
  assert_limit ("{`game`: {`0`: {`options`: {", "#:0,", TS_MAX_OPTIONS, "}}}}", "1,000 choices");
  assert_limit ("{`game`: {`0`: {`textbody`:`", "x", TS_MAX_NODE_BYTES - 15, "`}}}", "1 MiB");
  assert_limit ("{`game`: {`0`: {}}, `x`: [", "0,", TS_JSON_MAX_SPANS - 4, "]}", "1,000,000");
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/reading/not-stories", test_not_stories);
  g_test_add_func ("/reading/start", test_start);
  g_test_add_func ("/reading/shapes", test_shapes);
  g_test_add_func ("/reading/keys", test_keys);
  g_test_add_func ("/reading/traps", test_traps);
  g_test_add_func ("/reading/places", test_places);
  g_test_add_func ("/reading/limits", test_limits);
  return g_test_run ();
}
