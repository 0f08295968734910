/* The page that the reader opens on: ways to open a story, and the bundled ones. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_START_PAGE (ts_start_page_get_type ())
G_DECLARE_FINAL_TYPE (TsStartPage, ts_start_page, TS, START_PAGE, AdwBin)

/* Offers the way back to the story that is open. */
void ts_start_page_set_current (TsStartPage *self, const char *title);
