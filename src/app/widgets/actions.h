/* Shorthand for a window's actions. */
#pragma once

#include <gio/gio.h>

/* For a GActionEntry, what G_CALLBACK() is for a signal: func's last parameter may have its type.
 */
#define TS_ACTION(func) ((void (*) (GSimpleAction *, GVariant *, gpointer)) (func))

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
