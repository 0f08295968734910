/* The first words of a text, with nothing of its markup. */
#pragma once

#include "story/markup.h"

/* One line. Of an {if} or of alternatives it has the first branch with words, a value is "…", and
 * an include is left out. A text with a slip in it only loses its tags. */
char *ts_excerpt_new (const TsStory *story, const TsMarkup *text, guint max_chars);
