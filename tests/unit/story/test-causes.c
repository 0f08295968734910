/* What the checker says of why a problem arises, and what authors tell it: "expect" and "accept".
 */
#include "support/stories.h"

static TsReport *
check (const char *text)
{
  g_autoptr (TsStory) story = ts_test_story (text);
  g_autoptr (TsProblems) problems = ts_problems_new ();

  return ts_story_check (story, NULL, problems, NULL);
}

/* Every problem with this code has this cause and these variables, and there is at least one. */
static void
assert_cause (const char *text, TsProblemCode code, const char *cause, const char *variables)
{
  g_autoptr (TsReport) report = check (text);
  const TsProblems *problems = ts_report_get_problems (report);

  g_assert_nonnull (ts_problems_find (problems, code));
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    if (ts_problems_get (problems, i)->code == code)
      {
        g_autofree char *names = g_strjoinv (" ", ts_problems_get (problems, i)->variables);

        g_assert_cmpstr (ts_problems_get (problems, i)->cause, ==, cause);
        g_assert_cmpstr (names, ==, variables);
      }
}

static void
assert_dead (const char *set, const char *condition, const char *cause, const char *variables)
{
  g_autofree char *text = g_strdup_printf (
      "{`variables`: {`key`: false, `lit`: true, `n`: 0, `mood`: `calm`}, `game`: {"
      "`0`: {`options`: [{`nextnode`: 1, `set`: `%s`}, 1]},"
      "`1`: {`options`: [{`nextnode`: `vault`, `if`: `%s`}, `end`]},"
      "`vault`: {`outcome`: `win`}, `end`: {`title`: `End`}}}",
      set, condition);

  assert_cause (text, TS_PROBLEM_DEAD_OPTION, cause, variables);
  assert_cause (text, TS_PROBLEM_UNREACHABLE, cause, variables);
  assert_cause (text, TS_PROBLEM_UNWINNABLE, cause, variables);
}

static void
test_what_never_holds (void)
{
  assert_dead ("n = 1", "n == 1 and key", "Nothing ever makes “key” true.", "key");
  assert_dead ("key = false", "key", "Nothing ever makes “key” true.", "key");
  assert_dead ("", "not lit", "Nothing ever makes “lit” false.", "lit");
  assert_dead ("", "n > 2", "Nothing ever changes “n”.", "n");
  assert_dead ("n += d2", "lit and 3 <= n", "“n” is never high enough.", "n");
  assert_dead ("n -= 1", "not (n >= -1)", "“n” is never low enough.", "n");
  assert_dead ("mood = 'Wild'", "mood == 'wild'", "“mood” never has the value that is needed.",
               "mood");
  assert_dead ("", "visited('end')", "No play has been to “End” by then.", "");
  assert_dead (
      "key = true; lit = false", "key and lit",
      "Each part of the condition on “key”, “lit” can hold, but never all at the same time.",
      "key lit");
}

static void
test_a_cause_is_followed_to_its_root (void)
{
  const char *text =
      "{`variables`: {`key`: false, `gem`: false}, `game`: {"
      "`0`: {`options`: [{`nextnode`: `loft`, `if`: `key`}, {`nextnode`: `win`, `if`: `gem`}, `end`]},"
      "`loft`: {`set`: `gem = true`, `options`: [0]}, `win`: {`outcome`: `win`}, `end`: {`title`: `E`}}}";

  assert_cause (text, TS_PROBLEM_UNWINNABLE, "Nothing ever makes “key” true.", "key gem");
  ts_assert_problems (text, "unwinnable dead-option dead-option unreachable unreachable", NULL);
  assert_cause ("{`game`: {`0`: {`title`: `A`}, `b`: {`options`: [`c`]}, `c`: {`options`: [`c`]}}}",
                TS_PROBLEM_UNREACHABLE, "No choice leads to “b”: add one, or remove the passage.",
                "");
}

/* Leaving the village takes an hour too, but it is the rope that is wanting. */
#define CLIMB(rest)                                                                                \
  "{`variables`: {`time`: 4, `rope`: false}, `game`: {"                                            \
  "`0`: {`options`: [{`nextnode`: `cliff`, `set`: `time -= 1`},"                                   \
  "  {`nextnode`: 0, `if`: `time > 0`, `set`: `time -= 1; rope = true`}]},"                        \
  "`cliff`: {`options`: [{`nextnode`: `top`, `if`: `rope and time > 0`}, `end`]},"                 \
  "`top`: {`outcome`: `win`}, `end`: {`outcome`: `lose`}}" rest "}"

static void
test_why_a_win_is_lost (void)
{
  g_autoptr (TsReport) report = check (CLIMB (""));
  const TsProblems *problems = ts_report_get_problems (report);

  g_assert_cmpuint (ts_problems_get_length (problems), ==, 2);
  g_assert_cmpstr (ts_problems_get (problems, 0)->cause, ==, "“time” runs out.");
  g_assert_cmpstrv (ts_problems_get (problems, 1)->variables, ((const char *[]){ "rope", NULL }));

  assert_cause (
      "{`variables`: {`noise`: 0, `in`: false}, `game`: {`0`: {`options`: ["
      "{`nextnode`: 0, `set`: `noise += 1`}, {`nextnode`: `win`, `if`: `noise < 3`}, `end`]},"
      "`win`: {`outcome`: `win`}, `end`: {`outcome`: `lose`}}}",
      TS_PROBLEM_SOFT_LOCK, "“noise” gets too high.", "noise");

  /* A poor roll is higher than the 0 that came before it, and is still not to blame. */
  assert_cause (
      "{`talestead`: 2, `variables`: {`time`: {`start`: 2, `min`: 0}, `roll`: 0, `open`: false},"
      "`game`: {`0`: {`options`: [{`nextnode`: `desk`, `set`: `time -= 1`, `if`: `time > 0`},"
      "{`nextnode`: `win`, `if`: `open and time > 0`}, `end`]},"
      "`desk`: {`options`: [{`set`: `roll = 2d6`,"
      "`nextnode`: [{`if`: `roll >= 8`, `nextnode`: `opened`}, `jammed`]}]},"
      "`opened`: {`set`: `open = true`, `options`: [0]}, `jammed`: {`options`: [0]},"
      "`win`: {`outcome`: `win`}, `end`: {`outcome`: `lose`}}}",
      TS_PROBLEM_SOFT_LOCK, "“time” runs out.", "time");
}

static void
test_accepting (void)
{
  g_autoptr (TsReport) report =
      check (CLIMB (", `accept`: [{`code`: `soft-lock`, `variable`: `time`}]"));

  g_assert_cmpuint (ts_problems_get_length (ts_report_get_accepted (report)), ==, 1);
  ts_assert_problems (CLIMB (", `accept`: [{`variable`: `time`}]"), "soft-lock", "“rope” is false");
  ts_assert_problems (CLIMB (", `accept`: [{`variable`: `rope`}]"), "soft-lock", "“time” runs out");
  ts_assert_problems (CLIMB (", `accept`: [{`code`: `soft-lock`}]"), "", NULL);
  ts_assert_problems (CLIMB (", `accept`: [{`code`: `trap`}, {`node`: `top`}]"),
                      "soft-lock soft-lock", NULL);
  ts_assert_problems (CLIMB (", `accept`: [{`code`: `soft-lock`, `node`: 0}]"), "soft-lock",
                      "“rope”");
  ts_assert_problems ("{`game`: {`0`: {`options`: [`gone`]}}, `accept`: [{`node`: `0`}]}",
                      "missing-node", NULL);
}

static void
test_an_accepted_cause_hides_no_other_in_its_passage (void)
{
  ts_assert_problems (
      "{`variables`: {`time`: 1, `key`: true, `seen`: false}, `game`: {`0`: {`options`: ["
      "{`nextnode`: 0, `if`: `time > 0`, `set`: `time -= 1`}, {`nextnode`: 0, `set`: `seen = true`},"
      "{`text`: `Drop it`, `nextnode`: 0, `if`: `seen`, `set`: `key = false`},"
      "{`nextnode`: `win`, `if`: `key and time > 0`}, `end`]},"
      "`win`: {`outcome`: `win`}, `end`: {`outcome`: `lose`}}, `accept`: [{`variable`: `time`}]}",
      "soft-lock", "After “Drop it”");
}

/* The way through the notebook makes the bounds too loose to see that the key is gone for good. */
static void
test_time_spent_earlier_is_not_blamed_for_a_loss (void)
{
  assert_cause (
      "{`variables`: {`time`: 9, `key`: true, `back`: `hall`, `other`: `vault`}, `game`: {"
      "`0`: {`set`: `time -= 1`, `options`: [`hall`]},"
      "`hall`: {`options`: [{`nextnode`: `well`, `set`: `key = false`},"
      "  {`nextnode`: `vault`, `if`: `key and time > 0`}, `end`]},"
      "`well`: {`set`: `back = 'well'`, `options`: [{`nextnode`: `vault`, `if`: `back == other`},"
      "  {`nextnode`: `hall`, `set`: `back = 'hall'`}]},"
      "`vault`: {`outcome`: `win`}, `end`: {`outcome`: `lose`}}}",
      TS_PROBLEM_SOFT_LOCK, "“key” is false, and cannot be made true in time.", "key back");
}

static void
test_slips_in_accept (void)
{
  ts_assert_problems (CLIMB (", `accept`: {`code`: `soft-lock`}"), "soft-lock soft-lock bad-node",
                      "is a list");
  ts_assert_problems (CLIMB (", `accept`: [{}, `soft-lock`]"),
                      "soft-lock soft-lock bad-node bad-node", NULL);
  ts_assert_problems (CLIMB (", `accept`: [{`code`: `soft-lock`, `nod`: `0`}]"),
                      "soft-lock soft-lock unknown-key", "“node”");
  ts_assert_problems (CLIMB (", `accept`: [{`code`: `softlock`}]"),
                      "soft-lock soft-lock unknown-key", "No warning has the code");
  ts_assert_problems (CLIMB (", `accept`: [{`code`: `stuck`}]"), "soft-lock soft-lock unknown-key",
                      "only warnings");
  ts_assert_problems (CLIMB (", `accept`: [{`node`: `clif`}]"), "soft-lock soft-lock unknown-key",
                      "“cliff”");
}

#define EXPECT(entries) CLIMB (", `accept`: [{`code`: `soft-lock`}], `expect`: " entries)

static void
test_expecting (void)
{
  ts_assert_problems (EXPECT ("[{`at`: `top`, `always`: `rope`}, {`possible`: `time < 0`}]"), "",
                      NULL);
  ts_assert_problems (EXPECT ("[{`at`: `cliff`, `always`: `rope`}]"), "broken-expectation",
                      "“rope” always");
  ts_assert_problems (EXPECT ("[{`at`: `end`, `always`: false}]"), "broken-expectation", NULL);
  ts_assert_problems (EXPECT ("[{`possible`: `time > 4`}]"), "broken-expectation",
                      "never high enough");

  ts_assert_problems (EXPECT ("[{`always`: `rop`}]"), "bad-expression", "“rope”");
  ts_assert_problems (EXPECT ("[{`at`: `tip`, `always`: `false`}]"), "missing-node", NULL);
  ts_assert_problems (EXPECT ("[{`at`: `top`}, {`always`: `rope`, `possible`: `rope`}]"),
                      "bad-node bad-node", "either");
  ts_assert_problems (EXPECT ("[{`in`: `top`, `always`: `rope`}]"), "unknown-key", "“at”");
  ts_assert_problems (EXPECT ("`rope`"), "bad-node", "is a list");
}

static void
test_words_that_nobody_sees (void)
{
  g_autoptr (TsProblems) problems = ts_test_problems (
      "{`variables`: {`n`: 0}, `game`: {`0`: {`set`: `n = d2`,\n"
      "`textbody`: [`One.`, `{if n > 0}Yes{else}*No*{if n}pe{end}{end}{if n > 5}{end}`], `options`: [\n"
      "{`nextnode`: 1, `if`: `n == 1`, `text`: `Go{if n == 2} twice{end}`},\n"
      "{`nextnode`: 1, `if`: `n == 2`, `text`: `Run{if n == 1} not{end}`, `locked`: `{if n == 2}Tired{end}`}]},\n"
      "`1`: {`title`: `End`}}}");

  g_assert_cmpuint (ts_problems_get_length (problems), ==, 3);
  ts_assert_contains (ts_problems_get (problems, 0)->message, "“Nope” in “0”");
  g_assert_cmpuint (ts_problems_get (problems, 0)->position.line, ==, 2);
  g_assert_cmpuint (ts_problems_get (problems, 0)->position.column, ==, 23);
  g_assert_cmpstr (ts_problems_get (problems, 1)->option, ==, "1");
  ts_assert_contains (ts_problems_get (problems, 2)->message, "“Tired”");
}

static void
test_empty_passages (void)
{
  ts_assert_problems (
      "{`game`: {`0`: {`options`: [1, 2, 3, 4, 5]}, `1`: {`textbody`: ` `}, `2`: {`title`: `T`},"
      "`3`: {`outcome`: `lose`}, `4`: {`image`: `a.png`}, `5`: {`textbody`: `End`}}}",
      "empty-passage", "“1” is empty");
  g_autoptr (TsProblems) problems = ts_test_problems ("{`game`: {`0`: {}}}");

  g_assert_cmpuint (ts_problems_get_length (problems), ==, 0);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/causes/what-never-holds", test_what_never_holds);
  g_test_add_func ("/causes/followed-to-the-root", test_a_cause_is_followed_to_its_root);
  g_test_add_func ("/causes/why-a-win-is-lost", test_why_a_win_is_lost);
  g_test_add_func ("/causes/accepting", test_accepting);
  g_test_add_func ("/causes/accepted-hides-no-other",
                   test_an_accepted_cause_hides_no_other_in_its_passage);
  g_test_add_func ("/causes/time-is-not-blamed", test_time_spent_earlier_is_not_blamed_for_a_loss);
  g_test_add_func ("/causes/slips-in-accept", test_slips_in_accept);
  g_test_add_func ("/causes/expecting", test_expecting);
  g_test_add_func ("/causes/words-that-nobody-sees", test_words_that_nobody_sees);
  g_test_add_func ("/causes/empty-passages", test_empty_passages);
  return g_test_run ();
}
