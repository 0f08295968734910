#include "ui/editor/editor.h"

static void
pick_phrase (gpointer editor, const char *field_id, const char *item)
{
  gtk_widget_activate_action (editor, "choice.effects", NULL);
  fill_blanks (open_picker (editor, field_id), NULL, (const char *[]){ item, NULL });
}

static void
write_the_door (TsReaderWindow *window)
{
  fill (window, "text", "A locked door.");
  add_choice (window, "Search the shed", "Shed");
  pick_phrase (add_choice (window, "Unlock it", "Hall"), "condition", "brass key");

  go_to (window, "Shed");
  fill (window, "text", "Something glints.");
  pick_phrase (add_choice (window, "Take it", "sta"), "effects", "brass key");

  go_to (window, "Hall");
  fill (window, "text", "You are in.");
  ts_test_press (window, "A Win");
  fill (window, "name", "Flee. [now] {x}\\");

  run (window, "editor.show-story");
  fill (window, "title", "Door & <Key>");
}

static void
test_write_save_and_win (void)
{
  TsReaderWindow *window = ts_test_show_window (TS_TYPE_READER_WINDOW);
  g_autoptr (GFile) file = ts_test_scratch ("door.tale");

  ts_test_press (window, "New Story");
  write_the_door (window);
  g_assert_true (ts_test_save (document_of (window), file, NULL));
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Door & <Key>");
  ts_test_close_window (window);

  window = open_reader (g_object_ref (file), "A locked door.");
  ts_wait_until (ts_story_document_get_report (document_of (window)));
  act (window, "problems");
  ts_wait_until (ts_test_shows (window, "the story can be won"));

  g_assert_cmpuint (count_choices (window), ==, 1);
  ts_test_press (window, "Search the shed");
  ts_test_press (window, "Take it");
  ts_test_press (window, "Unlock it");
  g_assert_true (ts_test_shows (window, "You Win"));
  ts_test_close_window (window);
}

static TsReaderWindow *
edit_toll (void)
{
  g_autoptr (GFile) sample = ts_test_fixture ("saves/toll.tale");
  g_autofree char *text = ts_test_read (sample);
  TsReaderWindow *window = open_reader (ts_test_write ("toll.tale", text, -1), "A yard");

  ts_test_press (window, "Walk");
  act (window, "edit");
  ts_wait_until (ts_test_shows (ts_test_find_id (window, "passage_form"), "A road. {gold} gold"));
  return window;
}

static void
test_returning_to_play (void)
{
  TsReaderWindow *window = edit_toll ();

  fill (window, "text", "A wet road, {gold}.");
  act (window, "edit");
  g_assert_true (reads (window, "A wet road, 11."));
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "back"));

  go_to (window, "gate");
  fill (window, "text", "Through with {gold}, {name}.");
  ts_test_press (window, "Play From Here");
  ts_wait_until (reads (window, "Through with 11, Ann."));

  act (window, "edit");
  run (window, "editor.add-passage");
  ts_test_press (window, "Play From Here");
  ts_wait_until (ts_test_shows (window, "No play reaches this passage"));
  discard_and_close (window);
}

static void
test_errors_as_you_type (void)
{
  TsReaderWindow *window = edit_toll ();

  fill (window, "text", "{glod}");
  ts_wait_until (ts_test_shows (ts_test_find_id (window, "text"), "Did you mean “gold”"));
  ts_wait_until (ts_test_find (window, GTK_TYPE_MENU_BUTTON, "Problems in This Story"));

  fill (window, "name", "gate");
  ts_story_document_flush (document_of (window));
  g_assert_true (ts_test_shows (window, "already called “gate”"));
  g_assert_cmpuint (ts_story_find (story_of (window), "road"), ==, 1);

  /* A text that the story cannot take stays in its field, and the form stays with it. */
  gtk_widget_activate_action (choice_editor (window, 0), "choice.effects", NULL);
  ts_wait_until (ts_test_find_id (choice_editor (window, 0), "effects"));
  fill (choice_editor (window, 0), "effects", "luck = 500d6");
  gtk_toggle_button_set_active (ts_test_find_id (choice_editor (window, 0), "unfolded"), FALSE);
  go_to (window, "0");
  g_assert_true (ts_test_shows (window, "At most 100 dice"));
  g_assert_true (ts_test_shows (window, "{glod}"));
  discard_and_close (window);
}

static void
test_deleting_and_undo (void)
{
  TsReaderWindow *window = edit_toll ();

  gtk_widget_activate_action (choice_editor (window, 0), "choice.move-down", NULL);
  g_assert_cmpstr (ts_story_get_node (story_of (window), 1)->options[0].text.written, ==, "Go on");
  gtk_widget_activate_action (choice_editor (window, 1), "choice.delete", NULL);

  ts_test_press (window, "Delete Passage");
  answer ("“Walk” in “Yard”", "Delete Those Links Too");
  g_assert_cmpuint (ts_story_count_nodes (story_of (window)), ==, 2);
  g_assert_cmpuint (ts_story_get_node (story_of (window), 0)->n_options, ==, 1);

  for (int i = 0; i < 3; i++)
    act (window, "undo");
  g_assert_true (ts_test_shows (window, "A road. {gold} gold"));
  ts_test_close_window (window);
}

static void
test_following_makes_the_passage (void)
{
  TsReaderWindow *window = edit_toll ();
  gpointer editor;

  ts_test_press (window, "Add Choice");
  editor = choice_editor (window, G_MAXUINT);
  fill (editor, "label", "Swim");
  gtk_widget_activate_action (editor, "choice.follow", NULL);
  g_assert_cmpstr (ts_editor_state_get_id (ts_reader_pages_get_editor_state (
                       ts_reader_window_get_parts (window)->pages)),
                   ==, "Swim");

  /* Undo after a name that is refused leaves the work before it alone. */
  fill (window, "name", "gate");
  act (window, "undo");
  g_assert_cmpuint (ts_story_count_nodes (story_of (window)), ==, 4);
  discard_and_close (window);
}

static void
test_variables (void)
{
  TsReaderWindow *window = edit_toll ();
  gpointer row;

  run (window, "editor.show-story");
  row = first_of (window, g_type_from_name ("TsVariableRow"));
  fill (row, "name", "金");
  gtk_editable_set_text (ts_test_find_id (row, "number"), "40");
  act (window, "edit");
  g_assert_true (reads (window, "A road. 50 gold"));
  ts_assert_contains (ts_story_get_node (story_of (window), 1)->text.written, "{金} gold");
  discard_and_close (window);
}

static void
test_number_past_the_limit (void)
{
  TsReaderWindow *window = edit_toll ();
  GtkSpinButton *number;

  run (window, "editor.show-story");
  number = ts_test_find_id (first_of (window, g_type_from_name ("TsVariableRow")), "number");
  gtk_editable_set_text (GTK_EDITABLE (number), "5000000000");
  gtk_spin_button_update (number);
  ts_wait_until (ts_test_shows (window, "1,000,000,000"));
  g_assert_cmpint (gtk_spin_button_get_value_as_int (number), ==, 1);

  gtk_spin_button_spin (number, GTK_SPIN_STEP_FORWARD, 1);
  act (window, "edit");
  g_assert_true (reads (window, "A road. 12 gold"));
  discard_and_close (window);
}

static void
test_opening_another_keeps_the_work (void)
{
  TsReaderWindow *window = edit_toll ();
  g_autoptr (GFile) ferry = ts_test_fixture ("classic/ferry.json");
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  GList *windows;

  fill (window, "text", "Mine");
  ts_reader_window_open (window, ferry);
  ts_wait_until (g_list_length (gtk_application_get_windows (application)) == 2);
  g_assert_true (ts_test_shows (window, "Mine"));

  windows = gtk_application_get_windows (application);
  ts_test_close_window (windows->data == window ? windows->next->data : windows->data);
  discard_and_close (window);
}

static void
test_half_typed_names_are_drafted (void)
{
  TsReaderWindow *window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  act (window, "new");
  ts_test_wait_for_frame (window);
  fill (window, "name", "cella");
  ts_wait_until (ts_test_is_drafted ("\"cella\""));
  g_assert_cmpuint (ts_story_find (story_of (window), "cella"), ==, TS_NO_NODE);

  /* A name that is refused leaves nothing behind. */
  gtk_editable_set_text (first_of (ts_test_find_id (window, "name"), GTK_TYPE_ENTRY), "");
  ts_story_document_flush (document_of (window));
  ts_wait_until (!ts_test_is_drafted ("\"cella\""));

  ts_test_press (window, "Add Choice");
  fill (choice_editor (window, 0), "target", "atti");
  ts_wait_until (ts_test_is_drafted ("\"atti\""));
  g_assert_cmpuint (ts_story_find (story_of (window), "atti"), ==, TS_NO_NODE);
  discard_and_close (window);
  g_assert_false (ts_test_is_drafted (""));
}

static void
test_narrow_find_opens_the_match (void)
{
  TsReaderWindow *window = open_reader (ts_test_fixture ("desktop/chinese.tale"), "渡口");
  GtkEditable *entry;

  gtk_window_set_default_size (GTK_WINDOW (window), 360, 480);
  act (window, "edit");
  ts_wait_until (ts_test_find_id (window, "map_button"));
  run (window, "editor.find");
  ts_wait_until ((entry = ts_test_find_id (window, "find_entry")));
  gtk_editable_set_text (entry, "雾散");
  g_signal_emit_by_name (entry, "activate");
  ts_wait_until (ts_test_shows (window, "家里的窗还亮着"));
  g_assert_true (GTK_IS_TEXT_VIEW (gtk_window_get_focus (GTK_WINDOW (window))));
  ts_test_close_window (window);
}

static void
test_save_stays_in_the_header (void)
{
  TsReaderWindow *window = edit_toll ();

  for (int width = 780; width >= 660; width -= 40)
    {
      gtk_window_set_default_size (GTK_WINDOW (window), width, 500);
      ts_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= width);
      ts_test_wait_for_frame (window);
      g_assert_nonnull (ts_test_find (window, GTK_TYPE_BUTTON, "Save"));
    }
  ts_test_close_window (window);
}

/* The way leads past a closed expander, whose contents are in no window. */
static void
test_arrows_from_the_last_button (void)
{
  TsReaderWindow *window = edit_toll ();
  gpointer button = ts_test_find (window, GTK_TYPE_BUTTON, "Play From Here");

  run (window, "editor.add-passage");
  ts_test_wait_for_frame (window);
  gtk_widget_grab_focus (button);
  g_assert_true (gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_UP));
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (window))));
  discard_and_close (window);
}

static void
test_closing_a_submenu_keeps_the_keyboard (void)
{
  TsReaderWindow *window = edit_toll ();
  GtkMenuButton *menu = ts_test_find_id (window, "menu_button");

  gtk_menu_button_popup (menu);
  ts_test_wait_for_frame (gtk_menu_button_get_popover (menu));
  g_object_set (gtk_menu_button_get_popover (menu), "visible-submenu", "This S_tory", NULL);
  ts_wait_until (ts_test_shows (gtk_menu_button_get_popover (menu), "Save Transcript"));
  gtk_widget_child_focus (GTK_WIDGET (gtk_menu_button_get_popover (menu)), GTK_DIR_TAB_FORWARD);
  gtk_menu_button_popdown (menu);
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (window))));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/editor/write-save-and-win", test_write_save_and_win);
  g_test_add_func ("/editor/returning-to-play", test_returning_to_play);
  g_test_add_func ("/editor/errors-as-you-type", test_errors_as_you_type);
  g_test_add_func ("/editor/deleting-and-undo", test_deleting_and_undo);
  g_test_add_func ("/editor/following-makes-the-passage", test_following_makes_the_passage);
  g_test_add_func ("/editor/variables", test_variables);
  g_test_add_func ("/editor/number-past-the-limit", test_number_past_the_limit);
  g_test_add_func ("/editor/opening-another-keeps-the-work", test_opening_another_keeps_the_work);
  g_test_add_func ("/editor/half-typed-names-are-drafted", test_half_typed_names_are_drafted);
  g_test_add_func ("/editor/narrow-find-opens-the-match", test_narrow_find_opens_the_match);
  g_test_add_func ("/editor/save-stays-in-the-header", test_save_stays_in_the_header);
  g_test_add_func ("/editor/arrows-from-the-last-button", test_arrows_from_the_last_button);
  g_test_add_func ("/editor/closing-a-submenu-keeps-the-keyboard",
                   test_closing_a_submenu_keeps_the_keyboard);
  return g_test_run ();
}
