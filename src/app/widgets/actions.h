/* Shorthand for the actions of windows and widgets. */
#pragma once

#include <gtk/gtk.h>

/* For a GActionEntry, what G_CALLBACK() is for a signal: func's last parameter may have its type.
 */
#define TS_ACTION(func) ((void (*) (GSimpleAction *, GVariant *, gpointer)) (func))

/* gtk_widget_class_install_action(), for a func whose first parameter may have the widget's type.
 */
#define ts_action_install(klass, name, parameter_type, func)                                       \
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), name, parameter_type,                 \
                                   (GtkWidgetActionActivateFunc) (func))

static inline void
ts_action_enable (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

static inline gboolean
ts_action_is (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}
