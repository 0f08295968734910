/* One place in full, with the roll that gave it. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

#define TS_TYPE_PLACE_CARD (ts_place_card_get_type ())
G_DECLARE_FINAL_TYPE (TsPlaceCard, ts_place_card, TS, PLACE_CARD, GtkListBoxRow)

void ts_place_card_show (TsPlaceCard *self, const TsSettlement *settlement, const TsPlace *place,
                         TsSize era);
