#include "app/builder/places/event-row.h"
#include "app/builder/places/place-card.h"
#include "app/builder/places/place-row.h"
#include "formats/settlement/export/phrases.h"
#include "formats/settlement/export/settlement-text.h"
#include "ui/builder/builder.h"

static guint
count (TsBuilderWindow *window, GType type)
{
  g_autoptr (GPtrArray) widgets = ts_test_find_all (window, type);

  return widgets->len;
}

static char *
dup_text (TsBuilderWindow *window, TsPart part, guint index)
{
  return ts_settlement_dup_text (current (window), part,
                                 ts_settlement_get_place (current (window), index)->id);
}

/* The map has tests of its own. */
static TsBuilderWindow *
show_text (TsSize size)
{
  TsBuilderWindow *window = show_town (size);

  show_as_text (window, TRUE);
  ts_test_wait_for_frame (window);
  return window;
}

static gpointer
open_row (TsBuilderWindow *window, GType type, guint index)
{
  g_autoptr (GPtrArray) rows = ts_test_find_all (window, type);

  gtk_widget_activate (rows->pdata[index]);
  return rows->pdata[index];
}

static void
open_add_menu (TsBuilderWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.add", NULL);
  ts_wait_until (ts_test_shows (window, "A place of your own"));
}

static void
test_roll_and_undo (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_VILLAGE);
  g_autofree char *first = NULL;

  gtk_drop_down_set_selected (ts_test_find_id (window, "sizes"), TS_SIZE_THORP);
  first = ts_settlement_describe_source (current (window));
  g_assert_cmpuint (count (window, TS_TYPE_PLACE_CARD), ==, 5);
  g_assert_true (ts_test_shows (window, "20–80 people · d6, 5 rolls"));
  ts_test_press (window, "Roll");
  g_assert_false (ts_test_shows (window, first));
  ts_test_press (window, "Undo");
  g_assert_true (ts_test_shows (window, first));
  ts_test_press (window, "Redo");
  g_assert_false (ts_test_shows (window, first));
  ts_test_close_window (window);
}

static void
test_lock_and_reroll (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_VILLAGE);
  g_autofree char *locked = dup_text (window, TS_PART_OWNER, 2);
  g_autofree char *unlocked = dup_text (window, TS_PART_OWNER, 3);
  g_autofree char *hook = dup_text (window, TS_PART_HOOK, 2);
  gpointer row = open_row (window, TS_TYPE_PLACE_ROW, 2);

  ts_test_press (window, "Reroll the Hook");
  g_assert_false (ts_test_shows (window, hook));
  ts_test_press (window, "Lock");
  g_assert_nonnull (ts_test_find (row, GTK_TYPE_IMAGE, "Locked"));
  g_assert_false (
      gtk_widget_is_sensitive (ts_test_find (window, GTK_TYPE_BUTTON, "Reroll This Place")));
  g_assert_false (
      gtk_widget_is_sensitive (ts_test_find (window, GTK_TYPE_BUTTON, "Reroll the Name")));

  ts_test_press (window, "Reroll Unlocked");
  g_assert_true (ts_test_shows (row, locked));
  g_assert_false (ts_test_shows (window, unlocked));
  ts_test_press (window, "Undo");
  g_assert_true (ts_test_shows (window, unlocked));

  ts_test_press (window, "Lock");
  ts_test_press (window, "Reroll This Place");
  g_assert_false (ts_test_shows (window, locked));
  ts_test_press (window, "Secret");
  row = ts_test_find (window, TS_TYPE_PLACE_ROW, "12");
  g_assert_true (gtk_list_box_row_is_selected (row));
  g_assert_nonnull (ts_test_find (row, GTK_TYPE_IMAGE, "Secret"));
  close_unsaved (window);
}

static void
test_edit_and_remove (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_VILLAGE);
  g_autofree char *old = dup_text (window, TS_PART_NAME, 1);
  gpointer card = open_row (window, TS_TYPE_PLACE_CARD, 1);

  g_assert_true (gtk_list_box_row_is_selected (ts_test_find (window, TS_TYPE_PLACE_ROW, old)));
  type_into (window, "Name", "The <b>Ox</b> & Co ");
  g_assert_true (ts_test_shows (card, "2. The <b>Ox</b> & Co"));
  g_assert_false (ts_test_shows (window, old));
  type_into (window, "Notes", "Owes {town} 5%.\n");
  g_assert_true (ts_test_shows (card, "Owes {town} 5%."));

  ts_test_press (window, "Undo");
  g_assert_false (ts_test_shows (window, "Owes {town}"));
  ts_test_press (window, "Undo");
  g_assert_true (ts_test_shows (card, old));

  type_into (window, "Name", "");
  g_assert_nonnull (ts_test_find_id (window, "error"));
  g_assert_true (ts_test_shows (card, old));

  ts_test_press (window, "Remove");
  g_assert_cmpuint (count (window, TS_TYPE_PLACE_ROW), ==, 11);
  g_assert_false (ts_test_shows (ts_test_find_id (window, "town_page"), old));
  ts_test_press (window, "Undo");
  g_assert_cmpuint (count (window, TS_TYPE_PLACE_ROW), ==, 12);
  ts_test_close_window (window);
}

static gboolean
shows_all_of (GtkScrollable *text_view)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (text_view);

  return gtk_adjustment_get_page_size (adjustment) > 200 &&
         gtk_adjustment_get_upper (adjustment) <= gtk_adjustment_get_page_size (adjustment);
}

static void
count_layout (guint *n)
{
  ++*n;
}

static gboolean
is_at_rest (TsBuilderWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  guint n_layouts = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "layout", G_CALLBACK (count_layout), &n_layouts);

  for (int i = 0; i < 3; i++)
    ts_test_wait_for_frame (window);
  g_signal_handler_disconnect (clock, handler);
  return n_layouts == 0;
}

static void
test_fields_fit_their_text (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_THORP);
  g_autofree char *text = g_strnfill (400, 'W');
  g_autoptr (GPtrArray) views = NULL;

  ts_workspace_type (workspace_of (window), (TsTyped){ TS_PART_HOOK, 1 }, text, NULL);
  ts_workspace_end_typing (workspace_of (window));
  open_row (window, TS_TYPE_PLACE_ROW, 0);
  views = ts_test_find_all (ts_test_find (window, TS_TYPE_TEXT_FIELD, "Hook"), GTK_TYPE_TEXT_VIEW);
  g_assert_cmpuint (views->len, ==, 1);
  ts_wait_until (shows_all_of (views->pdata[0]));
  ts_wait_until (is_at_rest (window));
  close_unsaved (window);
}

static void
test_town_form (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_VILLAGE);
  TsTerrain terrain = (current (window)->terrain + 1) % TS_N_TERRAINS;

  type_into (window, "Name", "Mudwell");
  type_into (window, "Population", "654");
  gtk_drop_down_set_selected (ts_test_find_id (window, "terrain"), terrain);
  g_assert_true (ts_test_shows (window, "• Mudwell"));
  g_assert_true (ts_test_shows (window, "Population 654"));
  g_assert_cmpint (current (window)->terrain, ==, terrain);

  gtk_editable_set_text (ts_test_find_id (window, "seed"), "42");
  ts_test_press (window, "Roll It");
  g_assert_cmpuint (current (window)->seed, ==, 42);
  g_assert_true (ts_test_shows (window, "Undo returns to “Mudwell”"));
  close_unsaved (window);
}

static void
test_grow_and_look_back (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_THORP);
  g_autofree char *name = dup_text (window, TS_PART_NAME, 0);
  g_autofree char *population = ts_settlement_describe_population (current (window));
  guint n_events = current (window)->history->len;

  ts_test_press (window, "Grow");
  g_assert_cmpuint (count (window, TS_TYPE_PLACE_ROW), ==, 13);
  g_assert_true (ts_test_shows (window, name));
  g_assert_false (ts_test_shows (window, population));

  gtk_range_set_value (ts_test_find_id (window, "scale"), TS_SIZE_THORP);
  g_assert_cmpuint (count (window, TS_TYPE_PLACE_ROW), ==, 5);
  g_assert_cmpuint (count (window, TS_TYPE_PLACE_CARD), ==, 5);
  g_assert_true (ts_test_shows (window, population));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "s", "history");
  g_assert_cmpuint (count (window, TS_TYPE_EVENT_ROW), ==, n_events);

  ts_test_press (window, "Undo");
  g_assert_cmpint (current (window)->size, ==, TS_SIZE_THORP);
  ts_test_close_window (window);
}

static void
test_history (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_HAMLET);
  guint n_events = current (window)->history->len;
  gpointer row;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "s", "history");
  ts_test_press (window, "Add an Event");
  type_into (window, "What Happened", "The party burns the ferry.");
  type_into (window, "Year", "2");
  row = ts_test_find (window, TS_TYPE_EVENT_ROW, "The party burns the ferry.");
  g_assert_nonnull (ts_test_find (row, GTK_TYPE_LABEL, "2"));
  g_assert_true (gtk_list_box_row_is_selected (row));
  ts_test_press (window, "Remove");
  g_assert_cmpuint (count (window, TS_TYPE_EVENT_ROW), ==, n_events);
  close_unsaved (window);
}

static void
test_search (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_VILLAGE);
  GtkEditable *search = ts_test_find_id (window, "search");

  open_row (window, TS_TYPE_PLACE_ROW, 9);
  type_into (window, "Notes", "Xylophone");
  gtk_editable_set_text (search, "xylo");
  g_assert_cmpuint (count (window, TS_TYPE_PLACE_ROW), ==, 1);
  g_assert_nonnull (ts_test_find (window, TS_TYPE_PLACE_ROW, "10"));
  gtk_editable_set_text (search, "xylox");
  g_assert_true (ts_test_shows (window, "No place matches"));
  close_unsaved (window);
}

static void
test_real_dice_and_essentials (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_THORP);
  gpointer dialog;

  ts_test_press (window, "Type In Real Dice");
  dialog = wait_for_dialog ("Make 5 rolls of a d6");
  gtk_editable_set_text (ts_test_find_id (dialog, "faces"), "1 1 7");
  g_assert_false (gtk_widget_is_sensitive (ts_test_find_id (dialog, "done")));
  gtk_editable_set_text (ts_test_find_id (dialog, "faces"), "1, 1, 1, 1, 1");
  answer ("Use");
  g_assert_true (ts_test_shows (window, "Farm · Rolled 1 · One of 5"));

  ts_test_press (window, "Add Essentials");
  g_assert_cmpuint (count (window, TS_TYPE_PLACE_ROW), ==, 8);
  g_assert_true (ts_test_shows (ts_test_find (window, TS_TYPE_PLACE_ROW, "8"), "Not rolled"));
  g_assert_false (ts_test_shows (window, "Missing:"));
  close_unsaved (window);
}

static void
test_add (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_METROPOLIS);
  GtkCheckButton *check;

  open_add_menu (window);
  ts_wait_until ((check = ts_test_find (window, GTK_TYPE_CHECK_BUTTON, "Colossus")));
  gtk_widget_activate (GTK_WIDGET (check));
  g_assert_true (
      ts_test_shows (ts_test_find (window, TS_TYPE_PLACE_ROW, "Not rolled"), "Colossus"));
  ts_test_press (window, "Undo");
  g_assert_false (gtk_check_button_get_active (check));

  gtk_editable_set_text (
      ts_test_find_id (gtk_menu_button_get_popover (ts_test_find_id (window, "add_button")),
                       "entry"),
      "Dragon Stable");
  ts_test_press (window, "Add Place");
  g_assert_true (ts_test_shows (window, "Dragon Stable · Your own, not rolled"));
  g_assert_cmpuint (ts_settlement_view_get_place (view_of (window)), ==, current (window)->last_id);
  close_unsaved (window);
}

static void
test_narrow (void)
{
  TsBuilderWindow *window = show_text (TS_SIZE_LARGE_CITY);
  g_autofree char *long_name = g_strnfill (120, 'W');

  type_into (window, "Name", long_name);
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 480);
  ts_wait_until (!ts_test_find_id (window, "places") &&
                 gtk_widget_get_width (ts_test_find_id (window, "pane")) <= 360);
  g_assert_null (ts_test_find_id (window, "details"));

  ts_test_press (window, "Size, Places, People, History and Tables");
  ts_wait_until (ts_test_find_id (window, "places"));
  open_row (window, TS_TYPE_PLACE_ROW, 0);
  ts_wait_until (ts_test_find_id (window, "details") && !ts_test_find_id (window, "places"));
  ts_test_press (window, "Close the Details");
  ts_wait_until (!ts_test_find_id (window, "details"));
  close_unsaved (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/builder/roll-and-undo", test_roll_and_undo);
  g_test_add_func ("/builder/lock-and-reroll", test_lock_and_reroll);
  g_test_add_func ("/builder/edit-and-remove", test_edit_and_remove);
  g_test_add_func ("/builder/fields-fit-their-text", test_fields_fit_their_text);
  g_test_add_func ("/builder/town-form", test_town_form);
  g_test_add_func ("/builder/grow-and-look-back", test_grow_and_look_back);
  g_test_add_func ("/builder/history", test_history);
  g_test_add_func ("/builder/search", test_search);
  g_test_add_func ("/builder/real-dice-and-essentials", test_real_dice_and_essentials);
  g_test_add_func ("/builder/add", test_add);
  g_test_add_func ("/builder/narrow", test_narrow);
  return g_test_run ();
}
