/* One place of a settlement, with the roll that gave it. A child of a GtkFlowBox. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

/* A longer entry is cut on screen, where laying it out would hold up the window. */
#define TS_MAX_SHOWN_ENTRY 200

#define TS_TYPE_PLACE_CARD (ts_place_card_get_type ())
G_DECLARE_FINAL_TYPE (TsPlaceCard, ts_place_card, TS, PLACE_CARD, GtkFlowBoxChild)

GtkWidget *ts_place_card_new (const TsSettlement *settlement, const TsPlace *place);
