/* Lists of places, people or events. Their rows are reused from one version of a settlement to the
 * next, which keeps the focus and the scroll position, and makes a keystroke cheap. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

/* A longer entry is cut on screen, where laying it out would hold up the window. */
#define TS_MAX_SHOWN_ENTRY 200

/* Choosing a row activates "win.select". */
void ts_rows_attach (GtkListBox *list);

/* The row at index, which is made if the list ends there. It stands for the thing from now on. */
gpointer ts_rows_get (GtkListBox *list, guint index, GType type, TsThing thing);

/* Removes the rows past n_rows, and selects and reveals the one for this thing, if there is one. */
void ts_rows_finish (GtkListBox *list, guint n_rows, TsThing selected);

/* Rows that follow each other with the same heading share it. The text must outlive the row. */
void ts_rows_use_headings (GtkListBox *list);
void ts_rows_set_heading (gpointer row, const char *text);

/* The first row on show. FALSE if there is none. */
gboolean ts_rows_activate_first (GtkListBox *list);

/* Hides the label if there is no text, and cuts a very long one. */
void ts_rows_set_text (GtkLabel *label, const char *text);

/* The same for a text of the settlement. */
void ts_rows_set_part (GtkLabel *label, const TsSettlement *settlement, TsPart part, guint id);

/* The accessible name. Setting it again unchanged would have a screen reader told each time. */
void ts_rows_set_name (GtkWidget *row, const char *name);

/* Gives the dice and the ink in the widget the colour of the place's table. */
void ts_rows_set_colour (GtkWidget *widget, const TsPlace *place);
