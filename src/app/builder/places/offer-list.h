/* The "Also include" checklist. Ticking an entry activates "win.include". */
#pragma once

#include <adwaita.h>

#include "settlement/settlement.h"

#define TS_TYPE_OFFER_LIST (ts_offer_list_get_type ())
G_DECLARE_FINAL_TYPE (TsOfferList, ts_offer_list, TS, OFFER_LIST, GtkBox)

void ts_offer_list_show (TsOfferList *self, TsSettlement *settlement);
