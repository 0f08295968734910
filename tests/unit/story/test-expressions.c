#include "story/operators.h"
#include "support/stories.h"

#define VARIABLES                                                                                  \
  "`variables`: {`n`: 7, `yes`: true, `name`: `Ann`, `کلید‌ها`: 2, `min`: 1}"

static void
assert_value (const char *expression, const char *expected)
{
  g_autofree char *text =
      g_strdup_printf ("{" VARIABLES ", `game`: {`0`: {`textbody`: `{%s}`}}}", expression);
  g_autoptr (TsStory) story = ts_test_story (text);
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);
  g_autoptr (TsScene) scene = ts_scene_new (play);

  g_assert_cmpstr (scene->text.text, ==, expected);
}

static void
test_values (void)
{
  static const char *const cases[][2] = {
    { "1 + 2 * 3 - 4", "3" },
    { "(1 + 2) * -3", "-9" },
    { "10 - 3 - 2", "5" },
    { "-n / 2", "-3" },
    { "n / 0", "0" },
    { "- -n", "7" },
    { "2 * 3 + 4 * 5 - 6 / 2 == 23 == yes and not n < 0 or false", "true" },
    { "999999999 * 999999999 - 1", "999999999" },
    { "-99999999999999999999999", "-1000000000" },
    { "min(n, 3) + max(n, min)", "10" },
    { "کلید‌ها * 2", "4" },
    { "not n == 3", "true" },
    { "!yes || n > 6 && n <= 7", "true" },
    { "true or true and false", "true" },
    { "n and 0", "false" },
    { "n or 0", "true" },
    { "not not n", "true" },
    { "yes == (n != 7)", "false" },
    { "when(name = 'Ann', 'it''s', \\`say \\`\\`}\\`)", "it's" },
    { "when(0, 'a', \\`say \\`\\`}\\`)", "say \"}" },
    { "visited('0')", "false" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_value (cases[i][0], cases[i][1]);
}

static void
assert_slip (const char *key, const char *expression, const char *codes, const char *says)
{
  g_autofree char *text = g_strdup_printf (
      "{" VARIABLES ", `game`: {`0`: {`options`: [{`nextnode`: `end`, `%s`: `%s`}]}, `end`: {}}}",
      key, expression);

  ts_assert_problems (text, codes, says);
}

static void
test_slips (void)
{
  static const char *const cases[][3] = {
    { "if", "nmae == 'x'", "Did you mean “name”" },
    { "if", "name == Bob", "put it between 'quotes'" },
    { "if", "yes == True", "Did you mean “true”" },
    { "if", "n => 3", "Write >= here" },
    { "if", "yes AND n", "Write and here" },
    { "if", "name == ‘Ann’", "Write ' here" },
    { "if", "n >", "stops too early" },
    { "if", "(n > 1", "closing bracket" },
    { "if", "1 < n < 9", "two things at a time" },
    { "if", "name", "neither true nor false" },
    { "if", "yes + 1", "only with numbers" },
    { "if", "name < 'B'", "only with numbers" },
    { "if", "n == 'x'", "a number with a text" },
    { "if", "n > 1.5", "whole numbers" },
    { "if", "d6 > 3", "only in an effect" },
    { "if", "has(n)", "no “has( )”" },
    { "if", "min(1)", "two numbers" },
    { "if", "visited(end)", "between quotes" },
    { "if", "name == 'Ann", "no closing '" },
    { "if", "when(yes, 1, 'a')", "one kind" },
    { "set", "n == 1", "Write a change" },
    { "set", "n++", "Write a change" },
    { "set", "n = 1, yes = true", "semicolon" },
    { "set", "yes = 1", "cannot be given a number" },
    { "set", "name += 'a'", "only with numbers" },
    { "set", "n = D6", "Did you mean “d6”" },
    { "set", "n = 0d6", "at least one die" },
    { "set", "yes = n = 1", "Write == here" },
    { "set", "5", "Write a change" },
    { "if", "$n", "without the $" },
    { "if", "n % 2", "Set “talestead” to 2" },
    { "text", "{if n}a{endif}", "closed with {end}" },
    { "text", "{if n}a{elseif yes}b{end}", "two words" },
    { "text", "{n = 1}", "Write == here" },
    { "text", "{n", "never closed" },
    { "text", "{if n}a", "no {end}" },
    { "text", "a{end}", "no {if}" },
    { "text", "{if n}a{else}b{else}c{end}", "already has its {else}" },
    { "locked", "{d6}", "only in an effect" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_slip (cases[i][0], cases[i][1], "bad-expression", cases[i][2]);

  assert_slip ("if", "visited('End')", "missing-node", "Did you mean “end”");
  assert_slip ("set", "n = 100d1000; ; n += 1;", "", NULL);
  assert_slip ("set", "n = 101d6", "limit", "100 dice");
  assert_slip ("set", "n = d1001", "limit", "1,000 faces");
}

static char *
repeat (const char *before, guint n, const char *middle, const char *after)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < 2 * n + 1; i++)
    g_string_append (text, i < n ? before : i == n ? middle : after);
  return g_string_free (text, FALSE);
}

static void
test_nesting (void)
{
  static const char *const cases[][4] = {
    { "if", "(", "yes", ")" },
    { "if", "-", "1", "" },
    { "if", "not not ", "yes", "" },
    { "if", "min(1,", "1", ")" },
    { "text", "{if yes}", "a", "{end}" },
  };
  g_autofree char *long_sum = repeat ("1+", 100000, "1", "");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint over = 0; over < 2; over++)
      {
        g_autofree char *text =
            repeat (cases[i][1], (g_str_has_prefix (cases[i][1], "not") ? 32 : 64) + over,
                    cases[i][2], cases[i][3]);

        assert_slip (cases[i][0], text, over ? "limit" : "", NULL);
      }
  assert_value (long_sum, "100001");
}

/* What the table cannot give by itself: the help for an unknown call, and the check on opening. */
static void
test_operators_are_known (void)
{
  for (const TsOperator *op = ts_operators; op->spellings[0]; op++)
    {
      g_autofree char *spaced = g_strconcat (op->spellings[0], " ", NULL);
      g_autofree char *deep = repeat (spaced, TS_MAX_NESTING + 1, "1", "");
      g_autofree char *text =
          g_strdup_printf ("{`talestead`: 1, `game`: {`0`: {`textbody`: `{%s}`}}}", deep);
      g_autoptr (TsSource) source = ts_test_source (text);

      if (op->level == TS_LEVEL_OPERAND)
        assert_slip ("if", "has(n)", "bad-expression", op->name);
      else if (op->kind == TS_EXPR_UNARY)
        g_assert_null (ts_story_new (source, NULL));
    }
}

static void
test_limits_refuse_the_file (void)
{
  g_autoptr (TsSource) source = ts_test_source (
      "{" VARIABLES ", `game`: {`0`: {`textbody`: `101d6`}, `far`: {`set`: `n = 101d6`}}}");

  g_assert_null (ts_story_new (source, NULL));
  ts_assert_problems ("{" VARIABLES ", `game`: {`0`: {`textbody`: `101d6`}}}", "", NULL);
}

static void
test_declarations (void)
{
  ts_assert_problems (
      "{`variables`: {`2nd`: 0, `a b`: 0, `d6`: 0, `end`: 0, `half`: 0.5, `list`: []}, `game`: {`0`: {`textbody`: `{half}`}}}",
      "bad-expression bad-expression bad-expression bad-expression bad-expression bad-expression",
      "another name");
  ts_assert_problems ("{`variables`: {`a`: 0, `a`: ``}, `game`: {`0`: {`set`: `a = 'x'`}}}",
                      "duplicate-key", NULL);
  ts_assert_problems ("{`variables`: [`a`], `game`: {`0`: {}}}", "bad-node", "starting value");
  ts_assert_problems ("{`game`: {`0`: {`options`: [{`nextnode`: 0, `set`: {`a`: 1}, `once`: 3}]}}}",
                      "bad-node bad-node", "true or false");
}

/* Each is reported where it stands, and the story opens and plays with the nearest number. */
static void
test_numbers_out_of_range (void)
{
  const char *text =
      "{`variables`: {`a`:\n5000000000, `b`:\n -1e400, `c`: -1000000000}, `game`: {`0`: {`textbody`:\n"
      "`{a} {b} {c} {1000000001} {2000000000}`, `set`:\n`c = 1000000000; c -= 9999999999`, `options`: [{`nextnode`: 0, `if`:\n"
      "`a == 5000000000 + d1`}, {`nextnode`: 0, `if`:\n`a == 5000000000`}]}}}";
  static const TsPosition places[] = {
    { 2, 1 }, { 3, 2 }, { 4, 15 }, { 5, 23 }, { 6, 7 }, { 7, 7 }
  };
  g_autoptr (TsProblems) problems = ts_test_problems (text);
  g_autoptr (TsStory) story = ts_test_story (text);
  g_autoptr (TsPlay) play = ts_test_follow (ts_play_start (story, 1, NULL, NULL), "2");
  g_autoptr (TsScene) scene = ts_scene_new (play);
  guint n = 0;

  g_assert_cmpstr (scene->text.text, ==, "1000000000 -1000000000 0 1000000000 1000000000");
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    if (strstr (ts_problems_get (problems, i)->message, "to 1,000,000,000"))
      {
        g_assert_cmpuint (n, <, G_N_ELEMENTS (places));
        g_assert_cmpuint (ts_problems_get (problems, i)->position.line, ==, places[n].line);
        g_assert_cmpuint (ts_problems_get (problems, i)->position.column, ==, places[n++].column);
      }
  g_assert_cmpuint (n, ==, G_N_ELEMENTS (places));
}

/* The column is that of the slip itself, past escapes and in whichever paragraph. */
static void
test_places (void)
{
  g_autoptr (TsProblems) problems = ts_test_problems (
      "{`talestead`: 1, `game`: {`0`: {`textbody`: [`One`,\n`\\u00e9\\n\\`{1 + x}`]}}}");

  g_assert_cmpuint (ts_problems_get (problems, 0)->position.line, ==, 2);
  g_assert_cmpuint (ts_problems_get (problems, 0)->position.column, ==, 17);
}

static int
first_number (const TsPlay *play)
{
  return ts_value_get_number (ts_play_get_value (play, 0));
}

static void
test_order_of_a_choice (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`variables`: {`log`: 0}, `game`: {"
      "`0`: {`options`: [{`nextnode`: `a`, `set`: `log = when(visited('0'), 1, 9)`}]},"
      "`a`: {`set`: [`log = log * 10 + 2`, `log = log * 10 + when(visited('a'), 9, 3)`], `textbody`: `{log}`}}}");
  g_autoptr (TsPlay) play = ts_test_follow (ts_play_start (story, 1, NULL, NULL), "1");
  g_autoptr (TsScene) scene = ts_scene_new (play);

  g_assert_cmpstr (scene->text.text, ==, "123");
  g_assert_cmpint (first_number (ts_play_get_previous (play)), ==, 0);
}

static void
test_dice (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`variables`: {`n`: 0}, `game`: {`0`: {`options`: [{`nextnode`: 0, `set`: `n = d6 + when(false, d6, 0)`}]}}}");
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);
  guint seen = 0;

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (TsPlay) again = ts_play_choose (play, "1", NULL, NULL);

      play = ts_test_follow (play, "1");
      g_assert_cmpint (first_number (play), ==, first_number (again));
      g_assert_cmpuint (ts_play_get_rolls (play)->len, ==, 1);
      seen |= 1U << first_number (play);
    }
  g_assert_cmphex (seen, ==, 0x7e);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/expressions/values", test_values);
  g_test_add_func ("/expressions/slips", test_slips);
  g_test_add_func ("/expressions/nesting", test_nesting);
  g_test_add_func ("/expressions/operators-are-known", test_operators_are_known);
  g_test_add_func ("/expressions/limits-refuse-the-file", test_limits_refuse_the_file);
  g_test_add_func ("/expressions/declarations", test_declarations);
  g_test_add_func ("/expressions/numbers-out-of-range", test_numbers_out_of_range);
  g_test_add_func ("/expressions/places", test_places);
  g_test_add_func ("/expressions/order-of-a-choice", test_order_of_a_choice);
  g_test_add_func ("/expressions/dice", test_dice);
  return g_test_run ();
}
