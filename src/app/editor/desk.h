/* What the editor's widgets share: the document, the passage that is open, and the typing that has
 * not reached the story yet.
 *
 * Signals:
 *   changed ()                        the story or the open passage has changed
 *   notice (char *text, bool undo)    something to tell the author, perhaps with an offer to undo
 */
#pragma once

#include "document/story/story-document.h"

#define TS_TYPE_DESK (ts_desk_get_type ())
G_DECLARE_FINAL_TYPE (TsDesk, ts_desk, TS, DESK, GObject)

TsDesk *ts_desk_new (TsStoryDocument *document);
TsStoryDocument *ts_desk_get_document (TsDesk *self);
TsStory *ts_desk_get_story (TsDesk *self);

/* Both last only until the next change. */
const char *ts_desk_get_id (TsDesk *self);
const TsNode *ts_desk_get_node (TsDesk *self);

/* FALSE, with a notice, while some typing has been refused and so would be lost. */
gboolean ts_desk_settle (TsDesk *self);
gboolean ts_desk_open (TsDesk *self, const char *id);

/* Puts typing into the story. Returns FALSE to be asked again later. */
typedef gboolean (*TsPutFunc) (gpointer owner);

/* Calls put before anything else is done to the story and, if soon, within a moment anyway. */
void ts_desk_hold (TsDesk *self, gpointer owner, TsPutFunc put, gboolean soon);
void ts_desk_drop_held (TsDesk *self);

/* For a held name, which must not reach the story half typed: within a moment, the draft gets the
 * edit that finishing it now would make. */
typedef void (*TsSketchFunc) (gpointer owner, TsEdit *edit);
void ts_desk_sketch (TsDesk *self, gpointer owner, TsSketchFunc sketch);

TsEdit ts_desk_begin (TsDesk *self);

/* then_open may be NULL, to stay in the passage. */
gboolean ts_desk_commit (TsDesk *self, const TsEdit *edit, const char *group,
                         const char *then_open);

/* The same, with a notice if it fails, and with done and an offer to undo if that is given. */
gboolean ts_desk_commit_aloud (TsDesk *self, const TsEdit *edit, const char *then_open,
                               const char *done);

/* A notice that some typing was not taken. Whatever asked for it to be settled does not go on. */
void ts_desk_refuse (TsDesk *self, const char *text);
void ts_desk_notice (TsDesk *self, const char *text);
