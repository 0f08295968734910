/* The page on which a story is read: its cover, or else earlier passages, the present one, and its
 * choices. */
#pragma once

#include <adwaita.h>

#include "document/story/story-document.h"

#define TS_TYPE_PLAY_PAGE (ts_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TsPlayPage, ts_play_page, TS, PLAY_PAGE, GtkBox)

void ts_play_page_set_document (TsPlayPage *self, TsStoryDocument *document);

/* Until the next document, the reader is its author, who may see every variable and is told
 * what to mend. */
void ts_play_page_note_author (TsPlayPage *self);

/* Takes the text size, which sets the width of the column, and whether to show the variables. */
void ts_play_page_apply_settings (TsPlayPage *self, GSettings *settings);
