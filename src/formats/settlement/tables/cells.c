#include "formats/settlement/tables/cells.h"

#include <glib/gi18n.h>

#include "formats/settlement/lines.h"
#include "formats/settlement/tables/entry-marks.h"

#define MAX_COLUMNS 256
#define MAX_CELLS 2000000
#define SAMPLE_ROWS 30
#define SAMPLE_BYTES 65536

typedef struct
{
  const char *at;
  const char *end;
  char delimiter;
  GString *cell;
  const char *unclosed; /* a quotation mark that opens a cell and has no partner */
  gboolean row_ended;
} Cursor;

static gboolean
ends_cell (const Cursor *self, const char *p)
{
  return p == self->end || *p == self->delimiter || *p == '\n' || *p == '\r';
}

static void
keep (Cursor *self, char c)
{
  if (self->cell->len < TS_MAX_LINE_BYTES || (c & 0xC0) == 0x80)
    if (self->cell->len < TS_MAX_LINE_BYTES + 3)
      g_string_append_c (self->cell, c);
}

/* FALSE if the quotation marks are part of the text, as in “"Old" Mill”. */
static gboolean
take_quoted (Cursor *self)
{
  const char *p = self->at + 1;
  gboolean wrapped = FALSE;

  for (; p < self->end && (*p != '"' || (p + 1 < self->end && p[1] == '"')); p++)
    {
      wrapped |= *p == '\n' || *p == '\r';
      p += *p == '"';
      keep (self, *p);
    }
  if (p < self->end)
    {
      for (p++; p < self->end && *p == ' ';)
        p++;
      if (ends_cell (self, p))
        {
          self->at = p;
          return TRUE;
        }
    }
  if (wrapped || p == self->end)
    self->unclosed = self->at;
  g_string_truncate (self->cell, 0);
  return FALSE;
}

/* NULL for an empty cell. */
static char *
take_cell (Cursor *self)
{
  g_autofree char *valid = NULL;
  g_autofree char *clean = NULL;

  g_string_truncate (self->cell, 0);
  while (self->at < self->end && *self->at == ' ')
    self->at++;
  if (self->at == self->end || *self->at != '"' || self->unclosed || !take_quoted (self))
    for (gboolean in_link = FALSE;
         !ends_cell (self, self->at) || (in_link && self->at < self->end && *self->at == '|');
         self->at++)
      {
        char after = self->at + 1 < self->end ? self->at[1] : '\0';

        if (*self->at == after && (after == '[' || after == ']'))
          in_link = after == '[';
        self->at += *self->at == '\\' && after == '|' && self->delimiter == '|';
        keep (self, *self->at);
      }

  self->row_ended = self->at == self->end || *self->at == '\n' || *self->at == '\r';
  if (self->at + 1 < self->end && self->at[0] == '\r' && self->at[1] == '\n')
    self->at++;
  self->at += self->at < self->end;
  if (self->cell->len == 0)
    return NULL;

  valid = g_utf8_make_valid (self->cell->str, -1);
  clean = ts_entry_clean (valid);
  return ts_mark_strip_markdown (clean);
}

static gboolean
is_rule (const TsCells *self, const TsRow *row)
{
  for (guint i = row->first; i < row->first + row->length; i++)
    if (((char *) self->cells->pdata[i])[strspn (self->cells->pdata[i], "-=:+ ")])
      return FALSE;
  return TRUE;
}

/* A lone "#" heads a column of numbers, "# Thorp" is a heading, and "#REF!" a formula's failure. */
static gboolean
is_comment (const TsCells *self, const TsRow *row)
{
  const char *first = self->cells->pdata[row->first];
  TsSize size;

  if (g_str_has_prefix (first, "sep="))
    return TRUE;
  return first[0] == '#' && first[1] && !g_ascii_isdigit (first[1]) &&
         (first[1] == ' ' || row->n_filled == 1) &&
         !ts_size_from_title (first + strspn (first, "#"), &size);
}

/* FALSE if it is too wide, and so has been cut short. */
static gboolean
take_row (TsCells *self, Cursor *cursor, TsRow *row)
{
  gsize column = 0;
  gboolean fits = TRUE;

  do
    {
      g_autofree char *cell = take_cell (cursor);

      column++;
      if (!cell || !*cell)
        continue;
      fits = column <= MAX_COLUMNS;
      if (!fits)
        continue;
      for (; row->length + 1 < column; row->length++)
        g_ptr_array_add (self->cells, (gpointer) "");
      g_ptr_array_add (self->cells, g_string_chunk_insert (self->texts, cell));
      row->length++;
      row->n_filled++;
    }
  while (!cursor->row_ended);
  return fits;
}

static const char *
find_limit (const TsCells *self, gboolean row_fits, guint max_rows)
{
  if (!row_fits)
    return _ (
        "A sheet may have at most 256 columns. Remove those that are not part of the tables.");
  if (self->rows->len > max_rows)
    return _ (
        "A sheet may have at most 100,000 rows. Remove those that are not part of the tables.");
  if (self->cells->len > MAX_CELLS)
    return _ ("A sheet may have at most 2,000,000 cells. Remove what is not part of the tables.");
  return NULL;
}

/* Returns what to say of the limit that it stopped at, or NULL. The cursor is then at that row. */
static const char *
take_rows (TsCells *self, Cursor *cursor, const char *text, guint max_rows)
{
  gboolean after_blank = FALSE;

  while (cursor->at < cursor->end)
    {
      TsRow row = { cursor->at - text, self->cells->len, .after_blank = after_blank };
      gboolean fits = take_row (self, cursor, &row);
      const char *limit;

      after_blank = row.n_filled == 0 && fits;
      if (after_blank)
        continue;
      if (is_rule (self, &row) && self->rows->len > 0 && cursor->delimiter == '|')
        g_array_index (self->rows, TsRow, self->rows->len - 1).above_rule = TRUE;
      if (is_rule (self, &row) || is_comment (self, &row))
        g_ptr_array_set_size (self->cells, (int) row.first);
      else
        {
          g_array_append_val (self->rows, row);
          self->width = MAX (self->width, row.length);
        }

      limit = find_limit (self, fits, max_rows);
      if (limit)
        {
          cursor->at = text + row.offset;
          return limit;
        }
    }
  return NULL;
}

static TsCells *
cells_new (void)
{
  return TS_NEW (TsCells, .rows = g_array_new (FALSE, FALSE, sizeof (TsRow)),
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

TsCells *
ts_cells_read (TsDraft *draft, gsize from, gsize to, char delimiter)
{
  gsize length;
  const char *text = ts_source_get_text (draft->source, &length);
  g_autoptr (GString) cell = g_string_new (NULL);
  Cursor cursor = { text + from, text + MIN (to, length), delimiter, cell };
  TsCells *self = cells_new ();
  const char *limit = take_rows (self, &cursor, text, TS_MAX_ROWS);

  if (limit)
    ts_draft_report (draft, cursor.at - text, TS_PROBLEM_LIMIT, "%s", limit);
  if (cursor.unclosed)
    ts_draft_report (
        draft, cursor.unclosed - text, TS_PROBLEM_SYNTAX,
        _ ("This quotation mark opens a cell but never closes. Add the closing one, or remove this one."));
  return self;
}

const char *
ts_cells_get (const TsCells *self, guint row, guint column)
{
  const TsRow *found = ts_cells_get_row (self, row);

  return column < found->length ? self->cells->pdata[found->first + column] : "";
}

/* Sizes and header words beside other cells are strong signs; so are columns of numbers. */
static guint
score_delimiter (const char *text, gsize length, char delimiter, gboolean named_csv)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  g_autoptr (TsCells) cells = cells_new ();
  Cursor cursor = { text, text + MIN (length, SAMPLE_BYTES), delimiter, cell };
  guint split = 0;
  guint signs = 0;

  /* It stops one row past its limit, or sooner at a row that is too wide. Such a sheet must be
   * read with this delimiter, to be refused for its width. */
  if (take_rows (cells, &cursor, text, SAMPLE_ROWS - 1) && cells->rows->len < SAMPLE_ROWS &&
      named_csv)
    signs += 3;
  for (guint row = 0; row < cells->rows->len; row++)
    {
      const TsRow *found = ts_cells_get_row (cells, row);
      guint sizes = 0;
      guint words = 0;
      TsSize size;

      for (guint column = 0; found->length > 1 && column < found->length; column++)
        {
          sizes += ts_size_from_title (ts_cells_get (cells, row, column), &size);
          words += ts_header_from_text (ts_cells_get (cells, row, column)) != TS_HEADER_NONE;
        }
      split += found->length > 1;
      if (sizes + words >= 2 || (named_csv && sizes + words > 0))
        signs += 3;
      else
        signs += sizes;
    }
  if (signs >= 3)
    return 100 * signs + split;
  return named_csv && split * 2 > cells->rows->len ? split : 0;
}

/* A spreadsheet pads short rows with its delimiter, even if only one column is filled. */
static gboolean
pads_first_row (const char *text, gsize length, char delimiter)
{
  gsize end = 0;

  while (end < length && text[end] != '\n' && text[end] != '\r')
    end++;
  return end > 0 && text[end - 1] == delimiter;
}

char
ts_cells_find_delimiter (TsSource *source, gboolean named_csv)
{
  gsize length;
  const char *text = ts_source_get_text (source, &length);
  char best = named_csv ? '\n' : '\0';
  guint best_score = 0;

  for (const char *each = named_csv ? "\t;|," : ";,"; *each; each++)
    {
      guint score = score_delimiter (text, length, *each, named_csv) +
                    (named_csv && pads_first_row (text, length, *each));

      if (score > best_score)
        {
          best = *each;
          best_score = score;
        }
    }
  return best;
}
