/* Edits to "expect" and "accept", and how those follow other edits. */
#include "base/error.h"
#include "story/check/check.h"
#include "story/edit/conditions.h"
#include "story/edit/definitions.h"
#include "story/edit/intents.h"
#include "support/stories.h"

#define VARIABLES "`variables`: {`key`: false, `lamp`: false, `gold`: 0}"
#define GAME                                                                                       \
  "`game`: {`a`: {`textbody`: `A`, `options`: [{`nextnode`: `z`, `if`: `key`}, `z`, "              \
  "{`nextnode`: `z`, `if`: `key`}, {`nextnode`: `z`, `if`: `lamp`}]}, `z`: {`textbody`: `Z`}}"
#define STORY(lists) "{`start`: `a`, " VARIABLES ", " lists GAME "}"

static TsEdit
begin (const char *text)
{
  g_autoptr (TsStory) story = ts_test_story (text);

  return ts_edit_begin (story);
}

static void
assert_has (const TsEdit *edit, const char *part, gboolean has)
{
  gsize length;
  const char *source = ts_source_get_text (ts_story_get_source (edit->story), &length);
  g_autofree char *text = g_strdelimit (g_strndup (source, length), "\"", '`');

  g_assert_no_error (edit->error);
  if ((strstr (text, part) != NULL) != has)
    g_error ("%s %s %s", text, has ? "lacks" : "has", part);
}

static TsReport *
check (const TsEdit *edit)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();

  return ts_story_check (edit->story, NULL, problems, NULL);
}

/* By their places, as digits. */
static GPtrArray *
pick (const TsProblems *problems, const char *places)
{
  GPtrArray *picked = g_ptr_array_new ();

  for (; *places; places++)
    g_ptr_array_add (picked, (gpointer) ts_problems_get (problems, *places - '0'));
  return picked;
}

static guint
accept_some (TsEdit *edit, const char *places)
{
  g_autoptr (TsReport) report = check (edit);
  g_autoptr (GPtrArray) warnings = pick (ts_report_get_problems (report), places);

  return ts_edit_accept (edit, warnings, ts_report_get_problems (report));
}

static void
bring_back (TsEdit *edit, const char *places)
{
  g_autoptr (TsReport) report = check (edit);
  g_autoptr (GPtrArray) warnings = pick (ts_report_get_accepted (report), places);

  ts_edit_bring_back (edit, warnings);
}

static void
test_accept (void)
{
  g_auto (TsEdit) edit = begin (STORY (""));

  g_assert_cmpuint (accept_some (&edit, "2"), ==, 1);
  assert_has (&edit, "{ `code`: `dead-option`, `node`: `a`, `option`: `4` }", TRUE);
  g_assert_cmpuint (accept_some (&edit, "01"), ==, 2);
  assert_has (&edit, "{ `code`: `dead-option`, `variable`: `key` }", TRUE);

  bring_back (&edit, "2");
  assert_has (&edit, "`option`", FALSE);
  bring_back (&edit, "01");
  assert_has (&edit, STORY (""), TRUE);

  g_assert_cmpuint (accept_some (&edit, "012"), ==, 3);
  assert_has (&edit, "`variable`", FALSE);
  bring_back (&edit, "012");
  assert_has (&edit, STORY (""), TRUE);
}

static void
test_accept_no_more (void)
{
  g_auto (TsEdit) edit = begin (STORY (""));
  g_auto (TsEdit) broken = begin ("{`game`: {`0`: {`textbody`: `A`, `options`: [`gone`]}}}");
  g_auto (TsEdit) odd = begin (STORY ("`accept`: `all`, "));

  ts_edit_write (&edit, &(TsAddress){ "a", 3, "if" }, "key");
  g_assert_cmpuint (accept_some (&edit, "01"), ==, 2);
  assert_has (&edit, "`variable`", FALSE);

  accept_some (&broken, "0");
  g_assert_error (broken.error, TS_ERROR, TS_ERROR_USAGE);
  accept_some (&odd, "1");
  g_assert_error (odd.error, TS_ERROR, TS_ERROR_USAGE);
}

static void
test_expect (void)
{
  g_auto (TsEdit) edit = begin (STORY (""));
  g_autoptr (GArray) listed = NULL;

  ts_edit_add_expectation (&edit, "z", TRUE, "not key");
  ts_edit_add_expectation (&edit, NULL, FALSE, "slip +");
  ts_edit_add_expectation (&edit, "z", TRUE, "not key");
  assert_has (&edit, "{ `at`: `z`, `always`: `not key` }", TRUE);

  listed = ts_edit_list_expectations (edit.story);
  g_assert_cmpuint (listed->len, ==, 2);
  g_assert_null (g_array_index (listed, TsWrittenExpectation, 1).at);
  g_assert_cmpstr (g_array_index (listed, TsWrittenExpectation, 1).condition, ==, "slip +");

  ts_edit_remove_expectation (&edit, 1);
  assert_has (&edit, "slip", FALSE);
  ts_edit_remove_expectation (&edit, 0);
  assert_has (&edit, STORY (""), TRUE);
}

#define LISTS(z, key)                                                                              \
  "`expect`: [{`at`: `" z "`, `always`: `not " key "`}, {`possible`: `visited('" z "')`}, "        \
  "{`possible`: `gold == 0`}], `accept`: [{`node`: `" z "`}, {`variable`: `" key                   \
  "`}], `mine`: 1, "

static void
test_follow_names (void)
{
  g_auto (TsEdit) edit = begin (STORY (LISTS ("z", "key")));

  ts_edit_rename_node (&edit, "z", "key");
  assert_has (&edit, LISTS ("key", "key"), TRUE);
  ts_edit_rename_variable (&edit, "key", "pass");
  assert_has (&edit, LISTS ("key", "pass"), TRUE);

  ts_edit_remove_variable (&edit, "pass");
  assert_has (&edit,
              "`expect`: [{`possible`: `visited('key')`}, {`possible`: `gold == 0`}], "
              "`accept`: [{`node`: `key`}], `mine`: 1",
              TRUE);
  ts_edit_remove_node (&edit, "key");
  assert_has (&edit, "`expect`: [{`possible`: `gold == 0`}], `mine`: 1", TRUE);
}

static void
test_follow_choices (void)
{
  g_auto (TsEdit) edit =
      begin (STORY ("`accept`: [{`node`: `a`, `option`: 1}, {`node`: `a`, `option`: `4`}], "));

  ts_edit_swap_with_next_option (&edit, "a", 0);
  assert_has (&edit, "[{`node`: `a`, `option`: 2}, {`node`: `a`, `option`: `4`}]", TRUE);
  ts_edit_remove_option (&edit, "a", 1);
  assert_has (&edit, "[{`node`: `a`, `option`: `3`}]", TRUE);
}

static void
test_negate (void)
{
  static const char *const cases[][2] = {
    { "key", "not key" },
    { " not key ", "key" },
    { "true", "false" },
    { "gold>=3", "gold < 3" },
    { "gold = -1", "gold != -1" },
    { "not gold > 2", "gold > 2" },
    { "key and not lamp && gold != 2", "not key or lamp or gold == 2" },
    { "!key or visited('a or b')", "key and not visited('a or b')" },
    { "(key or lamp) and min(gold, 2) <= 1", "not (key or lamp) or min(gold, 2) > 1" },
    { "key or lamp and gold > 1", "not (key or lamp and gold > 1)" },
    { "notable and android", "not notable or not android" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *opposite = ts_condition_negate (cases[i][0]);

      g_assert_cmpstr (opposite, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/intents/accept", test_accept);
  g_test_add_func ("/intents/accept-no-more", test_accept_no_more);
  g_test_add_func ("/intents/expect", test_expect);
  g_test_add_func ("/intents/follow-names", test_follow_names);
  g_test_add_func ("/intents/follow-choices", test_follow_choices);
  g_test_add_func ("/intents/negate", test_negate);
  return g_test_run ();
}
