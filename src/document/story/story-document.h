/* An open story and the player's place in it. It checks the story on a worker thread, and follows
 * the file as it changes on disk.
 *
 * Signals:
 *   moved ()                the player has gone to another moment
 *   reloaded (TsReplay)     a new version of the story is in play
 *   checked ()              the report or the refusals have changed */
#pragma once

#include "formats/story/story-file.h"
#include "story/trail.h"

#define TS_TYPE_STORY_DOCUMENT (ts_story_document_get_type ())
G_DECLARE_FINAL_TYPE (TsStoryDocument, ts_story_document, TS, STORY_DOCUMENT, GObject)

void ts_story_document_open_async (GFile *file, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data);

/* NULL with refusals set if the file cannot be opened; NULL without if cancelled. */
TsStoryDocument *ts_story_document_open_finish (GAsyncResult *result, TsProblems **refusals);

const TsStoryFile *ts_story_document_get_file (TsStoryDocument *self);
TsPlay *ts_story_document_get_play (TsStoryDocument *self);

/* NULL until the first check is done. */
TsReport *ts_story_document_get_report (TsStoryDocument *self);

/* Why the file as it now is cannot be opened, while the last good version plays. Otherwise NULL. */
TsProblems *ts_story_document_get_refusals (TsStoryDocument *self);

gboolean ts_story_document_choose (TsStoryDocument *self, const char *key, GError **error);
gboolean ts_story_document_can_go_back (TsStoryDocument *self);
void ts_story_document_go_back (TsStoryDocument *self);
void ts_story_document_restart (TsStoryDocument *self);
