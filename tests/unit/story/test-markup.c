#include "story/transcript.h"
#include "support/stories.h"

/* In shown, [1…] is italic, [2…] bold and [3…] both. */
static void
assert_shown (const char *top, const char *written, const char *shown)
{
  g_autofree char *text = g_strdup_printf ("{%s `game`: {`0`: {`textbody`: `%s`}}}", top, written);
  g_autoptr (TsStory) story = ts_test_story (text);
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);
  g_autoptr (TsScene) scene = ts_scene_new (play);
  g_autoptr (GString) marked = g_string_new (scene->text.text);

  for (guint i = scene->text.stretches ? scene->text.stretches->len : 0; i-- > 0;)
    {
      const TsStretch *stretch = &g_array_index (scene->text.stretches, TsStretch, i);

      g_string_insert_c (marked, stretch->end, ']');
      g_string_insert (marked, stretch->start,
                       (const char[]){ '[', (char) ('0' + stretch->style), '\0' });
    }
  g_assert_cmpstr (marked->str, ==, shown);
}

static void
test_markup (void)
{
  static const char *const cases[][2] = {
    { "a *b* **c** ***d***", "a [1b] [2c] [3d]" },
    { "*a **b** c*", "[1a ][3b][1 c]" },
    { "**a*b*c**", "[2a][3b][2c]" },
    { "5 * 3 * 2, a* b*, *open", "5 * 3 * 2, a* b*, *open" },
    { "* * *\\n\\n*****", "* * *\n\n*****" },
    { "*a\\n\\nb*", "*a\n\nb*" },
    { "\\*a\\* \\\\\\\\*b* C:\\\\x", "*a* \\[1b] C:\\x" },
    { "{{{n}}} }", "{2} }" },
    { "*{trap}*", "[1*x* {n} <b>]" },
    { "**{if n > 1}many{else}one{end}**", "[2many]" },
    { "{if n}a{if n = 3}b{else}c{end}{ else }d{ end }", "ac" },
    { "{if n = 1}a{else if n = 2}b{else}c{end}!", "b!" },
    { "{if 0}a{end}", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_shown ("`variables`: {`n`: 2, `trap`: `*x* {n} <b>`},", cases[i][0], cases[i][1]);
}

static void
test_only_when_asked_for (void)
{
  assert_shown ("`title`: `T`,", "*a* {{1}} \\*", "*a* {{1}} \\*");
  assert_shown ("`talestead`: 1,", "*a* {{1}} \\*", "[1a] {1} *");
  assert_shown ("`talestead`: 1,", "*a* {broken}", "*a* {broken}");
}

static void
test_labels_and_transcript (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`variables`: {`price`: 3}, `game`: {"
      "`0`: {`textbody`: `A *toll*.`, `optionbody`: `1: Pay {price}`, `options`: [{`nextnode`: `end`, `set`: `price = 0`},"
      "      {`nextnode`: `end`, `if`: false, `locked`: `Needs {price + 1}`}, {`nextnode`: `end`, `if`: `price > 3`}]},"
      "`end`: {`title`: `Across`, `textbody`: `Over.`, `outcome`: `win`}}}");
  g_autoptr (TsPlay) play = ts_test_follow (ts_play_start (story, 1, NULL, NULL), "1");
  g_autoptr (TsScene) scene = ts_scene_new (ts_play_get_previous (play));
  g_autofree char *transcript = ts_transcript_write (play, "Toll");

  g_assert_cmpuint (scene->n_choices, ==, 2);
  g_assert_cmpstr (scene->choices[0].label.text, ==, "Pay 3");
  g_assert_cmpstr (scene->choices[1].reason.text, ==, "Needs 4");
  g_assert_cmpstr (transcript, ==,
                   "Toll\n\nA toll.\n\n1: Pay 3\n\n> Pay 3\n\nAcross\n\nOver.\n\n— You Win\n");
}

static void
test_transcript_of_a_conversation (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`talestead`: 2, `status`: `Never`, `variables`: {`n`: 0, `name`: {`start`: ``, `label`: `Name`},"
      "  `wet`: {`start`: false, `label`: `Wet`}, `bag`: {`start`: [`a`], `label`: `Bag`}}, `game`: {"
      "`0`: {`title`: `Well`, `textbody`: [`Deep.`, `{if n}Ripples.{end}`], `options`: ["
      "  {`text`: `Call`, `ask`: `name`, `reply`: `{name}…`, `set`: `n = 1; bag = ['b', 'c']`},"
      "  {`text`: `Jump`, `nextnode`: `end`}]}, `end`: {`textbody`: `Cold.`, `set`: `wet = true`}}}");
  g_autoptr (TsPlay) start = ts_play_start (story, 1, NULL, NULL);
  g_autoptr (TsPlay) play = ts_test_follow (ts_play_answer (start, "1", "Bo", NULL, NULL), "2");
  g_autofree char *transcript = ts_transcript_write (play, NULL);

  g_assert_cmpstr (
      transcript, ==,
      "Well\n\nDeep.\n\n> Call — “Bo”\n\nBo…\n\n• Gained: b, c; Lost: a\n\nRipples.\n\n"
      "> Jump\n\nCold.\n\n• Wet: yes\n\n— The End\n");
}

static void
test_gaps (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`talestead`: 1, `game`: {`0`: {`textbody`: [``, `*a*`, ` `, `{if false}x{end}`, `b **c**\\nd`, ``]}}}");
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);
  g_autoptr (TsScene) scene = ts_scene_new (play);
  g_auto (TsStyled) closed = ts_styled_close_gaps (&scene->text);
  const TsStretch expected[] = { { 0, 1, TS_STYLE_ITALIC }, { 5, 6, TS_STYLE_BOLD } };

  g_assert_cmpstr (closed.text, ==, "a\n\nb c\nd");
  g_assert_cmpmem (closed.stretches->data, closed.stretches->len * sizeof (TsStretch), expected,
                   sizeof expected);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/markup/forms", test_markup);
  g_test_add_func ("/markup/only-when-asked-for", test_only_when_asked_for);
  g_test_add_func ("/markup/labels-and-transcript", test_labels_and_transcript);
  g_test_add_func ("/markup/transcript-of-a-conversation", test_transcript_of_a_conversation);
  g_test_add_func ("/markup/gaps", test_gaps);
  return g_test_run ();
}
