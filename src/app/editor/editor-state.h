/* What the editor's widgets share: the document, the passage that is open, and the typing that has
 * not reached the story yet.
 *
 * Signals:
 *   changed ()                        the story or the open passage has changed
 *   notice (char *text, bool undo)    something to tell the author, perhaps with an offer to undo
 */
#pragma once

#include "document/story/story-document.h"

#define TS_TYPE_EDITOR_STATE (ts_editor_state_get_type ())
G_DECLARE_FINAL_TYPE (TsEditorState, ts_editor_state, TS, EDITOR_STATE, GObject)

TsEditorState *ts_editor_state_new (TsStoryDocument *document);
TsStoryDocument *ts_editor_state_get_document (TsEditorState *self);
TsStory *ts_editor_state_get_story (TsEditorState *self);

/* Both last only until the next change. */
const char *ts_editor_state_get_id (TsEditorState *self);
const TsNode *ts_editor_state_get_node (TsEditorState *self);

/* FALSE, with a notice, while some typing has been refused and so would be lost. */
gboolean ts_editor_state_settle (TsEditorState *self);
gboolean ts_editor_state_open (TsEditorState *self, const char *id);

/* Puts typing into the story. Returns FALSE to be asked again later. */
typedef gboolean (*TsPutFunc) (gpointer owner);

/* Calls put before anything else is done to the story and, if soon, within a moment anyway. */
void ts_editor_state_hold (TsEditorState *self, gpointer owner, TsPutFunc put, gboolean soon);
void ts_editor_state_drop_held (TsEditorState *self);

/* For a held name, which must not reach the story half typed: within a moment, the draft gets the
 * edit that finishing it now would make. */
typedef void (*TsSketchFunc) (gpointer owner, TsEdit *edit);
void ts_editor_state_sketch (TsEditorState *self, gpointer owner, TsSketchFunc sketch);

TsEdit ts_editor_state_begin (TsEditorState *self);

/* then_open may be NULL, to stay in the passage. */
gboolean ts_editor_state_commit (TsEditorState *self, const TsEdit *edit, const char *group,
                                 const char *then_open);

/* The same, with a notice if it fails, and with done and an offer to undo if that is given. */
gboolean ts_editor_state_commit_aloud (TsEditorState *self, const TsEdit *edit,
                                       const char *then_open, const char *done);

/* A notice that some typing was not taken. Whatever asked for it to be settled does not go on. */
void ts_editor_state_refuse (TsEditorState *self, const char *text);
void ts_editor_state_notice (TsEditorState *self, const char *text);
