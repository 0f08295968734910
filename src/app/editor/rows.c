#include "app/editor/rows.h"

gpointer
ts_box_get_row (GtkBox *box, guint index)
{
  for (TS_EACH_ROW (row, box))
    if (index-- == 0)
      return row;
  return NULL;
}

void
ts_box_set_rows (GtkBox *box, guint n_rows, GType type, gpointer heir)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (guint i = 0; i < n_rows; i++, row = gtk_widget_get_next_sibling (row))
    if (!row)
      gtk_box_append (box, row = g_object_new (type, NULL));

  /* Moving the focus may finish some typing, and so come back here. */
  while ((row = ts_box_get_row (box, n_rows)))
    {
      g_autoptr (GtkWidget) kept = g_object_ref (row);

      if (heir && gtk_widget_get_focus_child (GTK_WIDGET (box)) == row)
        gtk_widget_grab_focus (heir);
      if (gtk_widget_get_parent (kept))
        gtk_box_remove (box, kept);
    }
  gtk_widget_set_visible (GTK_WIDGET (box), n_rows > 0);
}
