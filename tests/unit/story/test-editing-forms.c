/* Edits that make the forms of format 2, and that raise an older story to it. */
#include "base/error.h"
#include "story/edit/references.h"
#include "story/map/layout.h"
#include "support/edits.h"

#define HALL(option) "{`talestead`: 2, `game`: {`0`: {`options`: [" option "]}, `1`: {}}}"

static void
assert_has (const TsEdit *edit, const char *part)
{
  g_autofree char *text = text_of (edit);

  g_assert_no_error (edit->error);
  ts_assert_contains (text, part);
}

static void
test_destinations (void)
{
  g_auto (TsEdit) edit = begin (HALL ("1"));

  ts_edit_set_destination (&edit, "0", 0, TS_BRANCH_STAY);
  assert_text (&edit, HALL ("{ `reply`: `` }"));
  ts_edit_ask_for (&edit, AT ("0", 0, "ask"), "name");
  assert_has (&edit, "[{ `ask`: `name` }]");
  ts_edit_ask_for (&edit, AT ("0", 0, "ask"), "");
  g_assert_true (ts_option_stays (&ts_story_get_node (edit.story, 0)->options[0]));
  ts_edit_set_destination (&edit, "0", 0, TS_BRANCH_RETURN);
  assert_has (&edit, "[{`return`: true}]");

  ts_edit_set_destination (&edit, "0", 0, TS_BRANCH_GO);
  ts_edit_lead_to (&edit, AT ("0", 0, "nextnode"), "1");
  ts_edit_set_destination (&edit, "0", 0, TS_BRANCH_CALL);
  assert_has (&edit, "[{`call`: `1`}]");
  assert_read (&edit, AT ("1", 0, "return"), "true");
}

static void
test_branches (void)
{
  g_auto (TsEdit) edit = begin (HALL ("{`nextnode`: `1`}"));
  const TsAddress *branches = AT ("0", 0, "nextnode");

  g_assert_cmpuint (ts_edit_add_rule (&edit, branches, "true"), ==, 0);
  g_assert_cmpuint (ts_edit_add_rule (&edit, branches, "false"), ==, 1);
  put (&edit, "0", 0, "nextnode/0/nextnode", "0");
  put (&edit, "0", 0, "nextnode/1/nextnode", "1");
  ts_edit_swap_with_next_rule (&edit, branches, 0);
  assert_text (
      &edit,
      HALL (
          "{`nextnode`: [{ `if`: `false`, `nextnode`: `1` }, { `if`: `true`, `nextnode`: `0` }, { `nextnode`: `1` }]}"));

  ts_edit_remove_rule (&edit, branches, 2);
  g_assert_null (ts_story_get_node (edit.story, 0)->options[0].fault);
  ts_edit_remove_rule (&edit, branches, 1);
  assert_text (&edit, HALL ("{`nextnode`: `1`}"));
}

static void
test_conditional_effects (void)
{
  g_auto (TsEdit) edit = begin (
      "{`talestead`: 2, `variables`: {`n`: 0}, `game`: {`0`: {`set`: [`n = 1`, {`if`: `n > 0`, `set`: [`n = 2`, {`if`: `true`, `set`: `n = 3`}]}]}}}");

  put (&edit, "0", TS_NO_OPTION, "set/0/set", "n = 5");
  put (&edit, "0", TS_NO_OPTION, "set/1/set/1/set", "");
  pick (&edit, "0", TS_NO_OPTION, "set/0/set", "under", "n", "9");
  assert_has (
      &edit,
      "[`n = 5`, {`if`: `n > 0`, `set`: [`n = 2`, {`if`: `true`, `set`: ``}]}, { `if`: `n < 9`, `set`: `` }]");
  ts_edit_remove_rule (&edit, AT ("0", TS_NO_OPTION, "set/1/set"), 1);
  ts_edit_remove_rule (&edit, AT ("0", TS_NO_OPTION, "set"), 2);
  assert_has (&edit, "[`n = 5`, {`if`: `n > 0`, `set`: `n = 2`}]");

  put (&edit, "0", TS_NO_OPTION, "set", "n = 7");
  g_assert_error (edit.error, TS_ERROR, TS_ERROR_USAGE);
}

static void
test_everywhere (void)
{
  g_auto (TsEdit) edit = begin ("{`talestead`: 1, `game`: {`0`: {`options`: {`a`: 1}}, `1`: {}}}");

  ts_edit_add_option (&edit, NULL, "Notebook", "");
  ts_edit_set_destination (&edit, NULL, 0, TS_BRANCH_CALL);
  ts_edit_lead_to (&edit, AT (NULL, 0, "call"), "notes");
  g_assert_cmpstr (ts_story_get_everywhere (edit.story)->options[0].key, ==, "b");
  ts_edit_rename_option (&edit, NULL, 0, "n");
  assert_has (&edit, "`n`: { `text`: `Go back`, `return`: true }");
  g_assert_cmpuint (ts_edit_get_node (edit.story, "notes")->n_options, ==, 1);

  /* A passage's edits leave the story's options and diverts out of account. */
  ts_edit_add_rule (&edit, AT (NULL, TS_NO_OPTION, "divert"), "false");
  ts_edit_lead_to (&edit, AT (NULL, TS_NO_OPTION, "divert/0/nextnode"), "1");
  ts_edit_add_option (&edit, "0", "Wait", "0");
  assert_read (&edit, AT ("0", 1, "text"), "Wait");
  ts_edit_remove_option (&edit, "0", 0);
  ts_edit_remove_rule (&edit, AT (NULL, TS_NO_OPTION, "divert"), 0);
  ts_edit_remove_option (&edit, NULL, 0);
  assert_has (&edit, "{`talestead`: 2, `game`: {");
  ts_edit_swap_with_next_option (&edit, "0", 0);
  g_assert_error (edit.error, TS_ERROR, TS_ERROR_USAGE);
}

static void
test_variables (void)
{
  g_auto (TsEdit) edit = begin ("{`talestead`: 2, `variables`: {`hp`: 9}, `game`: {`0`: {}}}");

  ts_edit_bound_variable (&edit, "hp", "max", "5");
  ts_edit_label_variable (&edit, "hp", "Health");
  ts_edit_bound_variable (&edit, "hp", "min", "0");
  assert_has (&edit, "`hp`: { `start`: 5, `min`: 0, `max`: 5, `label`: `Health` }");
  ts_edit_bound_variable (&edit, "hp", "min", "");
  ts_edit_bound_variable (&edit, "hp", "max", "");
  ts_edit_label_variable (&edit, "hp", "");
  assert_has (&edit, "{`hp`: 5}");

  ts_edit_add_variable (&edit, "old_bag", TS_TYPE_LIST, TRUE);
  ts_edit_start_with_item (&edit, "old_bag", "rope", TRUE);
  ts_edit_start_with_item (&edit, "old_bag", "map", TRUE);
  ts_edit_start_with_item (&edit, "old_bag", "rope", FALSE);
  ts_edit_rename_variable (&edit, "old_bag", "bag");
  assert_has (&edit, "`bag`: { `start`: [`map`], `label`: `Bag` }");

  ts_edit_bound_variable (&edit, "hp", "max", "5");
  ts_edit_bound_variable (&edit, "hp", "min", "6");
  g_assert_error (edit.error, TS_ERROR, TS_ERROR_USAGE);
}

static void
test_raising_format_1 (void)
{
  g_auto (TsEdit) edit = begin (
      "{`talestead`: 1, `variables`: {`cellar_key`: true, `_x`: 1}, `status`: `S`, `options`: [0], `game`: {`0`: {`note`: `N`, `divert`: 1, `options`: [{`nextnode`: 1, `Reply`: `R`, `return`: true}, {`set`: `_x = 2`}]}, `1`: {}}}");

  assert_read (&edit, AT ("0", 0, "reply"), "");
  put (&edit, "0", TS_NO_OPTION, "textbody", "{any");
  put (&edit, "0", 0, "if", "_x % ");
  g_assert_cmpuint (ts_story_get_format (edit.story), ==, 1);

  put (&edit, "0", 0, "if", "_x % 2 == 1");
  assert_text (
      &edit,
      "{`talestead`: 2, `variables`: {`cellar_key`: { `start`: true, `label`: `Cellar key` }, `_x`: 1}, `unused status`: `S`, `unused options`: [0], `game`: {`0`: {`unused note`: `N`, `textbody`: `{any`, `unused divert`: 1, `options`: [{`nextnode`: 1, `unused Reply`: `R`, `unused return`: true, `if`: `_x % 2 == 1`}, {`set`: `_x = 2`, `nextnode`: ``}]}, `1`: {}}}");
}

static void
test_raising_classic (void)
{
  const char *classic =
      "{`game`: {`0`: {`textbody`: `*a* {b}`, `options`: [{`text`: `*`, `nextnode`: 0}]}}}";
  g_auto (TsEdit) typed = begin (classic);
  g_auto (TsEdit) picked = begin (classic);

  put (&typed, "0", TS_NO_OPTION, "textbody", "*a* {b} {c}");
  g_assert_false (ts_story_has_markup (typed.story));
  put (&typed, "0", TS_NO_OPTION, "textbody", "*a* {b} {cycle x|y}");
  assert_read (&typed, AT ("0", TS_NO_OPTION, "textbody"), "\\*a\\* {{b}} {cycle x|y}");
  assert_read (&typed, AT ("0", 0, "text"), "\\*");

  ts_edit_insert_phrase (&picked, AT ("0", TS_NO_OPTION, "textbody"),
                         &(TsFilledPhrase){ ts_phrase_get ("has"), { "key" } }, 0, 3);
  assert_read (&picked, AT ("0", TS_NO_OPTION, "textbody"),
               "{if 'key' in inventory}\\*a\\*{end} {{b}}");
}

/* @ is the passage, # the variable and ~ the item. The words P, v and key are prose. */
static char *
make_story (const char *passage, const char *variable, const char *item)
{
  const char *pattern =
      "{`talestead`: 2, `start`: `0`, `variables`: {`#`: ``, `bag`: {`start`: [`~`]}, `word`: `key`},"
      " `status`: `{#} {include '@'} {if '~' in bag}key{end}`, `divert`: [{`if`: `# == 'key'`, `nextnode`: `@`}],"
      " `options`: {`n`: {`call`: `@`, `ask`: `#`, `reply`: [`v {#}`]}},"
      " `expect`: [{`at`: `@`, `possible`: `'~' not in bag and visits('@') > 0 and # != ''`}],"
      " `game`: {`0`: {`textbody`: `{sequence v's {#} P|{cycle 'P' v|{any it's {if '~' in bag}v{end}|{include '@'}}}}`,"
      " `divert`: [{`if`: `matches(#, 'key')`, `nextnode`: `@`}],"
      " `set`: [`word = 'key'; bag = ['~'] + '~'`, {`if`: `# == ''`, `set`: [`bag -= '~'`, `bag += when(# == 'key', '~', 'key' + #)`]}],"
      " `options`: [{`nextnode`: [{`if`: `not '~' in bag or visited('@')`, `nextnode`: `@`}, `@`]}]}, `@`: {}}}";
  GString *text = g_string_new (pattern);

  g_string_replace (text, "@", passage, 0);
  g_string_replace (text, "#", variable, 0);
  g_string_replace (text, "~", item, 0);
  return g_string_free (text, FALSE);
}

static void
test_renames (void)
{
  static const char *const names[] = { "v", "in", "cycle", "include", "count", "w" };
  g_autofree char *before = make_story ("P", "v", "key");
  g_autofree char *after = make_story ("Q", "w", "brass key");
  g_auto (TsEdit) edit = begin (before);

  ts_edit_rename_node (&edit, "P", "Q");
  for (gsize i = 1; i < G_N_ELEMENTS (names); i++)
    ts_edit_rename_variable (&edit, names[i - 1], names[i]);
  ts_edit_rename_item (&edit, "key", "brass key");
  assert_text (&edit, after);
}

static void
test_references (void)
{
  g_autofree char *text = make_story ("P", "v", "key");
  g_auto (TsEdit) edit = begin (text);
  g_autoptr (GArray) found = ts_edit_find_references (edit.story, "P");
  g_autoptr (GArray) left = NULL;
  g_autoptr (GString) kinds = g_string_new (NULL);

  for (TS_EACH (const TsReference, each, found))
    g_string_append_c (kinds, "cbdiv"[each->kind]);
  g_assert_cmpstr (kinds->str, ==, "idcidvbb");

  ts_edit_remove_references (&edit, "P");
  left = ts_edit_find_references (edit.story, "P");
  g_assert_no_error (edit.error);
  g_assert_cmpuint (left->len, ==, 0);
  g_assert_cmpuint (ts_story_get_node (edit.story, 0)->n_options, ==, 0);
}

static void
test_phrases (void)
{
  g_auto (TsEdit) edit = begin (HALL ("1"));
  const TsAddress *text = AT ("0", TS_NO_OPTION, "textbody");

  pick (&edit, "0", 0, "set", "give", "Ann's key");
  pick (&edit, "0", 0, "set", "skill-check", NULL, "wits");
  pick (&edit, "0", 0, "if", "answer", "word", "tide, the tide,");
  pick (&edit, "0", 0, "if", "count", NULL, "2");
  assert_read (&edit, AT ("0", 0, "set"), "inventory += 'Ann''s key'; roll = 2d6 + wits");
  assert_read (&edit, AT ("0", 0, "if"),
               "matches(word, 'tide', 'the tide') and count(inventory) >= 2");
  assert_has (&edit, "[{ `if`: `roll >= 8`, `nextnode`: `1` }, { `nextnode`: `` }]");
  g_assert_cmpstr (ts_edit_find_variable (edit.story, "inventory")->label, ==, "Inventory");
  g_assert_cmpstr (ts_edit_find_variable (edit.story, "wits")->label, ==, "Wits");
  g_assert_null (ts_edit_find_variable (edit.story, "roll")->label);
  g_assert_null (ts_edit_find_variable (edit.story, "word")->label);

  ts_edit_insert_phrase (
      &edit, text, &(TsFilledPhrase){ ts_phrase_get ("any"), { "a|b {word}", "", "c}\\" } }, 0, 0);
  ts_edit_insert_phrase (&edit, text, &(TsFilledPhrase){ ts_phrase_get ("value"), { "inventory" } },
                         0, 0);
  assert_read (&edit, text, "{join(inventory, ' and ')}{any a\\|b {word}|c\\}\\\\}");
}

static void
test_unknown_variables (void)
{
  static const struct
  {
    const char *text;
    TsSyntax syntax;
    TsValueType type;
  } cases[] = {
    { "not x", TS_SYNTAX_CONDITION, TS_TYPE_BOOLEAN },
    { "x >= y", TS_SYNTAX_CONDITION, TS_TYPE_INTEGER },
    { "'key' in x", TS_SYNTAX_CONDITION, TS_TYPE_LIST },
    { "matches(x, 'a')", TS_SYNTAX_CONDITION, TS_TYPE_TEXT },
    { "x += 'key'", TS_SYNTAX_EFFECTS, TS_TYPE_LIST },
    { "x = 'Ann'", TS_SYNTAX_EFFECTS, TS_TYPE_TEXT },
    { "x = 2d6", TS_SYNTAX_EFFECTS, TS_TYPE_INTEGER },
    { "Dear {x}", TS_SYNTAX_TEXT, TS_TYPE_TEXT },
    { "{cycle a|{if x > 1}b{end}}", TS_SYNTAX_TEXT, TS_TYPE_INTEGER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (TsEdit) edit = begin ("{`talestead`: 1, `game`: {`0`: {}}}");

      ts_edit_add_unknown_variable (&edit, cases[i].syntax, cases[i].text);
      g_assert_no_error (edit.error);
      g_assert_cmpint (ts_edit_find_variable (edit.story, "x")->type, ==, cases[i].type);
    }
}

static void
test_advice (void)
{
  static const struct
  {
    TsSyntax syntax;
    const char *text, *says;
  } cases[] = {
    { TS_SYNTAX_CONDITION, "name == 'O'Hara'", "'O''Hara'" },
    { TS_SYNTAX_EFFECTS, "name = 'O'Hara'", "'O''Hara'" },
    { TS_SYNTAX_TEXT, "{if name == 'O'Hara'}Hello{end}", "'O''Hara'" },
    { TS_SYNTAX_TEXT, "{if name == 'O'Hara'}It's you{end}", "'O''Hara'" },
    { TS_SYNTAX_TEXT, "{cycle a}", "Put | between" },
    { TS_SYNTAX_TEXT, "{include '0'}", "includes itself" },
  };
  g_autoptr (TsStory) story = ts_test_story (
      "{`talestead`: 1, `variables`: {`name`: ``}, `game`: {`0`: {`textbody`: `{include '0'}`}}}");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (TsSlip) slip = ts_edit_find_slip (story, cases[i].syntax, cases[i].text);

      ts_assert_contains (slip.message, cases[i].says);
    }
}

static void
test_outline (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`talestead`: 2, `options`: {`n`: {`call`: `notes`}}, `divert`: [{`if`: `false`, `nextnode`: `dawn`}], `game`: {"
      "`0`: {`textbody`: `{include 'head'}`, `divert`: [{`if`: `false`, `nextnode`: `a`}], `options`: [{`reply`: `Psst`}, {`call`: `b`}, {`nextnode`: [{`if`: `true`, `nextnode`: `a`}, `c`]}]},"
      "`a`: {}, `b`: {`options`: [{`return`: true}]}, `c`: {}, `head`: {}, `notes`: {`options`: [`page`]}, `page`: {}, `dawn`: {}}}");
  g_autoptr (TsOutline) outline = ts_outline_new (story, NULL);
  g_autoptr (TsLayout) layout = ts_layout_new (outline, NULL);

  g_assert_cmpuint (outline->n_links, ==, 4);
  g_assert_cmpint (outline->links[0].kinds, ==, TS_LINK_DIVERT | TS_LINK_BRANCH);
  g_assert_cmpint (outline->links[1].kinds, ==, TS_LINK_CALL);
  g_assert_cmpint (outline->links[2].kinds, ==, TS_LINK_BRANCH);
  for (guint i = 0; i < outline->n_nodes; i++)
    {
      g_assert_true (layout->facts[i].is_reachable);
      g_assert_cmpuint (outline->nodes[i].n_broken, ==, 0);
      g_assert_cmpint (outline->nodes[i].is_only_included, ==, i == 4);
      g_assert_cmpint (outline->nodes[i].is_led_to_from_all, ==, i == 5 || i == 7);
    }
  g_assert_false (outline->nodes[4].is_ending);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/editing/destinations", test_destinations);
  g_test_add_func ("/editing/branches", test_branches);
  g_test_add_func ("/editing/conditional-effects", test_conditional_effects);
  g_test_add_func ("/editing/everywhere", test_everywhere);
  g_test_add_func ("/editing/variables", test_variables);
  g_test_add_func ("/editing/raising-format-1", test_raising_format_1);
  g_test_add_func ("/editing/raising-classic", test_raising_classic);
  g_test_add_func ("/editing/renames", test_renames);
  g_test_add_func ("/editing/references", test_references);
  g_test_add_func ("/editing/phrases", test_phrases);
  g_test_add_func ("/editing/unknown-variables", test_unknown_variables);
  g_test_add_func ("/editing/advice", test_advice);
  g_test_add_func ("/editing/outline", test_outline);
  return g_test_run ();
}
