/* Remembers a window's size, in the keys "window-size" and "window-maximized". */
#pragma once

#include <gtk/gtk.h>

/* Restores the size now and stores it when the window closes. */
void ts_window_state_attach (GtkWindow *window, GSettings *settings);
