/* What a place sells: a table to read at a glance, or on request the text that it is. */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_STOCK_FIELD (ts_stock_field_get_type ())
G_DECLARE_FINAL_TYPE (TsStockField, ts_stock_field, TS, STOCK_FIELD, GtkBox)

void ts_stock_field_show (TsStockField *self, TsSettlementView *view, const TsPlace *place);
