/* Selectable text of any length. Short text is a label that takes the height it needs; long text,
 * which would stall a label for seconds, scrolls in a text view. */
#pragma once

#include "app/reader/typeset.h"

#define TS_TYPE_LONG_TEXT (ts_long_text_get_type ())
G_DECLARE_FINAL_TYPE (TsLongText, ts_long_text, TS, LONG_TEXT, GtkBox)

/* Hides the widget for a blank text. */
void ts_long_text_set_text (TsLongText *self, const TsStyled *text);

void ts_long_text_unselect (TsLongText *self);
