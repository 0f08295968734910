/* The searchable list of events up to an era. Choosing one activates "win.select". */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_HISTORY_LIST (ts_history_list_get_type ())
G_DECLARE_FINAL_TYPE (TsHistoryList, ts_history_list, TS, HISTORY_LIST, GtkBox)

/* It follows the view while it is on show. */
GtkWidget *ts_history_list_new (TsSettlementView *view);
void ts_history_list_start_search (TsHistoryList *self);
void ts_history_list_clear_search (TsHistoryList *self);
