/* What the editor's widgets share: the document, and the passage that is open.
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

#define TS_OF_STORY (-2)

/* A place to type in: of the story, of the open passage (TS_NO_OPTION) or of one of its options. */
TsTyping ts_editor_state_locate (TsEditorState *self, TsTypingKind kind, int option,
                                 const char *key);
void ts_editor_state_type (TsEditorState *self, TsTyping place, const char *text);

/* Says that the author has finished typing. It does nothing once the story is closed. */
void ts_editor_state_flush (TsEditorState *self);

TsEdit ts_editor_state_begin (TsEditorState *self);

/* then_open may be NULL, to stay in the passage. */
gboolean ts_editor_state_commit (TsEditorState *self, const TsEdit *edit, const char *group,
                                 const char *then_open);

/* The same, with a notice if it fails, and with done and an offer to undo if that is given. */
gboolean ts_editor_state_commit_aloud (TsEditorState *self, const TsEdit *edit,
                                       const char *then_open, const char *done);

void ts_editor_state_notice (TsEditorState *self, const char *text);
