/* The open settlement, its tables and its undo history. Emits "changed" after every change. */
#pragma once

#include <gio/gio.h>

#include "settlement/settlement.h"

#define TS_MAX_SETTLEMENT_UNDO 500

#define TS_TYPE_SETTLEMENT_DOCUMENT (ts_settlement_document_get_type ())
G_DECLARE_FINAL_TYPE (TsSettlementDocument, ts_settlement_document, TS, SETTLEMENT_DOCUMENT,
                      GObject)

/* Starts with a rolled settlement. NULL tables are the built-in ones. */
TsSettlementDocument *ts_settlement_document_new (TsTableSet *tables, TsSize size);

/* Valid until the next change. */
TsSettlement *ts_settlement_document_get (TsSettlementDocument *self);

/* Both roll afresh, and keep what was included by hand as far as it is still on offer. */
void ts_settlement_document_roll (TsSettlementDocument *self, TsSize size);
void ts_settlement_document_set_tables (TsSettlementDocument *self, TsTableSet *tables);

/* Changes one table and rolls with the same seed, so that a renamed entry keeps its places. */
void ts_settlement_document_edit_table (TsSettlementDocument *self, TsSize size, TsTable *table);

/* Does nothing if that is already so, or the entry is not on offer. */
void ts_settlement_document_set_included (TsSettlementDocument *self, const char *entry,
                                          gboolean included);

gboolean ts_settlement_document_can_undo (TsSettlementDocument *self);
gboolean ts_settlement_document_can_redo (TsSettlementDocument *self);
void ts_settlement_document_undo (TsSettlementDocument *self);
void ts_settlement_document_redo (TsSettlementDocument *self);
