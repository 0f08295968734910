/* The dialog in which time passes. */
#include "builder.h"

static gpointer
open_dialog (TsBuilderWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.pass-time", NULL);
  return wait_for_dialog ("Cause:");
}

static void
wait_until_ready (gpointer dialog)
{
  ts_wait_until (gtk_widget_get_sensitive (ts_test_find_id (dialog, "done")));
  ts_test_wait_for_frame (dialog);
}

static char *
dup_first_text (gpointer dialog)
{
  return g_strdup (gtk_label_get_text (ts_test_find_id (dialog, "text")));
}

static gboolean
has_event (const TsSettlement *town, const char *text)
{
  gboolean is_found = FALSE;

  for (TS_EACH (const TsEvent, event, town->history))
    {
      g_autofree char *own = ts_settlement_dup_text (town, TS_PART_EVENT, event->id);

      is_found |= g_str_equal (own, text);
    }
  return is_found;
}

static void
test_one_step_to_undo (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_SMALL_TOWN);
  TsDate start = ts_settlement_get_date (current (window));
  guint n_events = current (window)->history->len;
  gpointer dialog = open_dialog (window);
  g_autofree char *dropped = dup_first_text (dialog);

  gtk_check_button_set_active (ts_test_find_id (dialog, "keep"), FALSE);
  wait_until_ready (dialog);
  g_assert_true (ts_test_shows (dialog, "Will not happen"));
  answer ("Let It Happen");
  g_assert_cmpint (ts_settlement_get_date (current (window)), ==, start + 3);
  g_assert_cmpuint (current (window)->history->len, >, n_events);
  g_assert_false (has_event (current (window), dropped));

  ts_test_press (window, "Undo");
  g_assert_cmpint (ts_settlement_get_date (current (window)), ==, start);
  g_assert_cmpuint (current (window)->history->len, ==, n_events);
  close_unsaved (window);
}

static void
edit_first (gpointer dialog, const char *text)
{
  gpointer editor = NULL;

  ts_test_press (dialog, "Edit This Event");
  for (guint i = 0; !editor; i++)
    {
      g_autoptr (GObject) toplevel = g_list_model_get_item (gtk_window_get_toplevels (), i);

      g_assert_nonnull (toplevel);
      editor = ADW_IS_MESSAGE_DIALOG (toplevel) ? toplevel : NULL;
    }
  ts_test_wait_for_frame (editor);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (ts_test_find_id (editor, "words")), text, -1);
  ts_test_press (editor, "Use");
  wait_until_ready (dialog);
}

static void
test_reroll_and_edit (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  gpointer dialog = open_dialog (window);
  g_autofree char *first = dup_first_text (dialog), *second = NULL;
  guint n_events = current (window)->history->len;

  ts_test_press (dialog, "Reroll This Event");
  wait_until_ready (dialog);
  second = dup_first_text (dialog);
  g_assert_cmpstr (first, !=, second);

  edit_first (dialog, "A comet fell.");
  gtk_toggle_button_set_active (ts_test_find_id (dialog, "secret"), TRUE);
  wait_until_ready (dialog);
  answer ("Let It Happen");
  g_assert_true (has_event (current (window), "A comet fell."));
  g_assert_true (ts_settlement_get_event (current (window), n_events)->is_secret);
  close_unsaved (window);
}

static void
test_long_span_cancelled (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  const TsSettlement *town = current (window);
  gpointer dialog = open_dialog (window);
  int least_width;

  gtk_drop_down_set_selected (ts_test_find_id (dialog, "unit"), 1);
  gtk_spin_button_set_value (ts_test_find_id (dialog, "count"), 50);
  g_assert_false (gtk_widget_get_sensitive (ts_test_find_id (dialog, "done")));
  wait_until_ready (dialog);
  gtk_widget_measure (dialog, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  g_assert_cmpint (least_width, <=, 360);

  /* It closes while the worker is still busy. */
  gtk_spin_button_set_value (ts_test_find_id (dialog, "count"), 100);
  answer ("Cancel");
  g_assert_true (current (window) == town);
  close_unsaved (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/time/one-step-to-undo", test_one_step_to_undo);
  g_test_add_func ("/time/reroll-and-edit", test_reroll_and_edit);
  g_test_add_func ("/time/long-span-cancelled", test_long_span_cancelled);
  return g_test_run ();
}
