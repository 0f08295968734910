/* The reader's pages, of which one is on show, and the story that is open in them.
 *
 * Properties: "document"; "shown-document", which is NULL unless it is being played or edited; and
 * whether it is "playing", "editing", or either: "has-story"; and "allows-back",
 * while it is being played by someone who may go back.
 * Signal: changed (), for any of those, and for the story's progress, edits and report. */
#pragma once

#include "app/editor/editor-state.h"
#include "app/reader/start-page.h"

#define TS_TYPE_READER_PAGES (ts_reader_pages_get_type ())
G_DECLARE_FINAL_TYPE (TsReaderPages, ts_reader_pages, TS, READER_PAGES, AdwBin)

typedef enum
{
  TS_PAGE_START,
  TS_PAGE_BLANK,
  TS_PAGE_OPENING,
  TS_PAGE_REFUSAL,
  TS_PAGE_PLAY,
  TS_PAGE_EDIT,
} TsPage;

void ts_reader_pages_attach (TsReaderPages *self, GActionMap *window, GSettings *settings);

/* Shows it being played. */
void ts_reader_pages_set_document (TsReaderPages *self, TsStoryDocument *document);
TsStoryDocument *ts_reader_pages_get_document (TsReaderPages *self);

TsPage ts_reader_pages_get_page (TsReaderPages *self);
void ts_reader_pages_show (TsReaderPages *self, TsPage page);
void ts_reader_pages_show_refusals (TsReaderPages *self, TsProblems *refusals);

/* Shows the story that is open, as it was last seen, or else the start page. */
void ts_reader_pages_resume (TsReaderPages *self);

/* With NULL, the passage that is being played. */
void ts_reader_pages_edit (TsReaderPages *self, const char *id);

/* NULL until the story is first edited. */
TsEditorState *ts_reader_pages_get_editor_state (TsReaderPages *self);

/* In the editor, which must be on show. With toggles, it hides them if they are showing. */
void ts_reader_pages_show_odds (TsReaderPages *self, gboolean toggles);

/* As ts_progress_show_route(), on the play page. */
void ts_reader_pages_play_route (TsReaderPages *self, const TsRoute *route, gboolean is_detour);

/* Plays from the open passage, as soon as the way there is found. */
void ts_reader_pages_play_from_here (TsReaderPages *self);
