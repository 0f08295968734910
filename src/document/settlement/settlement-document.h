/* One town's file. Its versions' models are TsSettlement. A workspace keeps the undo history. */
#pragma once

#include "document/document.h"
#include "settlement/settlement.h"

#define TS_TYPE_SETTLEMENT_DOCUMENT (ts_settlement_document_get_type ())
G_DECLARE_FINAL_TYPE (TsSettlementDocument, ts_settlement_document, TS, SETTLEMENT_DOCUMENT,
                      TsDocument)

/* To be opened or begun. The lexicon is for the towns that it reads. */
TsDocument *ts_settlement_document_new (TsLexicon *lexicon);

/* Takes the settlement. */
TsVersion *ts_settlement_version_new (guint id, TsSettlement *settlement);
