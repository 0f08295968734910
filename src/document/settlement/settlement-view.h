/* What a window shows of its settlement: the era, and the selected place or event. It follows the
 * workspace, so what is selected always exists and belongs to the era.
 *
 * "changed" comes after any change to these or to the document. */
#pragma once

#include "document/settlement/workspace.h"

#define TS_TYPE_SETTLEMENT_VIEW (ts_settlement_view_get_type ())
G_DECLARE_FINAL_TYPE (TsSettlementView, ts_settlement_view, TS, SETTLEMENT_VIEW, GObject)

TsSettlementView *ts_settlement_view_new (TsWorkspace *workspace);
TsWorkspace *ts_settlement_view_get_workspace (TsSettlementView *self);
TsSettlement *ts_settlement_view_get_settlement (TsSettlementView *self);

guint ts_settlement_view_get_place (TsSettlementView *self);
guint ts_settlement_view_get_event (TsSettlementView *self);
TsSize ts_settlement_view_get_era (TsSettlementView *self);

/* Either clears the other, so 0 selects the town itself. One from a later era shows today. */
void ts_settlement_view_select_place (TsSettlementView *self, guint id);
void ts_settlement_view_select_event (TsSettlementView *self, guint id);
void ts_settlement_view_set_era (TsSettlementView *self, TsSize era);

gboolean ts_settlement_view_shows_place (TsSettlementView *self, const TsPlace *place);
gboolean ts_settlement_view_shows_event (TsSettlementView *self, const TsEvent *event);
