#include "app/widgets/wrapping.h"

#define LEAST_CHARS 9

void
ts_wrapping_set_floor (GtkWidget *widget)
{
  GtkLabel *label = GTK_IS_LABEL (widget) ? GTK_LABEL (widget) : NULL;

  if (label && gtk_label_get_wrap (label) && gtk_label_get_width_chars (label) < 0)
    gtk_label_set_width_chars (label, LEAST_CHARS);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    ts_wrapping_set_floor (child);
}
