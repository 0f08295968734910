/* Selectable text of any length. Short text is a label that takes the height it needs; long text,
 * which would stall a label for seconds, scrolls in a text view. */
#pragma once

#include "app/reader/typeset.h"

#define TS_TYPE_PROSE (ts_prose_get_type ())
G_DECLARE_FINAL_TYPE (TsProse, ts_prose, TS, PROSE, GtkBox)

/* Hides the widget for a NULL or empty text. */
void ts_prose_set_text (TsProse *self, const TsStyled *text);

void ts_prose_unselect (TsProse *self);
