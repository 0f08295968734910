/* Makes words bold or italic, or plain again. */
#pragma once

#include "story/edit/edit.h"

/* Toggles the style of the bytes from start to end, or of the word there if those are the same, and
 * moves both with the words. Where there is no word it leaves them between new stars, and just
 * before closing stars it only steps over those. A classic story is first given markup. */
void ts_edit_emphasise (TsEdit *self, const TsAddress *address, TsStyle style, gsize *start,
                        gsize *end);
