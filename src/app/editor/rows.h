/* A box with one row for each of some things. The rows stay from one change to the next, and with
 * them the focus and the cursor. */
#pragma once

#include <gtk/gtk.h>

/* Adds or removes rows at the end, and hides the box if it has none. heir gets the focus of a row
 * that goes. If it is NULL, the window does without. */
void ts_box_set_rows (GtkBox *box, guint n_rows, GType type, gpointer heir);

/* NULL past the end. */
gpointer ts_box_get_row (GtkBox *box, guint index);

/* for (TS_EACH_ROW (row, box)) */
#define TS_EACH_ROW(row, box)                                                                      \
  gpointer row = gtk_widget_get_first_child (GTK_WIDGET (box));                                    \
  row;                                                                                             \
  row = gtk_widget_get_next_sibling (row)
