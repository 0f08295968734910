/* Rows of cleaned cells, as delimited text, a Markdown table or a spreadsheet gives them. */
#pragma once

#include "formats/settlement/tables/table-draft.h"

#define TS_MAX_ROWS 100000
#define TS_MAX_COLUMNS 256
#define TS_MAX_CELLS 2000000

typedef struct
{
  gsize offset;
  guint first; /* in TsCells.cells */
  guint length;
  guint n_filled;
  gboolean after_blank;
  gboolean above_rule; /* as a Markdown table's header is */
} TsCellRow;

typedef struct
{
  GArray *rows; /* TsCellRow; none is empty or a comment */
  GPtrArray *cells;
  GStringChunk *texts;
  TsCellRow open; /* the row that is being filled */
  gboolean too_wide;
  gboolean has_rules; /* a ruled row marks the one above it as a header */
} TsCells;

TsCells *ts_cells_new (void);
void ts_cells_free (TsCells *self);

/* Puts a text in the open row, to the right of those that it has. */
void ts_cells_put (TsCells *self, gsize column, const char *text);

/* Returns what to say of a limit that the cells are now over, or NULL. */
const char *ts_cells_end_row (TsCells *self, gsize offset);

/* A copy of some columns of some rows. Neither end is included. */
TsCells *ts_cells_slice (const TsCells *self, guint top, guint bottom, guint left, guint right);

static inline const TsCellRow *
ts_cells_get_row (const TsCells *self, guint row)
{
  return &g_array_index (self->rows, TsCellRow, row);
}

/* Empty past the end of the row. */
const char *ts_cells_get (const TsCells *self, guint row, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsCells, ts_cells_free)
