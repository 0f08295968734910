#include "formats/settlement/tables/table-grid.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/settlement/tables/grid-columns.h"
#include "formats/settlement/tables/row-columns.h"

/* A column of entries, and the columns that go with it. */
typedef struct
{
  guint text;
  guint number;
  guint left;
  guint right;
  gboolean beside[TS_MAX_COLUMNS]; /* says more of each entry */
} Block;

static gsize
get_offset (const TsGrid *self, guint row)
{
  return ts_cells_get_row (self->cells, row)->offset;
}

static gboolean
read_date (TsGrid *self, const TsRowList *list, guint row, const char *cell, TsMark *mark)
{
  const TsRow *above = ts_row_list_get_last (list);

  if (list->header == TS_HEADER_WEIGHT ||
      !ts_mark_parse_date (cell, above ? above->mark.high + 1 : 1, mark))
    return FALSE;

  ts_draft_report (
      self->draft, get_offset (self, row), TS_PROBLEM_TABLE_UNCLEAR,
      _ ("The spreadsheet turned a range into the date %s, which is read as %u–%u. To prevent that, format the column as text."),
      cell, mark->low, mark->high);
  return TRUE;
}

static gboolean
read_mark (TsGrid *self, const TsRowList *list, guint row, guint column, TsMark *mark)
{
  const char *cell = ts_cells_get (self->cells, row, column);
  const char *last =
      column + 1 < self->width && self->columns[column + 1].header == TS_HEADER_LAST_FACE
          ? ts_cells_get (self->cells, row, column + 1)
          : "";
  g_autofree char *both = g_strconcat (cell, *last ? "-" : "", last, NULL);
  g_autofree char *quoted = NULL;

  if (ts_mark_parse_cell (both, mark) || !*both || read_date (self, list, row, both, mark))
    return TRUE;

  quoted = ts_words_shorten (both, 40);
  ts_draft_report (
      self->draft, get_offset (self, row), TS_PROBLEM_SYNTAX,
      _ ("“%s” should be a number such as 3 or a range such as 1-3, with no thousands separator. If a spreadsheet turned a range into a date, format the column as text and type it again."),
      quoted);
  return FALSE;
}

static void
add_cell (TsGrid *self, TsRowList *list, guint row, const Block *block)
{
  const char *cell = ts_cells_get (self->cells, row, block->text);
  const char *number = ts_cells_get (self->cells, row, block->number);
  const TsCellRow *found = ts_cells_get_row (self->cells, row);
  guint n_before = ts_row_list_get_length (list);
  TsMark mark;

  if (!*cell || ts_draft_failed (self->draft) ||
      (g_str_equal (cell, self->columns[block->text].title) && !ts_mark_parse_cell (number, &mark)))
    return;

  list->headed = self->header != TS_GRID_NONE || list->size != self->size;
  if (block->number == TS_GRID_NONE)
    ts_row_list_add_line (list, cell, found->offset, found->after_blank);
  else
    {
      list->header = self->columns[block->number].header == TS_HEADER_ID
                         ? TS_HEADER_FACE
                         : self->columns[block->number].header;
      if (read_mark (self, list, row, block->number, &mark))
        ts_row_list_add_entry (list, cell, mark, found->offset);
    }
  for (guint c = block->left;
       c < MIN (block->right, found->length) && ts_row_list_get_length (list) > n_before; c++)
    if (block->beside[c])
      ts_row_set_column (ts_row_list_get_last (list), self->draft, self->columns[c].title,
                         ts_cells_get (self->cells, row, c));
}

/* Numbers after the entries, under a title that we do not know, may be prices as well as weights.
 */
static gboolean
are_doubtful (TsGrid *self, const Block *block)
{
  const TsGridColumn *column = &self->columns[block->number];
  gboolean are_faces = column->counts && column->n_numbers > 1 &&
                       (column->first_number == 1 ||
                        column->last_number - column->first_number >= column->n_numbers);
  TsTableOptions *options = self->draft->options;
  g_autofree char *title = ts_words_shorten (column->title, 40);
  TsFormula formula;

  if (block->number < block->text || column->header != TS_HEADER_NONE || !*title || are_faces ||
      ts_formula_find (title, TS_FORMULA_HEADER, &formula))
    return FALSE;

  options->found_bare_numbers = TRUE;
  if (options->numbers == TS_NUMBERS_GUESS)
    ts_draft_report (
        self->draft, get_offset (self, self->header), TS_PROBLEM_TABLE_NUMBERS,
        _ ("The numbers under “%s” could be weights, and are read as notes. Say which in the preview or with --numbers, or head them “Weight”."),
        title);
  return options->numbers == TS_NUMBERS_GUESS || options->numbers == TS_NUMBERS_TEXT;
}

static void
report_untitled (TsGrid *self, guint c)
{
  ts_draft_report (
      self->draft, get_offset (self, self->header == TS_GRID_NONE ? self->from : self->header),
      TS_PROBLEM_TABLE_UNCLEAR,
      _ ("Column %u has no header, and goes to the notes. Head it “Notes” if that is right; if an entry was split at a comma, put the entry in quotation marks."),
      c + 1);
}

static gboolean
is_dice_column (const TsGridColumn *column)
{
  return ts_grid_column_holds_numbers (column) &&
         (column->header != TS_HEADER_NONE ||
          (column->counts && column->first_number == 1 && column->n_numbers > 1));
}

/* The dice that head the numbers or the entries, or else those of a title. */
static TsFormula
find_formula (const TsGrid *self, const Block *block)
{
  TsFormula formula = self->formula;

  ts_formula_find (self->columns[block->text].title, TS_FORMULA_MENTIONED, &formula);
  if (block->number != TS_GRID_NONE)
    ts_formula_find (self->columns[block->number].title, TS_FORMULA_HEADER, &formula);
  return formula;
}

/* One die over several sizes is not for each of them to fill. */
static TsFormula
share_formula (TsFormula formula)
{
  formula.origin =
      MIN (formula.origin, formula.n_dice > 1 ? TS_FORMULA_HEADER : TS_FORMULA_MENTIONED);
  return formula;
}

/* What stands between two sizes' columns goes with the one on its left, unless it is headed by what
 * may be another table's name. */
static void
read_size_column (TsGrid *self, TsRowList *lists, guint text, guint first)
{
  Block block = { text, ts_grid_find_number_column (self, text, first, 0, self->width),
                  text == first ? 0 : text, text + 1 };
  TsRowList *list = &lists[self->columns[text].size];

  while (block.right < self->width && self->columns[block.right].size == TS_NO_SIZE)
    block.right++;
  for (guint c = block.left; c < block.right; c++)
    {
      const TsGridColumn *column = &self->columns[c];

      if (c == text || c == block.number || column->n_filled == 0 || is_dice_column (column) ||
          (block.right < self->width &&
           c == ts_grid_find_number_column (self, block.right, first, 0, self->width)))
        continue;
      block.beside[c] = column->header != TS_HEADER_NONE || !*column->title ||
                        ts_grid_column_holds_numbers (column);
      if (!block.beside[c])
        ts_draft_report_no_size (self->draft, get_offset (self, self->header), column->title);
      else if (!*column->title)
        report_untitled (self, c);
    }
  list->formula = share_formula (find_formula (self, &block));
  for (guint row = self->from; row < self->to; row++)
    add_cell (self, list, row, &block);
}

/* FALSE if no column is headed by a size. */
static gboolean
read_size_columns (TsGrid *self, TsRowList *lists)
{
  guint first = TS_GRID_NONE;

  for (guint c = 0; c < self->width; c++)
    if (self->columns[c].size != TS_NO_SIZE)
      {
        first = MIN (first, c);
        read_size_column (self, lists, c, first);
      }
  return first != TS_GRID_NONE;
}

static gboolean
lacks_text (const TsGrid *self, guint row, guint size_column, const Block *block)
{
  gboolean says_more = FALSE;

  for (guint c = block->left; c < block->right; c++)
    says_more |= (c == block->number || block->beside[c]) && *ts_cells_get (self->cells, row, c);
  return !*ts_cells_get (self->cells, row, block->text) &&
         (says_more || (block->left == 0 && *ts_cells_get (self->cells, row, size_column)));
}

/* An empty size cell continues the one above, as merged cells export. */
static void
read_rows (TsGrid *self, TsRowList *lists, guint size_column, const Block *block)
{
  TsFormula formula = find_formula (self, block);
  TsSize size = self->size;

  for (guint row = self->from; row < self->to; row++)
    {
      const char *cell = ts_cells_get (self->cells, row, size_column);
      const char *number = ts_cells_get (self->cells, row, block->number);
      gboolean is_alone = ts_cells_get_row (self->cells, row)->n_filled == 1;
      TsMark mark;

      if (*cell)
        size = ts_grid_find_size (cell);
      if (is_alone && row == self->from && self->header == TS_GRID_NONE &&
          (block->number != TS_GRID_NONE || size_column != TS_GRID_NONE))
        continue;
      if (size == TS_NO_SIZE)
        {
          if (*cell || row == self->from)
            ts_draft_report_no_size (self->draft, get_offset (self, row),
                                     *cell ? cell : ts_cells_get (self->cells, row, block->text));
          continue;
        }

      if (!lists[size].items)
        lists[size].formula = size_column == TS_GRID_NONE ? formula : share_formula (formula);
      if (is_alone && *number && !ts_mark_parse_cell (number, &mark))
        ts_draft_report_prose (self->draft, get_offset (self, row), number);
      else if (lacks_text (self, row, size_column, block))
        ts_draft_report (self->draft, get_offset (self, row), TS_PROBLEM_TABLE_GAP,
                         _ ("This entry has no text, so it is left out. Fill it in or remove it."));
      else
        add_cell (self, &lists[size], row, block);
    }
}

/* "Thorp,Well,Mill,Forge": each size once, with its entries beside it. */
static gboolean
read_sideways (TsGrid *self, TsRowList *lists, guint size_column)
{
  guint seen = 0;

  if (self->header != TS_GRID_NONE || size_column == TS_GRID_NONE || self->width < size_column + 3)
    return FALSE;
  for (guint c = 0; c < self->width; c++)
    if (ts_grid_column_holds_numbers (&self->columns[c]))
      return FALSE;
  for (guint row = self->from; row < self->to; row++)
    {
      guint bit = 1U << ts_grid_find_size (ts_cells_get (self->cells, row, size_column));

      if (seen & bit || bit == 1U << TS_NO_SIZE)
        return FALSE;
      seen |= bit;
    }

  for (guint row = self->from; row < self->to; row++)
    for (guint c = size_column + 1; c < self->width; c++)
      add_cell (self, &lists[ts_grid_find_size (ts_cells_get (self->cells, row, size_column))], row,
                &(Block){ c, TS_GRID_NONE });
  return TRUE;
}

/* A long table is often set in halves side by side. */
static void
read_entry_columns (TsGrid *self, TsRowList *lists)
{
  guint size_column = ts_grid_find_size_column (self);

  if (read_sideways (self, lists, size_column))
    return;

  for (guint left = 0, right; left < self->width; left = right)
    {
      Block block = { .left = left, .right = right = ts_grid_find_next_half (self, left) };

      block.text = ts_grid_find_text_column (self, left, right);
      if (block.text == TS_GRID_NONE)
        continue;

      block.number = ts_grid_find_number_column (self, block.text, block.text, left, right);
      if (block.number != TS_GRID_NONE && are_doubtful (self, &block))
        block.number = TS_GRID_NONE;
      for (guint c = left; c < right; c++)
        {
          block.beside[c] = c != block.text && c != block.number && c != size_column &&
                            self->columns[c].n_filled > 0 &&
                            !(block.number != TS_GRID_NONE && is_dice_column (&self->columns[c]) &&
                              self->columns[c].header != TS_HEADER_NONE);
          if (block.beside[c] && !*self->columns[c].title)
            report_untitled (self, c);
        }
      read_rows (self, lists, size_column, &block);
    }
}

static guint
count_faces (const char *cell)
{
  TsMark mark;

  return ts_mark_parse_cell (cell, &mark) && mark.high >= mark.low
             ? MIN (mark.high - mark.low + 1, TS_MAX_TABLE_ENTRIES + 1)
             : 0;
}

/* The first of the columns that the top row numbers from 1 to its end, or TS_GRID_NONE. */
static guint
find_numbered_columns (const TsGrid *self)
{
  guint length = ts_cells_get_row (self->cells, self->from)->length;
  guint first = length;
  guint due = 1;
  TsMark mark;

  while (first > 1 && count_faces (ts_cells_get (self->cells, self->from, first - 1)) > 0)
    first--;
  for (guint c = first; c < length; c++, due = mark.high + 1)
    if (!ts_mark_parse_cell (ts_cells_get (self->cells, self->from, c), &mark) || mark.low != due)
      return TS_GRID_NONE;
  return length - first >= 2 && length == self->width ? first : TS_GRID_NONE;
}

/* One die picks the row, and another the column. FALSE if it is not such a grid. */
static gboolean
read_two_dice (TsGrid *self, TsRowList *list)
{
  guint first = self->to - self->from > 2 ? find_numbered_columns (self) : TS_GRID_NONE;

  for (guint row = self->from + 1; first != TS_GRID_NONE && row < self->to; row++)
    if (count_faces (ts_cells_get (self->cells, row, first - 1)) == 0)
      return FALSE;
  for (guint row = self->from + 1; first != TS_GRID_NONE && row < self->to; row++)
    for (guint c = first; c < self->width && !ts_draft_failed (self->draft); c++)
      {
        guint64 ways = (guint64) count_faces (ts_cells_get (self->cells, row, first - 1)) *
                       count_faces (ts_cells_get (self->cells, self->from, c));

        ts_row_list_add_entry (list, ts_cells_get (self->cells, row, c),
                               (TsMark){ TS_MARK_WEIGHT, .weight = ways * TS_WEIGHT_UNIT },
                               get_offset (self, row));
      }
  return first != TS_GRID_NONE;
}

static void
read_section (TsGrid self)
{
  g_autofree TsGridColumn *columns = NULL;
  TsRowList lists[TS_N_SIZES];

  for (guint row = self.from; row < self.to; row++)
    self.width = MAX (self.width, ts_cells_get_row (self.cells, row)->length);
  if (self.width == 0 || ts_draft_failed (self.draft))
    return;

  self.header = TS_GRID_NONE;
  self.columns = columns = g_new0 (TsGridColumn, self.width);
  for (TsSize each = 0; each < TS_N_SIZES; each++)
    lists[each] = (TsRowList){ self.draft, each };
  if (self.size == TS_NO_SIZE || !read_two_dice (&self, &lists[self.size]))
    {
      ts_grid_find_header (&self);
      if (!read_size_columns (&self, lists))
        read_entry_columns (&self, lists);
    }
  for (TsSize each = 0; each < TS_N_SIZES; each++)
    ts_row_list_finish (&lists[each]);
}

/* Sizes in merged cells may each stand over a table with a header of its own. */
static void
read_sections_side_by_side (TsGrid self)
{
  const TsCells *cells = self.cells;
  guint length = self.to - self.from > 2 ? ts_cells_get_row (cells, self.from)->length : 0;
  TsRowSigns top = length ? ts_grid_read_signs (cells, self.from) : (TsRowSigns){ 0 };
  TsRowSigns below = length ? ts_grid_read_signs (cells, self.from + 1) : top;

  if (top.sizes < 2 || top.words > 0 || below.words < top.sizes || below.numbers > 0 ||
      ts_cells_get_row (cells, self.from + 1)->n_filled < 2 * top.sizes)
    {
      read_section (self);
      return;
    }

  for (guint left = 0, right; left < length; left = right)
    {
      const char *title = ts_cells_get (cells, self.from, left);
      g_autoptr (TsCells) slice = NULL;
      TsFormula formula = self.formula;

      for (right = left + 1; right < length && !*ts_cells_get (cells, self.from, right);)
        right++;
      slice = ts_cells_slice (cells, self.from + 1, self.to, left,
                              right < length ? right : TS_MAX_COLUMNS);
      ts_formula_find (title, TS_FORMULA_MENTIONED, &formula);
      if (ts_grid_find_size (title) != TS_NO_SIZE)
        read_section (
            (TsGrid){ self.draft, slice, 0, slice->rows->len, ts_grid_find_size (title), formula });
      else if (slice->rows->len > 0)
        ts_draft_report_no_size (self.draft, get_offset (&self, self.from), title);
    }
}

/* Whether the rows above the first that names a size are titles, not entries of the size given. */
static gboolean
are_titles (TsDraft *draft, const TsCells *cells, guint row, TsSize given, TsRowSigns signs)
{
  const TsCellRow *found = ts_cells_get_row (cells, row);

  if (given == TS_NO_SIZE || row == 0 || signs.sizes > 1)
    return row <= TS_MAX_TITLE_ROWS / 2;
  if (signs.size == given)
    return row == 1 || (row == 2 && found->after_blank);

  ts_draft_report (
      draft, found->offset, TS_PROBLEM_TABLE_UNCLEAR,
      _ ("This row names a size, so it starts the %s table. If it is an entry, give it a longer name."),
      ts_size_get_label (signs.size));
  return FALSE;
}

/* The column in which rows give their size beside their entry, or TS_GRID_NONE. */
static guint
find_column_of_sizes (const TsCells *cells)
{
  for (guint row = 0; row < cells->rows->len; row++)
    {
      TsRowSigns signs = ts_grid_read_signs (cells, row);

      for (guint c = 0;
           signs.sizes == 1 && signs.words == 0 && ts_cells_get_row (cells, row)->n_filled > 1 &&
           c < ts_cells_get_row (cells, row)->length;
           c++)
        if (ts_grid_find_size (ts_cells_get (cells, row, c)) != TS_NO_SIZE)
          return c;
    }
  return TS_GRID_NONE;
}

TsSize
ts_table_grid_read (TsDraft *draft, const TsCells *cells, TsSize size, const TsFormula *formula)
{
  TsGrid section = { draft, cells, .size = size, .formula = *formula };
  guint size_column = find_column_of_sizes (cells);
  gboolean headed = FALSE;

  for (guint row = 0; row < cells->rows->len && !ts_draft_failed (draft); row++)
    {
      const TsCellRow *found = ts_cells_get_row (cells, row);
      TsRowSigns signs = ts_grid_read_signs (cells, row);
      gboolean is_heading = signs.sizes == 1 && found->n_filled == 1 &&
                            (found->length - 1 != size_column || row == 0 || headed);

      if (!is_heading && signs.sizes < 2)
        continue;

      section.to = row;
      if (headed || !are_titles (draft, cells, row, section.size, signs))
        read_sections_side_by_side (section);
      else
        ts_grid_skip_titles (draft, cells, section.from, row, &section.formula);
      if (headed)
        section.formula = *formula;
      if (is_heading)
        ts_formula_find (ts_cells_get (cells, row, found->length - 1), TS_FORMULA_MENTIONED,
                         &section.formula);
      headed = TRUE;
      section.from = row + is_heading;
      section.size = is_heading ? signs.size : TS_NO_SIZE;
    }
  section.to = cells->rows->len;
  read_sections_side_by_side (section);
  return section.size;
}
