/* Splits CSV, tab-separated text and Markdown tables into cells. */
#pragma once

#include "formats/settlement/tables/cells.h"

/* The delimiter of a text that is a table from top to bottom, or 0. A file that is named as one
 * needs less proof, and gives a line end if it has just one column. */
char ts_delimited_find_delimiter (TsSource *source, gboolean named_csv);

/* Reads the draft's source between two offsets. */
TsCells *ts_delimited_read (TsDraft *draft, gsize from, gsize to, char delimiter);
