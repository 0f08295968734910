/* One place in brief: its number, name, entry and owner. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

#define TS_TYPE_PLACE_ROW (ts_place_row_get_type ())
G_DECLARE_FINAL_TYPE (TsPlaceRow, ts_place_row, TS, PLACE_ROW, GtkListBoxRow)

void ts_place_row_show (TsPlaceRow *self, const TsSettlement *settlement, const TsPlace *place);
