/* The reader's actions and header, and what they work on. */
#pragma once

#include "app/reader/bookmarks-button.h"
#include "app/reader/problems-button.h"
#include "app/reader/reader-pages.h"
#include "app/widgets/actions.h"
#include "app/widgets/banner.h"
#include "app/widgets/toasts.h"

typedef struct
{
  gpointer window; /* only to hold the actions and the title, and to be the parent of dialogs */
  TsReaderPages *pages;
  AdwToastOverlay *toasts;
  TsBanner *banner;
  AdwWindowTitle *window_title;
  TsBookmarksButton *bookmarks_button;
  TsProblemsButton *problems_button;
} TsReaderParts;

static inline TsStoryDocument *
ts_reader_get_document (const TsReaderParts *parts)
{
  return ts_reader_pages_get_document (parts->pages);
}

static inline TsProgress *
ts_reader_get_progress (const TsReaderParts *parts)
{
  return ts_story_document_get_progress (ts_reader_get_document (parts));
}

/* Each of these is in the file that it is named after. */
void ts_check_actions_add (TsReaderParts *self);
void ts_edit_actions_add (TsReaderParts *self);
void ts_story_export_actions_add (TsReaderParts *self);
void ts_play_actions_add (TsReaderParts *self);
void ts_reader_header_attach (TsReaderParts *self);
