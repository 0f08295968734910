/* The open settlement, with its file, its draft and its undo history. Emits "changed" after every
 * change to any of them.
 *
 * Rolling or opening another town is a step to undo like any other. A town that is left with
 * unsaved work keeps its draft until it is saved or discarded.
 *
 * A town that has no plan gets one from a worker. That is a change, but no step and no edit. */
#pragma once

#include "document/draft.h"
#include "document/settlement/typing.h"

#define TS_MAX_SETTLEMENT_UNDO 500

#define TS_TYPE_SETTLEMENT_DOCUMENT (ts_settlement_document_get_type ())
G_DECLARE_FINAL_TYPE (TsSettlementDocument, ts_settlement_document, TS, SETTLEMENT_DOCUMENT,
                      GObject)

/* Starts with a rolled settlement. NULL tables or words are the built-in ones. */
TsSettlementDocument *ts_settlement_document_new (TsTableSet *tables, TsLexicon *lexicon,
                                                  TsSize size);

/* Valid until the next change. */
TsSettlement *ts_settlement_document_get (TsSettlementDocument *self);

/* Another number for each step of the history. */
guint ts_settlement_document_get_version (TsSettlementDocument *self);

/* Whether it is as the dice left it, and has no file. */
gboolean ts_settlement_document_is_untouched (TsSettlementDocument *self);

/* Changing */

/* Another town, with no file. What was included by hand stays as far as it is still on offer. */
void ts_settlement_document_roll (TsSettlementDocument *self, TsSize size, guint64 seed);

/* Takes a changed version of the present town, and makes it one step to undo. */
void ts_settlement_document_commit (TsSettlementDocument *self, TsSettlement *settlement);

/* Does nothing if that is already so. */
gboolean ts_settlement_document_set_included (TsSettlementDocument *self, const char *entry,
                                              gboolean included, GError **error);

/* Each version of a text replaces the last, and together they are one step to undo. While a name or
 * a number is refused, the settlement has the one from before the typing. */
gboolean ts_settlement_document_type (TsSettlementDocument *self, TsTyped typed, const char *text,
                                      GError **error);
gboolean ts_settlement_document_is_typing (TsSettlementDocument *self, TsTyped typed);

/* Any other change ends it too. */
void ts_settlement_document_end_typing (TsSettlementDocument *self);

gboolean ts_settlement_document_can_undo (TsSettlementDocument *self);
gboolean ts_settlement_document_can_redo (TsSettlementDocument *self);
void ts_settlement_document_undo (TsSettlementDocument *self);
void ts_settlement_document_redo (TsSettlementDocument *self);

/* Tables and words */

/* Both roll an untouched town again, and leave any other its places. An edit keeps the seed, so
 * that a renamed entry keeps its places, and moves those whose entry it gives another site. */
void ts_settlement_document_set_tables (TsSettlementDocument *self, TsTableSet *tables);
void ts_settlement_document_edit_table (TsSettlementDocument *self, TsSize size, TsTable *table);

/* The tables that the user chose last, which those that came in a file do not replace. */
TsTableSet *ts_settlement_document_get_own_tables (TsSettlementDocument *self);

/* For words still to come. It is not a step to undo. */
void ts_settlement_document_set_lexicon (TsSettlementDocument *self, TsLexicon *lexicon);

/* Files. These block, and on failure leave all as it was. */

GFile *ts_settlement_document_get_file (TsSettlementDocument *self);
gboolean ts_settlement_document_is_modified (TsSettlementDocument *self);
gboolean ts_settlement_document_has_draft_error (TsSettlementDocument *self);

gboolean ts_settlement_document_open (TsSettlementDocument *self, GFile *file, GError **error);
gboolean ts_settlement_document_restore (TsSettlementDocument *self, const TsDraft *draft,
                                         GError **error);

/* To file, whatever is there. With NULL to its own, unless that has changed: TS_ERROR_CHANGED. */
gboolean ts_settlement_document_save (TsSettlementDocument *self, GFile *file, GError **error);

/* Before closing: if any town has unsaved work, makes one such the present town. */
gboolean ts_settlement_document_show_unsaved (TsSettlementDocument *self);

/* Gives up the present town's unsaved work, and removes its draft. */
void ts_settlement_document_discard (TsSettlementDocument *self);
