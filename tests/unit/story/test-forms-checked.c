/* What the checker says of the forms of format 2, where the brute-force test cannot tell. */
#include "story/check/odds.h"
#include "support/stories.h"

#define STORY(variables, members) "{`talestead`: 2, `variables`: {" variables "}, " members "}"
#define WIN "`won`: {`outcome`: `win`}"

static TsReport *
check (const char *text)
{
  g_autoptr (TsStory) story = ts_test_story (text);
  g_autoptr (TsProblems) problems = ts_problems_new ();

  return ts_story_check (story, NULL, problems, NULL);
}

/* The first ending is reached by typing these, and the route can be played. */
static void
assert_answers (const char *text, const char *wanted, gboolean is_complete)
{
  g_autoptr (TsReport) report = check (text);
  guint ending = ts_report_get_ending (report, 0)->node;
  g_autoptr (TsRoute) route = ts_report_dup_route (report, ending);
  g_autoptr (TsPlay) play = ts_play_follow (ts_report_get_story (report), 0, route, NULL);
  g_autofree char *answers = g_strjoinv (",", route->answers);

  g_assert_cmpstr (answers, ==, wanted);
  g_assert_cmpuint (ts_play_get_node (play)->index, ==, ending);
  g_assert_true (ts_report_is_complete (report) == is_complete);
}

#define ASK(variable, condition)                                                                   \
  "`game`: {`0`: {`options`: [{`ask`: `" variable "`, `nextnode`: [{`if`: `" condition             \
  "`, `nextnode`: `won`}, 0]}]}, " WIN "}"

static void
test_answers (void)
{
  assert_answers (STORY ("`n`: 0", ASK ("n", "n == 471100")), "471100", TRUE);
  assert_answers (STORY ("`n`: 0", ASK ("n", "n > 5 and n < 7 or n < -90000000 and false")), "6",
                  TRUE);
  assert_answers (STORY ("`n`: {`start`: 0, `min`: 0, `max`: 9999}", ASK ("n", "n * 2 == 9422")),
                  "4711", TRUE);
  assert_answers (STORY ("`n`: 0", ASK ("n", "n * 2 == -300")), "-150", FALSE);
  assert_answers (STORY ("`w`: ``", ASK ("w", "matches(w, 'echo') and w != 'echo'")), "echo!",
                  TRUE);
  assert_answers (STORY ("`w`: ``", ASK ("w", "capital(w) == 'Ann' and w != 'Ann'")), "ann", TRUE);
  assert_answers (STORY ("`w`: ``", ASK ("w", "not matches(w, 'anything', '')")), "anything 2",
                  TRUE);
  assert_answers (STORY ("`w`: ``, `bag`: [`rope`]", ASK ("w", "w in bag")), "rope", TRUE);
  assert_answers (STORY ("`w`: ``, `bag`: [`a`, `b`]", ASK ("w", "w == item(bag, 2)")), "b", TRUE);
  assert_answers (STORY ("`w`: `x`, `bag`: [`a`]", ASK ("w", "w == item(bag, 2)")), "", TRUE);
  assert_answers (STORY ("`w`: `Ann`", ASK ("w", "true")), "Ann", TRUE);
}

static void
test_an_answer_that_cannot_be_typed (void)
{
  ts_assert_problems (STORY ("`w`: ``", ASK ("w", "w == ' x'")),
                      "unwinnable dead-option unreachable", NULL);
  ts_assert_problems (STORY ("`n`: {`start`: 0, `max`: 9}", ASK ("n", "n == 10")),
                      "unwinnable dead-option unreachable", NULL);
}

static void
test_answers_that_cannot_all_be_tried (void)
{
  g_autoptr (TsReport) report = check (STORY ("`w`: ``", ASK ("w", "w + 'b' == 'ab'")));

  g_assert_cmpint (ts_report_get_ending (report, 0)->reach, ==, TS_REACH_UNKNOWN);
  g_assert_false (ts_report_is_complete (report));
  ts_assert_problems (STORY ("`w`: ``", ASK ("w", "w + 'b' == 'ab'")), "incomplete",
                      "typed for “w”");
}

#define TAKE_KEY "{`once`: true, `set`: `bag += 'key'`}"

static void
test_unknown_items (void)
{
  ts_assert_problems (STORY ("`bag`: []",
                             "`game`: {`0`: {`options`: [" TAKE_KEY
                             ", {`if`: `'kye' in bag`, `reply`: `x`}, `won`]}, " WIN "}"),
                      "dead-option", "Nothing ever puts “kye” in “bag”. Did you mean “key”?");
  ts_assert_problems (STORY ("`bag`: []",
                             "`game`: {`0`: {`options`: [" TAKE_KEY
                             ", {`if`: `'kye' not in bag`, `nextnode`: `won`}]}, " WIN "}"),
                      "unknown-item", "Did you mean “key”?");
  ts_assert_problems (
      STORY (
          "`bag`: []",
          "`game`: {`0`: {`options`: [" TAKE_KEY
          ", {`if`: `count(bag) > 0`, `set`: `bag -= 'kye'; bag -= 'elephant'`, `nextnode`: `won`}]}, " WIN
          "}"),
      "unknown-item", "“kye”");
  ts_assert_problems (
      STORY (
          "`bag`: [], `it`: `key`",
          "`game`: {`0`: {`set`: `bag += it`, `options`: [{`if`: `'key' in bag`, `nextnode`: `won`}]}, " WIN
          "}"),
      "", NULL);
}

/* Two ways to fill the bag differ only in its order. */
#define DRAW(first, second, place)                                                                 \
  STORY ("`bag`: [], `top`: ``",                                                                   \
         "`game`: {`0`: {`options`: [{`set`: `bag = " first "`, `nextnode`: 1}, "                  \
         "{`set`: `bag = " second "`, `nextnode`: 1}]}, "                                          \
         "`1`: {`set`: `top = item(bag, " place ")`, "                                             \
         "`options`: [{`if`: `top == 'ace'`, `nextnode`: `won`}, `lost`]}, " WIN                   \
         ", `lost`: {`outcome`: `lose`}}")

static void
test_items_by_place (void)
{
  ts_assert_problems (DRAW ("['two', 'ace']", "['ace', 'two']", "1"), "soft-lock", "After “1”");
  ts_assert_problems (DRAW ("['ace', 'two']", "['two', 'ace']", "1"), "soft-lock", "After “2”");
  ts_assert_problems (DRAW ("['two', 'ace', 'six']", "['six', 'ace', 'two']", "3"),
                      "unwinnable dead-option unreachable", NULL);
  ts_assert_problems (DRAW ("['ace']", "[]", "2"), "unwinnable dead-option unreachable", NULL);
}

static void
test_what_applies_everywhere_is_told_once (void)
{
  ts_assert_problems (
      STORY (
          "`n`: 0",
          "`options`: {`a`: {`if`: `n == 1`, `reply`: `{if n == 1}x{else}never{end}`}, `b`: {`if`: `n == 2`, `reply`: `x`}}, "
          "`divert`: [{`if`: `n == 3`, `nextnode`: `won`}], `status`: `{if n == 1}x{end}{if n == 4}y{end}`, "
          "`game`: {`0`: {`options`: [{`set`: `n = 1`, `nextnode`: 1}]}, `1`: {`options`: [`won`]}, " WIN
          "}"),
      "dead-text dead-option dead-option dead-text", "“never”");
}

static void
test_included_words (void)
{
  ts_assert_problems (
      STORY (
          "`n`: 0",
          "`game`: {`0`: {`textbody`: `{include 'top'}`, `options`: [{`set`: `n = 1`, `nextnode`: 1}]}, `1`: {`textbody`: `{include 'top'}`}, "
          "`top`: {`textbody`: `{if n == 0}a{else if n == 1}b{else}never{end}{sequence c|d}{any e|f}`}}"),
      "dead-text", "“never” in “top”");
  ts_assert_problems (
      STORY (
          "",
          "`game`: {`0`: {`textbody`: `{sequence a|b|never}`, `options`: [{`once`: true, `nextnode`: 0}, `won`]}, " WIN
          "}"),
      "dead-text", "“never” in “0”. No play has come to “0” the right number of times.");
}

static void
test_circles (void)
{
  ts_assert_problems (
      STORY (
          "`n`: 0",
          "`game`: {`0`: {`set`: `n = d6`, `divert`: [{`if`: `n < 6`, `nextnode`: 0}, `won`]}, " WIN
          "}"),
      "", NULL);
  ts_assert_problems (
      STORY (
          "`n`: 0",
          "`game`: {`0`: {`options`: [`roll`, `won`]}, `roll`: {`set`: `n = d6`, `divert`: [{`if`: `n == 7`, `nextnode`: `won`}, `roll`]}, " WIN
          "}"),
      "stuck dead-option", "circle");
  ts_assert_problems (
      STORY (
          "`n`: 0",
          "`game`: {`0`: {`set`: `n += 1`, `divert`: [{`if`: `n <= 1000`, `nextnode`: 0}], `outcome`: `win`}}"),
      "", NULL);
  ts_assert_problems (
      STORY (
          "`n`: 0",
          "`game`: {`0`: {`set`: `n += 1`, `divert`: [{`if`: `n <= 1001`, `nextnode`: 0}], `outcome`: `win`}}"),
      "unwinnable stuck unreachable", "circle");
}

static void
test_calls (void)
{
  ts_assert_problems (
      STORY (
          "",
          "`options`: {`n`: {`text`: `Notes`, `call`: `notes`}}, `game`: {`0`: {`options`: [`won`]}, `notes`: {`options`: [{`return`: true}]}, " WIN
          "}"),
      "limit", "more than 8 deep");
  ts_assert_problems (STORY ("", "`game`: {`0`: {`options`: [{`return`: true}, `won`]}, " WIN "}"),
                      "dead-option", "no play comes here by a call");

  /* A losing path is still plain, though the notes that it calls are also called from the winning
   * one. */
  ts_assert_problems (
      STORY (
          "",
          "`options`: {`n`: {`call`: `notes`}}, `game`: {`0`: {`options`: [`won`, `sinking`]}, `sinking`: {`options`: [`lost`]}, "
          "`notes`: {`options`: {`n`: {`return`: true}}}, `lost`: {`outcome`: `lose`}, " WIN "}"),
      "", NULL);
}

static void
test_texts_that_run_away (void)
{
  g_autoptr (TsProblems) problems = ts_test_problems (
      STORY ("`t`: `ab`", "`game`: {`0`: {`options`: [{`set`: `t += t`}, `won`]}, " WIN "}"));

  g_assert_cmpuint (ts_problems_get_length (problems), ==, 1);
  g_assert_cmpint (ts_problems_get (problems, 0)->code, ==, TS_PROBLEM_LIMIT);
  g_assert_cmpuint (g_strv_length (ts_problems_get (problems, 0)->route->keys), ==, 13);
  ts_assert_problems (
      STORY (
          "`t`: `ab`",
          "`game`: {`0`: {`options`: [{`set`: `t += t`}, {`if`: `t == 'abab'`, `nextnode`: `won`}]}, " WIN
          "}"),
      "incomplete limit", "10,000 characters");
  ts_assert_problems (
      STORY ("`t`: `ab`",
             "`game`: {`0`: {`options`: [{`set`: `t += t`, `once`: true}, `won`]}, " WIN "}"),
      "", NULL);
}

static void
test_visits_with_no_bound (void)
{
  g_autoptr (TsReport) cycling = check (STORY (
      "",
      "`game`: {`0`: {`textbody`: `{cycle a|b}`, `options`: [0, {`if`: `visits() % 5 == 0`, `nextnode`: `won`}]}, " WIN
      "}"));
  g_autoptr (TsReport) endless = check (STORY (
      "", "`game`: {`0`: {`options`: [0, {`if`: `visits() / 2 % 2 == 1`, `nextnode`: `won`}]}, " WIN
          "}"));
  g_autofree char *assumed = ts_report_explain_assumptions (endless);

  g_assert_true (ts_report_is_complete (cycling));
  ts_assert_contains (assumed, "“visits('0')” stays between");
}

static void
test_odds (void)
{
  g_autoptr (TsStory) story = ts_test_story (STORY (
      "`n`: 0",
      "`game`: {`0`: {`options`: [`try`]}, `try`: {`set`: `n = d4`, `divert`: [{`if`: `n == 4`, `nextnode`: `won`}], `outcome`: `lose`}, " WIN
      "}"));
  g_autoptr (TsOdds) odds = ts_odds_sample (story, 4000, 1, NULL);

  g_assert_cmpfloat_with_epsilon (ts_odds_get_share (odds, 2), 0.25, 0.03);
  g_assert_cmpuint (odds->n_seeing[1] + odds->n_seeing[2], ==, 4000);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/forms-checked/answers", test_answers);
  g_test_add_func ("/forms-checked/an-answer-that-cannot-be-typed",
                   test_an_answer_that_cannot_be_typed);
  g_test_add_func ("/forms-checked/answers-that-cannot-all-be-tried",
                   test_answers_that_cannot_all_be_tried);
  g_test_add_func ("/forms-checked/unknown-items", test_unknown_items);
  g_test_add_func ("/forms-checked/items-by-place", test_items_by_place);
  g_test_add_func ("/forms-checked/what-applies-everywhere-is-told-once",
                   test_what_applies_everywhere_is_told_once);
  g_test_add_func ("/forms-checked/included-words", test_included_words);
  g_test_add_func ("/forms-checked/circles", test_circles);
  g_test_add_func ("/forms-checked/calls", test_calls);
  g_test_add_func ("/forms-checked/texts-that-run-away", test_texts_that_run_away);
  g_test_add_func ("/forms-checked/visits-with-no-bound", test_visits_with_no_bound);
  g_test_add_func ("/forms-checked/odds", test_odds);
  return g_test_run ();
}
