#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

/* A little more than the longest that a toast takes to slide in. */
#define SLIDE_USEC (550 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  AdwToast *shown;    /* weak */
  GPtrArray *waiting; /* to be dismissed, oldest first */
  gint64 slide_end;   /* 0 if the toast on show may go */
  gint64 last_frame;
} Toasts;

static void
toasts_free (gpointer data)
{
  Toasts *self = data;

  g_clear_weak_pointer (&self->shown);
  g_ptr_array_unref (self->waiting);
  g_free (self);
}

static Toasts *
toasts_of (gpointer widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  Toasts *self = g_object_get_data (G_OBJECT (overlay), "ts-toasts");

  if (!self)
    {
      self = g_new0 (Toasts, 1);
      self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
      g_object_set_data_full (G_OBJECT (overlay), "ts-toasts", self, toasts_free);
    }
  return self;
}

/* Frames are counted and not time, because a slide ends only in a frame, however late that is. */
static gboolean
on_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Toasts *self = data;
  gboolean is_sliding = self->last_frame < self->slide_end;

  self->last_frame = gdk_frame_clock_get_frame_time (clock);
  if (is_sliding)
    return G_SOURCE_CONTINUE;

  if (self->waiting->len == 0)
    {
      self->slide_end = 0;
      return G_SOURCE_REMOVE;
    }

  /* Those in the queue go first, so that none of them starts to slide in. The next one does. */
  while (self->waiting->len > 0)
    {
      g_autoptr (AdwToast) toast = g_ptr_array_steal_index (self->waiting, self->waiting->len - 1);

      adw_toast_dismiss (toast);
    }
  self->slide_end = g_get_monotonic_time () + SLIDE_USEC;
  return G_SOURCE_CONTINUE;
}

AdwToast *
ts_toasts_get (gpointer widget)
{
  return toasts_of (widget)->shown;
}

gboolean
ts_toasts_are_sliding (gpointer widget)
{
  return toasts_of (widget)->slide_end != 0;
}

void
ts_toasts_dismiss (gpointer widget)
{
  Toasts *self = toasts_of (widget);

  if (self->shown && !ts_toasts_are_sliding (widget))
    adw_toast_dismiss (self->shown);
  else if (self->shown && !g_ptr_array_find (self->waiting, self->shown, NULL))
    g_ptr_array_add (self->waiting, g_object_ref (self->shown));
}

static void
on_dismissed (AdwToast *toast, gpointer overlay)
{
  if (ts_toasts_get (overlay) == toast)
    g_clear_weak_pointer (&toasts_of (overlay)->shown);
}

AdwToast *
ts_toasts_show (gpointer widget, const char *text, const char *undo_action)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  Toasts *self = toasts_of (overlay);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  ts_toasts_dismiss (overlay);
  adw_toast_set_button_label (toast, undo_action ? _ ("_Undo") : NULL);
  adw_toast_set_detailed_action_name (toast, undo_action);
  g_set_weak_pointer (&self->shown, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  if (self->waiting->len == 0 && adw_get_enable_animations (overlay))
    {
      if (self->slide_end == 0)
        gtk_widget_add_tick_callback (overlay, on_frame, self, NULL);
      self->slide_end = g_get_monotonic_time () + SLIDE_USEC;
    }
  return toast;
}
