#include "formats/settlement/tables/book-halves.h"

#define MAX_COLUMNS 10

/* Where in the row's text a row with this number starts, or NULL. */
static char *
find_row (const char *text, guint number, TsMark *mark)
{
  for (char *p = strpbrk (text, " ,;"); p; p = strpbrk (p + 1, " ,;"))
    if (g_ascii_isdigit (p[1]) && *ts_mark_parse (p + 1, mark) && mark->kind != TS_MARK_NONE &&
        mark->kind != TS_MARK_WEIGHT && (mark->high ? mark->low : mark->zero_means) == number)
      return p + 1;
  return NULL;
}

static TsRow
cut_off (const TsRow *row, char *start)
{
  TsRow rest = { g_strdup (start), .offset = row->offset, .in_line = TRUE };

  rest.entry.text = (char *) ts_mark_parse (rest.line, &rest.mark);
  start[-1] = '\0';
  return rest;
}

static gboolean
is_numbered_line (const TsRow *row)
{
  return row->in_line && row->mark.kind != TS_MARK_NONE && row->mark.kind != TS_MARK_WEIGHT;
}

/* The lines from first to end each go on with the next column, though the last may have run out.
 * The column's rows are put at end. Returns how many there are. */
static guint
part_column (GArray *items, guint first, guint end)
{
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();
  g_autoptr (GArray) column = TS_ARRAY_NEW (TsRow, NULL);
  TsMark mark = g_array_index (items, TsRow, end - 1).mark;

  for (guint i = first; i < end; i++)
    {
      char *start = find_row (g_array_index (items, TsRow, i).entry.text, mark.high + 1, &mark);

      if (!start)
        break;
      g_ptr_array_add (starts, start);
    }
  if (starts->len < 2 || starts->len * 2 <= end - first)
    return 0;

  for (guint i = 0; i < starts->len; i++)
    {
      TsRow row = cut_off (&g_array_index (items, TsRow, first + i), starts->pdata[i]);

      g_array_append_val (column, row);
    }
  g_array_insert_vals (items, end, column->data, column->len);
  return column->len;
}

/* How many more rows the line holds, each with the next number. last is then that of the last. */
static guint
count_along (const TsRow *row, TsMark *last)
{
  const char *text = row->entry.text;
  guint count = 0;
  TsMark mark;

  for (*last = row->mark; count < MAX_COLUMNS && (text = find_row (text, last->high + 1, &mark));
       count++)
    {
      *last = mark;
      text = ts_mark_parse (text, &mark);
    }
  return count;
}

static gboolean
runs_along (const GArray *items, guint first, guint end)
{
  for (guint i = first; i + 1 < end; i++)
    {
      TsMark last;

      if (count_along (&g_array_index (items, TsRow, i), &last) == 0 ||
          g_array_index (items, TsRow, i + 1).mark.low != last.high + 1)
        return FALSE;
    }
  return TRUE;
}

static void
part_along (GArray *items, guint first, guint end)
{
  g_autoptr (GArray) parted = TS_ARRAY_NEW (TsRow, NULL);

  for (guint i = first; i < end; i++)
    {
      TsRow row = g_array_index (items, TsRow, i);
      TsMark mark;

      for (guint n = count_along (&row, &mark); n > 0; n--)
        {
          TsRow rest = cut_off (&row, find_row (row.entry.text, row.mark.high + 1, &mark));

          g_array_append_val (parted, row);
          row = rest;
        }
      g_array_append_val (parted, row);
      g_array_index (items, TsRow, i) = (TsRow){ 0 };
    }
  g_array_remove_range (items, first, end - first);
  g_array_insert_vals (items, first, parted->data, parted->len);
}

void
ts_book_halves_part (TsRowList *rows)
{
  GArray *items = rows->items;
  guint first = 0;
  guint end;

  while (first < items->len && !is_numbered_line (&g_array_index (items, TsRow, first)))
    first++;
  for (end = first; end < items->len && is_numbered_line (&g_array_index (items, TsRow, end)) &&
                    *g_array_index (items, TsRow, end).entry.text;)
    end++;
  if (end - first < 2)
    return;

  if (runs_along (items, first, end))
    {
      part_along (items, first, end);
      return;
    }
  for (guint n = 0; n < MAX_COLUMNS && end > first; n++)
    {
      guint added = part_column (items, first, end);

      first = end;
      end += added;
    }
}
