/* The history up to the end of an era. Choosing an event activates "win.select-event". */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_HISTORY_LIST (ts_history_list_get_type ())
G_DECLARE_FINAL_TYPE (TsHistoryList, ts_history_list, TS, HISTORY_LIST, GtkBox)

void ts_history_list_show (TsHistoryList *self, TsSettlementView *view);
