/* The towns that one builder window has open, and the undo history through them. Each town is a
 * document of its own, so that a new roll can never be saved over the last by mistake. Rolling or
 * opening another is a step to undo like any other.
 *
 * A town that has no plan gets one from a worker. That is a change, but no step and no edit.
 *
 * Signal: changed (). Property: "document", the present town's. */
#pragma once

#include "document/settlement/settlement-document.h"
#include "document/settlement/typing.h"
#include "document/settlement/wishes.h"

#define TS_MAX_SETTLEMENT_UNDO 500

#define TS_TYPE_WORKSPACE (ts_workspace_get_type ())
G_DECLARE_FINAL_TYPE (TsWorkspace, ts_workspace, TS, WORKSPACE, GObject)

/* Starts with a rolled settlement. NULL tables or words are the built-in ones. */
TsWorkspace *ts_workspace_new (TsTableSet *tables, TsLexicon *lexicon, TsSize size);

/* Valid until the next change. */
TsSettlement *ts_workspace_get (TsWorkspace *self);

TsDocument *ts_workspace_get_document (TsWorkspace *self);

/* Whether it is as the dice left it, and has no file. */
gboolean ts_workspace_is_untouched (TsWorkspace *self);

/* Changing */

/* Another town, with no file. What was included by hand stays as far as it is still on offer. */
void ts_workspace_roll (TsWorkspace *self, TsSize size, guint64 seed);

/* For every later roll, or NULL for none. It is not a step to undo. */
void ts_workspace_set_wishes (TsWorkspace *self, TsWishes *wishes);
TsWishes *ts_workspace_get_wishes (TsWorkspace *self);

/* Takes another town, such as a neighbour, which has no file either. */
void ts_workspace_begin (TsWorkspace *self, TsSettlement *settlement);

/* Takes a changed version of the present town, and makes it one step to undo. */
void ts_workspace_commit (TsWorkspace *self, TsSettlement *settlement);

/* Does nothing if that is already so. */
gboolean ts_workspace_set_included (TsWorkspace *self, const char *entry, gboolean included,
                                    GError **error);

/* Each version of a text replaces the last, and together they are one step to undo. While a name or
 * a number is refused, the settlement has the one from before the typing. */
gboolean ts_workspace_type (TsWorkspace *self, TsTyped typed, const char *text, GError **error);
gboolean ts_workspace_is_typing (TsWorkspace *self, TsTyped typed);

/* Any other change ends it too. */
void ts_workspace_end_typing (TsWorkspace *self);

gboolean ts_workspace_can_undo (TsWorkspace *self);
gboolean ts_workspace_can_redo (TsWorkspace *self);
void ts_workspace_undo (TsWorkspace *self);
void ts_workspace_redo (TsWorkspace *self);

/* Tables and words */

/* All roll an untouched town again, and leave any other its places. An edit keeps the seed, so
 * that a renamed entry keeps its places, and moves those whose entry it gives another site. */
void ts_workspace_set_tables (TsWorkspace *self, TsTableSet *tables);
void ts_workspace_edit_table (TsWorkspace *self, TsSize size, TsTable *table);
void ts_workspace_set_dice (TsWorkspace *self, TsDiceOptions dice);

/* The tables that the user chose last, which those that came in a file do not replace. */
TsTableSet *ts_workspace_get_own_tables (TsWorkspace *self);

/* For words still to come. It is not a step to undo. */
void ts_workspace_set_lexicon (TsWorkspace *self, TsLexicon *lexicon);

/* Documents */

/* An empty one, to be opened or restored and then added. */
TsDocument *ts_workspace_new_document (TsWorkspace *self);
void ts_workspace_add (TsWorkspace *self, TsDocument *document);

/* The present document, and then each that may have work to lose. */
GPtrArray *ts_workspace_get_documents (TsWorkspace *self);

/* Makes one of those the present one. */
void ts_workspace_return_to (TsWorkspace *self, TsDocument *document);
