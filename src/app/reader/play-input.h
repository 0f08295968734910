/* The keys that play a story, and the guards against choosing twice by accident. */
#pragma once

#include "app/reader/choice-list.h"

typedef struct _TsPlayInput TsPlayInput;

/* Listens on the whole window while scroller is on show. Lives as long as scroller. */
TsPlayInput *ts_play_input_attach (GtkWidget *page, GtkScrolledWindow *scroller,
                                   TsChoiceList *choices);

/* Call when the page has changed under the player's hand. */
void ts_play_input_note_move (TsPlayInput *self);
