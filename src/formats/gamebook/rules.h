/* "How to Play": only the rules that one book has a use for. */
#pragma once

#include "formats/gamebook/gamebook.h"

/* Paragraphs, as marked texts that the book owns. */
GPtrArray *ts_gamebook_list_rules (TsGamebook *book, gboolean has_sheet);
