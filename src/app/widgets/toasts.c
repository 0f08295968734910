#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

#include "base/file.h"
#include "base/words.h"

#define MAX_SHOWN_NAME 28

/* A little more than the longest that a toast takes to slide in. */
#define SLIDE_USEC (550 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  GPtrArray *waiting; /* to be dismissed, oldest first */
  gint64 slide_end;   /* 0 if the toast on show may go */
  gint64 last_frame;
} Toasts;

static void
toasts_free (gpointer data)
{
  Toasts *self = data;

  g_ptr_array_unref (self->waiting);
  g_free (self);
}

static Toasts *
toasts_of (AdwToastOverlay *overlay)
{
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

char *
ts_toasts_dup_name (GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);

  return ts_words_shorten (name, MAX_SHOWN_NAME);
}

void
ts_toasts_offer_cancel (AdwToast *toast, const char *action)
{
  adw_toast_set_button_label (toast, _ ("Cancel"));
  adw_toast_set_action_name (toast, action);
  adw_toast_set_timeout (toast, 0);
}

void
ts_toasts_add (AdwToastOverlay *overlay, AdwToast *toast)
{
  Toasts *self = toasts_of (overlay);

  adw_toast_overlay_add_toast (overlay, toast);
  if (self->waiting->len == 0 && adw_get_enable_animations (GTK_WIDGET (overlay)))
    {
      if (self->slide_end == 0)
        gtk_widget_add_tick_callback (GTK_WIDGET (overlay), on_frame, self, NULL);
      self->slide_end = g_get_monotonic_time () + SLIDE_USEC;
    }
}

void
ts_toasts_dismiss (AdwToastOverlay *overlay, AdwToast *toast)
{
  Toasts *self = toasts_of (overlay);

  if (self->slide_end == 0)
    adw_toast_dismiss (toast);
  else if (!g_ptr_array_find (self->waiting, toast, NULL))
    g_ptr_array_add (self->waiting, g_object_ref (toast));
}
