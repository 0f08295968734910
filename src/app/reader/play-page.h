/* The page on which a story is read: the passage, its choices, and the closing card. */
#pragma once

#include <adwaita.h>

#include "document/story/story-document.h"

#define TS_TYPE_PLAY_PAGE (ts_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TsPlayPage, ts_play_page, TS, PLAY_PAGE, AdwBin)

void ts_play_page_set_document (TsPlayPage *self, TsStoryDocument *document);
