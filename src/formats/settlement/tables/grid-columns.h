/* Finds the header of some rows of cells, and what each of their columns holds. */
#pragma once

#include "formats/settlement/tables/cells.h"
#include "formats/settlement/tables/row-list.h"

/* In place of a row or a column. */
#define TS_GRID_NONE G_MAXUINT
#define TS_MAX_TITLE_ROWS 10

typedef struct
{
  const char *title;
  TsHeader header;
  TsSize size; /* that its header names */
  guint n_filled;
  guint n_numbers;
  guint n_numbered_lines; /* "3. Mill" */
  guint n_sizes;
  guint n_sites;
  guint first_number;
  guint last_number;
  gboolean counts; /* each number follows the one above */
} TsGridColumn;

/* Rows that share a header. */
typedef struct
{
  TsDraft *draft;
  const TsCells *cells;
  guint from; /* past the header, once that is found */
  guint to;
  TsSize size;
  TsFormula formula; /* from a title above them */
  guint header;
  TsGridColumn *columns;
  guint width;
} TsGrid;

typedef struct
{
  guint sizes;
  guint words;
  guint numbers;
  TsSize size; /* the last one named */
} TsRowSigns;

/* TS_NO_SIZE if the cell names none. */
TsSize ts_grid_find_size (const char *cell);
TsRowSigns ts_grid_read_signs (const TsCells *cells, guint row);

/* Leaves out rows as titles, and takes any dice that they mention. */
void ts_grid_skip_titles (TsDraft *draft, const TsCells *cells, guint from, guint to,
                          TsFormula *formula);

/* Sets the header and the columns. */
void ts_grid_find_header (TsGrid *self);
guint ts_grid_find_size_column (const TsGrid *self);

/* The column of entries among those from left to before right. */
guint ts_grid_find_text_column (const TsGrid *self, guint left, guint right);

/* The faces or weights of a column of entries. first_text is the first such column. */
guint ts_grid_find_number_column (const TsGrid *self, guint text, guint first_text, guint left,
                                  guint right);

/* Where the next of the halves that stand side by side starts, or the width. */
guint ts_grid_find_next_half (const TsGrid *self, guint left);

gboolean ts_grid_column_holds_numbers (const TsGridColumn *column);
gboolean ts_grid_column_holds_text (const TsGridColumn *column);
