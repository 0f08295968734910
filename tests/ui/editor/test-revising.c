/* Finding, replacing, copying, splitting and counting in the editor. */
#include "app/editor/match-list.h"
#include "app/editor/replace-dialog.h"
#include "app/editor/story-map.h"
#include "app/editor/text-input.h"
#include "app/editor/uses-button.h"
#include "app/widgets/toasts.h"
#include "ui/editor/editor.h"

#define STORY                                                                                      \
  "{`talestead`: 2, `variables`: {`trust`: 0}, `game`: {"                                          \
  " `0`: {`textbody`: `The door. Crane <b>bows</b>.`, `chapter`: `One`, `options`: {"              \
  "   `1`: {`text`: `Trust Crane`, `nextnode`: `Crane`, `set`: `trust += 1`}}},"                   \
  " `Hall`: {`textbody`: `Crane waits.`, `outcome`: `win`, `chapter`: `One`},"                     \
  " `Crane`: {`textbody`: `Well?`, `options`: {"                                                   \
  "   `1`: {`text`: `Go`, `nextnode`: `Hall`, `if`: `trust > 0`}}}}}"

static TsReaderWindow *
edit (const char *name, const char *story)
{
  TsReaderWindow *window = open_reader (ts_test_write_story (name, story), "The door");

  act (window, "edit");
  ts_test_wait_for_frame (window);
  return window;
}

static void
assert_member (TsReaderWindow *window, const TsAddress *address, const char *expected)
{
  g_autofree char *text = ts_edit_read (story_of (window), address);

  g_assert_cmpstr (text, ==, expected);
}

#define AT(...) (&(TsAddress){ __VA_ARGS__ })

static const char *
open_id (TsReaderWindow *window)
{
  return ts_editor_state_get_id (ts_editor_page_get_state (first_of (window, TS_TYPE_EDITOR_PAGE)));
}

static gpointer
open_replace (TsReaderWindow *window, const char *words, const char *replacement)
{
  g_autoptr (GList) windows = NULL;

  run (window, "editor.replace");
  windows = gtk_window_list_toplevels ();
  for (GList *each = windows; each; each = each->next)
    if (TS_IS_REPLACE_DIALOG (each->data))
      {
        gtk_editable_set_text (ts_test_find_id (each->data, "words"), words);
        gtk_editable_set_text (ts_test_find_id (each->data, "replacement"), replacement);
        return each->data;
      }
  g_assert_not_reached ();
}

static void
activate_row (gpointer root, guint row)
{
  g_signal_emit_by_name (first_of (first_of (root, TS_TYPE_MATCH_LIST), GTK_TYPE_LIST_VIEW),
                         "activate", row);
}

static void
test_replacing (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  gpointer dialog = open_replace (window, "crane", "Stork");

  ts_wait_until (ts_test_shows (dialog, "3 matches. 1 more, in names and markup, is left alone."));
  ts_wait_until (ts_test_shows (dialog, "The door. CraneStork <b>bows</b>."));
  activate_row (dialog, 2);
  g_assert_true (ts_test_shows (dialog, "2 of 3 matches."));
  ts_test_press (dialog, "Replace All");

  assert_member (window, AT ("0", TS_NO_OPTION, "textbody"), "The door. Stork <b>bows</b>.");
  assert_member (window, AT ("0", 0, "text"), "Trust Stork");
  assert_member (window, AT ("0", 0, "nextnode"), "Crane");
  assert_member (window, AT ("Hall", TS_NO_OPTION, "textbody"), "Crane waits.");
  act (window, "undo");
  assert_member (window, AT ("0", TS_NO_OPTION, "textbody"), "The door. Crane <b>bows</b>.");
  assert_member (window, AT ("0", 0, "text"), "Trust Crane");
  ts_test_close_window (window);
}

static void
test_replacing_names (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  gpointer dialog;

  go_to (window, "Crane");
  dialog = open_replace (window, "crane", "Hall");
  gtk_check_button_set_active (ts_test_find_id (dialog, "code"), TRUE);
  ts_wait_until (ts_test_shows (dialog, "4 matches."));
  ts_test_press (dialog, "Replace All");
  g_assert_true (ts_test_shows (dialog, "“Crane” cannot become “Hall”"));
  assert_member (window, AT ("0", 0, "text"), "Trust Crane");

  gtk_editable_set_text (ts_test_find_id (dialog, "replacement"), "Stork");
  ts_test_press (dialog, "Replace All");
  assert_member (window, AT ("0", 0, "nextnode"), "Stork");
  g_assert_cmpstr (open_id (window), ==, "Stork");
  discard_and_close (window);
}

static void
find (TsReaderWindow *window, const char *words, const char *shows)
{
  gtk_editable_set_text (ts_test_find_id (window, "find_entry"), words);
  ts_wait_until (ts_test_shows (window, shows));
  g_signal_emit_by_name (ts_test_find_id (window, "find_entry"), "activate");
  ts_test_wait_for_frame (window);
}

static void
test_finding (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  g_autofree char *marks = NULL;

  find (window, "crane", "3 passages found");
  g_assert_cmpstr (open_id (window), ==, "Crane");
  find (window, "trust >", "1 passage found");

  ts_wait_until (ts_test_find_id (window, "condition"));
  ts_test_wait_for_frame (window);
  marks = pango_attr_list_to_string (
      gtk_entry_get_attributes (first_of (ts_test_find_id (window, "condition"), GTK_TYPE_ENTRY)));
  g_assert_nonnull (strstr (marks, "0 7 background"));
  ts_test_close_window (window);
}

static void
test_uses (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  gpointer button;

  run (window, "editor.show-story");
  ts_wait_until ((button = first_of (window, TS_TYPE_USES_BUTTON)));
  gtk_menu_button_popup (first_of (button, GTK_TYPE_MENU_BUTTON));
  ts_wait_until (ts_test_shows (button, "Set in “Trust Crane” in “0”"));
  g_assert_true (ts_test_shows (button, "Set 1 time. Read 1 time."));
  activate_row (button, 1);
  g_assert_cmpstr (open_id (window), ==, "Crane");
  ts_wait_until (ts_test_find_id (window, "condition"));
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)),
                                         ts_test_find_id (window, "condition")));
  ts_test_close_window (window);
}

static void
test_between_stories (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  TsReaderWindow *other = edit ("o.tale", "{`game`: {`0`: {`textbody`: `The door`}}}");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (other)), "prose");
  run (other, "editor.paste");
  ts_wait_until (ts_test_shows (other, "Copy some passages or a choice first."));

  gtk_widget_activate_action (choice_editor (window, 0), "choice.cut", NULL);
  g_assert_cmpuint (ts_edit_get_node (story_of (window), "0")->n_options, ==, 0);
  run (other, "editor.paste");
  assert_member (other, AT ("0", 0, "set"), "trust += 1");

  go_to (window, "Crane");
  run (window, "editor.cut");
  g_assert_cmpuint (ts_story_count_nodes (story_of (window)), ==, 2);
  run (other, "editor.paste");
  g_assert_cmpstr (open_id (other), ==, "Crane");
  g_assert_null (ts_edit_get_node (story_of (other), "0")->options[0].fault);
  run (other, "editor.duplicate");
  assert_member (other, AT ("Crane 2", 0, "if"), "trust > 0");
  discard_and_close (other);
  discard_and_close (window);
}

/* Whether Ctrl+X that is pressed in the widget, and that nothing nearer takes, cuts the passage. */
static gboolean
has_cut_key (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) keys = g_list_model_get_item (controllers, i);

      for (guint j = 0;
           GTK_IS_SHORTCUT_CONTROLLER (keys) && j < g_list_model_get_n_items (G_LIST_MODEL (keys));
           j++)
        {
          g_autoptr (GtkShortcut) key = g_list_model_get_item (G_LIST_MODEL (keys), j);
          g_autofree char *action = gtk_shortcut_action_to_string (gtk_shortcut_get_action (key));

          if (g_str_equal (action, "action(editor.cut)"))
            return TRUE;
        }
    }
  return gtk_widget_get_parent (widget) && has_cut_key (gtk_widget_get_parent (widget));
}

static void
test_cut_key (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);

  g_assert_true (has_cut_key (first_of (window, TS_TYPE_STORY_MAP)));
  g_assert_true (has_cut_key (ts_test_find_id (window, "passage_form")));
  run (window, "editor.show-story");
  g_assert_false (has_cut_key (ts_test_find_id (window, "story_form")));
  g_assert_false (has_cut_key (ts_test_find_id (window, "halves"))); /* holds the preview */
  ts_test_close_window (window);
}

static void
test_offer_to_undo (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  gpointer page = first_of (window, TS_TYPE_EDITOR_PAGE);

  run (window, "editor.duplicate");
  g_assert_cmpstr (adw_toast_get_button_label (ts_toasts_get (page)), ==, "_Undo");
  fill (ts_test_find_id (window, "passage_form"), "text", "New words");
  ts_story_document_flush (document_of (window));
  g_assert_null (adw_toast_get_button_label (ts_toasts_get (page)));

  run (window, "editor.duplicate");
  g_assert_cmpstr (adw_toast_get_button_label (ts_toasts_get (page)), ==, "_Undo");
  act (window, "undo");
  g_assert_null (adw_toast_get_button_label (ts_toasts_get (page)));
  discard_and_close (window);
}

static void
test_cutting_with_refused_key (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  gpointer editor = choice_editor (window, 0);

  ts_choice_editor_expand (editor);
  ts_wait_until (ts_test_find_id (editor, "key"));
  fill (editor, "key", "");
  gtk_widget_activate_action (editor, "choice.cut", NULL);
  g_assert_cmpuint (ts_edit_get_node (story_of (window), "0")->n_options, ==, 1);
  ts_test_close_window (window);
}

static void
test_splitting_and_keys (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  gpointer text = ts_test_find_id (ts_test_find_id (window, "passage_form"), "text");
  gpointer editor;

  ts_input_select (first_of (text, GTK_TYPE_TEXT_VIEW), 9, 9);
  run (window, "editor.split");
  g_assert_cmpstr (open_id (window), ==, "0 2");
  assert_member (window, AT ("0", TS_NO_OPTION, "textbody"), "The door.");
  assert_member (window, AT ("0 2", 0, "text"), "Trust Crane");

  editor = choice_editor (window, 0);
  ts_choice_editor_expand (editor);
  ts_wait_until (ts_test_find_id (editor, "key"));
  fill (editor, "key", "t");
  go_to (window, "0");
  g_assert_cmpstr (ts_edit_get_node (story_of (window), "0 2")->options[0].key, ==, "t");
  discard_and_close (window);
}

static void
test_counting (void)
{
  TsReaderWindow *window = edit ("s.tale", STORY);
  const char *counts[] = { "6", "8", "10", "10", "10" };
  GtkGrid *grid;

  g_assert_true (ts_test_shows (window, "6 words"));
  run (window, "editor.count-words");
  ts_wait_until ((grid = ts_test_find_id (ts_test_find_id (window, "word_count"), "grid")) &&
                 !ts_test_shows (grid, "…"));
  for (int row = 0; row < (int) G_N_ELEMENTS (counts); row++)
    g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, row))), ==,
                     counts[row]);
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/revising/replacing", test_replacing);
  g_test_add_func ("/revising/replacing-names", test_replacing_names);
  g_test_add_func ("/revising/finding", test_finding);
  g_test_add_func ("/revising/uses", test_uses);
  g_test_add_func ("/revising/between-stories", test_between_stories);
  g_test_add_func ("/revising/cut-key", test_cut_key);
  g_test_add_func ("/revising/offer-to-undo", test_offer_to_undo);
  g_test_add_func ("/revising/cutting-with-refused-key", test_cutting_with_refused_key);
  g_test_add_func ("/revising/splitting-and-keys", test_splitting_and_keys);
  g_test_add_func ("/revising/counting", test_counting);
  return g_test_run ();
}
