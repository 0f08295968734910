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
      "`long`: {`textbody`: `1 2 3 4 5 6 {include 'end'}`},"
      "`end`: {`textbody`: `Done`}}}");
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsReport) report = ts_story_check (story, NULL, problems, NULL);
  g_auto (TsLengths) lengths = ts_story_measure (story, report);

  g_assert_cmpuint (lengths.passages[0], ==, 11);
  g_assert_cmpuint (lengths.passages[1], ==, 6);
  g_assert_cmpuint (lengths.story, ==, 20);
  g_assert_cmpuint (lengths.typical, ==, 12);
  g_assert_cmpuint (lengths.shortest, ==, 6); /* which no player at random finds */
}

static void
test_endless (void)
{
  g_autoptr (TsStory) story = ts_test_story ("{`game`: {`0`: {`options`: [0]}}}");
  g_auto (TsLengths) lengths = ts_story_measure (story, NULL);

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
