/* What the editor's widgets share: the document, the passage that is open, and the selection.
 *
 * Signals:
 *   changed ()                        the story or the open passage has changed
 *   selected ()                       other passages are selected
 *   sought ()                         other words are being looked for
 *   notice (char *text, bool undo)    something to tell the author, perhaps with an offer to undo
 *   reveal (TsStoryPart *part)        the author wants to see this part of the Story tab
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

/* The ids of the selected passages in the order of the file, or else that of the open one. */
GStrv ts_editor_state_dup_selection (TsEditorState *self);

/* Lasts while the open passage is one of them. NULL leaves only the open one selected. */
void ts_editor_state_select (TsEditorState *self, const char *const *ids);

/* What a widget edits: the story, the open passage, or an option of either. */
typedef struct
{
  gboolean is_story;
  int option;
} TsOwner;

#define TS_OF_STORY ((TsOwner){ TRUE, TS_NO_OPTION })
#define TS_OF_PASSAGE ((TsOwner){ FALSE, TS_NO_OPTION })

/* Each lasts only until the next change, and beginning an edit may make one. */
const TsNode *ts_editor_state_get_owner (TsEditorState *self, TsOwner owner);
TsAddress ts_editor_state_address (TsEditorState *self, TsOwner owner, const char *key);
TsTyping ts_editor_state_locate (TsEditorState *self, TsTypingKind kind, TsOwner owner,
                                 const char *key);

char *ts_editor_state_read (TsEditorState *self, TsOwner owner, const char *key);
guint ts_editor_state_count_rules (TsEditorState *self, TsOwner owner, const char *key);

/* What Find looks for, which fields mark. NULL for nothing. */
GRegex *ts_editor_state_get_sought (TsEditorState *self);
void ts_editor_state_set_sought (TsEditorState *self, GRegex *sought);

/* Whether one of these members has it. */
gboolean ts_editor_state_finds (TsEditorState *self, TsOwner owner, const char *const *keys);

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
