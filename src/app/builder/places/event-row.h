/* One event of the history, with its year. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

#define TS_TYPE_EVENT_ROW (ts_event_row_get_type ())
G_DECLARE_FINAL_TYPE (TsEventRow, ts_event_row, TS, EVENT_ROW, GtkListBoxRow)

void ts_event_row_show (TsEventRow *self, const TsSettlement *settlement, const TsEvent *event);
