/* One toast at a time. Use these in place of libadwaita's own: 1.2 crashes if a toast is dismissed
 * while it is still sliding in. Each takes an AdwToastOverlay, or a widget inside one. */
#pragma once

#include <adwaita.h>

/* Plain text, in place of the toast on show. With an action, it has an Undo button. The action
 * is a detailed name, which may carry a target. */
AdwToast *ts_toasts_show (gpointer widget, const char *text, const char *undo_action);

/* The one on show, or NULL. */
AdwToast *ts_toasts_get (gpointer widget);

/* At once, or as soon as it is safe. */
void ts_toasts_dismiss (gpointer widget);

/* While they are, a dismissal has to wait. */
gboolean ts_toasts_are_sliding (gpointer widget);
