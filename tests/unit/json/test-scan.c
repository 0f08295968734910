#include <string.h>

#include "support/scratch.h"
#include "json/value.h"

/* A backtick stands for a quotation mark. */
static const char tidy[] = "{\n"
                           "  `title`: `The Ferry`,\n"
                           "  `game`: {\n"
                           "    `0`: {\n"
                           "      `textbody`: `A ferry waits, low in the water.`,\n"
                           "      `options`: {\n"
                           "        `1`: { `text`: `Board`, `nextnode`: `7` },\n"
                           "        `2`: {\n"
                           "          `text`: `Walk`,\n"
                           "          `nextnode`: 8\n"
                           "        }\n"
                           "      }\n"
                           "    },\n"
                           "    `7`: { `textbody`: `You cross.` },\n"
                           "    `8`: {\n"
                           "      `textbody`: `You walk home.`\n"
                           "    },\n"
                           "    `9`: { `textbody`: `Unseen.` }\n"
                           "  }\n"
                           "}\n";

static TsSource *
source_of (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "`", '"');

  return ts_source_new_from_string ("f", json);
}

static TsProblems *
refusals_of (const char *text)
{
  g_autoptr (TsSource) source = source_of (text);
  TsProblems *problems = ts_problems_new ();

  if (ts_json_scan (source, 2, problems))
    g_error ("Accepted:\n%s", text);
  return problems;
}

/* slack is how many lines earlier the problem may stand. */
static void
assert_refused (const char *text, guint line, guint slack, const char *says)
{
  g_autoptr (TsProblems) problems = refusals_of (text);
  const TsProblem *first = ts_problems_get (problems, 0);

  if (ts_problems_get_length (problems) != 1 || first->position.line > line ||
      first->position.line + slack < line || !strstr (first->message, says))
    g_error ("Wanted only “%s” on line %u, got %u, first %s\n%s", says, line,
             ts_problems_get_length (problems), ts_problem_to_string (first), text);
}

static guint
line_at (const char *text, const char *place)
{
  guint line = 1;

  for (; text < place; text++)
    line += *text == '\n';
  return line;
}

/* Replaces each of these characters in turn. The one problem must stand on that line. */
static void
replace_each (char character, const char *with, const char *says)
{
  guint n_quotes = 0;

  for (const char *p = tidy; *p; p++)
    {
      g_autofree char *text = g_strdup_printf ("%.*s%s%s", (int) (p - tidy), tidy, with, p + 1);

      /* A bracket that had a line to itself belongs at the end of the line before. */
      if (*p == character && (*p == '`' || n_quotes % 2 == 0))
        assert_refused (text, line_at (tidy, p), *p == '}' && !*with, says);
      n_quotes += *p == '`';
    }
}

static void
test_each_comma (void)
{
  replace_each (',', "", "comma is missing");
  replace_each (',', ",,", "comma too many");
  replace_each (',', ";", "plain comma");
  replace_each (',', "，", "plain comma");
}

static void
test_each_colon (void)
{
  replace_each (':', "", "colon (:) is missing");
  replace_each (':', " =", "plain colon");
  replace_each (':', "：", "plain colon");
}

static void
test_each_quote (void)
{
  replace_each ('`', "", "quotation mark");
  replace_each ('`', "”", "curly");
}

static void
test_each_bracket (void)
{
  replace_each ('}', "", "closing bracket");
  replace_each ('}', "}}", "too many");
  replace_each ('}', "]", "bracket");
  replace_each ('{', "", "opening bracket");
}

static void
test_each_cut (void)
{
  for (int length = 0; length < (int) strlen (tidy) - 1; length++)
    {
      g_autofree char *text = g_strndup (tidy, length);
      g_autoptr (TsProblems) problems = refusals_of (text);

      g_assert_cmpuint (ts_problems_get_length (problems), ==, 1);
      ts_assert_contains (ts_problems_get (problems, 0)->message, length > 0 ? "cut off" : "empty");
    }
}

static void
test_other_slips (void)
{
  assert_refused ("{`a`: `He said `go`, and `stay`.`,\n`b`: 1}", 1, 0, "inside a text");
  assert_refused ("{`a`: 1,\n`b`: `A sign says `Danger`: keep out`}", 2, 0, "inside a text");
  assert_refused ("{`a`: `It is 6`, or so`}", 1, 0, "inside a text");
  assert_refused ("{`a`: ``Go,` she says.`}", 1, 0, "inside a text");
  assert_refused ("{`a`: `C:\\`,\n`b`: 1}", 1, 0, "backslash stops");
  assert_refused ("{'a': 'it, too'}", 1, 0, "single");
  assert_refused ("{a: 1}", 1, 0, "“a” needs");
  assert_refused ("{`a`: True}", 1, 0, "small letters");
  assert_refused ("{`a`: ,\n`b`: 1}", 1, 0, "Nothing follows");
  assert_refused ("{\n# note\n`a`: 1}", 2, 0, "two slashes");
  assert_refused ("{\n/* note\n`a`: 1}", 2, 0, "never closed");
  assert_refused ("{`a`: [\n  `One,\n  `Two`\n]}", 2, 0, "closing quotation");
  assert_refused ("{`a`: [\n  `One`\n  `Two`\n]}", 2, 0, "comma is missing");
  assert_refused ("{\n  `a`: [\n    `One`,\n  `b`: 1\n}", 3, 0, "(]) is missing");
  assert_refused ("{`a`: [`1`: 2]}", 1, 0, "square");
  assert_refused ("{`a`: 1}\n{`b`: 2}", 2, 0, "goes on");
  assert_refused ("<!DOCTYPE html>", 1, 0, "web page");
  assert_refused ("Here is your story:\n{}", 1, 0, "not a JSON file");

  /* With no indentation, only the repeated shape shows where the bracket belongs. */
  assert_refused ("{`game`: {\n`0`: {\n`t`: 1,\n`1`: {\n`t`: 2\n}\n}\n}", 3, 0, "closing bracket");
}

static void
test_all_at_once (void)
{
  g_autoptr (TsProblems) problems = refusals_of ("{\n"
                                                 "  `a`: `x`\n"
                                                 "  `b` `y`,\n"
                                                 "  “c”: “z”,\n"
                                                 "  `d`: `say `hi` now`,\n"
                                                 "  `e`: { `f`: 1,\n"
                                                 "  `g`: 2\n"
                                                 "}\n");

  g_assert_cmpuint (ts_problems_get_length (problems), ==, 5);
  for (guint i = 0; i < 5; i++)
    g_assert_cmpuint (ts_problems_get (problems, i)->position.line, ==, i + 2);
}

static void
test_depth (void)
{
  for (int depth = 64; depth <= 65; depth++)
    {
      g_autofree char *open = g_strnfill (depth, '[');
      g_autofree char *close = g_strnfill (depth, ']');
      g_autofree char *text = g_strconcat (open, close, NULL);
      g_autoptr (TsSource) source = source_of (text);
      g_autoptr (TsProblems) problems = ts_problems_new ();
      g_autoptr (GArray) spans = ts_json_scan (source, 2, problems);

      g_assert_true ((spans != NULL) == (depth == 64));
      g_assert_true ((ts_problems_find (problems, TS_PROBLEM_LIMIT) != NULL) == (depth == 65));
    }
}

static void
test_spans (void)
{
  g_autoptr (TsSource) source = ts_source_new_from_string (
      "f", "```json\n{\u00a0\"a\" /* : */ : [1, [2, 3, 4],],\u200b\"b\": null, // \"\n},\n```\x1a");
  g_autoptr (GArray) spans = ts_json_scan (source, 1, NULL);
  const TsJsonSpan *root = ts_json_root (spans);
  const TsJsonSpan *a = ts_json_first (root);
  g_autoptr (GArray) inside = ts_json_scan_inside (source, a);

  g_assert_cmpuint (spans->len, ==, 3);
  g_assert_cmpuint (a->n_children, ==, 2);
  g_assert_cmpuint (a->widest, ==, 3);
  g_assert_cmpint (ts_json_next (root, a)->kind, ==, TS_JSON_NULL);
  g_assert_null (ts_json_next (root, ts_json_next (root, a)));
  g_assert_cmpuint (inside->len, ==, 6);
}

static void
assert_text (const char *written, const char *meant, gboolean odd)
{
  g_autofree char *text = g_strdup_printf ("[`%s`]", written);
  g_autoptr (TsSource) source = source_of (text);
  g_autoptr (GArray) spans = ts_json_scan (source, 1, NULL);
  gssize odd_escape = -1;
  g_autofree char *got = ts_json_dup_text (source, ts_json_root (spans) + 1, &odd_escape);

  g_assert_cmpstr (got, ==, meant);
  g_assert_cmpint (odd_escape >= 0, ==, odd);
}

static void
test_texts (void)
{
  assert_text ("a\\n\\t\\`\\/\\\\", "a\n\t\"/\\", FALSE);
  assert_text ("a\r\nb\rc\n\td", "a\nb\nc\n\td", FALSE);
  assert_text ("\\u00e9\\ud83d\\udddd", "é🗝", FALSE);
  assert_text ("5 \\* 5", "5 \\* 5", FALSE);
  assert_text ("C:\\quest\\é", "C:\\quest\\é", TRUE);
  assert_text ("\\u12", "\\u12", TRUE);
  assert_text ("\\ud83d!", "\\ud83d!", TRUE);
  assert_text ("a\\u0000b", "a\\u0000b", TRUE);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/scan/each-comma", test_each_comma);
  g_test_add_func ("/scan/each-colon", test_each_colon);
  g_test_add_func ("/scan/each-quote", test_each_quote);
  g_test_add_func ("/scan/each-bracket", test_each_bracket);
  g_test_add_func ("/scan/each-cut", test_each_cut);
  g_test_add_func ("/scan/other-slips", test_other_slips);
  g_test_add_func ("/scan/all-at-once", test_all_at_once);
  g_test_add_func ("/scan/depth", test_depth);
  g_test_add_func ("/scan/spans", test_spans);
  g_test_add_func ("/scan/texts", test_texts);
  return g_test_run ();
}
