#include "formats/settlement/tables/delimited.h"

#include <glib/gi18n.h>

#include "formats/settlement/lines.h"
#include "formats/settlement/tables/entry-marks.h"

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

static void
take_cell (Cursor *self)
{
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
}

/* Returns what to say of the limit that it stopped at, or NULL. The cursor is then at that row. */
static const char *
take_rows (TsCells *self, Cursor *cursor, const char *text, guint max_rows)
{
  self->has_rules = cursor->delimiter == '|';
  while (cursor->at < cursor->end && self->rows->len < max_rows)
    {
      const char *start = cursor->at;
      const char *limit;

      cursor->row_ended = FALSE;
      for (gsize column = 0; !cursor->row_ended; column++)
        {
          take_cell (cursor);
          if (cursor->cell->len > 0)
            ts_cells_put (self, column, cursor->cell->str);
        }
      limit = ts_cells_end_row (self, start - text);
      if (limit)
        {
          cursor->at = start;
          return limit;
        }
    }
  return NULL;
}

TsCells *
ts_delimited_read (TsDraft *draft, gsize from, gsize to, char delimiter)
{
  gsize length;
  const char *text = ts_source_get_text (draft->source, &length);
  g_autoptr (GString) cell = g_string_new (NULL);
  Cursor cursor = { text + from, text + MIN (to, length), delimiter, cell };
  TsCells *self = ts_cells_new ();
  const char *limit = take_rows (self, &cursor, text, G_MAXUINT);

  if (limit)
    ts_draft_report (draft, cursor.at - text, TS_PROBLEM_LIMIT, "%s", limit);
  if (cursor.unclosed)
    ts_draft_report (
        draft, cursor.unclosed - text, TS_PROBLEM_SYNTAX,
        _ ("This quotation mark opens a cell but never closes. Add the closing one, or remove this one."));
  return self;
}

/* Sizes and header words beside other cells are strong signs; so are columns of numbers. */
static guint
score_delimiter (const char *text, gsize length, char delimiter, gboolean named_csv)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  g_autoptr (TsCells) cells = ts_cells_new ();
  Cursor cursor = { text, text + MIN (length, SAMPLE_BYTES), delimiter, cell };
  guint split = 0;
  guint signs = 0;

  /* A sheet that is too wide must be read with this delimiter, to be refused for its width. */
  if (take_rows (cells, &cursor, text, SAMPLE_ROWS) && named_csv)
    signs += 3;
  for (guint row = 0; row < cells->rows->len; row++)
    {
      const TsCellRow *found = ts_cells_get_row (cells, row);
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
ts_delimited_find_delimiter (TsSource *source, gboolean named_csv)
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
