/* Splits CSV, tab-separated text and Markdown tables into rows of cleaned cells. */
#pragma once

#include "formats/settlement/tables/table-draft.h"

#define TS_MAX_ROWS 100000

typedef struct
{
  gsize offset;
  guint first; /* in TsCells.cells */
  guint length;
  guint n_filled;
  gboolean after_blank;
  gboolean above_rule; /* as a Markdown table's header is */
} TsRow;

typedef struct
{
  GArray *rows; /* TsRow; none is empty or a comment */
  GPtrArray *cells;
  GStringChunk *texts;
  guint width;
} TsCells;

/* The delimiter of a text that is a table from top to bottom, or 0. A file that is named as one
 * needs less proof, and gives a line end if it has just one column. */
char ts_cells_find_delimiter (TsSource *source, gboolean named_csv);

/* Reads the draft's source between two offsets. */
TsCells *ts_cells_read (TsDraft *draft, gsize from, gsize to, char delimiter);
void ts_cells_free (TsCells *self);

static inline const TsRow *
ts_cells_get_row (const TsCells *self, guint row)
{
  return &g_array_index (self->rows, TsRow, row);
}

/* Empty past the end of the row. */
const char *ts_cells_get (const TsCells *self, guint row, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsCells, ts_cells_free)
