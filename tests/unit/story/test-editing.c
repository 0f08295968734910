/* What each edit does to the bytes. */
#include "base/error.h"
#include "support/edits.h"

static void
test_only_its_own_span (void)
{
  g_auto (TsEdit) edit = begin (
      "// Mine\r\n{`Game`:{\r\n\t`0` : {`Text_Body`:`caf\\u00e9 /* x */ C:\\q`, /* keep */ `mood`:[1,],},\r\n}}");

  put (&edit, "0", TS_NO_OPTION, "textbody", "café \"/* x */ C:\\q");
  assert_text (
      &edit,
      "// Mine\r\n{`Game`:{\r\n\t`0` : {`Text_Body`:`caf\\u00e9 \\`/* x */ C:\\q`, /* keep */ `mood`:[1,],},\r\n}}");

  /* Left as it is written, the backslash would turn the n into a line end. */
  put (&edit, "0", TS_NO_OPTION, "textbody", "C:\\new");
  ts_edit_add_node (&edit, "1");
  assert_text (
      &edit,
      "// Mine\r\n{`Game`:{\r\n\t`0` : {`Text_Body`:`C:\\\\new`, /* keep */ `mood`:[1,],},\r\n\t`1` : { `Text_Body`: `` },\r\n}}");
}

static void
test_classic_stays_classic (void)
{
  const char *start =
      "{\n  `game`: {\n    `0`: {\n      `textbody`: `A.` // first\n    }\n  }\n}\n";
  g_auto (TsEdit) edit = begin (start);

  ts_edit_add_node (&edit, "1");
  ts_edit_add_option (&edit, "0", "Stay, then. 2: no", "0");
  ts_edit_add_option (&edit, "0", "", "1");
  put (&edit, "0", 1, "text", "Go.");
  ts_edit_swap_with_next_option (&edit, "0", 0);
  assert_text (&edit, "{\n  `game`: {\n    `0`: {\n      `textbody`: `A.`, // first\n"
                      "      `optionbody`: `1: Go., 2: Stay, then. 2: no`,\n"
                      "      `options`: {\n"
                      "        `1`: { `text`: `Go.`, `nextnode`: `1` },\n"
                      "        `2`: { `text`: `Stay, then. 2: no`, `nextnode`: `0` }\n"
                      "      }\n    },\n    `1`: {\n      `textbody`: ``\n    }\n  }\n}\n");

  ts_edit_remove_option (&edit, "0", 0);
  g_assert_cmpstr (ts_story_get_node (edit.story, 0)->prompt.written, ==, "1: Stay, then. 2: no");
  ts_edit_remove_option (&edit, "0", 0);
  ts_edit_remove_node (&edit, "1");
  assert_text (&edit, start);
}

static void
assert_prompt_after_adding (const char *prompt, const char *expected)
{
  g_autofree char *text = g_strdup_printf (
      "{`game`: {`0`: {`optionbody`: `%s`, `options`: {`1`: {`text`: `yes`, `nextnode`: 0}, `2`: 0}}}}",
      prompt);
  g_auto (TsEdit) edit = begin (text);

  ts_edit_add_option (&edit, "0", "Wait", "0");
  g_assert_cmpstr (ts_story_get_node (edit.story, 0)->prompt.written, ==, expected);
}

static void
assert_key_after (const char *first, const char *second, const char *expected)
{
  g_autofree char *text =
      g_strdup_printf ("{`game`: {`0`: {`options`: {`%s`: 0, `%s`: 0}}}}", first, second);
  g_auto (TsEdit) edit = begin (text);

  ts_edit_add_option (&edit, "0", "Wait", "0");
  g_assert_cmpstr (ts_story_get_node (edit.story, 0)->options[2].key, ==, expected);
}

static void
test_new_keys (void)
{
  assert_key_after ("a", "b", "c");
  assert_key_after ("A", "B", "C");
  assert_key_after ("a", "c", "1");
  assert_key_after ("attack", "b", "1");
  assert_key_after ("y", "n", "1");
  assert_key_after ("1", "3", "4");
}

static void
test_prompts (void)
{
  assert_prompt_after_adding ("1: Yes, 2: heck no.", "1: Yes, 2: heck no, 3: Wait.");
  assert_prompt_after_adding ("1) yes\\n2) No", "1) yes\n2) No\n3) Wait");
  assert_prompt_after_adding ("Well? 1: Yes, 2: No", "Well? 1: Yes, 2: No");
  assert_prompt_after_adding ("What now?", "What now?");
}

static void
test_other_shapes (void)
{
  g_auto (TsEdit) edit = begin (
      "{`game`: {`0`: {`textbody`: [`A`, `B`, `C`], `options`: {`n`: 7, `s`: `0`}}, `7`: `Bare`}}");

  put (&edit, "0", TS_NO_OPTION, "textbody", "A\n\nC\n\nD\n\nE");
  put (&edit, "0", 1, "once", "true");
  put (&edit, "0", 0, "nextnode", "0");
  put (&edit, "7", TS_NO_OPTION, "title", "T");
  ts_edit_swap_with_next_option (&edit, "0", 0);
  assert_text (
      &edit,
      "{`game`: {`0`: {`textbody`: [`A`, `C`, `D`, `E`], `options`: {`s`: { `nextnode`: `0`, `once`: true }, `n`: 0}}, `7`: { `title`: `T`, `textbody`: `Bare` }}}");
}

static void
test_rename_node (void)
{
  g_auto (TsEdit) edit = begin (
      "{`talestead`: 1, `game`: {`0`: {`textbody`: `{if visited( '0' )}'0' {{visited('0')}}{end}`,"
      " `options`: [0, {`nextnode`: `0`, `if`: `visited(\\`0\\`) and '0' != ''`}]}}}");
  g_autofree char *text = NULL;

  ts_edit_rename_node (&edit, "0", "Flee. [now] {x}\\");
  text = text_of (&edit);
  ts_assert_problems (text, "", NULL);

  ts_edit_rename_node (&edit, "Flee. [now] {x}\\", "渡し's");
  assert_text (
      &edit,
      "{`talestead`: 1, `start`: `渡し's`, `game`: {`渡し's`: {`textbody`: `{if visited( '渡し''s' )}'0' {{visited('0')}}{end}`,"
      " `options`: [`渡し's`, {`nextnode`: `渡し's`, `if`: `visited(\\`渡し's\\`) and '0' != ''`}]}}}");
}

static void
test_rename_variable (void)
{
  g_auto (TsEdit) edit = begin (
      "{`variables`: {`min`: 1, `s`: `min`}, `game`: {`0`: {`title`: `{min}`, `textbody`: [`min {min} {{min}}`], `set`: [`min = min(min, minx)`, `s = 'min'`]}}}");

  ts_edit_rename_variable (&edit, "min", "金");
  assert_text (
      &edit,
      "{`variables`: {`金`: 1, `s`: `min`}, `game`: {`0`: {`title`: `{min}`, `textbody`: [`min {金} {{min}}`], `set`: [`金 = min(金, minx)`, `s = 'min'`]}}}");
}

static void
test_start_stays (void)
{
  g_auto (TsEdit) edit = begin ("{`game`: {`quay`: {}}}");

  ts_edit_add_node (&edit, "0");
  g_assert_cmpstr (ts_story_get_id (edit.story, ts_story_get_start (edit.story)), ==, "quay");
}

static void
test_refusals (void)
{
  const char *text = "{`variables`: {`a`: 1, `b`: 1}, `game`: {`0`: {}, `1`: {}}}";

  for (int i = 0; i < 8; i++)
    {
      g_auto (TsEdit) edit = begin (text);

      switch (i)
        {
        case 0:
          ts_edit_rename_node (&edit, "0", "1");
          break;
        case 1:
          ts_edit_rename_node (&edit, "0", "");
          break;
        case 2:
          ts_edit_rename_variable (&edit, "a", "b");
          break;
        case 3:
          ts_edit_rename_variable (&edit, "a", "d6");
          break;
        case 4:
          ts_edit_remove_node (&edit, "0");
          break;
        case 5:
          pick (&edit, "0", TS_NO_OPTION, "set", "set-yes", "a");
          break;
        case 6:
          ts_edit_set_variable (&edit, "a", "-5000000000");
          break;
        default:
          put (&edit, "0", TS_NO_OPTION, "set", "a = 101d6");
        }
      g_assert_error (edit.error, TS_ERROR, (i < 6 ? TS_ERROR_USAGE : TS_ERROR_LIMIT));
      g_assert_null (edit.problems);
    }
}

static void
test_first_variable_escapes (void)
{
  g_auto (TsEdit) edit = begin (
      "{`game`: {`0`: {`textbody`: `*a* {b} }} \\\\\\\\ \\\\* C:\\\\x`, `optionbody`: `**`, `options`: [{`text`: `{`, `nextnode`: 0}]}}}");
  g_autoptr (TsPlay) play = NULL;
  g_autoptr (TsScene) scene = NULL;

  ts_edit_add_variable (&edit, "key", TS_TYPE_BOOLEAN, TRUE);
  ts_edit_remove_variable (&edit, "key");
  ts_edit_add_variable (&edit, "key", TS_TYPE_BOOLEAN, TRUE);
  play = ts_play_start (edit.story, 1, NULL, NULL);
  scene = ts_scene_new (play);

  g_assert_true (ts_story_has_markup (edit.story));
  g_assert_cmpstr (scene->text.text, ==, "*a* {b} }} \\\\ \\* C:\\x");
  g_assert_cmpstr (scene->prompt.text, ==, "**");
  g_assert_cmpstr (scene->choices[0].label.text, ==, "{");
}

static void
test_phrases (void)
{
  g_auto (TsEdit) edit = begin (
      "{`talestead`: 1, `game`: {`0`: {`options`: [{`nextnode`: 0, `if`: `true or false`}]}}}");

  pick (&edit, "0", 0, "if", "at-least", "gold", "3");
  pick (&edit, "0", 0, "set", "set-yes", "key");
  pick (&edit, "0", 0, "set", "lose", "gold", "3");
  assert_text (
      &edit,
      "{`talestead`: 1, `variables`: {`gold`: 0, `key`: false}, `game`: {`0`: {`options`: [{`nextnode`: 0, `if`: `(true or false) and gold >= 3`, `set`: `key = true; gold -= 3`}]}}}");
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/editing/only-its-own-span", test_only_its_own_span);
  g_test_add_func ("/editing/classic-stays-classic", test_classic_stays_classic);
  g_test_add_func ("/editing/prompts", test_prompts);
  g_test_add_func ("/editing/other-shapes", test_other_shapes);
  g_test_add_func ("/editing/rename-node", test_rename_node);
  g_test_add_func ("/editing/rename-variable", test_rename_variable);
  g_test_add_func ("/editing/start-stays", test_start_stays);
  g_test_add_func ("/editing/refusals", test_refusals);
  g_test_add_func ("/editing/first-variable-escapes", test_first_variable_escapes);
  g_test_add_func ("/editing/phrases", test_phrases);
  g_test_add_func ("/editing/new-keys", test_new_keys);
  return g_test_run ();
}
