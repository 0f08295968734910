#include "formats/settlement/tables/table-grid.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/settlement/tables/cells.h"
#include "formats/settlement/tables/entry-list.h"

#define NONE G_MAXUINT
#define MAX_TITLE_ROWS 10

typedef struct
{
  const char *title;
  TsHeader header;
  TsSize size; /* that its header names */
  guint n_filled;
  guint n_numbers;
  guint n_sizes;
  gboolean holds_sites;
} Column;

/* Rows that share a header. */
typedef struct
{
  TsDraft *draft;
  const TsCells *cells;
  guint from;
  guint to;
  TsSize size;
  guint header; /* a row, or NONE */
  Column *columns;
  guint width;
  TsEntryList lists[TS_N_SIZES];
} Grid;

typedef struct
{
  guint sizes;
  guint words;
  guint numbers;
  TsSize size; /* the last one named */
} RowSigns;

static TsSize
find_size (const char *cell)
{
  const char *after_die = ts_mark_skip_die (cell);
  TsSize size;

  return ts_size_from_title (after_die ? after_die : cell + strspn (cell, "#"), &size) ? size
                                                                                       : TS_NO_SIZE;
}

static RowSigns
read_signs (const TsCells *cells, guint row)
{
  RowSigns signs = { .size = TS_NO_SIZE };
  TsMark mark;

  for (guint column = 0; column < ts_cells_get_row (cells, row)->length; column++)
    {
      const char *cell = ts_cells_get (cells, row, column);
      TsSize size = find_size (cell);

      if (size != TS_NO_SIZE)
        {
          signs.sizes += size != signs.size;
          signs.size = size;
        }
      else if (ts_mark_parse_cell (cell, &mark))
        signs.numbers++;
      else
        signs.words += ts_header_from_text (cell) != TS_HEADER_NONE;
    }
  return signs;
}

static gsize
get_offset (const Grid *self, guint row)
{
  return ts_cells_get_row (self->cells, row)->offset;
}

static void
survey_columns (Grid *self)
{
  TsMark mark;

  for (guint c = 0; c < self->width; c++)
    {
      const char *title = self->header == NONE ? "" : ts_cells_get (self->cells, self->header, c);

      self->columns[c] = (Column){ title, ts_header_from_text (title), find_size (title) };
    }
  for (guint row = self->from; row < self->to; row++)
    for (guint c = 0; c < ts_cells_get_row (self->cells, row)->length; c++)
      {
        const char *cell = ts_cells_get (self->cells, row, c);

        self->columns[c].n_filled += *cell != '\0';
        self->columns[c].n_numbers += ts_mark_parse_cell (cell, &mark);
        self->columns[c].n_sizes += find_size (cell) != TS_NO_SIZE;
      }
}

/* "Site" may also head the entries themselves, so some cell must name a site. */
static void
find_site_columns (Grid *self)
{
  TsSite site;

  for (guint c = 1; c < self->width; c++)
    if (g_ascii_strcasecmp (self->columns[c].title, "site") == 0)
      for (guint row = self->from; row < self->to && !self->columns[c].holds_sites; row++)
        self->columns[c].holds_sites = ts_site_parse (ts_cells_get (self->cells, row, c), &site);
}

/* The next one after a column of entries, and before any other such column. */
static guint
find_site_column (const Grid *self, guint text)
{
  for (guint c = text + 1; c < self->width && self->columns[c].size == TS_NO_SIZE &&
                           !g_str_equal (self->columns[c].title, self->columns[text].title);
       c++)
    if (self->columns[c].holds_sites)
      return c;
  return NONE;
}

static gboolean
holds_numbers (const Column *column)
{
  if (column->size != TS_NO_SIZE || column->n_filled == 0)
    return FALSE;
  if (column->header == TS_HEADER_FACE || column->header == TS_HEADER_WEIGHT ||
      column->header == TS_HEADER_LAST_FACE)
    return TRUE;
  return column->header == TS_HEADER_NONE && column->n_numbers * 2 > column->n_filled;
}

static guint
find_size_column (const Grid *self)
{
  for (guint c = 0; c < self->width; c++)
    {
      const Column *column = &self->columns[c];

      if (column->n_sizes > 0 &&
          (column->header == TS_HEADER_SIZE || column->n_sizes * 2 > column->n_filled))
        return c;
    }
  return NONE;
}

/* A header has words that we know, or words above a column of numbers or of sizes. */
static gboolean
is_header (const Grid *self, guint row, gboolean sizes_in_rows)
{
  const TsRow *found = ts_cells_get_row (self->cells, row);
  RowSigns signs = read_signs (self->cells, row);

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
      TsSize size;
      TsMark mark;

      if (holds_numbers (&self->columns[c]) && ts_mark_parse_cell (below, &mark) &&
          !strpbrk (cell, G_CSET_DIGITS) && (*cell || mark.low == 1))
        return TRUE;
      if (sizes_in_rows && find_size (below) != TS_NO_SIZE &&
          !ts_size_from_misspelling (cell, &size))
        return TRUE;
    }
  return FALSE;
}

/* One title, in one cell, is ordinary. */
static void
report_titles (TsDraft *draft, const TsCells *cells, guint from, guint to)
{
  for (guint row = from; row < to; row++)
    {
      const TsRow *found = ts_cells_get_row (cells, row);
      guint c = 0;

      while (c < found->length && !*ts_cells_get (cells, row, c))
        c++;
      if (to - from > 1 || found->n_filled > 1)
        ts_draft_report_title (draft, found->offset, ts_cells_get (cells, row, c));
    }
}

static void
find_header (Grid *self)
{
  gboolean sizes_in_rows;
  guint c;

  survey_columns (self);
  c = find_size_column (self);
  sizes_in_rows = c != NONE && (self->columns[c].n_sizes > 1 || self->columns[c].n_filled <= 2);
  for (guint row = self->from; row < MIN (self->to, self->from + MAX_TITLE_ROWS); row++)
    {
      RowSigns signs = read_signs (self->cells, row);

      if (is_header (self, row, sizes_in_rows))
        {
          report_titles (self->draft, self->cells, self->from, row);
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
static guint
find_number_column (const Grid *self, guint text, guint first_text)
{
  static const TsHeader order[] = { TS_HEADER_WEIGHT, TS_HEADER_FACE, TS_HEADER_NONE };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      guint found = NONE;

      for (guint c = 0; c < self->width; c++)
        {
          if (found == NONE && c > text && self->columns[c].size != TS_NO_SIZE)
            break;
          if (self->columns[c].header != order[i] || !holds_numbers (&self->columns[c]))
            continue;
          if (c > text)
            return found != NONE ? found : c;
          if (c < first_text || found != NONE)
            found = c;
        }
      if (found != NONE)
        return found;
    }
  return NONE;
}

static gboolean
read_mark (Grid *self, guint row, guint column, TsMark *mark)
{
  const char *cell = ts_cells_get (self->cells, row, column);
  const char *last =
      column + 1 < self->width && self->columns[column + 1].header == TS_HEADER_LAST_FACE
          ? ts_cells_get (self->cells, row, column + 1)
          : "";
  g_autofree char *both = g_strconcat (cell, *last ? "-" : "", last, NULL);
  g_autofree char *quoted = NULL;

  if (ts_mark_parse_cell (both, mark) || !*both)
    return TRUE;

  quoted = ts_words_shorten (both, 40);
  ts_draft_report (
      self->draft, get_offset (self, row), TS_PROBLEM_SYNTAX,
      _ ("“%s” should be a number such as 3 or a range such as 1-3, with no thousands separator. If a spreadsheet turned a range into a date, format the column as text and type it again."),
      quoted);
  return FALSE;
}

static void
add_cell (Grid *self, TsSize size, guint row, guint text, guint number)
{
  const char *cell = ts_cells_get (self->cells, row, text);
  const TsRow *found = ts_cells_get_row (self->cells, row);
  TsEntryList *list = &self->lists[size];
  guint n_before = ts_entry_list_get_length (list);
  guint site = find_site_column (self, text);
  TsMark mark;

  if (!*cell || ts_draft_failed (self->draft))
    return;
  if (self->header != NONE && g_str_equal (cell, self->columns[text].title) &&
      (number == NONE || !ts_mark_parse_cell (ts_cells_get (self->cells, row, number), &mark)))
    return;

  list->headed = self->header != NONE || size != self->size;
  if (number == NONE)
    ts_entry_list_add_line (list, cell, found->offset, found->after_blank);
  else if (read_mark (self, row, number, &mark))
    {
      list->header = self->columns[number].header;
      ts_entry_list_add (list, cell, mark, found->offset);
    }
  if (site != NONE && ts_entry_list_get_length (list) > n_before)
    ts_entry_list_set_site (list, ts_cells_get (self->cells, row, site));
}

static gboolean
holds_text (const Column *column)
{
  return column->n_filled > 0 && !holds_numbers (column) && !column->holds_sites;
}

/* A column of sites needs entries before it. */
static void
check_site_columns (Grid *self)
{
  guint size_column = find_size_column (self);
  gboolean has_entries = FALSE;

  for (guint c = 0; c < self->width; c++)
    {
      self->columns[c].holds_sites &= has_entries;
      has_entries |= c != size_column && holds_text (&self->columns[c]);
    }
}

static void
report_unused (Grid *self, guint c)
{
  if (self->columns[c].header == TS_HEADER_NONE)
    ts_draft_report (
        self->draft, get_offset (self, self->header == NONE ? self->from : self->header),
        TS_PROBLEM_TABLE_UNCLEAR,
        _ ("Column %u is left out. Head it “Notes” if that is right; if an entry was split at a comma, put the entry in quotation marks."),
        c + 1);
}

/* FALSE if no column is headed by a size. */
static gboolean
read_size_columns (Grid *self)
{
  guint first = 0;

  while (first < self->width && self->columns[first].size == TS_NO_SIZE)
    first++;
  for (guint c = 0; first < self->width && c < self->width; c++)
    {
      const Column *column = &self->columns[c];
      guint number = column->size != TS_NO_SIZE ? find_number_column (self, c, first) : NONE;

      if (column->size != TS_NO_SIZE)
        for (guint row = self->from; row < self->to; row++)
          add_cell (self, column->size, row, c, number);
      else if (holds_text (column) && column->header == TS_HEADER_NONE && *column->title)
        ts_draft_report_no_size (self->draft, get_offset (self, self->header), column->title);
      else if (holds_text (column))
        report_unused (self, c);
    }
  return first < self->width;
}

static guint
find_text_column (const Grid *self, guint size_column)
{
  guint found = NONE;

  for (guint c = 0; c < self->width; c++)
    if (c != size_column && holds_text (&self->columns[c]))
      {
        if (self->columns[c].header == TS_HEADER_ENTRY)
          return c;
        if (found == NONE || self->columns[found].header == TS_HEADER_NOTES)
          found = c;
      }
  return found;
}

/* An empty size cell continues the one above, as merged cells export. */
static void
read_rows (Grid *self, guint size_column, guint text, guint first_text)
{
  guint number = find_number_column (self, text, first_text);
  TsSize size = self->size;

  for (guint row = self->from; row < self->to; row++)
    {
      const char *cell = ts_cells_get (self->cells, row, size_column);
      gboolean is_title = ts_cells_get_row (self->cells, row)->n_filled == 1 && row == self->from &&
                          self->header == NONE && (number != NONE || size_column != NONE);

      if (*cell)
        size = find_size (cell);
      if (is_title)
        continue;
      if (size != TS_NO_SIZE)
        add_cell (self, size, row, text, number);
      else if (*cell || row == self->from)
        ts_draft_report_no_size (self->draft, get_offset (self, row),
                                 *cell ? cell : ts_cells_get (self->cells, row, text));
    }
}

/* "Thorp,Well,Mill,Forge": each size once, with its entries beside it. */
static gboolean
read_sideways (Grid *self, guint size_column)
{
  guint seen = 0;

  if (self->header != NONE || size_column == NONE || self->width < size_column + 3)
    return FALSE;
  for (guint c = 0; c < self->width; c++)
    if (holds_numbers (&self->columns[c]))
      return FALSE;
  for (guint row = self->from; row < self->to; row++)
    {
      guint bit = 1U << find_size (ts_cells_get (self->cells, row, size_column));

      if (seen & bit || bit == 1U << TS_NO_SIZE)
        return FALSE;
      seen |= bit;
    }

  for (guint row = self->from; row < self->to; row++)
    for (guint c = size_column + 1; c < self->width; c++)
      add_cell (self, find_size (ts_cells_get (self->cells, row, size_column)), row, c, NONE);
  return TRUE;
}

/* A long table is often set in two halves side by side, under the same headers. */
static void
read_entry_columns (Grid *self)
{
  guint size_column = find_size_column (self);
  guint text = find_text_column (self, size_column);

  if (text == NONE || read_sideways (self, size_column))
    return;

  for (guint c = 0; c < self->width; c++)
    {
      const Column *column = &self->columns[c];

      if (c == text ||
          (c > text && *column->title && g_str_equal (column->title, self->columns[text].title)))
        read_rows (self, size_column, c, text);
      else if (c != size_column && holds_text (column) &&
               (!*column->title || self->columns[text].header != TS_HEADER_ENTRY))
        report_unused (self, c);
    }
}

static void
read_section (TsDraft *draft, const TsCells *cells, guint from, guint to, TsSize size)
{
  Grid self = { draft, cells, from, to, size, NONE };
  g_autofree Column *columns = NULL;

  for (guint row = from; row < to; row++)
    self.width = MAX (self.width, ts_cells_get_row (cells, row)->length);
  if (self.width == 0 || ts_draft_failed (draft))
    return;

  self.columns = columns = g_new0 (Column, self.width);
  for (TsSize each = 0; each < TS_N_SIZES; each++)
    self.lists[each] = (TsEntryList){ draft, each };
  find_header (&self);
  find_site_columns (&self);
  check_site_columns (&self);
  if (!read_size_columns (&self))
    read_entry_columns (&self);
  for (TsSize each = 0; each < TS_N_SIZES; each++)
    ts_entry_list_finish (&self.lists[each]);
}

/* Whether the rows above the first that names a size are titles, not entries of the size given. */
static gboolean
are_titles (TsDraft *draft, const TsCells *cells, guint row, TsSize given, RowSigns signs)
{
  const TsRow *found = ts_cells_get_row (cells, row);

  if (given == TS_NO_SIZE || row == 0 || signs.sizes > 1)
    return row <= MAX_TITLE_ROWS / 2;
  if (signs.size == given)
    return row == 1 || (row == 2 && found->after_blank);

  ts_draft_report (
      draft, found->offset, TS_PROBLEM_TABLE_UNCLEAR,
      _ ("This row names a size, so it starts the %s table. If it is an entry, give it a longer name."),
      ts_size_get_label (signs.size));
  return FALSE;
}

TsSize
ts_table_grid_read (TsDraft *draft, gsize from, gsize to, char delimiter, TsSize size)
{
  g_autoptr (TsCells) cells = ts_cells_read (draft, from, to, delimiter);
  gboolean headed = FALSE;
  guint start = 0;

  for (guint row = 0; row < cells->rows->len && !ts_draft_failed (draft); row++)
    {
      RowSigns signs = read_signs (cells, row);
      gboolean is_heading = signs.sizes == 1 && ts_cells_get_row (cells, row)->n_filled == 1;

      if (!is_heading && signs.sizes < 2)
        continue;
      if (headed || !are_titles (draft, cells, row, size, signs))
        read_section (draft, cells, start, row, size);
      else
        report_titles (draft, cells, start, row);
      headed = TRUE;
      start = row + is_heading;
      size = is_heading ? signs.size : TS_NO_SIZE;
    }
  read_section (draft, cells, start, cells->rows->len, size);
  return size;
}
