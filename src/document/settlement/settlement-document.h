/* The open settlement, its tables and its undo history. Emits "changed" after every change. */
#pragma once

#include <gio/gio.h>

#include "base/problems.h"
#include "settlement/settlement.h"

#define TS_MAX_SETTLEMENT_UNDO 500

#define TS_TYPE_SETTLEMENT_DOCUMENT (ts_settlement_document_get_type ())
G_DECLARE_FINAL_TYPE (TsSettlementDocument, ts_settlement_document, TS, SETTLEMENT_DOCUMENT,
                      GObject)

/* Starts with a settlement rolled from the built-in tables. */
TsSettlementDocument *ts_settlement_document_new (TsSize size);

/* Valid until the next change. */
TsSettlement *ts_settlement_document_get (TsSettlementDocument *self);

/* Both roll afresh, and keep what was included by hand as far as it is still on offer. */
void ts_settlement_document_roll (TsSettlementDocument *self, TsSize size);
void ts_settlement_document_set_tables (TsSettlementDocument *self, TsTableSet *tables);

/* Does nothing if that is already so, or the entry is not on offer. */
void ts_settlement_document_set_included (TsSettlementDocument *self, const char *entry,
                                          gboolean included);

gboolean ts_settlement_document_can_undo (TsSettlementDocument *self);
gboolean ts_settlement_document_can_redo (TsSettlementDocument *self);
void ts_settlement_document_undo (TsSettlementDocument *self);
void ts_settlement_document_redo (TsSettlementDocument *self);

/* Reads in a thread. Finishing takes the tables unless there is an error among the problems,
 * which it returns; it returns NULL only if cancelled. */
void ts_settlement_document_open_tables (TsSettlementDocument *self, GFile *file,
                                         GCancellable *cancellable, GAsyncReadyCallback callback,
                                         gpointer data);
TsProblems *ts_settlement_document_open_tables_finish (TsSettlementDocument *self,
                                                       GAsyncResult *result);
