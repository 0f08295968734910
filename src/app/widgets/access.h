/* What GTK leaves undone for the keyboard and for screen readers. */
#pragma once

#include <gtk/gtk.h>

/* For an AdwBin that overrides grab_focus, where Tab would otherwise jump to that control and never
 * reach those before it. */
void ts_access_tab_through_children (gpointer klass);

/* Makes grab_focus hand the focus to the widget in this member of Type, once there is one. */
#define TS_ACCESS_PASS_FOCUS(klass, Type, member)                                                  \
  ts_access_pass_focus (klass, G_STRUCT_OFFSET (Type, member))
void ts_access_pass_focus (gpointer klass, gsize offset);

/* What a screen reader calls the widget. */
void ts_access_set_name (gpointer widget, const char *name);

/* A button that has only an icon, and so needs a name and a tooltip. The action is a detailed name,
 * or NULL. */
GtkWidget *ts_access_new_icon_button (const char *icon, const char *name, const char *action);

/* Names the button inside, which is what has the focus, after the drop-down. */
void ts_access_name_drop_down (GtkDropDown *drop_down);

/* Sends what is typed in its open list to its search, wherever the focus is. */
void ts_access_search_as_typed (GtkDropDown *drop_down);

/* Names a list view's row after the labels that its child now shows. */
void ts_access_name_row (GtkWidget *child);
