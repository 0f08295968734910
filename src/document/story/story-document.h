/* An open story: its edits and their history, its report, which it makes on a worker, and the
 * player's progress in it. Its versions' models are TsStoryFile.
 *
 * Property: "report". Signals:
 *
 *   edited (char *node)      the text or the typing has changed; node, if any, is the one to show
 *
 *   refused (char *message)  some typing was not taken, and the author must be told
 *
 *   raised ()                an edit has raised the story to the newest format
 *
 *   reloaded ()              the play has moved to a new version of the story */
#pragma once

#include "document/document.h"
#include "document/story/history.h"
#include "document/story/progress.h"
#include "document/story/story-typing.h"

#define TS_TYPE_STORY_DOCUMENT (ts_story_document_get_type ())
G_DECLARE_FINAL_TYPE (TsStoryDocument, ts_story_document, TS, STORY_DOCUMENT, TsDocument)

/* What opening found besides the story, or instead of it. */
typedef struct
{
  TsSaveLookup lookup;
  GStrv parts; /* the names of an archive's stories, if it was refused for want of a pick */
  gboolean is_for_builder;
} TsStoryFindings;

/* For ts_document_open(). part is as for ts_story_file_open_part(). */
TsStoryDocument *ts_story_document_new (const char *part);
const TsStoryFindings *ts_story_document_get_findings (TsStoryDocument *self);

/* Of a story that was read from no file. */
TsStoryDocument *ts_story_document_new_unsaved (TsStoryFile *story);

TsStoryFile *ts_story_document_get (TsStoryDocument *self);
TsProgress *ts_story_document_get_progress (TsStoryDocument *self);

/* NULL until the first check is done. After a change it is the old version's until the next is.
 * While its progress is below 1, a search goes on and more reports will follow. */
TsReport *ts_story_document_get_report (TsStoryDocument *self);

/* The play is left behind during edits, when the story is often half-written. This replays it. */
void ts_story_document_sync_play (TsStoryDocument *self);

/* Takes a copy, in place of any earlier typing for that place. A text reaches the story within a
 * moment. A name reaches only the draft until it is flushed, or something else is typed. */
void ts_story_document_type (TsStoryDocument *self, const TsTyping *typing);
void ts_story_document_cancel_typing (TsStoryDocument *self, const TsTyping *place);

/* What was typed for that place and is not in the story, or NULL. A text that was refused stays
 * until it is mended, and a name until the next flush. */
const TsTyping *ts_story_document_get_typing (TsStoryDocument *self, const TsTyping *place);

/* Puts all typing into the story. FALSE if a name was refused. */
gboolean ts_story_document_flush (TsStoryDocument *self);

TsEdit ts_story_document_begin_edit (TsStoryDocument *self);

/* Makes the edit one step to undo, unless it has failed. focus may be NULL. */
gboolean ts_story_document_commit (TsStoryDocument *self, const TsEdit *edit, const char *group,
                                   const TsFocus *focus);

gboolean ts_story_document_can_undo (TsStoryDocument *self, gboolean redo);
void ts_story_document_undo (TsStoryDocument *self, gboolean redo);
