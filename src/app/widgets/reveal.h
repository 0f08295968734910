/* Scrolls a widget into view once it has been laid out, which one that is new or has grown is not.
 */
#pragma once

#include <gtk/gtk.h>

void ts_reveal_soon (GtkWidget *widget);
