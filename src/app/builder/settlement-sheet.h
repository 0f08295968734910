/* A settlement as a page: its size and dice, then its places under the tables that gave them. */
#pragma once

#include <adwaita.h>

#include "settlement/settlement.h"

#define TS_TYPE_SETTLEMENT_SHEET (ts_settlement_sheet_get_type ())
G_DECLARE_FINAL_TYPE (TsSettlementSheet, ts_settlement_sheet, TS, SETTLEMENT_SHEET, AdwBin)

void ts_settlement_sheet_show (TsSettlementSheet *self, const TsSettlement *settlement);
