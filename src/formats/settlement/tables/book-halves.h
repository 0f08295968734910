/* Parts lines that hold several rows without a grid between them: "1 Well 4 Ford". */
#pragma once

#include "formats/settlement/tables/row-list.h"

/* Changes nothing unless the numbers then run on, down the columns or along the lines. */
void ts_book_halves_part (TsRowList *rows);
