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

#define TS_TYPE_WORKSPACE (ts_workspace_get_type ())
G_DECLARE_FINAL_TYPE (TsWorkspace, ts_workspace, TS, WORKSPACE, GObject)

/* Starts with a rolled settlement. NULL tables or words are the built-in ones. */
TsWorkspace *ts_workspace_new (TsTableSet *tables, TsLexicon *lexicon, TsSize size);

/* Valid until the next change. */
TsSettlement *ts_workspace_get (TsWorkspace *self);

/* Another number for each step of the history. */
guint ts_workspace_get_version (TsWorkspace *self);

/* Whether it is as the dice left it, and has no file. */
gboolean ts_workspace_is_untouched (TsWorkspace *self);

/* Changing */

/* Another town, with no file. What was included by hand stays as far as it is still on offer. */
void ts_workspace_roll (TsWorkspace *self, TsSize size, guint64 seed);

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

/* Both roll an untouched town again, and leave any other its places. An edit keeps the seed, so
 * that a renamed entry keeps its places, and moves those whose entry it gives another site. */
void ts_workspace_set_tables (TsWorkspace *self, TsTableSet *tables);
void ts_workspace_edit_table (TsWorkspace *self, TsSize size, TsTable *table);

/* The tables that the user chose last, which those that came in a file do not replace. */
TsTableSet *ts_workspace_get_own_tables (TsWorkspace *self);

/* For words still to come. It is not a step to undo. */
void ts_workspace_set_lexicon (TsWorkspace *self, TsLexicon *lexicon);

/* Files. These block, and on failure leave all as it was. */

GFile *ts_workspace_get_file (TsWorkspace *self);
gboolean ts_workspace_is_modified (TsWorkspace *self);
gboolean ts_workspace_has_draft_error (TsWorkspace *self);

gboolean ts_workspace_open (TsWorkspace *self, GFile *file, GError **error);
gboolean ts_workspace_restore (TsWorkspace *self, const TsDraft *draft, GError **error);

/* To file, whatever is there. With NULL to its own, unless that has changed: TS_ERROR_CHANGED. */
gboolean ts_workspace_save (TsWorkspace *self, GFile *file, GError **error);

/* Before closing: if any town has unsaved work, makes one such the present town. */
gboolean ts_workspace_show_unsaved (TsWorkspace *self);

/* Gives up the present town's unsaved work, and removes its draft. */
void ts_workspace_discard (TsWorkspace *self);
