#include "formats/settlement/tables/grid-columns.h"

static gboolean
parse_number (const char *cell, guint next, TsMark *mark)
{
  return ts_mark_parse_cell (cell, mark) || ts_mark_parse_date (cell, next, mark);
}

TsSize
ts_grid_find_size (const char *cell)
{
  const char *after_die = ts_mark_skip_die (cell);
  TsSize size;

  return ts_size_from_title (after_die ? after_die : cell + strspn (cell, "#"), &size) ? size
                                                                                       : TS_NO_SIZE;
}

TsRowSigns
ts_grid_read_signs (const TsCells *cells, guint row)
{
  TsRowSigns signs = { .size = TS_NO_SIZE };
  TsMark mark;

  for (guint column = 0; column < ts_cells_get_row (cells, row)->length; column++)
    {
      const char *cell = ts_cells_get (cells, row, column);
      TsSize size = ts_grid_find_size (cell);

      if (size != TS_NO_SIZE)
        {
          signs.sizes += size != signs.size;
          signs.size = size;
        }
      else if (parse_number (cell, 1, &mark))
        signs.numbers++;
      else
        signs.words += ts_header_from_text (cell) != TS_HEADER_NONE;
    }
  return signs;
}

static void
survey_cell (TsGridColumn *column, const char *cell)
{
  TsMark mark;
  TsSite site;

  column->n_filled++;
  column->n_sizes += ts_grid_find_size (cell) != TS_NO_SIZE;
  column->n_sites += column->header == TS_HEADER_SITE && ts_site_parse (cell, &site);
  if (!parse_number (cell, column->last_number + 1, &mark))
    {
      column->n_numbered_lines +=
          *ts_mark_parse (cell, &mark) && (mark.kind == TS_MARK_FACE || mark.kind == TS_MARK_RANGE);
      return;
    }
  if (column->n_numbers++ == 0)
    column->first_number = mark.low;
  else
    column->counts &= mark.low == column->last_number + 1 || mark.zero_means;
  column->last_number = mark.high;
}

static void
survey_columns (TsGrid *self)
{
  for (guint c = 0; c < self->width; c++)
    {
      const char *title =
          self->header == TS_GRID_NONE ? "" : ts_cells_get (self->cells, self->header, c);

      self->columns[c] = (TsGridColumn){ title, ts_header_from_text (title),
                                         ts_grid_find_size (title), .counts = TRUE };
    }
  for (guint row = self->from; row < self->to; row++)
    for (guint c = 0; c < ts_cells_get_row (self->cells, row)->length; c++)
      if (*ts_cells_get (self->cells, row, c))
        survey_cell (&self->columns[c], ts_cells_get (self->cells, row, c));
}

gboolean
ts_grid_column_holds_numbers (const TsGridColumn *column)
{
  if (column->size != TS_NO_SIZE || column->n_filled == 0)
    return FALSE;
  if (column->header == TS_HEADER_FACE || column->header == TS_HEADER_WEIGHT ||
      column->header == TS_HEADER_LAST_FACE)
    return TRUE;
  return (column->header == TS_HEADER_NONE || column->header == TS_HEADER_ID) &&
         column->n_numbers * 2 > column->n_filled;
}

guint
ts_grid_find_size_column (const TsGrid *self)
{
  for (guint c = 0; c < self->width; c++)
    {
      const TsGridColumn *column = &self->columns[c];

      if (column->n_sizes > 0 &&
          (column->header == TS_HEADER_SIZE || column->n_sizes * 2 > column->n_filled))
        return c;
    }
  return TS_GRID_NONE;
}

/* A header has words that we know, or words above a column of numbers or of sizes. */
static gboolean
is_header (const TsGrid *self, guint row, gboolean sizes_in_rows)
{
  const TsCellRow *found = ts_cells_get_row (self->cells, row);
  TsRowSigns signs = ts_grid_read_signs (self->cells, row);

  if (found->above_rule || signs.sizes >= 2)
    return TRUE;
  if (signs.numbers > 0 || found->n_filled < 2 || (sizes_in_rows && signs.sizes > 0))
    return FALSE;
  if (signs.sizes > 0 || signs.words >= 2 || (signs.words > 0 && row == self->from))
    return TRUE;

  for (guint c = 0; c < found->length && row + 1 < self->to; c++)
    {
      const char *cell = ts_cells_get (self->cells, row, c);
      const char *below = ts_cells_get (self->cells, row + 1, c);
      TsFormula formula;
      TsSize size;
      TsMark mark;

      if (ts_grid_column_holds_numbers (&self->columns[c]) && parse_number (below, 1, &mark) &&
          (!strpbrk (cell, G_CSET_DIGITS) || ts_formula_find (cell, TS_FORMULA_HEADER, &formula)) &&
          (*cell || mark.low == 1))
        return TRUE;
      if (sizes_in_rows && ts_grid_find_size (below) != TS_NO_SIZE &&
          !ts_size_from_misspelling (cell, &size))
        return TRUE;
    }
  return FALSE;
}

/* One title, in one cell, is ordinary. */
void
ts_grid_skip_titles (TsDraft *draft, const TsCells *cells, guint from, guint to, TsFormula *formula)
{
  for (guint row = from; row < to; row++)
    {
      const TsCellRow *found = ts_cells_get_row (cells, row);
      guint c = 0;

      while (c < found->length && !*ts_cells_get (cells, row, c))
        c++;
      ts_formula_find (ts_cells_get (cells, row, c), TS_FORMULA_MENTIONED, formula);
      if (to - from > 1 || found->n_filled > 1)
        ts_draft_report_title (draft, found->offset, ts_cells_get (cells, row, c));
    }
}

void
ts_grid_find_header (TsGrid *self)
{
  gboolean sizes_in_rows;
  guint c;

  survey_columns (self);
  c = ts_grid_find_size_column (self);
  sizes_in_rows =
      c != TS_GRID_NONE && (self->columns[c].n_sizes > 1 || self->columns[c].n_filled <= 2);
  for (guint row = self->from; row < MIN (self->to, self->from + TS_MAX_TITLE_ROWS); row++)
    {
      TsRowSigns signs = ts_grid_read_signs (self->cells, row);

      if (is_header (self, row, sizes_in_rows))
        {
          ts_grid_skip_titles (self->draft, self->cells, self->from, row, &self->formula);
          self->header = row;
          self->from = row + 1;
          survey_columns (self);
          return;
        }
      if (signs.sizes > 0 || (signs.numbers > 0 && self->size != TS_NO_SIZE))
        return;
    }
}

/* The nearest column of numbers on the side where this sheet keeps them. Weights come first, since
 * faces beside them only count the rows. */
guint
ts_grid_find_number_column (const TsGrid *self, guint text, guint first_text, guint left,
                            guint right)
{
  static const TsHeader order[] = { TS_HEADER_WEIGHT, TS_HEADER_FACE, TS_HEADER_ID,
                                    TS_HEADER_NONE };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      guint found = TS_GRID_NONE;

      for (guint c = left; c < right; c++)
        {
          if (found == TS_GRID_NONE && c > text && self->columns[c].size != TS_NO_SIZE)
            break;
          if (self->columns[c].header != order[i] ||
              !ts_grid_column_holds_numbers (&self->columns[c]))
            continue;
          if (c > text)
            return found != TS_GRID_NONE ? found : c;
          if (c < first_text || found != TS_GRID_NONE)
            found = c;
        }
      if (found != TS_GRID_NONE)
        return found;
    }
  return TS_GRID_NONE;
}

gboolean
ts_grid_column_holds_text (const TsGridColumn *column)
{
  return column->n_filled > 0 && !ts_grid_column_holds_numbers (column);
}

/* How sure it is that a column holds the entries. "Site" may head them, if no cell names one. */
static int
rank_as_text (const TsGridColumn *column)
{
  if (column->header == TS_HEADER_ENTRY)
    return 5;
  if (column->header == TS_HEADER_NAME)
    return 4;
  if (column->header == TS_HEADER_NONE || column->header == TS_HEADER_SIZE ||
      (column->header == TS_HEADER_SITE && column->n_sites == 0))
    return 3;
  return column->header == TS_HEADER_ID ? 1 : 2;
}

/* Names that only some rows have are those of places, and not the entries. */
static gboolean
is_likelier (const TsGridColumn *column, const TsGridColumn *other)
{
  if (column->header == TS_HEADER_NAME && other->header == TS_HEADER_NONE)
    return column->n_filled * 2 > other->n_filled;
  if (column->header == TS_HEADER_NONE && other->header == TS_HEADER_NAME)
    return !is_likelier (other, column);
  return rank_as_text (column) > rank_as_text (other);
}

guint
ts_grid_find_text_column (const TsGrid *self, guint left, guint right)
{
  guint size_column = ts_grid_find_size_column (self);
  guint found = TS_GRID_NONE;

  for (guint c = left; c < right; c++)
    if (c != size_column && ts_grid_column_holds_text (&self->columns[c]) &&
        (found == TS_GRID_NONE || is_likelier (&self->columns[c], &self->columns[found])))
      found = c;
  return found;
}

/* A half has the title of the first, or numbers that go on from it. */
static gboolean
repeats (const TsGridColumn *column, const TsGridColumn *first)
{
  if (ts_grid_column_holds_numbers (first))
    return ts_grid_column_holds_numbers (column) && g_str_equal (column->title, first->title) &&
           (*first->title ||
            (column->first_number > first->first_number && column->counts == first->counts &&
             column->first_number <= first->last_number + 5));
  if (first->n_numbered_lines * 2 > first->n_filled)
    return column->n_numbered_lines * 2 > column->n_filled;
  return *first->title && g_str_equal (column->title, first->title);
}

guint
ts_grid_find_next_half (const TsGrid *self, guint left)
{
  guint size_column = ts_grid_find_size_column (self);
  guint c;

  while (left + 1 < self->width && (self->columns[left].n_filled == 0 || left == size_column))
    left++;
  for (c = left + 1; c < self->width; c++)
    if (repeats (&self->columns[c], &self->columns[left]) &&
        ts_grid_find_text_column (self, left, c) != TS_GRID_NONE &&
        ts_grid_find_text_column (self, c, self->width) != TS_GRID_NONE)
      break;
  return c;
}
