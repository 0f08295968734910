/* Each form of format 2, made in the window. */
#include "app/editor/item-row.h"
#include "app/editor/rule-row.h"
#include "app/editor/variable-row.h"
#include "ui/editor/editor.h"

#define HALL                                                                                       \
  "{`talestead`: 1, `variables`: {`time`: 3}, `game`: {`0`: {`textbody`: `A hall.`, `options`: [{`text`: `Go`, `nextnode`: `end`}]}, `end`: {`textbody`: `Out.`}}}"

static gpointer
edit_story (const char *text)
{
  gpointer window = open_reader (ts_test_write_story ("hall.tale", text), "A hall.");

  act (window, "edit");
  ts_test_wait_for_frame (window);
  return window;
}

static void
assert_member (gpointer window, const char *node, int option, const char *key, const char *expected)
{
  g_autofree char *text = NULL;

  ts_story_document_flush (document_of (window));
  text = ts_edit_read (story_of (window), &(TsAddress){ node, option, key });
  g_assert_cmpstr (text, ==, expected);
}

static void
ask_of (gpointer widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
}

static gpointer
nth_of (gpointer root, GType type, guint index)
{
  g_autoptr (GPtrArray) found = ts_test_find_all (root, type);

  g_assert_cmpuint (index, <, found->len);
  return found->pdata[index];
}

static void
expand (gpointer root, const char *id)
{
  gtk_expander_set_expanded (ts_test_find_id (root, id), TRUE);
}

static void
test_plain_choice_is_plain (void)
{
  gpointer window = edit_story (HALL);
  g_autoptr (GPtrArray) entries = ts_test_find_all (choice_editor (window, 0), GTK_TYPE_ENTRY);

  g_assert_cmpuint (entries->len, ==, 2);
  g_assert_null (first_of (choice_editor (window, 0), GTK_TYPE_TEXT_VIEW));
  g_assert_false (ts_test_shows (window, "Divert"));
  ts_test_close_window (window);
}

static void
test_raising_is_one_step (void)
{
  gpointer window = edit_story (HALL);

  fill (window, "text", "{sequence A hall.|Again.}");
  ts_wait_until (ts_test_shows (window, "Moved to story format 2"));
  act (window, "undo");
  g_assert_cmpuint (ts_story_get_format (story_of (window)), ==, 1);
  g_assert_false (ts_story_document_can_undo (document_of (window), FALSE));
  ts_test_close_window (window);
}

static void
test_reply_and_question (void)
{
  gpointer window = edit_story (HALL), editor;

  ts_test_press (window, "Add Choice");
  editor = choice_editor (window, 1);
  ask_of (editor, "choice.add-reply");
  fill (editor, "reply", "Hello, {name}.");
  ask_of (editor, "choice.add-question");
  fill (editor, "question", "name");
  assert_member (window, "0", 1, "ask", "name");
  assert_member (window, "0", 1, "reply", "Hello, {name}.");
  g_assert_true (ts_option_stays (&ts_story_get_node (story_of (window), 0)->options[1]));
  g_assert_null (ts_story_get_node (story_of (window), 0)->flaw);

  fill (editor, "target", "end");
  assert_member (window, "0", 1, "nextnode", "end");
  discard_and_close (window);
}

static void
test_skill_check_and_branches (void)
{
  gpointer window = edit_story (HALL), editor = choice_editor (window, 0);

  ask_of (editor, "choice.add-skill-check");
  fill_phrase (editor, NULL, "2d6", "wits", "7");
  fill (nth_of (editor, TS_TYPE_RULE_ROW, 1), "target", "Jammed");
  assert_member (window, "0", 0, "set", "roll = 2d6 + wits");
  assert_member (window, "0", 0, "nextnode/0/if", "roll >= 7");
  assert_member (window, "0", 0, "nextnode/1/nextnode", "Jammed");

  ask_of (editor, "choice.add-branch");
  fill_phrase (open_picker (nth_of (editor, TS_TYPE_RULE_ROW, 1), "condition"), "Has", "pick");
  ask_of (nth_of (editor, TS_TYPE_RULE_ROW, 1), "rule.move-up");
  assert_member (window, "0", 0, "nextnode/0/if", "'pick' in inventory");
  for (int i = 0; i < 2; i++)
    ask_of (first_of (editor, TS_TYPE_RULE_ROW), "rule.delete");
  assert_member (window, "0", 0, "nextnode", "Jammed");
  g_assert_null (first_of (editor, TS_TYPE_RULE_ROW));
  discard_and_close (window);
}

static void
test_conditional_effects (void)
{
  gpointer window = edit_story (HALL), editor = choice_editor (window, 0);

  ask_of (editor, "choice.effects");
  fill (editor, "effects", "time -= 1");
  ts_test_press (open_picker (editor, "effects"), "Only If…");
  fill_phrase (editor, "Under", "time", "2");
  fill (nth_of (editor, TS_TYPE_RULE_ROW, 1), "effects", "time = 9");
  fill (nth_of (editor, TS_TYPE_RULE_ROW, 0), "effects", "time -= 2");
  assert_member (window, "0", 0, "set/0/set", "time -= 2");
  assert_member (window, "0", 0, "set/1/if", "time < 2");
  assert_member (window, "0", 0, "set/1/set", "time = 9");

  ask_of (nth_of (editor, TS_TYPE_RULE_ROW, 1), "rule.delete");
  assert_member (window, "0", 0, "set", "time -= 2");
  discard_and_close (window);
}

static void
test_passage (void)
{
  gpointer window = edit_story (HALL);
  GtkTextBuffer *buffer =
      gtk_text_view_get_buffer (first_of (ts_test_find_id (window, "text"), GTK_TYPE_TEXT_VIEW));
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_select_range (buffer, &start, &end);
  fill_phrase (open_picker (window, "text"), "Cycle", "A hall.", "Still a hall.");
  fill_phrase (open_picker (window, "text"), "Passage", "Footer");
  assert_member (window, "0", TS_NO_OPTION, "textbody",
                 "{cycle A hall.|Still a hall.}{include 'Footer'}");

  expand (window, "extras");
  fill (window, "chapter", "One");
  fill (window, "note", "Too short");
  ts_test_press (window, "Add Divert");
  fill (first_of (window, TS_TYPE_RULE_ROW), "condition", "time == 0");
  fill (first_of (window, TS_TYPE_RULE_ROW), "target", "end");
  assert_member (window, "0", TS_NO_OPTION, "divert/0/nextnode", "end");
  assert_member (window, "0", TS_NO_OPTION, "note", "Too short");
  assert_member (window, "0", TS_NO_OPTION, "chapter", "One");

  go_to (window, "end");
  ts_test_press (window, "Delete Passage");
  answer ("A divert of “0”", "Delete Those Links Too");
  g_assert_cmpuint (ts_story_get_node (story_of (window), 0)->diverts.n, ==, 0);
  discard_and_close (window);
}

static void
test_variables (void)
{
  gpointer window = edit_story (HALL), row;
  const TsVariable *variable;

  ask_of (choice_editor (window, 0), "choice.effects");
  fill (choice_editor (window, 0), "effects", "bag += 'key'");
  ts_test_press (window, "Create Variable “bag”");

  run (window, "editor.show-story");
  row = first_of (window, TS_TYPE_VARIABLE_ROW);
  g_assert_true (ts_test_shows (row, "Players see “Time”"));
  expand (row, "details");
  fill (row, "label", "Hours left");
  fill (row, "lowest", "0");
  fill (row, "highest", "6");
  ts_story_document_flush (document_of (window));
  g_assert_true (ts_test_shows (row, "Players see “Hours left” · 0 to 6"));
  fill (row, "label", "");
  ts_wait_until (ts_test_shows (row, "Hidden from players"));

  expand (nth_of (window, TS_TYPE_VARIABLE_ROW, 1), "details");
  row = first_of (window, TS_TYPE_ITEM_ROW);
  fill (row, "name", "brass key");
  gtk_check_button_set_active (ts_test_find_id (row, "starts"), TRUE);
  assert_member (window, "0", 0, "set", "bag += 'brass key'");
  variable = ts_variables_get (ts_story_get_variables (story_of (window)), 1);
  g_assert_cmpstr (variable->label, ==, "Bag");
  g_assert_true (gtk_check_button_get_active (ts_test_find_id (row, "starts")));
  discard_and_close (window);
}

static void
test_everywhere (void)
{
  gpointer window = edit_story (HALL), editor;

  run (window, "editor.show-story");
  fill_phrase (open_picker (window, "status"), "Value", "time");
  ts_test_press (window, "Add Choice Everywhere");
  editor = choice_editor (window, 0);
  fill (editor, "label", "Notebook");
  g_assert_true (gtk_widget_activate_action (editor, "choice.destination", "s", "call"));
  fill (editor, "target", "Notes");
  expand (editor, "details");
  fill (editor, "key", "n");
  ts_test_press (window, "Add Divert Everywhere");
  fill (first_of (window, TS_TYPE_RULE_ROW), "condition", "time == 0");
  fill (first_of (window, TS_TYPE_RULE_ROW), "target", "end");
  assert_member (window, NULL, TS_NO_OPTION, "status", "{time}");
  assert_member (window, NULL, TS_NO_OPTION, "divert/0/if", "time == 0");

  act (window, "edit");
  ts_test_press (window, "Notebook");
  ts_test_press (window, "Go back");
  ts_wait_until (count_choices (window) == 2);
  discard_and_close (window);
}

static void
test_problem_opens_the_story_tab (void)
{
  gpointer window = edit_story (
      "{`talestead`: 2, `options`: {`a`: {`reply`: `A`}, `b`: {`reply`: `B`, `if`: `glod`}}, `game`: {`0`: {`textbody`: `A hall.`}}}");

  ts_wait_until (ts_story_document_get_report (document_of (window)));
  act (window, "problems");
  ts_test_press (window, "Edit Story");
  ts_wait_until (ts_test_find_id (window, "story_form"));
  g_assert_true (ts_test_shows (choice_editor (window, 1), "Create Variable “glod”"));
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (window), choice_editor (window, 1)));
  ts_test_close_window (window);
}

static void
test_asking_leaves_the_format (void)
{
  gpointer window = edit_story (HALL), dialog;

  act (window, "ask");
  ts_wait_until ((dialog = ts_test_find_dialog ()));
  ts_test_wait_for_frame (dialog);
  fill_phrase (open_picker (dialog, "condition_row"), "Visits", "0", "2");
  g_signal_emit_by_name (ts_test_find_id (dialog, "ask"), "clicked");
  ts_wait_until (ts_test_shows (dialog, "No, nobody can"));
  g_assert_cmpuint (ts_story_get_format (story_of (window)), ==, 1);
  ts_test_close_window (dialog);
  ts_test_close_window (window);
}

static void
assert_fits_a_phone (gpointer window, const char *form_id)
{
  gpointer form = ts_test_find_id (window, form_id);
  g_autoptr (GPtrArray) expanders = ts_test_find_all (form, GTK_TYPE_EXPANDER);
  int width;

  for (TS_EACH_POINTER (GtkExpander, expander, expanders))
    gtk_expander_set_expanded (expander, TRUE);
  gtk_widget_measure (form, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
}

static void
test_narrow (void)
{
  gpointer window = edit_story (
      "{`talestead`: 2, `variables`: {`n`: 0, `bag`: [`rope`], `seen`: false, `name`: ``}, `options`: {`a`: {`call`: [{`if`: `a_long_and_unknown_name`, `nextnode`: `0`}, `0`]}},"
      " `game`: {`0`: {`textbody`: `A hall.`, `divert`: [{`if`: `seen`, `nextnode`: `0`}], `options`: [{`ask`: `name`, `reply`: `Yes`, `set`: [`n = 1`, {`if`: `seen`, `set`: `n = 2`}]}]}}}");

  assert_fits_a_phone (window, "passage_form");
  run (window, "editor.show-story");
  assert_fits_a_phone (window, "story_form");
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/forms/plain-choice-is-plain", test_plain_choice_is_plain);
  g_test_add_func ("/forms/raising-is-one-step", test_raising_is_one_step);
  g_test_add_func ("/forms/reply-and-question", test_reply_and_question);
  g_test_add_func ("/forms/skill-check-and-branches", test_skill_check_and_branches);
  g_test_add_func ("/forms/conditional-effects", test_conditional_effects);
  g_test_add_func ("/forms/passage", test_passage);
  g_test_add_func ("/forms/variables", test_variables);
  g_test_add_func ("/forms/everywhere", test_everywhere);
  g_test_add_func ("/forms/problem-opens-the-story-tab", test_problem_opens_the_story_tab);
  g_test_add_func ("/forms/asking-leaves-the-format", test_asking_leaves_the_format);
  g_test_add_func ("/forms/narrow", test_narrow);
  return g_test_run ();
}
