/* An open story: its file, which it follows as it changes on disk, its report, which it makes on a
 * worker thread, and the player's progress in it.
 *
 * Signals:
 *   reloaded ()  a new version of the story is in play
 *   checked ()   the report or the refusals have changed */
#pragma once

#include "document/story/progress.h"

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
