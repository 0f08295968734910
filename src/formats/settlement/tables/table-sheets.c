#include "formats/settlement/tables/table-sheets.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/settlement/tables/band-list.h"
#include "formats/settlement/tables/ods.h"
#include "formats/settlement/tables/table-grid.h"
#include "formats/settlement/tables/xlsx.h"

/* A size, and then a range or its two ends. */
static void
read_bands (TsDraft *draft, const TsCells *cells)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (TsSource) source = NULL;

  for (guint row = 0; row < cells->rows->len; row++)
    {
      const char *low = ts_cells_get (cells, row, 1);
      const char *high = ts_cells_get (cells, row, 2);
      gboolean is_bare = *low && !low[strspn (low, G_CSET_DIGITS)];

      g_string_append_printf (text, "%s: %s%s%s\n", ts_cells_get (cells, row, 0), low,
                              !is_bare ? ""
                              : *high  ? "-"
                                       : "+",
                              is_bare ? high : "");
    }
  source = ts_source_new_from_string (draft->path, text->str);
  ts_band_list_read (source, draft->bands, draft->problems);
}

static void
read_sheet (TsDraft *draft, const TsWorksheet *sheet, TsSize size)
{
  g_autofree char *folded = ts_words_fold (sheet->name);
  guint n_entries = ts_draft_count_entries (draft);
  guint n_problems = ts_problems_get_length (draft->problems);
  TsFormula formula = { TS_FORMULA_NONE };

  draft->sheet = sheet->name;
  ts_size_from_title (sheet->name, &size);
  ts_formula_find (sheet->name, TS_FORMULA_MENTIONED, &formula);
  if (sheet->is_hidden)
    ts_draft_report (draft, 0, TS_PROBLEM_TABLE_UNCLEAR,
                     _ ("This sheet is hidden, so it is left out. Show it to use it."));
  else if (g_str_equal (folded, "townsizes"))
    read_bands (draft, sheet->cells);
  else
    {
      ts_table_grid_read (draft, sheet->cells, size, &formula);
      if (ts_draft_count_entries (draft) == n_entries &&
          ts_problems_get_length (draft->problems) == n_problems)
        ts_draft_report_no_size (draft, 0, sheet->name);
    }
}

/* Only a ZIP starts with "PK". An .xlsx with a password is in the container of an .xls. */
static void
read_workbook (TsWorkbook *book)
{
  if (*(const char *) g_bytes_get_data (book->bytes, NULL) != 'P' || ts_ods_is_encrypted (book))
    {
      book->refusal = NULL;
      ts_workbook_refuse (
          book, TS_PROBLEM_NO_TABLE,
          _ ("This file has a password, or is in an old format such as .xls. Save it as .xlsx, .ods or CSV without a password, and open that."));
    }
  else if (!ts_xlsx_read (book))
    ts_ods_read (book);
  if (book->sheets->len == 0)
    ts_workbook_refuse (
        book, TS_PROBLEM_NO_TABLE,
        _ ("This file has no sheets. Save the tables as .xlsx, .ods, CSV or plain text, or copy them and paste them on the Tables page."));
}

void
ts_table_sheets_read (TsDraft *draft, const char *path, GBytes *bytes, TsSize size)
{
  g_auto (TsWorkbook) book = ts_workbook_open (bytes);
  const TsWorksheet *longest = NULL;
  TsSize named;

  read_workbook (&book);
  if (book.refusal)
    {
      ts_problems_add (draft->problems, path, book.code, "%s", book.refusal);
      return;
    }

  /* The file's name gives its size to the longest sheet, unless the sheets have sizes. */
  for (TS_EACH (const TsWorksheet, sheet, book.sheets))
    {
      if (sheet->cells->rows->len > 0 && ts_size_from_title (sheet->name, &named))
        size = TS_NO_SIZE;
      if (!sheet->is_hidden && (!longest || sheet->cells->rows->len > longest->cells->rows->len))
        longest = sheet;
    }
  draft->path = path;
  for (TS_EACH (const TsWorksheet, sheet, book.sheets))
    if (sheet->cells->rows->len > 0 && !ts_draft_failed (draft))
      read_sheet (draft, sheet, sheet == longest ? size : TS_NO_SIZE);
  draft->path = draft->sheet = NULL;
}
