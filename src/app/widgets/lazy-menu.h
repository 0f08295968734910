/* A menu's widgets are slow to build, and most windows close without having shown theirs. */
#pragma once

#include <gtk/gtk.h>

/* The menu or section of ui/menus.ui with this id. All windows share one copy, since GTK 4.8 never
 * lets go of a section that it has shown. */
GMenu *ts_lazy_menu_get_model (const char *id);

/* Gives button the menu with this id when it is first pressed. If custom_id is not NULL, the item
 * with that "custom" attribute is then filled with a new widget of custom_type. */
void ts_lazy_menu_attach (GtkMenuButton *button, const char *id, const char *custom_id,
                          GType custom_type);
