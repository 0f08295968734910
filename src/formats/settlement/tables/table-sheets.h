/* Finds tables in a spreadsheet's own file, with a sheet or a column for each size. */
#pragma once

#include "formats/settlement/tables/table-draft.h"

/* size is the one that the file's name gives, or TS_NO_SIZE. */
void ts_table_sheets_read (TsDraft *draft, const char *path, GBytes *bytes, TsSize size);
