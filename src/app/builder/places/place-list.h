/* The searchable list of an era's places. Choosing one activates "win.select". A search that finds
 * no place shows the people whom it finds. */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_PLACE_LIST (ts_place_list_get_type ())
G_DECLARE_FINAL_TYPE (TsPlaceList, ts_place_list, TS, PLACE_LIST, GtkBox)

void ts_place_list_set_view (TsPlaceList *self, TsSettlementView *view);
void ts_place_list_start_search (TsPlaceList *self);
void ts_place_list_clear_search (TsPlaceList *self);
