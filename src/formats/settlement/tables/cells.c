#include "formats/settlement/tables/cells.h"

#include <glib/gi18n.h>

#include "formats/settlement/tables/entry-marks.h"

TsCells *
ts_cells_new (void)
{
  return TS_NEW (TsCells, .rows = g_array_new (FALSE, FALSE, sizeof (TsCellRow)),
                 .cells = g_ptr_array_new (), .texts = g_string_chunk_new (1024));
}

void
ts_cells_free (TsCells *self)
{
  g_array_unref (self->rows);
  g_ptr_array_unref (self->cells);
  g_string_chunk_free (self->texts);
  g_free (self);
}

void
ts_cells_put (TsCells *self, gsize column, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *clean = ts_entry_clean (valid);
  g_autofree char *plain = ts_mark_strip_markdown (clean);

  self->too_wide |= *plain && column >= TS_MAX_COLUMNS;
  if (!*plain || self->too_wide || column < self->open.length)
    return;

  for (; self->open.length < column; self->open.length++)
    g_ptr_array_add (self->cells, (gpointer) "");
  g_ptr_array_add (self->cells, g_string_chunk_insert (self->texts, plain));
  self->open.length++;
  self->open.n_filled++;
}

static gboolean
is_rule (const TsCells *self, const TsCellRow *row)
{
  for (guint i = row->first; i < row->first + row->length; i++)
    if (((char *) self->cells->pdata[i])[strspn (self->cells->pdata[i], "-=:+ ")])
      return FALSE;
  return TRUE;
}

/* A lone "#" heads a column of numbers, "# Thorp" is a heading, and "#REF!" a formula's failure. */
static gboolean
is_comment (const TsCells *self, const TsCellRow *row)
{
  const char *first = self->cells->pdata[row->first];
  TsSize size;

  if (g_str_has_prefix (first, "sep=") || (g_str_has_prefix (first, "```") && row->n_filled == 1))
    return TRUE;
  return first[0] == '#' && first[1] && !g_ascii_isdigit (first[1]) &&
         (first[1] == ' ' || row->n_filled == 1) &&
         !ts_size_from_title (first + strspn (first, "#"), &size);
}

static const char *
find_limit (const TsCells *self)
{
  if (self->too_wide)
    return _ (
        "A sheet may have at most 256 columns. Remove those that are not part of the tables.");
  if (self->rows->len > TS_MAX_ROWS)
    return _ (
        "A sheet may have at most 100,000 rows. Remove those that are not part of the tables.");
  if (self->cells->len > TS_MAX_CELLS)
    return _ ("A sheet may have at most 2,000,000 cells. Remove what is not part of the tables.");
  return NULL;
}

const char *
ts_cells_end_row (TsCells *self, gsize offset)
{
  TsCellRow row = self->open;

  row.offset = offset;
  if (row.n_filled > 0 && self->rows->len > 0 && is_rule (self, &row))
    g_array_index (self->rows, TsCellRow, self->rows->len - 1).above_rule = self->has_rules;
  if (is_rule (self, &row) || is_comment (self, &row))
    g_ptr_array_set_size (self->cells, (int) row.first);
  else
    g_array_append_val (self->rows, row);
  self->open = (TsCellRow){ .first = self->cells->len, .after_blank = row.n_filled == 0 };
  return find_limit (self);
}

TsCells *
ts_cells_slice (const TsCells *self, guint top, guint bottom, guint left, guint right)
{
  TsCells *slice = ts_cells_new ();

  for (guint row = top; row < bottom; row++)
    {
      for (guint column = left; column < MIN (right, ts_cells_get_row (self, row)->length);
           column++)
        ts_cells_put (slice, column - left, ts_cells_get (self, row, column));
      ts_cells_end_row (slice, ts_cells_get_row (self, row)->offset);
    }
  return slice;
}

const char *
ts_cells_get (const TsCells *self, guint row, guint column)
{
  const TsCellRow *found = ts_cells_get_row (self, row);

  return column < found->length ? self->cells->pdata[found->first + column] : "";
}
