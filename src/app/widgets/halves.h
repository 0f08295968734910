/* Lays out a widget's two children side by side or, where that is too narrow, one above the other.
 * A first child that is alone has all the room. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *ts_halves_layout_new (void);
