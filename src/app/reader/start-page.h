/* The page that the reader opens on: ways to open a story, the recent ones, and the bundled ones.
 */
#pragma once

#include <adwaita.h>

#define TS_TYPE_START_PAGE (ts_start_page_get_type ())
G_DECLARE_FINAL_TYPE (TsStartPage, ts_start_page, TS, START_PAGE, AdwBin)

/* Those that take a story off the list or discard a draft, and that undo it. */
void ts_start_page_add_actions (TsStartPage *self, GActionMap *window);

/* Reads the recent stories and the drafts again, on a worker. */
void ts_start_page_refresh (TsStartPage *self);
