/* Counting words. */
#include "story/lengths.h"
#include "support/stories.h"

static void
test_words (void)
{
  g_assert_cmpuint (ts_count_words (NULL), ==, 0);
  g_assert_cmpuint (ts_count_words ("“It’s well-known” — 3.5 men—no,\nfour …"), ==, 6);
  g_assert_cmpuint (ts_count_words ("雨が降る。Tom"), ==, 5);
}

static void
test_story (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`talestead`: 2, `variables`: {`n`: 0, `w`: ``}, `status`: `Day {n}`, `game`: {"
      "`0`: {`title`: `Hall`, `note`: `not these`, `textbody`: `a*b* {if n > 1}c{else}d{end} {any e|f}`,"
      "`options`: [{`text`: `Long way`, `nextnode`: `long`}, {`text`: `Long too`, `nextnode`: `long`},"
      "{`text`: `Say`, `ask`: `w`, `nextnode`: [{`if`: `w == 'open'`, `nextnode`: `end`}, `long`]}]},"
      "`long`: {`chapter`: `Two`, `textbody`: `1 2 3 4 5 6 {include 'end'}`},"
      "`end`: {`chapter`: `Two`, `textbody`: `Done`}}}");
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsReport) report = ts_story_check (story, NULL, problems, NULL);
  TsLengths lengths = ts_story_measure (story, "Two", report);

  g_assert_cmpuint (ts_node_count_words (ts_story_get_node (story, 0), story), ==, 11);
  g_assert_cmpuint (lengths.chapter, ==, 7);
  g_assert_cmpuint (lengths.story, ==, 20);
  g_assert_cmpuint (lengths.typical, ==, 12);
  g_assert_cmpuint (lengths.shortest, ==, 6); /* which no player at random finds */
}

static void
test_endless (void)
{
  g_autoptr (TsStory) story = ts_test_story ("{`game`: {`0`: {`options`: [0]}}}");
  TsLengths lengths = ts_story_measure (story, NULL, NULL);

  g_assert_false (lengths.has_shortest || lengths.has_typical);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lengths/words", test_words);
  g_test_add_func ("/lengths/story", test_story);
  g_test_add_func ("/lengths/endless", test_endless);
  return g_test_run ();
}
