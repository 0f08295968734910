/* The header button that adds, lists, opens and removes a story's bookmarks. */
#pragma once

#include <adwaita.h>

#include "document/story/progress.h"

#define TS_TYPE_BOOKMARKS_BUTTON (ts_bookmarks_button_get_type ())
G_DECLARE_FINAL_TYPE (TsBookmarksButton, ts_bookmarks_button, TS, BOOKMARKS_BUTTON, AdwBin)

void ts_bookmarks_button_set_progress (TsBookmarksButton *self, TsProgress *progress);
void ts_bookmarks_button_popup (TsBookmarksButton *self);
