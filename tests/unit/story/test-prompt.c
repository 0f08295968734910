#include "story/prompt.h"
#include "support/stories.h"

/* Each list has "|" between its items; "-" is an option that the prompt does not name. */
static void
assert_parts (const char *text, const char *keys, const char *labels, const char *strays)
{
  g_auto (GStrv) each = g_strsplit (keys, "|", -1);
  TsOption options[8];
  TsNode node = { .options = options };
  g_autoptr (TsPrompt) prompt = NULL;
  g_autoptr (GString) found = g_string_new (NULL);
  g_autofree char *found_strays = NULL;

  for (; each[node.n_options]; node.n_options++)
    options[node.n_options] = (TsOption){ .key = each[node.n_options] };

  prompt = ts_prompt_parse (text, &node);
  for (guint i = 0; i < node.n_options; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? "|" : "",
                            ts_prompt_get_label (prompt, i) ? ts_prompt_get_label (prompt, i)
                                                            : "-");
  found_strays = g_strjoinv ("|", (char **) ts_prompt_get_strays (prompt));

  g_assert_cmpstr (found->str, ==, labels);
  g_assert_cmpstr (found_strays, ==, strays);
}

static void
test_lists (void)
{
  assert_parts ("1: Board, 2: Walk", "1|2", "Board|Walk", "");
  assert_parts ("1. Board\n2. Walk\nChoose well.", "1|2", "Board|Walk", "");
  assert_parts ("What now? 1) Run, fast; 2) Hide.", "1|2|3", "Run, fast|Hide|-", "");
  assert_parts ("Choose: (a) Wait..., or (b) Go!", "a|b", "Wait...|Go!", "");
  assert_parts ("N: North, go left: The door", "n|go left", "North|The door", "");
  assert_parts ("10: Ten, 1: One", "1|10", "One|Ten", "");
  assert_parts ("1：上船，2：步行。", "1|2", "上船|步行", "");
}

static void
test_strays (void)
{
  assert_parts ("1: Board, 2: Walk, 3: Swim, x) Fly", "1|2", "Board|Walk", "3|x");
  assert_parts ("Warning: deep water. 1: Board", "1", "Board", "");
  assert_parts ("1: Wait, 10:30 is soon, e.g. now, 2.5 hours", "1",
                "Wait, 10:30 is soon, e.g. now, 2.5 hours", "");
  assert_parts ("1: Call, 1: again", "1", "Call, 1: again", "");
  assert_parts ("3: Swim, 4: Fly", "1|2", "-|-", "");
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/prompt/lists", test_lists);
  g_test_add_func ("/prompt/strays", test_strays);
  return g_test_run ();
}
