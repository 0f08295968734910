/* Makes rows of cells: a column for each size, a size in each row, one list, or a grid of two dice.
 */
#pragma once

#include "formats/settlement/tables/cells.h"
#include "formats/settlement/tables/dice-formula.h"

/* size and formula are those that a heading or the file's name gave; size may be TS_NO_SIZE.
 * Returns the size that holds after the last row. */
TsSize ts_table_grid_read (TsDraft *draft, const TsCells *cells, TsSize size,
                           const TsFormula *formula);
