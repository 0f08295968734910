/* A menu's widgets are slow to build, and most windows close without having shown theirs. */
#pragma once

#include <gtk/gtk.h>

/* The menu or section of ui/menus.ui with this id. All windows share one copy, since GTK 4.8 never
 * lets go of a section that it has shown. */
GMenu *ts_lazy_menu_get_model (const char *id);

/* Gives button the menu with this id when it is first pressed. controls is NULL, or a resource
 * whose widget with the id "controls" fills the item with that "custom" attribute. */
void ts_lazy_menu_attach (GtkMenuButton *button, const char *id, const char *controls);
