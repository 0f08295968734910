#include "app/files/file-drop.h"

typedef struct
{
  TsChosenFunc dropped;
} Handler;

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, Handler *handler)
{
  GtkWidget *window = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target));
  GFile *file = g_value_get_object (value);

  if (!file)
    return FALSE;

  handler->dropped (window, file);
  return TRUE;
}

static void
free_handler (gpointer handler, GClosure *closure)
{
  g_free (handler);
}

void
ts_file_drop_attach (GtkWindow *window, TsChosenFunc dropped)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);
  Handler *handler = g_new (Handler, 1);

  handler->dropped = dropped;
  g_signal_connect_data (target, "drop", G_CALLBACK (on_drop), handler, free_handler, 0);

  /* Before any text view under the pointer, which would take the file's address as text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
