/* An open story: its file, which it follows as it changes on disk, its report, which it makes on a
 * worker thread, and the player's progress in it.
 *
 * Signals:
 *   flush ()             whoever holds typing that is not in the story yet must put it there now
 *   edited (char *node)  the text has changed; node, if not NULL, is the passage to look at
 *   reloaded ()          the play has moved to a new version of the story
 *   checked ()           the report, or the state of the file or the draft, has changed */
#pragma once

#include "document/story/history.h"
#include "document/story/progress.h"
#include "story/edit/edit.h"

#define TS_TYPE_STORY_DOCUMENT (ts_story_document_get_type ())
G_DECLARE_FINAL_TYPE (TsStoryDocument, ts_story_document, TS, STORY_DOCUMENT, GObject)

/* opened has a file. Takes what it needs from it. */
TsStoryDocument *ts_story_document_new (TsOpened *opened);

const TsStoryFile *ts_story_document_get_file (TsStoryDocument *self);
TsProgress *ts_story_document_get_progress (TsStoryDocument *self);

/* NULL until the first check is done. After a reload it is the old version's until the next is. */
TsReport *ts_story_document_get_report (TsStoryDocument *self);

/* Why the file as it now is cannot be opened, while the last good version plays. Otherwise NULL. */
TsProblems *ts_story_document_get_refusals (TsStoryDocument *self);

/* The play is left behind during edits, when the story is often half-written. This replays it. */
void ts_story_document_sync_play (TsStoryDocument *self);

/* Editing: story-editing.c */

TsEdit ts_story_document_begin_edit (TsStoryDocument *self);

/* Puts an unfinished edit into the draft alone. NULL takes it out again. */
void ts_story_document_sketch (TsStoryDocument *self, const TsEdit *edit);

/* Makes the edit one step to undo, unless it has failed. focus may be NULL. */
gboolean ts_story_document_commit (TsStoryDocument *self, const TsEdit *edit, const char *group,
                                   const TsFocus *focus);

void ts_story_document_flush (TsStoryDocument *self);
gboolean ts_story_document_can_undo (TsStoryDocument *self, gboolean redo);
void ts_story_document_undo (TsStoryDocument *self, gboolean redo);

gboolean ts_story_document_is_modified (TsStoryDocument *self);

/* Whether it has no file of its own to be saved to, being new, bundled or imported. */
gboolean ts_story_document_needs_file (TsStoryDocument *self);

/* Whether another program has changed the file while there is unsaved work. */
gboolean ts_story_document_is_in_conflict (TsStoryDocument *self);

/* To file, whatever is there. With NULL to its own, unless that has changed: TS_ERROR_CHANGED. */
gboolean ts_story_document_save (TsStoryDocument *self, GFile *file, GError **error);

/* Takes the file as it is on disk. Undo brings the unsaved work back. */
void ts_story_document_reload (TsStoryDocument *self);

/* Removes the draft, for a document that is closing unsaved. */
void ts_story_document_discard (TsStoryDocument *self);

/* A draft that an earlier run left of this story, or NULL. */
GFile *ts_story_document_get_found_draft (TsStoryDocument *self);
gboolean ts_story_document_restore (TsStoryDocument *self, GFile *draft, GError **error);
void ts_story_document_set_found_draft (TsStoryDocument *self, GFile *draft);

gboolean ts_story_document_has_draft_error (TsStoryDocument *self);
