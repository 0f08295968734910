/* Makes rows of the lines of a printed page: it parts halves that stand side by side, joins what
 * was wrapped, and takes out page numbers, running heads and prose. The guide is that numbers run
 * on. */
#pragma once

#include "formats/settlement/tables/row-list.h"

void ts_book_lines_mend (TsRowList *rows);
