/* One way to work an entry or a text view. Places in its text are in bytes. */
#pragma once

#include <gtk/gtk.h>

char *ts_input_dup_text (GtkWidget *input);

/* Both are the cursor if nothing is selected. */
void ts_input_get_selection (GtkWidget *input, gsize *start, gsize *end);
void ts_input_select (GtkWidget *input, gsize start, gsize end);

/* As if it were typed, and so with the cursor after it. */
void ts_input_replace (GtkWidget *input, gsize start, gsize end, const char *text);

/* Replaces only the part that differs, so that the scrolling stays. */
void ts_input_update (GtkWidget *input, const char *text);

/* Between places and the input's own coordinates. */
GdkRectangle ts_input_locate (GtkWidget *input, gsize place);
gsize ts_input_find_place (GtkWidget *input, double x, double y);
