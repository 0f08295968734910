/* Finds tables in rows and columns: a column for each size, a size in each row, or one list. */
#pragma once

#include "formats/settlement/tables/table-draft.h"

/* Reads the source between two offsets. size is the one that a heading or the file's name gave,
 * or TS_NO_SIZE. Returns the size that holds after the last row. */
TsSize ts_table_grid_read (TsDraft *draft, gsize from, gsize to, char delimiter, TsSize size);
