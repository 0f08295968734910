/* What the editor does while prose is typed. */
#include "app/editor/field-private.h"
#include "app/editor/preview.h"
#include "app/editor/speller.h"
#include "app/editor/text-input.h"
#include "ui/editor/editor.h"

/* Its language is one kept for private use, and the dictionary is the test's own. */
#define STORY                                                                                      \
  "{`talestead`: 2, `language`: `qaa`, `variables`: {`gold`: 1, `bag`: [`rope`]}, `game`: {"       \
  " `0`: {`textbody`: `The door`, `options`: {"                                                    \
  "   `1`: {`text`: `Open`, `nextnode`: `Hall`, `set`: `gold += 4`},"                              \
  "   `2`: {`text`: `Wait`, `nextnode`: `0`, `if`: `gold > 9`}}},"                                 \
  " `Hall`: {`textbody`: `Gold: {gold}.`, `options`: {"                                            \
  "   `1`: {`text`: `Pay`, `nextnode`: `End`, `if`: `gold > 6`, `set`: `gold -= 2`}}},"            \
  " `End`: {`textbody`: `Left: {gold}.`, `outcome`: `win`}}}"

static TsReaderWindow *
edit (const char *story)
{
  TsReaderWindow *window = open_reader (ts_test_write_story ("s.tale", story), "The door");

  act (window, "edit");
  ts_test_wait_for_frame (window);
  return window;
}

static gpointer
view_of (gpointer window)
{
  return first_of (ts_test_find_id (ts_test_find_id (window, "passage_form"), "text"),
                   GTK_TYPE_TEXT_VIEW);
}

static void
type (gpointer window, const char *text)
{
  gtk_text_buffer_insert_interactive_at_cursor (gtk_text_view_get_buffer (view_of (window)), text,
                                                -1, TRUE);
  ts_test_wait_for_frame (window);
}

static void
assert_text (GtkWidget *input, const char *expected)
{
  g_autofree char *text = ts_input_dup_text (input);

  g_assert_cmpstr (text, ==, expected);
}

/* expected has a comma after each stretch. */
static void
assert_tagged (gpointer window, const char *name, const char *expected)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view_of (window));
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), name);
  g_autoptr (GString) found = g_string_new (NULL);
  GtkTextIter iter;

  ts_test_wait_for_frame (window);
  gtk_text_buffer_get_start_iter (buffer, &iter);
  for (gboolean more = TRUE; more;)
    {
      if (gtk_text_iter_has_tag (&iter, tag))
        g_string_append_unichar (found, gtk_text_iter_get_char (&iter));
      more = gtk_text_iter_forward_char (&iter);
      g_string_append (found, gtk_text_iter_ends_tag (&iter, tag) ? "," : "");
    }
  g_assert_cmpstr (found->str, ==, expected);
}

/* Gives it to the widget's own controllers that come before GTK's. */
static void
press_key (GtkWidget *widget, guint key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers) && !handled; i++)
    {
      g_autoptr (GtkEventController) keys = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (keys) && !gtk_event_controller_get_name (keys) &&
          gtk_event_controller_get_propagation_phase (keys) == GTK_PHASE_CAPTURE)
        {
          g_signal_emit_by_name (keys, "key-pressed", key, key, 0, &handled);
          return;
        }
    }
  g_assert_not_reached ();
}

static void
test_colours_and_slips (void)
{
  TsReaderWindow *window = edit (STORY);
  PangoAttrList *attributes;
  g_autofree char *described = NULL;
  gpointer editor;

  type (window, " café {gold} **is** {glod}");
  assert_tagged (window, "variable", "gold,");
  assert_tagged (window, "bold", "is,");
  ts_wait_until (ts_test_shows (window, "Did you mean “gold”"));
  assert_tagged (window, "slip", "glod,");

  editor = choice_editor (window, 0);
  gtk_widget_activate_action (editor, "choice.condition", NULL);
  ts_wait_until (ts_test_find_id (editor, "condition"));
  fill (editor, "condition", "1 < silver");
  ts_wait_until (ts_test_shows (editor, "Create Variable"));
  ts_test_wait_for_frame (window);
  attributes =
      gtk_entry_get_attributes (first_of (ts_test_find_id (editor, "condition"), GTK_TYPE_ENTRY));
  described = pango_attr_list_to_string (attributes);
  g_assert_nonnull (strstr (described, "4 10 underline error"));
  discard_and_close (window);
}

static void
test_completion (void)
{
  TsReaderWindow *window = edit (STORY);
  GtkWidget *field = gtk_widget_get_ancestor (view_of (window), GTK_TYPE_BOX);

  type (window, " {go");
  ts_wait_until (ts_test_shows (window, "Number"));
  press_key (field, GDK_KEY_Return);
  assert_text (view_of (window), "The door {gold");

  type (window, "} [[Run->e");
  ts_wait_until (first_of (window, GTK_TYPE_POPOVER));
  press_key (field, GDK_KEY_Tab);
  assert_text (view_of (window), "The door {gold} ");
  g_assert_cmpstr (ts_story_get_node (story_of (window), 0)->options[2].text.written, ==, "Run");
  g_assert_cmpuint (ts_story_count_nodes (story_of (window)), ==, 3);
  discard_and_close (window);
}

static void
test_links_and_undo (void)
{
  TsReaderWindow *window = edit (STORY);

  type (window, "[[Go on->Cellar]");
  g_assert_cmpuint (ts_story_find (story_of (window), "Cellar"), ==, TS_NO_NODE);
  type (window, "]");
  assert_text (view_of (window), "The door");
  g_assert_cmpuint (ts_story_get_node (story_of (window), 0)->options[2].branches.items[0].target,
                    ==, ts_story_find (story_of (window), "Cellar"));

  act (window, "undo");
  type (window, "]");
  assert_text (view_of (window), "The door[[Go on->Cellar]]]");
  g_assert_cmpuint (ts_story_count_nodes (story_of (window)), ==, 3);
  g_assert_cmpuint (ts_story_get_node (story_of (window), 0)->n_options, ==, 2);
  discard_and_close (window);
}

static void
test_bold_in_a_classic_story (void)
{
  TsReaderWindow *window = edit ("{`game`: {`0`: {`textbody`: `*{a}* The door`}}}");

  assert_tagged (window, "keyword", "");
  assert_tagged (window, "italic", "");
  gtk_widget_activate_action (view_of (window), "field.bold", NULL);
  assert_text (view_of (window), "\\*{{a}}\\* The **door**");
  assert_tagged (window, "bold", "door,");
  ts_wait_until (ts_test_shows (window, "Moved to story format 2"));

  act (window, "undo");
  assert_text (view_of (window), "*{a}* The door");
  ts_test_close_window (window);
}

static void
install_dictionary (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "enchant/hunspell", NULL);
  g_autofree char *words = g_build_filename (folder, "qaa.dic", NULL);
  g_autofree char *rules = g_build_filename (folder, "qaa.aff", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (words, "4\nthe\ndoor\nisn't\nopen\n", -1, NULL));
  g_assert_true (g_file_set_contents (rules, "SET UTF-8\nTRY or\nWORDCHARS '\n", -1, NULL));
}

/* Activates the item of the text's context menu. */
static void
pick_from_menu (GtkWidget *view, const char *label)
{
  GMenuModel *menu;

  press_key (view, GDK_KEY_Menu);
  menu = gtk_text_view_get_extra_menu (GTK_TEXT_VIEW (view));
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, "section");
      g_autoptr (GVariant) target =
          g_menu_model_get_item_attribute_value (section, 0, "target", NULL);
      g_autofree char *shown = NULL, *action = NULL;

      g_menu_model_get_item_attribute (section, 0, "label", "s", &shown);
      g_menu_model_get_item_attribute (section, 0, "action", "s", &action);
      if (g_str_equal (shown, label) && gtk_widget_activate_action_variant (view, action, target))
        return;
    }
  g_assert_not_reached ();
}

static void
test_spelling (void)
{
  TsReaderWindow *window;

  install_dictionary ();
  window = edit (STORY);
  ts_wait_until (ts_dictionary_get_installed (ts_dictionary_get ("qaa")));

  type (window, " isn’t {if gold > 1}op**en**{end} Zorb, Zorb’s doar");
  assert_tagged (window, "misspelt", "Zorb,Zorb’s,");
  type (window, ".");
  assert_tagged (window, "misspelt", "Zorb,Zorb’s,doar,");

  ts_input_select (view_of (window), 60, 60);
  pick_from_menu (view_of (window), "door");
  ts_input_select (view_of (window), 45, 45);
  pick_from_menu (view_of (window), "Add to This Story’s _Words");
  assert_text (view_of (window), "The door isn’t {if gold > 1}op**en**{end} Zorb, Zorb’s door.");
  assert_tagged (window, "misspelt", "");

  run (window, "editor.show-story");
  assert_text (first_of (ts_test_find_id (window, "words"), GTK_TYPE_TEXT_VIEW), "Zorb");
  fill (window, "words", "Ulm");
  ts_story_document_flush (document_of (window));
  run (window, "editor.show-passage");
  assert_tagged (window, "misspelt", "Zorb,Zorb’s,");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-story-part", "(su)", "blurb", 0);
  ts_wait_until (ts_test_find_id (window, "blurb"));
  g_assert_true (ts_field_is_prose (ts_test_find_id (window, "blurb")));
  discard_and_close (window);
}

static void
test_no_dictionary (void)
{
  TsReaderWindow *window =
      edit ("{`language`: `qzz`, `game`: {`0`: {`textbody`: `The door xqz.`}}}");

  ts_wait_until (ts_dictionary_is_missing (ts_dictionary_get ("qzz")));
  assert_tagged (window, "misspelt", "");
  pick_from_menu (view_of (window), "Spelling Needs a Dictionary…");
  ts_wait_until (ts_test_shows (window, "“hunspell-qzz”"));

  gtk_drop_down_set_selected (ts_test_find_id (window, "language"), 0);
  g_assert_false (ts_edit_has (story_of (window), &(TsAddress){ NULL, TS_NO_OPTION, "language" }));
  discard_and_close (window);
}

static void
test_folded_choices (void)
{
  TsReaderWindow *window = edit (STORY);
  g_autoptr (GPtrArray) editors = ts_test_find_all (window, TS_TYPE_CHOICE_EDITOR);

  g_assert_null (first_of (window, TS_TYPE_PASSAGE_PICKER));
  g_assert_true (ts_test_shows (editors->pdata[0], "Hall"));
  g_assert_cmpstr (
      gtk_widget_get_tooltip_text (ts_test_find_id (editors->pdata[0], "effects_sign")), ==,
      "gold += 4");
  g_assert_null (ts_test_find_id (editors->pdata[0], "condition_sign"));
  g_assert_nonnull (ts_test_find_id (editors->pdata[1], "condition_sign"));

  gtk_widget_grab_focus (editors->pdata[0]);
  g_assert_nonnull (first_of (editors->pdata[0], TS_TYPE_PASSAGE_PICKER));
  gtk_widget_grab_focus (editors->pdata[1]);
  g_assert_null (first_of (editors->pdata[0], TS_TYPE_PASSAGE_PICKER));
  g_assert_nonnull (first_of (editors->pdata[1], TS_TYPE_PASSAGE_PICKER));
  gtk_widget_grab_focus (view_of (window));
  g_assert_null (first_of (window, TS_TYPE_PASSAGE_PICKER));
  ts_test_close_window (window);
}

static void
test_writing_view (void)
{
  TsReaderWindow *window = edit (STORY);

  run (window, "editor.writing-view");
  ts_wait_until (!ts_test_find_id (window, "map"));
  g_assert_null (first_of (window, TS_TYPE_CHOICE_EDITOR));
  g_assert_true (gtk_widget_is_focus (view_of (window)));
  run (window, "editor.leave-writing");
  ts_wait_until (ts_test_find_id (window, "map"));
  g_assert_nonnull (first_of (window, TS_TYPE_CHOICE_EDITOR));

  run (window, "editor.writing-view");
  run (window, "editor.show-map");
  ts_wait_until (ts_test_find_id (window, "map") && first_of (window, TS_TYPE_CHOICE_EDITOR));

  run (window, "editor.writing-view");
  run (window, "editor.rename");
  ts_wait_until (ts_test_find_id (window, "map") && ts_test_find_id (window, "name"));
  ts_test_close_window (window);
}

static void
test_preview (void)
{
  TsReaderWindow *window = edit (STORY);
  TsProgress *progress = ts_story_document_get_progress (document_of (window));
  gpointer preview;
  int least;

  go_to (window, "Hall");
  run (window, "editor.preview");
  ts_wait_until ((preview = first_of (window, TS_TYPE_PREVIEW)));
  ts_wait_until (ts_test_shows (preview, "Gold: 5."));
  g_assert_true (ts_test_shows (preview, "As a real play gets here"));
  g_assert_cmpuint (count_choices (preview), ==, 0);

  gtk_widget_measure (first_of (window, TS_TYPE_EDITOR_PAGE), GTK_ORIENTATION_HORIZONTAL, -1,
                      &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, 350);

  gtk_expander_set_expanded (ts_test_find_id (preview, "variables"), TRUE);
  ts_wait_until (first_of (preview, GTK_TYPE_SPIN_BUTTON));
  gtk_spin_button_set_value (first_of (preview, GTK_TYPE_SPIN_BUTTON), 9);
  type (window, " {if gold > 8}Rich.{end}");
  ts_wait_until (ts_test_shows (preview, "Gold: 9. Rich."));

  ts_test_press (preview, "Pay");
  g_assert_true (ts_test_shows (preview, "Left: 7."));
  g_assert_true (ts_test_shows (preview, "You Win"));
  assert_text (view_of (window), "Left: {gold}.");

  ts_test_press (preview, "Reset the Test");
  ts_wait_until (ts_test_shows (preview, "No play reaches this passage"));
  g_assert_true (ts_test_shows (preview, "Left: 1."));
  g_assert_cmpuint (ts_play_count_steps (ts_progress_get_play (progress)), ==, 0);
  discard_and_close (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  /* First, since a dictionary is looked for only once. */
  g_test_add_func ("/prose/spelling", test_spelling);
  g_test_add_func ("/prose/no-dictionary", test_no_dictionary);
  g_test_add_func ("/prose/colours-and-slips", test_colours_and_slips);
  g_test_add_func ("/prose/completion", test_completion);
  g_test_add_func ("/prose/links-and-undo", test_links_and_undo);
  g_test_add_func ("/prose/bold-in-a-classic-story", test_bold_in_a_classic_story);
  g_test_add_func ("/prose/folded-choices", test_folded_choices);
  g_test_add_func ("/prose/writing-view", test_writing_view);
  g_test_add_func ("/prose/preview", test_preview);
  return g_test_run ();
}
