#include "app/widgets/reveal.h"

#define MARGIN 16

/* Ticks come before a frame's layout, so the second one sees the first frame's. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer waited)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (!*(gboolean *) waited)
    {
      *(gboolean *) waited = TRUE;
      return G_SOURCE_CONTINUE;
    }

  if (scroller && gtk_widget_compute_bounds (widget, scroller, &bounds))
    {
      GtkAdjustment *adjustment =
          gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
      double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;

      gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height + MARGIN);
    }
  return G_SOURCE_REMOVE;
}

void
ts_reveal_soon (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, on_tick, g_new0 (gboolean, 1), g_free);
}
