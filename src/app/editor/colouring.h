/* Shows a text's highlights in an entry or a source view. */
#pragma once

#include <gtk/gtk.h>

/* A GtkSourceView with only a text view's keys. The library starts with the first. */
GtkWidget *ts_colouring_new_view (void);

/* highlights are as from ts_highlight(), for the text that input now has. Call it again when the
 * style turns dark or light. */
void ts_colouring_apply (GtkWidget *input, const char *text, const guint16 *highlights);
