/* Chapters, to-do marks and pins in the file, and edits of many passages at once. */
#include "story/edit/organising.h"
#include "story/edit/references.h"
#include "story/fingerprint.h"
#include "support/edits.h"
#include "support/graphs.h"

#define IDS(...) ((const char *[]){ __VA_ARGS__, NULL })

static void
test_chapters (void)
{
  g_auto (TsEdit) edit =
      begin ("{`talestead`: 2, `game`: {`0`: {`textbody`: `A`}, // hall\n"
             "`1`: {`chapter`: ` Old `, `pin`: [1, 2]}, `2`: {`Chapter`: `x`, `chapter`: `Old`}}}");

  ts_edit_rename_chapter (&edit, "Old", "<b>New");
  ts_edit_set_chapter (&edit, IDS ("0", "1", "gone", "0"), "<b>New");
  assert_text (
      &edit,
      "{`talestead`: 2, `game`: {`0`: {`chapter`: `<b>New`, `textbody`: `A`}, // hall\n"
      "`1`: {`chapter`: `<b>New`, `pin`: [1, 2]}, `2`: {`Chapter`: `x`, `chapter`: `<b>New`}}}");
  ts_edit_rename_chapter (&edit, "<b>New", "");
  g_assert_no_error (edit.error);
  for (guint i = 0; i < 3; i++)
    {
      g_assert_null (ts_story_get_node (edit.story, i)->chapter);
      g_assert_false (ts_story_get_node (edit.story, i)->pin.is_set);
    }
}

#define CLASSIC "{`game`: {`0`: {`textbody`: `A long hall.`}}}"

static void
test_marks_keep_the_format (void)
{
  g_auto (TsEdit) edit = begin (CLASSIC);
  g_autoptr (GArray) before = ts_fingerprint_take (edit.story);
  g_autoptr (GArray) after = NULL;
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsNode) node = NULL;

  ts_edit_set_todo (&edit, IDS ("0"), TRUE);
  ts_edit_set_pins (&edit, IDS ("0"), &(TsBoxPin){ TRUE, -120, 3 });
  assert_text (&edit,
               "{`game`: {`0`: {`todo`: true, `pin`: [-120, 3], `textbody`: `A long hall.`}}}");
  node = ts_node_new (edit.story, 0, problems);
  g_assert_cmpuint (ts_problems_get_length (problems), ==, 0);
  g_assert_true (node->is_todo && node->pin.is_set);
  g_assert_cmpint (node->pin.x, ==, -120);
  g_assert_cmpuint (node->pin.row, ==, 3);

  ts_edit_set_todo (&edit, IDS ("0"), FALSE);
  ts_edit_set_pins (&edit, IDS ("0"), NULL);
  assert_text (&edit, CLASSIC);

  ts_edit_set_chapter (&edit, IDS ("0"), "The first chapter");
  g_assert_cmpuint (ts_story_get_format (edit.story), ==, 2);
  after = ts_fingerprint_take (edit.story);
  g_assert_cmpmem (after->data, after->len * sizeof (guint), before->data,
                   before->len * sizeof (guint));
}

static void
test_bad_values (void)
{
  const char *members[] = { "`pin`: `x`",        "`pin`: 1e308",      "`pin`: [1e308, 1]",
                            "`pin`: [1, 1e999]", "`pin`: [`NaN`, 1]", "`pin`: [1, -1]",
                            "`pin`: [[1], 2]",   "`pin`: []",         "`todo`: `mend this`" };

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("{`game`: {`0`: {%s, `textbody`: `A`}}}", members[i]);
      g_autoptr (TsStory) story = ts_test_story (text);
      g_autoptr (TsProblems) problems = ts_problems_new ();
      g_autoptr (TsNode) node = ts_node_new (story, 0, problems);

      g_assert_cmpuint (ts_problems_get_length (problems), ==, 1);
      g_assert_null (ts_problems_first_error (problems));
      g_assert_false (node->pin.is_set || node->is_todo || node->fault);
    }
}

#define LINKED                                                                                                                 \
  "{`talestead`: 2, `options`: {`m`: {`text`: `Map`, `call`: `b`}, `n`: {`text`: `N`, `call`: `c`}},\n"                        \
  "`game`: {\n"                                                                                                                \
  "  `0`: {`textbody`: `A{include 'a'}.`, `options`: {`1`: `a`, `2`: `c`, `3`: `b`}},\n"                                       \
  "  `a`: {`options`: [`b`]},\n  `b`: {},\n"                                                                                   \
  "  // kept\n"                                                                                                                \
  "  `c`: {`divert`: [{`if`: `true`, `nextnode`: `d`}], `options`: [{`nextnode`: [{`if`: `true`, `nextnode`: `a`}, `0`]}]},\n" \
  "  `d`: {},\n"                                                                                                               \
  "  `e`: {}\n"                                                                                                                \
  "}}"

static void
test_removing_several (void)
{
  const char *const *ids = IDS ("a", "b", "d", "e");
  g_auto (TsEdit) together = begin (LINKED);
  g_auto (TsEdit) singly = begin (LINKED);
  g_auto (TsEdit) refused = begin (LINKED);
  g_autofree char *text = NULL;

  ts_edit_remove_nodes (&together, ids, TRUE);
  for (guint i = 0; ids[i]; i++)
    {
      ts_edit_remove_references (&singly, ids[i]);
      ts_edit_remove_node (&singly, ids[i]);
    }
  text = text_of (&singly);
  assert_text (&together, text);
  ts_assert_contains (text, "`0`: {`textbody`: `A.`, `options`: {`1`: `c`}}");
  g_assert_cmpuint (ts_story_count_nodes (together.story), ==, 2);

  ts_edit_remove_nodes (&refused, IDS ("a", "0"), TRUE);
  g_assert_nonnull (refused.error);
}

/* Every other passage of a large story goes, which a step for each would take minutes over. */
static void
test_large_story (void)
{
  g_autofree char *graph = ts_test_random_graph (6000, 1);
  g_autoptr (TsStory) story = ts_test_graph (graph);
  g_auto (TsEdit) edit = ts_edit_begin (story);
  g_autofree const char **ids = g_new0 (const char *, 3001);
  g_autoptr (TsOutline) outline = NULL;

  for (guint i = 0; i < 3000; i++)
    ids[i] = ts_story_get_id (story, 2 * i + 1);
  ts_edit_set_chapter (&edit, ids, "Odd");
  g_assert_cmpstr (ts_story_get_node (edit.story, 5999)->chapter, ==, "Odd");
  ts_edit_remove_nodes (&edit, ids, TRUE);
  g_assert_no_error (edit.error);

  outline = ts_outline_new (edit.story, NULL);
  g_assert_cmpuint (outline->n_nodes, ==, 3000);
  g_assert_cmpuint (outline->n_chapters, ==, 0);
  for (guint i = 0; i < outline->n_nodes; i++)
    g_assert_cmpuint (outline->nodes[i].n_broken, ==, 0);
}

static void
test_labels_hold_no_markup (void)
{
  const char *texts[][2] = {
    { "{if gold > 1}Rich{else}Poor{end} man", "0 · Rich man" },
    { "{if gold > 1}{else if gold > 0}Some{else}None{end}", "0 · Some" },
    { "{cycle tick|tock} {any a|b} {sequence x\\\\|y|z}", "0 · tick a x|y" },
    { "{include '1'}\\n\\nYou have {gold} coins", "0 · You have … coins" },
    { "{include '1'}", "0" },
    { "*A* **bold** ***move***, 2 \\\\* 3 {{so}}", "0 · A bold move, 2 * 3 {so}" },
    { "{if gold >}A *slip*{else} here{end}", "0 · A slip here" },
    { "Half typed {if gol", "0 · Half typed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{`talestead`: 2, `variables`: {`gold`: 1}, `game`: {`0`: {`textbody`: `%s`}, `1`: {`title`: `T`, `textbody`: `*In*`}}}",
          texts[i][0]);
      g_autoptr (TsStory) story = ts_test_story (text);
      g_autoptr (TsOutline) outline = ts_outline_new (story, NULL);

      g_assert_cmpstr (outline->nodes[0].label, ==, texts[i][1]);
      g_assert_cmpstr (outline->nodes[1].excerpt, ==, "In");
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/organising/chapters", test_chapters);
  g_test_add_func ("/organising/marks-keep-the-format", test_marks_keep_the_format);
  g_test_add_func ("/organising/bad-values", test_bad_values);
  g_test_add_func ("/organising/removing-several", test_removing_several);
  g_test_add_func ("/organising/large-story", test_large_story);
  g_test_add_func ("/organising/labels-hold-no-markup", test_labels_hold_no_markup);
  return g_test_run ();
}
