/* Shows a set's numbered list in a GtkListView. A change repaints the rows in place, which keeps
 * the focus and the scroll position. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

/* What a row stands for. */
typedef struct
{
  TsSize size;
  int index; /* -1 for the heading */
} TsTableSpot;

/* Gives the list its model, a GtkSingleSelection, and its rows. */
void ts_table_view_attach (GtkListView *list);

/* Every table, with the chances for this settlement's size. */
void ts_table_view_show (GtkListView *list, const TsSettlement *settlement);

/* Only the tables that came from a file, with each entry's share of its table; nothing for NULL. */
void ts_table_view_preview (GtkListView *list, TsTableSet *set);

TsTableSpot ts_table_view_get_selected (GtkListView *list);
void ts_table_view_select (GtkListView *list, TsTableSpot spot);
