/* What each form of format 2 means in play, and what is said of one that is written wrongly. */
#include "story/answers.h"
#include "support/stories.h"

#define VARIABLES                                                                                  \
  "`talestead`: 2, `variables`: {`n`: 7, `t`: `ann`, `bag`: [`rope`, `key`, `rope`], `box`: [], "  \
  "`hp`: {`start`: 5, `min`: 0, `max`: 9}, `in`: `key`, `cycle`: 2, `yes`: true}"

/* members are those of the story besides its variables. Each key may have =ANSWER after it. */
static TsPlay *
play (const char *members, const char *keys)
{
  g_autofree char *text = g_strdup_printf ("{" VARIABLES ", %s}", members);
  g_autoptr (TsStory) story = ts_test_story (text);
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);
  TsPlay *now = ts_play_start (story, 1, NULL, NULL);

  for (GStrv key = each; *key; key++)
    {
      g_autoptr (TsPlay) before = now;
      g_auto (GStrv) parts = g_strsplit (*key, "=", 2);
      g_autoptr (GError) error = NULL;

      now = ts_play_answer (before, parts[0], parts[1], NULL, &error);
      g_assert_no_error (error);
    }
  return now;
}

/* Each moment as "reply>text", and then the keys on offer at the last, and any fault. */
static void
assert_play (const char *members, const char *keys, const char *wanted)
{
  g_autoptr (TsPlay) last = play (members, keys);
  g_autoptr (TsScene) scene = ts_scene_new (last);
  g_autoptr (GString) seen = g_string_new (NULL);

  for (const TsPlay *each = last; each; each = ts_play_get_previous (each))
    {
      g_auto (TsStyled) text = ts_play_render (each, &ts_play_get_node (each)->text);
      const char *reply = ts_play_get_reply (each)->text;
      g_autofree char *part = g_strconcat (reply ? reply : "", reply ? ">" : "", text.text,
                                           each == last ? "" : "/", NULL);

      g_string_prepend (seen, part);
    }
  for (guint i = 0; i < scene->n_choices; i++)
    g_string_append_printf (seen, " [%s]", scene->choices[i].key);
  g_assert_cmpstr (g_string_append (seen, scene->fault ? " !" : "")->str, ==, wanted);
}

static void
assert_text (const char *written, const char *wanted)
{
  g_autofree char *members =
      g_strdup_printf ("`game`: {`0`: {`textbody`: `%s`}, `sign`: {`textbody`: `*{n}*`}}", written);

  assert_play (members, "", wanted);
}

static void
test_values (void)
{
  static const char *const cases[][2] = {
    { "{n % 4} {-n % 4} {n % -4} {n % 0}", "3 -3 3 0" },
    { "{1 + 2 + t + 1 + 2}", "3ann12" },
    { "{capital(t)} {capital('“élan”')} {capital('3 men')} {capital('')}.", "Ann “Élan” 3 men ." },
    { "{bag}; {count(bag)}; {bag + 'lamp' - 'rope' + 'rope'}", "rope, key; 2; key, lamp, rope" },
    { "{join(bag + ['a', t], ' or ')}.{join(box, ' or ')}.{join(['a'], ' or ')}",
      "rope, key, a or ann..a" },
    { "{item(bag, 1)} {item(bag, count(bag))} {item(bag - 'rope' + t, n - 5)}", "rope key ann" },
    { "<{item(bag, 0)}{item(bag, 3)}{item(bag, -1)}{item(bag, 1000000000)}{item(box, 1)}>", "<>" },
    { "{if item(bag, 2) == 'key'}a{end}{when(item(bag, 3) == '', 'b', 'c')}", "ab" },
    { "{in in bag} {'Key' not in bag} {not 'key' in bag} {t + 'e' in ['anne']}",
      "true true false true" },
    { "{bag - bag}.{when(yes, box, bag)}.", ".." },
    { "{matches(' Straße! ', 'x', 'STRASSE')} {matches('Søren  Ö', 'soren o')}", "true true" },
    { "{matches('ice-cream', 'ice cream')} {matches('O’Hara', 'ohara')}", "true true" },
    { "{matches('ec ho', 'echo')} {matches('कल', 'कुल')} {matches('1+1', '11')}",
      "false false false" },
    { "{matches('KEY', bag)} {matches('Ann', 'x', t)}", "true true" },
    { "{cycle} {cycle + 1} {cycle || yes} {cycle a|b}", "2 3 true a" },
    { "{sequence it's {if yes}a|b{end}|c}", "it's a|b" },
    { "{sequence a\\\\|b\\\\}|c} {sequence {cycle x|y}|z} {sequence |c}.", "a|b} x ." },
    { "({include 'sign'}) a|b}", "(7) a|b}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text (cases[i][0], cases[i][1]);
}

static void
test_ranges_hold_after_each_assignment (void)
{
  assert_play (
      "`game`: {`0`: {`textbody`: `{hp}`, `options`: [{`set`: `hp += 50; hp -= 1`}, {`set`: `hp = -3`}]}}",
      "1 2", "5/8/0 [1] [2]");
}

static void
test_a_condition_in_a_set_is_tried_once (void)
{
  assert_play ("`game`: {`0`: {`textbody`: `{n}{t}`, `options`: [{`set`: [{`if`: `n == 7`, `set`: "
               "[`n = 1`, {`if`: `n == 2`, `set`: `t = 'no'`}, `t += '!'`]}, `n += 1`]}]}}",
               "1 1", "7ann/2ann!/3ann! [1]");
}

static void
test_staying_is_no_visit (void)
{
  assert_play (
      "`game`: {`0`: {`set`: `n += 1`, `textbody`: `{n} {visits()} {visited('0')}`, `options`: "
      "[{`reply`: `{n}`, `set`: `n += 10`}, {`reply`: `{n}`, `nextnode`: 0}]}}",
      "1 2", "8 1 false/18>18 1 false/18>19 2 true [1] [2]");
}

static void
test_any_keeps_still (void)
{
  const char *members =
      "`game`: {`0`: {`textbody`: `{any a|b|c}`, `options`: [{`reply`: `{any x|y|z}`}, {`nextnode`: 0}]}}";
  g_autoptr (TsPlay) stayed = play (members, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1");
  g_autoptr (TsPlay) moved = play (members, "2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2");
  guint staying = 0, replies = 0, moving = 0;

  for (const TsPlay *a = stayed, *b = moved; ts_play_get_previous (a);
       a = ts_play_get_previous (a), b = ts_play_get_previous (b))
    {
      g_auto (TsStyled) here = ts_play_render (a, &ts_play_get_node (a)->text);
      g_auto (TsStyled) there = ts_play_render (b, &ts_play_get_node (b)->text);

      staying |= 1 << (*here.text - 'a');
      moving |= 1 << (*there.text - 'a');
      replies |= 1 << (*ts_play_get_reply (a)->text - 'x');
    }
  g_assert_cmpint (__builtin_popcount (staying), ==, 1);
  g_assert_cmpuint (moving, ==, 7);
  g_assert_cmpuint (replies, ==, 7);
}

static void
test_diverts (void)
{
  /* Passing a passage twice is no circle. */
  assert_play (
      "`game`: {`0`: {`textbody`: `{n} {visits()} {visited('night')}`, `divert`: {`if`: `n > 0`, `nextnode`: `night`}}, "
      "`night`: {`set`: `n -= 4`, `divert`: `0`}}",
      "", "-1 3 true");
  assert_play (
      "`game`: {`0`: {`set`: `n += 1`, `textbody`: `{n}`, `divert`: [{`if`: `n < 1008`, `nextnode`: 0}]}}",
      "", "1008");
  assert_play (
      "`game`: {`0`: {`set`: `n += 1`, `textbody`: `{n}`, `divert`: [{`if`: `n < 1009`, `nextnode`: 0}]}}",
      "", "1008 !");
}

static void
test_the_story_diverts_once (void)
{
  assert_play (
      "`divert`: [{`if`: `n > 7`, `nextnode`: `bell`}], `game`: {`0`: {`textbody`: `0`, `options`: [{`set`: `n += 1`, `reply`: `r`}]}, "
      "`bell`: {`textbody`: `{visited('0')}`, `options`: [0]}}",
      "1 1 1", "0/r>true/0/r>0 [1]");
}

static void
test_calls (void)
{
  const char *nested =
      "`game`: {`0`: {`textbody`: `{visits()}`, `options`: [{`call`: 0}, {`return`: true}]}}";

  assert_play (nested, "", "1 [1]");
  assert_play (nested, "1 1 2 2", "1/2/3/3/3 [1]");
  assert_play (nested, "1 1 1 1 1 1 1 1 1", "1/2/3/4/5/6/7/8/9/9 !");
}

static void
test_choices_everywhere (void)
{
  const char *members =
      "`options`: {`n`: {`reply`: `notes`, `once`: true}, `h`: {`reply`: `help`}, `q`: {`if`: `n == 0`, `nextnode`: `end`}}, "
      "`game`: {`0`: {`options`: {`1`: `own`, `2`: `dead`, `3`: `end`, `4`: {`set`: `n = 0`, `nextnode`: `dead`}}}, "
      "`own`: {`options`: {`h`: `0`}}, `dead`: {`options`: [{`if`: `false`, `nextnode`: 0}]}, `end`: {}}";

  assert_play (members, "1", "/ [h] [n]");
  assert_play (members, "n 1 h", "/notes>// [1] [2] [3] [4] [h]");
  assert_play (members, "2", "/ !");
  assert_play (members, "4", "/ [n] [h] [q]");
  assert_play (members, "3", "/");
}

static void
test_answers_are_only_text (void)
{
  assert_play (
      "`game`: {`0`: {`textbody`: `{t}`, `options`: [{`ask`: `t`, `set`: `t = capital(t)`, `reply`: `*{t}*`}]}}",
      "1=\t{n}*a*\n<b>\n 1", "ann/{N}*a* <b>>{N}*a* <b>/{N}*a* <b>>{N}*a* <b> [1]");
}

static void
test_answers_that_are_refused (void)
{
  static const char *const cases[][2] = { { " +7 ", "7" },
                                          { "007", "7" },
                                          { "٧", "7" },
                                          { "−0", "0" },
                                          { "10" },
                                          { "-1" },
                                          { "7.0" },
                                          { "" },
                                          { "-" },
                                          { "seven" },
                                          { "99999999999999999999999" } };
  g_autoptr (TsPlay) start = play ("`game`: {`0`: {`options`: [{`ask`: `hp`}, {`ask`: `t`}]}}", "");
  g_autofree char *longest = g_strnfill (TS_MAX_ANSWER + 1, 'a');
  g_autoptr (GError) too_long = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (TsPlay) next = ts_play_answer (start, "1", cases[i][0], NULL, &error);

      g_assert_cmpstr (next ? ts_play_get_answer (next) : NULL, ==, cases[i][1]);
      if (!next)
        ts_assert_contains (error->message, "from 0 to 9");
    }
  ts_play_unref (ts_play_answer (start, "2", longest + 1, NULL, &too_long));
  g_assert_no_error (too_long);
  g_assert_null (ts_play_answer (start, "2", longest, NULL, &too_long));
  ts_assert_contains (too_long->message, "200 characters");
}

static void
assert_halts (const char *set, guint n_choices, const char *says)
{
  g_autofree char *members = g_strdup_printf ("`game`: {`0`: {`options`: [{`set`: `%s`}]}}", set);
  g_autoptr (TsPlay) now = play (members, "");

  while (!ts_play_get_halt (now))
    now = ts_test_follow (now, "1");
  g_assert_cmpuint (ts_play_count_steps (now), ==, n_choices);
  ts_assert_contains (ts_play_get_fault (now), says);
}

static void
test_lengths_have_limits (void)
{
  assert_halts ("t += t", 12, "10,000 characters");
  assert_halts ("t = t + t + t + t + t + t + t + t + t + t + t + t + t + t + t + t + t + t", 3,
                "10,000 characters");
  assert_halts ("n += 1; box += 'x' + n", 1001, "1,000 items");
}

static void
assert_members (const char *members, const char *codes, const char *says)
{
  g_autofree char *text = g_strdup_printf ("{" VARIABLES ", %s}", members);

  ts_assert_problems (text, codes, says);
}

static char *
include_chain (guint depth, guint times)
{
  GString *text = g_string_new ("`game`: {");

  for (guint n = 0; n <= depth; n++)
    {
      g_string_append_printf (text, "`%u`: {`textbody`: `x", n);
      for (guint i = 0; i < times && n < depth; i++)
        g_string_append_printf (text, "{include '%u'}", n + 1);
      g_string_append (text, "`},");
    }
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}

static void
test_includes_have_limits (void)
{
  g_autofree char *deepest = include_chain (16, 1), *too_deep = include_chain (17, 1),
                  *too_large = include_chain (10, 3);

  assert_play (deepest, "", "xxxxxxxxxxxxxxxxx");
  assert_members (deepest, "", NULL);
  assert_members (too_deep, "limit", "16 deep");
  assert_play (too_deep, "", "x{include '1'}");
  assert_members (too_large, "limit", "1 MiB");
  assert_members (
      "`status`: `{include '0'}`, `game`: {`0`: {`textbody`: `{if false}{include '0'}{end}`}}",
      "bad-expression bad-expression", "includes itself");
}

static void
test_slips (void)
{
  static const char *const cases[][3] = {
    { "`if`: `bag`", "bad-expression", "Ask about an item" },
    { "`if`: `bag == []`", "bad-expression", "count(bag) == 0" },
    { "`if`: `bag in 'key'`", "bad-expression", "The item comes first" },
    { "`if`: `join(bag, '') == 'x'`", "bad-expression", "cannot see the order" },
    { "`set`: `t = item(t, 1)`", "bad-expression", "item(bag, 1)" },
    { "`set`: `t = item(bag, 'key')`", "bad-expression", "only with numbers" },
    { "`set`: `t = item(bag)`", "bad-expression", "item(bag, 1)" },
    { "`set`: `n = item(bag, 1)`", "bad-expression", "holds a number" },
    { "`if`: `t == 'O'Hara'`", "bad-expression", "'O''Hara'" },
    { "`text`: `{if t == 'O'Hara'}it's{end} o'clock`", "bad-expression", "'O''Hara'" },
    { "`if`: `matches(t)`", "bad-expression", "each answer that is right" },
    { "`if`: `count(t) > 0`", "bad-expression", "Give a list" },
    { "`if`: `visits(hall)`", "bad-expression", "between quotes" },
    { "`set`: `bag += 3`", "bad-expression", "An item is a text" },
    { "`set`: `bag = 'key'`", "bad-expression", "holds a list" },
    { "`set`: `t += yes`", "bad-expression", "texts and numbers" },
    { "`set`: `n += t`", "bad-expression", "holds a number" },
    { "`set`: `bag = ['a'`", "bad-expression", "Write a list" },
    { "`set`: {`n`: 1}", "bad-node", "must be a text" },
    { "`text`: `{any a}`", "bad-expression", "Put | between" },
    { "`text`: `{any a|b`", "bad-expression", "never closed" },
    { "`text`: `{include End}`", "bad-expression", "between quotes" },
    { "`text`: `{include 'End'}`", "missing-node", "Did you mean “end”" },
    { "`ask`: `bag`", "bad-expression", "is neither" },
    { "`ask`: `nobody`", "bad-expression", "no variable called “nobody”" },
    { "`call`: `end`", "bad-node", "only one of" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *members = g_strdup_printf (
          "`game`: {`0`: {`options`: [{`nextnode`: `end`, %s}]}, `end`: {}}", cases[i][0]);

      assert_members (members, cases[i][1], cases[i][2]);
    }
}

static void
test_declarations (void)
{
  static const char *const cases[][3] = {
    { "{`min`: 0}", "bad-node", "starts as" },
    { "{`start`: 9, `max`: 5}", "bad-node", "starts at 5" },
    { "{`start`: 1, `min`: 3, `max`: 0}", "bad-node", "above its highest" },
    { "{`start`: ``, `max`: 5}", "bad-node", "Only a number" },
    { "{`start`: 1, `maximum`: 5}", "unknown-key", "Did you mean “max”" },
    { "[true]", "bad-node", "must be a text" },
  };
  g_autoptr (GString) many =
      g_string_new ("{`talestead`: 2, `game`: {`0`: {}}, `variables`: {`v`: [");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{`talestead`: 2, `variables`: {`v`: %s}, `game`: {`0`: {}}}", cases[i][0]);

      ts_assert_problems (text, cases[i][1], cases[i][2]);
    }
  for (guint i = 0; i <= TS_MAX_ITEMS; i++)
    g_string_append_printf (many, "`%u`,", i);
  ts_assert_problems (g_string_append (many, "]}}")->str, "limit", "1,000 items");
}

static void
test_format_1_has_none_of_it (void)
{
  ts_assert_problems (
      "{`talestead`: 1, `status`: `x`, `game`: {`0`: {`divert`: `0`, `options`: [{`nextnode`: 1, `reply`: `x`}]}, `1`: {}}}",
      "unknown-key unknown-key unknown-key", "set “talestead” to 2");
  ts_assert_problems ("{`variables`: {`n`: 0}, `game`: {`0`: {`options`: [{`set`: `n = 1`}]}}}",
                      "bad-node", "where it leads");
  ts_assert_problems ("{`variables`: {`n`: 0}, `game`: {`0`: {`textbody`: `{cycle a|b}`}}}",
                      "bad-expression", "Set “talestead” to 2");
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/forms/values", test_values);
  g_test_add_func ("/forms/ranges-hold-after-each-assignment",
                   test_ranges_hold_after_each_assignment);
  g_test_add_func ("/forms/a-condition-in-a-set-is-tried-once",
                   test_a_condition_in_a_set_is_tried_once);
  g_test_add_func ("/forms/staying-is-no-visit", test_staying_is_no_visit);
  g_test_add_func ("/forms/any-keeps-still", test_any_keeps_still);
  g_test_add_func ("/forms/diverts", test_diverts);
  g_test_add_func ("/forms/the-story-diverts-once", test_the_story_diverts_once);
  g_test_add_func ("/forms/calls", test_calls);
  g_test_add_func ("/forms/choices-everywhere", test_choices_everywhere);
  g_test_add_func ("/forms/answers-are-only-text", test_answers_are_only_text);
  g_test_add_func ("/forms/answers-that-are-refused", test_answers_that_are_refused);
  g_test_add_func ("/forms/lengths-have-limits", test_lengths_have_limits);
  g_test_add_func ("/forms/includes-have-limits", test_includes_have_limits);
  g_test_add_func ("/forms/slips", test_slips);
  g_test_add_func ("/forms/declarations", test_declarations);
  g_test_add_func ("/forms/format-1-has-none-of-it", test_format_1_has_none_of_it);
  return g_test_run ();
}
