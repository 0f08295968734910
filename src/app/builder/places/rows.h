/* Lists of places or events. Their rows are reused from one version of a settlement to the next,
 * which keeps the focus and the scroll position, and makes a keystroke cheap. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

/* A longer entry is cut on screen, where laying it out would hold up the window. */
#define TS_MAX_SHOWN_ENTRY 200

/* The action gets a row's id and whether it was activated rather than just selected: "(ub)". */
void ts_rows_attach (GtkListBox *list, const char *action);

/* The row at index, which is made if the list ends there. It stands for id from now on. */
gpointer ts_rows_get (GtkListBox *list, guint index, GType type, guint id);

/* Removes the rows past n_rows, and selects and reveals the one with this id, if there is one. */
void ts_rows_finish (GtkListBox *list, guint n_rows, guint selected);

/* Hides the label if there is no text, and cuts a very long one. */
void ts_rows_set_text (GtkLabel *label, const char *text);

/* The same for a text of the settlement. */
void ts_rows_set_part (GtkLabel *label, const TsSettlement *settlement, TsPart part, guint id);

/* The accessible name. Setting it again unchanged would have a screen reader told each time. */
void ts_rows_set_name (GtkWidget *row, const char *name);

/* Gives the dice and the ink in the widget the colour of the place's table. */
void ts_rows_set_colour (GtkWidget *widget, const TsPlace *place);
