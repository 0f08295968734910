/* A menu's widgets are slow to build, and most windows close without having shown theirs. */
#pragma once

#include <gtk/gtk.h>

/* Gives button this menu when it is first pressed. If custom_id is not NULL, the item with that
 * "custom" attribute is then filled with a new widget of custom_type. */
void ts_lazy_menu_attach (GtkMenuButton *button, GMenuModel *menu, const char *custom_id,
                          GType custom_type);
