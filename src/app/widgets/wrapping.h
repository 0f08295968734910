/* GTK finds the least width of a label that may break within words by setting it one letter to a
 * line, which is slow. */
#pragma once

#include <gtk/gtk.h>

/* Gives a least width to each such label inside widget that has none. */
void ts_wrapping_set_floor (GtkWidget *widget);
