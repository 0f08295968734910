/* Dividing a text into its prose and its markup. */
#include "story/edit/prose.h"
#include "support/edits.h"

/* Words stand as they are, and each other run in brackets behind a letter for its kind. */
static void
assert_divided (const char *json, const char *text, const char *expected)
{
  g_auto (TsEdit) edit = begin (json);
  g_autoptr (GArray) runs = ts_divide_text (edit.story, text);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (TS_EACH (const TsRun, run, runs))
    if (run->kind == TS_RUN_WORDS)
      g_string_append_len (shown, text + run->start, (gssize) (run->end - run->start));
    else
      g_string_append_printf (shown, "%c<%.*s>", " SETX"[run->kind], (int) (run->end - run->start),
                              text + run->start);
  g_assert_cmpstr (shown->str, ==, expected);
}

#define STORY "{`talestead`: 2, `variables`: {`n`: 0, `cycle`: 1}, `game`: {`0`: {}}}"

static void
test_tags (void)
{
  assert_divided (STORY, "a {n} b", "a T<{>X<n>T<}> b");
  assert_divided (STORY, "{if n > 1}a{else if n}b{else}c{end}",
                  "T<{if >X<n > 1>T<}>aT<{else if >X<n>T<}>bT<{else>T<}>cT<{end>T<}>");
  assert_divided (STORY, "{include '}'}", "T<{include >X<'}'>T<}>");
  assert_divided (STORY, "**é** \\* {{a}}", "S<**>éS<**> E<\\*> E<{{>aE<}}>");
}

static void
test_alternatives (void)
{
  assert_divided (STORY, "{any it's|{if n}a|b{end}\\|} |",
                  "T<{any >it'sT<|>T<{if >X<n>T<}>a|bT<{end>T<}>E<\\|>T<}> |");
  assert_divided (STORY, "{cycle + 1}", "T<{>X<cycle + 1>T<}>");
}

static void
test_unfinished (void)
{
  assert_divided (STORY, "a {if n\nb", "a T<{if >X<n>\nb");
  assert_divided (STORY, "{", "T<{>");
  assert_divided (STORY, "} \\", "} \\");
}

static void
test_classic (void)
{
  assert_divided ("{`game`: {`0`: {}}}", "*a* {n}", "*a* {n}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/prose/tags", test_tags);
  g_test_add_func ("/prose/alternatives", test_alternatives);
  g_test_add_func ("/prose/unfinished", test_unfinished);
  g_test_add_func ("/prose/classic", test_classic);
  return g_test_run ();
}
