/* Twine stories that are very deep, very large or made to run away. */
#include "support/twine.h"

static TsStory *
assert_sound (TsStory *story)
{
  g_assert_nonnull (story);
  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    g_assert_null (ts_story_get_node (story, i)->flaw);
  return story;
}

/* Each shows 1, or else warns. */
static void
test_nesting (void)
{
  static const struct
  {
    const char *start, *open, *close, *end;
  } nests[] = {
    { SUGARCUBE "<<= ", "(", ")", ">>" },
    { SUGARCUBE "<<= ", "[", "][0]", ">>" },
    { SUGARCUBE "<<= ", "- - ", "", ">>" },
    { SUGARCUBE "<<= ", "0 + ", "", ">>" },
    { SUGARCUBE "<<= ", "false ? 0 : ", "", ">>" },
    { SUGARCUBE "<<= ", "{a: ", "}.a", ">>" },
    { SUGARCUBE "<<= ", "", " .toString()", ">>" },
    { SUGARCUBE "<<= ", "Math.min(visited(), ", ")", ">>" },
    { SUGARCUBE, "<<if true>>", "<</if>>", "" },
    { SUGARCUBE, "<<if visited() lt 9>>", "<</if>>", "" },
    { SUGARCUBE, "<<if visited() gt 9>>2<<else>>", "<</if>>", "" },
    { SUGARCUBE, "<<nobr>>", "<</nobr>>", "" },
    { SUGARCUBE, "<span>", "</span>", "" },
    { HARLOWE "(print: ", "(", ")", ")" },
    { HARLOWE "(print: ", "(a: ", ")'s 1st", ")" },
    { HARLOWE "(print: ", "(min: visits, ", ")", ")" },
    { HARLOWE, "(if: true)[", "]", "" },
    { HARLOWE, "(if: visits < 9)[", "]", "" },
    { HARLOWE, "|a>[", "]", "" },
  };
  static const guint depths[] = { 3, 29, 45, 60, 5000 };

  for (gsize i = 0; i < G_N_ELEMENTS (nests) * G_N_ELEMENTS (depths); i++)
    {
      gsize kind = i / G_N_ELEMENTS (depths);
      guint depth = depths[i % G_N_ELEMENTS (depths)];
      g_autoptr (GString) twee = g_string_new (nests[kind].start);
      g_autoptr (TsProblems) warnings = ts_problems_new ();
      g_autoptr (TsStory) story = NULL;
      g_autoptr (TsPlay) play = NULL;
      g_autoptr (TsScene) scene = NULL;

      for (guint j = 0; j <= 2 * depth; j++)
        g_string_append (twee, j < depth ? nests[kind].open : j == depth ? "1" : nests[kind].close);
      g_string_append_printf (twee, "%s\n[[Start]]", nests[kind].end);
      g_test_message ("%u of %s%s", depth, nests[kind].open, nests[kind].close);

      story = assert_sound (ts_test_import (twee->str, warnings));
      play = ts_play_start (story, 1, NULL, NULL);
      scene = ts_scene_new (play);
      if (depth == depths[0] || !ts_problems_find (warnings, TS_PROBLEM_UNSUPPORTED))
        g_assert_cmpstr (scene->text.text, ==, "1");
    }
}

static void
test_runaway_includes (void)
{
  g_autoptr (GString) twee = g_string_new (":: Start\n<<include 'p0'>>");
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (TsSource) source = NULL;

  for (guint i = 0; i < 9; i++)
    {
      g_string_append_printf (twee, "\n:: p%u\nx", i);
      for (guint j = 0; j < 20; j++)
        g_string_append_printf (twee, "<<include 'p%u'>>", i + 1);
    }
  source = ts_source_new_from_string ("a.twee", twee->str);
  {
    g_auto (TsConversion) conversion = ts_conversion_begin (source);

    g_assert_null (ts_twine_convert (&conversion, NULL, NULL, refusals));
    ts_assert_contains (ts_problems_find (refusals, TS_PROBLEM_LIMIT)->message, "30,000,000");
  }
}

/* Each is warned of or refused. */
static void
test_values_that_run_away (void)
{
  static const char *const stories[] = {
    SUGARCUBE "<<set $t to 'ab'>><<for _i to 0; _i lt 60; _i++>><<set $t += $t>><</for>>$t",
    SUGARCUBE "<<set $a to [1]>><<for _i to 0; _i lt 60; _i++>><<set $a to [$a, $a]>><</for>>$a",
    SUGARCUBE
    "<<set $a to [1]>><<for _i to 0; _i lt 60; _i++>><<set $a to $a.concat($a)>><</for>>$a",
    SUGARCUBE "<<for _i to 0; _i lt 60; _i++>><<set $a to {l: $a, r: $a}>><</for>>$a",
    SUGARCUBE "<<set _n to visited()>><<for _i to 0; _i lt 60; _i++>><<set _n to _n * _n + _n>>"
              "<</for>><<set $n to _n * 5000000000>>$n [[Start]]",
    SUGARCUBE "<<= 'ab'.repeat(999999999)>>",
    SUGARCUBE "<<set $t to '<<= $t>><<= $t>>'>>$t",
    SUGARCUBE "<<for _i to 0; _i lt 900; _i++>><<for _j to 0; _j lt 900; _j++>>"
              "<<for _k to 0; _k lt 900; _k++>>a<</for>><</for>><</for>>",
    HARLOWE "(print: (str-repeated: 999999999, 'ab'))",
    HARLOWE "(print: (repeated: 999999999, 1, 2))",
    HARLOWE "(set: $t to '$t $t')$t",
    HARLOWE "(set: $t to 'ab')(for: each _i, ...(range: 1, 60))[(set: $t to it + it)]$t",
    HARLOWE "(display: 'B')\n:: B\n(display: 'Start')(display: 'B')",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (stories); i++)
    {
      g_autoptr (TsProblems) refusals = ts_problems_new ();
      g_autoptr (TsSource) source = ts_source_new_from_string ("a.twee", stories[i]);
      g_auto (TsConversion) conversion = ts_conversion_begin (source);
      g_autoptr (TsSource) converted = NULL;

      g_test_message ("%s", stories[i]);
      converted = ts_twine_convert (&conversion, NULL, NULL, refusals);
      if (converted)
        ts_story_unref (assert_sound (ts_story_new (converted, NULL)));
      g_assert_nonnull (converted
                            ? ts_problems_find (conversion.import->problems, TS_PROBLEM_UNSUPPORTED)
                            : ts_problems_find (refusals, TS_PROBLEM_LIMIT));
    }
}

static void
test_return_to_any_of_many_callers (void)
{
  g_autoptr (GString) twee = g_string_new (SUGARCUBE "[[p0]]\n:: Bag\nCrumbs.\n<<return>>");
  g_autoptr (TsProblems) warnings = ts_problems_new ();
  g_autoptr (TsStory) story = NULL;
  g_autoptr (TsPlay) play = NULL;
  g_autoptr (TsScene) scene = NULL;

  for (guint i = 0; i < 1001; i++)
    g_string_append_printf (twee, "\n:: p%u\nRoom %u.\n[[p%u]]\n[[p%u]]\n[[Bag]]", i, i,
                            (i + 1) % 1001, (i + 1000) % 1001);
  story = assert_sound (ts_test_import (twee->str, warnings));
  g_assert_cmpuint (ts_problems_get_length (warnings), ==, 0);

  play = ts_test_follow (ts_play_start (story, 1, NULL, NULL), "1 2 3");
  scene = ts_scene_new (play);
  g_assert_cmpstr (scene->text.text, ==, "Crumbs.");
  g_assert_cmpuint (scene->n_choices, ==, 1);
  play = ts_test_follow (play, scene->choices[0].key);
  g_assert_cmpstr (ts_play_get_node (play)->id, ==, "p1000");
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/twine-limits/nesting", test_nesting);
  g_test_add_func ("/twine-limits/runaway-includes", test_runaway_includes);
  g_test_add_func ("/twine-limits/values-that-run-away", test_values_that_run_away);
  g_test_add_func ("/twine-limits/return-to-any-of-many-callers",
                   test_return_to_any_of_many_callers);
  return g_test_run ();
}
