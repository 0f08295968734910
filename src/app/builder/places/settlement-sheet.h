/* The window's main area: a settlement as a page to read, in the era on show. Choosing a place
 * activates "win.select". */
#pragma once

#include <adwaita.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_SETTLEMENT_SHEET (ts_settlement_sheet_get_type ())
G_DECLARE_FINAL_TYPE (TsSettlementSheet, ts_settlement_sheet, TS, SETTLEMENT_SHEET, AdwBin)

void ts_settlement_sheet_show (TsSettlementSheet *self, TsSettlementView *view);

/* Takes the focus to the selected place, or else to the top. */
void ts_settlement_sheet_focus (TsSettlementSheet *self);
