#include "app/reader/play-input.h"

#define SCROLL_STEP 60
#define DOUBLE_CLICK_SLACK 12

struct _TsPlayInput
{
  GtkWidget *page;
  GtkScrolledWindow *scroller;
  TsChoiceList *choices;
  GtkEventController *keys; /* on the window, while the page is mapped */

  guint held_key;
  guint32 press_time;
  double press_x, press_y;
  gboolean moved; /* since that key or button went down */
};

/* Scrolls instead of leaping over text that has not been read yet. */
static void
move_focus (TsPlayInput *self, gboolean down)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkWidget *button = ts_choice_list_get_neighbour (self->choices, down);
  gboolean entering = !gtk_widget_get_focus_child (GTK_WIDGET (self->choices));
  graphene_rect_t bounds;

  if (button && gtk_widget_compute_bounds (button, GTK_WIDGET (self->scroller), &bounds) &&
      (!entering || bounds.origin.y < gtk_adjustment_get_page_size (adjustment) + SCROLL_STEP))
    {
      gtk_widget_grab_focus (button);
      gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (button)), TRUE);
    }
  else
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) +
                                              (down ? SCROLL_STEP : -SCROLL_STEP));
}

/* A key that has put the focus in a field must not go on to fill it, or to send it. Returns
 * was_used. */
static gboolean
note_field (TsPlayInput *self, gboolean was_used)
{
  self->moved |=
      was_used && GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (self->page)));
  return was_used;
}

static gboolean
on_key_pressed (TsPlayInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self->scroller));
  GtkWidget *focus = gtk_root_get_focus (window);
  gunichar character = gdk_keyval_to_unicode (keyval);
  gboolean repeats = keycode == self->held_key;

  self->held_key = keycode;
  self->moved = self->moved && repeats;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  if (focus && gtk_widget_get_native (focus) != GTK_NATIVE (window))
    return GDK_EVENT_PROPAGATE;
  if (self->moved)
    return GDK_EVENT_STOP;
  if (GTK_IS_EDITABLE (focus) && keyval != GDK_KEY_Down && keyval != GDK_KEY_Up)
    return keyval == GDK_KEY_Escape && gtk_widget_grab_focus (self->page);

  if (g_unichar_isprint (character))
    return note_field (self, ts_choice_list_type (self->choices, character));
  if (focus &&
      (GTK_IS_TEXT_VIEW (focus) || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->scroller))))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    return note_field (self, ts_choice_list_confirm (self->choices));
  if ((keyval != GDK_KEY_Down && keyval != GDK_KEY_Up) || state & GDK_SHIFT_MASK)
    return GDK_EVENT_PROPAGATE;

  move_focus (self, keyval == GDK_KEY_Down);
  return GDK_EVENT_STOP;
}

static void
on_key_released (TsPlayInput *self)
{
  self->held_key = 0;
}

/* The second half of a double click lands on a new button, which takes it for a first click. */
static gboolean
on_pointer_event (TsPlayInput *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  guint32 time = gdk_event_get_time (event);
  int interval;
  double x, y;

  if ((type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN) ||
      !gdk_event_get_position (event, &x, &y))
    return GDK_EVENT_PROPAGATE;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self->scroller)), "gtk-double-click-time",
                &interval, NULL);
  if (self->moved && time - self->press_time < (guint32) interval &&
      ABS (x - self->press_x) + ABS (y - self->press_y) < DOUBLE_CLICK_SLACK)
    return GDK_EVENT_STOP;

  self->press_time = time;
  self->press_x = x;
  self->press_y = y;
  self->moved = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
on_map (TsPlayInput *self)
{
  self->held_key = 0;
  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self->scroller))),
                             self->keys);
}

static void
on_unmap (TsPlayInput *self)
{
  gtk_widget_remove_controller (gtk_event_controller_get_widget (self->keys), self->keys);
  self->keys = NULL;
}

TsPlayInput *
ts_play_input_attach (GtkWidget *page, GtkScrolledWindow *scroller, TsChoiceList *choices)
{
  TsPlayInput *self = TS_NEW (TsPlayInput, .page = page, .scroller = scroller, .choices = choices);
  GtkEventController *pointer = gtk_event_controller_legacy_new ();

  g_object_set_data_full (G_OBJECT (scroller), "ts-play-input", self, g_free);

  gtk_event_controller_set_propagation_phase (pointer, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (pointer, "event", G_CALLBACK (on_pointer_event), self);
  gtk_widget_add_controller (page, pointer);

  g_signal_connect_swapped (scroller, "map", G_CALLBACK (on_map), self);
  g_signal_connect_swapped (scroller, "unmap", G_CALLBACK (on_unmap), self);
  return self;
}

void
ts_play_input_note_move (TsPlayInput *self)
{
  self->moved = TRUE;
}
