/* The card under an ending, or under a passage from which the story cannot go on. */
#pragma once

#include <gtk/gtk.h>

#include "document/story/story-document.h"

#define TS_TYPE_CLOSING_CARD (ts_closing_card_get_type ())
G_DECLARE_FINAL_TYPE (TsClosingCard, ts_closing_card, TS, CLOSING_CARD, GtkBox)

/* fault is the scene's. The card hides itself while play can go on. */
void ts_closing_card_update (TsClosingCard *self, TsStoryDocument *document, const char *fault);
