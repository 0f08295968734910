/* What a window shows of its settlement: the game master's version or the players', the era, and
 * what is selected. It follows the workspace, so what is selected always exists and belongs to the
 * era. Whatever shows a settlement gets it from here, and so cannot show the players a secret.
 *
 * "changed" comes after any change to these or to the document. */
#pragma once

#include "document/settlement/workspace.h"
#include "settlement/people/census.h"

/* In place of a lot: a roof under which nobody lives, such as a wing of the citadel. */
#define TS_NO_DWELLING G_MAXUINT

#define TS_TYPE_SETTLEMENT_VIEW (ts_settlement_view_get_type ())
G_DECLARE_FINAL_TYPE (TsSettlementView, ts_settlement_view, TS, SETTLEMENT_VIEW, GObject)

TsSettlementView *ts_settlement_view_new (TsWorkspace *workspace);
TsWorkspace *ts_settlement_view_get_workspace (TsSettlementView *self);

/* Both are valid until the next change. The census is made when it is first asked for. */
TsSettlement *ts_settlement_view_get_settlement (TsSettlementView *self);
TsCensus *ts_settlement_view_get_census (TsSettlementView *self);

/* The players' version has ids of its own, which must never be used to change the workspace. A
 * place, person or house that both versions have stays selected. */
void ts_settlement_view_set_for_players (TsSettlementView *self, gboolean is_for_players);
gboolean ts_settlement_view_is_for_players (TsSettlementView *self);

/* The town, if nothing else or a house is selected. */
TsThing ts_settlement_view_get_thing (TsSettlementView *self);

/* 0 unless such a thing is selected. */
guint ts_settlement_view_get_id (TsSettlementView *self, TsKind kind);
guint ts_settlement_view_get_place (TsSettlementView *self);
guint ts_settlement_view_get_house (TsSettlementView *self);

/* Each clears the selection first, so 0 selects the town itself. One from a later era shows today.
 */
void ts_settlement_view_select (TsSettlementView *self, TsThing thing);
void ts_settlement_view_select_place (TsSettlementView *self, guint id);
void ts_settlement_view_select_house (TsSettlementView *self, guint lot);

TsSize ts_settlement_view_get_era (TsSettlementView *self);
void ts_settlement_view_set_era (TsSettlementView *self, TsSize era);
gboolean ts_settlement_view_looks_back (TsSettlementView *self);

/* Which night's company the taverns have, from 0. */
guint ts_settlement_view_get_night (TsSettlementView *self);
void ts_settlement_view_next_night (TsSettlementView *self);

gboolean ts_settlement_view_shows_place (TsSettlementView *self, const TsPlace *place);
gboolean ts_settlement_view_shows_event (TsSettlementView *self, const TsEvent *event);
