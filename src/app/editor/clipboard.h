/* Keeps a clip on the clipboard under a type of its own, so that no text field takes its JSON. */
#pragma once

#include <gtk/gtk.h>

/* Takes clip. */
void ts_clipboard_take (gpointer widget, char *clip);

/* "" if the clipboard holds something else. */
char *ts_clipboard_dup (gpointer widget);
