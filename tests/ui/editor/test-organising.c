/* Selecting, chapters, pins and links on the map, in the whole editor. */
#include "app/editor/map-canvas.h"
#include "app/editor/story-map.h"
#include "ui/editor/editor.h"

#define HOUSE                                                                                      \
  "{`talestead`: 2, `game`: {`0`: {`textbody`: `A hall.`, `options`: [`a`, `b`]}, `a`: {`textbody`: `Attic.`, `options`: [`end`]}, `b`: {`textbody`: `Bath.`, `note`: `Too <wet>`, `options`: [`end`]}, `end`: {`title`: `Out`, `textbody`: `Air.`}}}"

static gpointer
canvas_of (gpointer window)
{
  return first_of (window, TS_TYPE_MAP_CANVAS);
}

static const TsOutline *
outline_of (gpointer window)
{
  return ts_story_map_get_outline (first_of (window, TS_TYPE_STORY_MAP));
}

static void
wait_for_map (gpointer window)
{
  ts_wait_until (outline_of (window) && outline_of (window)->story == story_of (window));
}

static gpointer
edit_house (void)
{
  gpointer window = open_reader (ts_test_write_story ("house.tale", HOUSE), "A hall.");

  act (window, "edit");
  ts_test_wait_for_frame (window);
  run (window, "editor.show-map");
  ts_wait_until (canvas_of (window));
  wait_for_map (window);
  return window;
}

static void
press (gpointer window, guint key, GdkModifierType keys)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (canvas_of (window));
  gboolean is_handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, keys, &is_handled);
    }
  g_assert_true (is_handled);
  wait_for_map (window);
}

static void
ask_map (gpointer window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (first_of (window, TS_TYPE_STORY_MAP), action, NULL));
}

static void
assert_selection (gpointer window, const char *expected)
{
  g_auto (GStrv) ids = ts_editor_state_dup_selection (
      ts_editor_page_get_state (first_of (window, TS_TYPE_EDITOR_PAGE)));
  g_autofree char *joined = g_strjoinv (" ", ids);

  g_assert_cmpstr (joined, ==, expected);
}

static const TsNode *
node_of (gpointer window, const char *id)
{
  return ts_edit_get_node (story_of (window), id);
}

static void
name_chapter (gpointer window, const char *action, const char *name, const char *button)
{
  run (window, action);
  ts_wait_until (ts_test_find_dialog ());
  gtk_editable_set_text (first_of (ts_test_find_dialog (), GTK_TYPE_ENTRY), name);
  answer ("Chapter", button);
  wait_for_map (window);
}

static void
select_rooms (gpointer window)
{
  press (window, GDK_KEY_Down, 0);
  press (window, GDK_KEY_Left, 0);
  press (window, GDK_KEY_Right, GDK_SHIFT_MASK);
  assert_selection (window, "a b");
}

static void
test_chapters (void)
{
  gpointer window = edit_house ();

  select_rooms (window);
  name_chapter (window, "editor.set-chapter", " Up<stairs ", "Apply");
  g_assert_cmpstr (node_of (window, "a")->chapter, ==, "Up<stairs");
  g_assert_cmpstr (node_of (window, "b")->chapter, ==, "Up<stairs");
  g_assert_null (node_of (window, "end")->chapter);

  ask_map (window, "map.fold-chapter");
  ts_wait_until (outline_of (window)->chapters[0].is_folded);
  press (window, GDK_KEY_Home, 0);
  press (window, GDK_KEY_Down, 0);
  assert_selection (window, "a b");
  g_assert_true (outline_of (window)->chapters[0].is_folded);
  go_to (window, "end");
  go_to (window, "b");
  ts_wait_until (!outline_of (window)->chapters[0].is_folded);
  assert_selection (window, "b");
  ask_map (window, "map.fold-chapter");
  ts_wait_until (outline_of (window)->chapters[0].is_folded);
  assert_selection (window, "a b");
  ask_map (window, "map.fold-chapter");
  ts_wait_until (!outline_of (window)->chapters[0].is_folded);
  assert_selection (window, "b");

  name_chapter (window, "editor.rename-chapter", "close", "Rename");
  g_assert_cmpstr (node_of (window, "a")->chapter, ==, "close");
  run (window, "editor.dissolve-chapter");
  g_assert_null (node_of (window, "a")->chapter);
  act (window, "undo");
  g_assert_cmpstr (node_of (window, "a")->chapter, ==, "close");
  g_assert_cmpstr (node_of (window, "b")->chapter, ==, "close");
  discard_and_close (window);
}

static void
test_list (void)
{
  gpointer window = edit_house ();
  GtkSelectionModel *rows;

  select_rooms (window);
  run (window, "editor.todo");
  name_chapter (window, "editor.set-chapter", "Upstairs", "Apply");
  ts_test_press (window, "Show as List");
  ts_wait_until (ts_test_shows (window, "2 passages · 2 to do"));
  g_assert_true (ts_test_shows (first_of (window, TS_TYPE_STORY_MAP), "Too <wet>"));

  rows =
      gtk_list_view_get_model (first_of (first_of (window, TS_TYPE_STORY_MAP), GTK_TYPE_LIST_VIEW));
  gtk_selection_model_select_item (rows, 0, TRUE);
  gtk_selection_model_select_item (rows, 4, FALSE);
  assert_selection (window, "0 end");
  gtk_selection_model_select_item (rows, 1, TRUE);
  assert_selection (window, "a b");
  ts_test_press (window, "Fold Chapter");
  ts_wait_until (g_list_model_get_n_items (G_LIST_MODEL (rows)) == 3);

  go_to (window, "end");
  run (window, "editor.next-empty");
  assert_selection (window, "a");
  discard_and_close (window);
}

static void
test_deleting (void)
{
  gpointer window = edit_house ();

  select_rooms (window);
  run (window, "editor.delete-passage");
  answer ("Delete 2 Passages?", "Delete Those Links Too");
  g_assert_cmpuint (ts_story_count_nodes (story_of (window)), ==, 2);
  g_assert_cmpuint (node_of (window, "0")->n_options, ==, 0);
  act (window, "undo");
  g_assert_cmpuint (ts_story_count_nodes (story_of (window)), ==, 4);

  wait_for_map (window);
  ask_map (window, "map.select-all");
  run (window, "editor.delete-passage");
  answer ("Delete 3 Passages?", "Delete Only the Passages");
  assert_selection (window, "0");
  g_assert_cmpuint (node_of (window, "0")->n_options, ==, 2);
  discard_and_close (window);
}

static void
test_pins_and_links (void)
{
  gpointer window = edit_house ();

  select_rooms (window);
  press (window, GDK_KEY_Down, GDK_CONTROL_MASK | GDK_SHIFT_MASK);
  g_assert_cmpuint (node_of (window, "a")->pin.row, ==, 2);
  g_assert_cmpuint (node_of (window, "b")->pin.row, ==, 2);
  run (window, "editor.unpin-all");
  g_assert_false (node_of (window, "a")->pin.is_set);
  wait_for_map (window);

  press (window, GDK_KEY_Home, 0);
  ask_map (window, "map.link");
  press (window, GDK_KEY_Down, 0);
  press (window, GDK_KEY_Down, 0);
  press (window, GDK_KEY_Return, 0);
  g_assert_cmpstr (node_of (window, "0")->options[2].text.written, ==, "Out");
  g_assert_cmpuint (ts_option_get_last_branch (&node_of (window, "0")->options[2])->target, ==, 3);

  ask_map (window, "map.link");
  press (window, GDK_KEY_Return, 0);
  assert_selection (window, "New Passage");
  g_assert_cmpuint (ts_option_get_last_branch (&node_of (window, "0")->options[3])->target, ==, 4);
  discard_and_close (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/organising/chapters", test_chapters);
  g_test_add_func ("/organising/list", test_list);
  g_test_add_func ("/organising/deleting", test_deleting);
  g_test_add_func ("/organising/pins-and-links", test_pins_and_links);
  return g_test_run ();
}
