#include "formats/settlement/tables/book-halves.h"

#define MAX_COLUMNS 10

/* How far from its first number a half's lines may start: numbers are set flush right, and wrapped
 * lines are indented. */
#define MAX_OUTDENT 3
#define MAX_INDENT 10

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

/* Where the row's line starts on the page, in characters. */
static glong
find_margin (const TsRowList *rows, const TsRow *row)
{
  const char *text = rows->draft->source ? ts_source_get_text (rows->draft->source, NULL) : NULL;
  const char *start = text ? text + row->offset : NULL;

  while (start > text && start[-1] == ' ')
    start--;
  return start ? (glong) strspn (start, " ") : 0;
}

/* What stands after a wide gap in the row's line, or alone on it, from this column on; or NULL. */
static char *
find_after_gap (const TsRowList *rows, const TsRow *row, glong least, glong *column)
{
  char *p = row->line;

  for (*column = find_margin (rows, row); p && *column < least;)
    {
      char *gap = strstr (p, "  "), *next = gap ? gap + strspn (gap, " ") : NULL;

      *column += next ? g_utf8_strlen (p, next - p) : 0;
      p = next;
    }
  return p && *p ? p : NULL;
}

static gboolean
comes_next (guint number, guint last)
{
  return number == last + 1 || (last > 10 && number == last / 10 * 10 + 11);
}

/* Halves that have kept their places on the page can be parted even where their lines wrap. */
static void
part_aligned (TsRowList *rows, guint first)
{
  GArray *items = rows->items;
  const TsRow *top = &g_array_index (items, TsRow, first);
  g_autoptr (GArray) half = TS_ARRAY_NEW (TsRow, NULL);
  glong edge, column;
  const char *start = find_after_gap (
      rows, top, find_margin (rows, top) + (top->entry.text - top->line) + 1, &edge);
  guint end = first, last = 0, n_numbered = 0;
  TsMark opening, mark;

  if (!start || !*ts_mark_parse (start, &opening) || opening.kind == TS_MARK_NONE ||
      opening.kind == TS_MARK_WEIGHT)
    return;

  for (guint due = opening.low - 1; end < items->len && g_array_index (items, TsRow, end).in_line;
       end++)
    {
      const TsRow *row = &g_array_index (items, TsRow, end);
      const char *right = find_after_gap (rows, row, edge - MAX_OUTDENT, &column);
      gboolean counts_left = right != row->line && is_numbered_line (row);
      gboolean counts_right = right && *ts_mark_parse (right, &mark) && mark.kind != TS_MARK_NONE &&
                              comes_next (mark.high ? mark.low : mark.zero_means, due);

      if ((right && column > edge + MAX_INDENT) || (counts_left && row->mark.low >= opening.low) ||
          (!counts_left && !counts_right && !g_unichar_islower (g_utf8_get_char (row->line))))
        break;
      last = counts_left ? row->mark.high : last;
      due = counts_right ? mark.high : due;
      n_numbered += counts_right;
    }
  if (n_numbered < 2 || !comes_next (opening.low, last))
    return;

  for (guint i = first; i < end; i++)
    {
      TsRow *row = &g_array_index (items, TsRow, i);
      char *right = find_after_gap (rows, row, edge - MAX_OUTDENT, &column);
      TsRow rest = right == row->line ? *row : right ? cut_off (row, right) : (TsRow){ 0 };

      if (right)
        g_array_append_val (half, rest);
      if (right == row->line)
        *row = (TsRow){ 0 };
      else
        g_strchomp (row->line);
    }
  g_array_insert_vals (items, end, half->data, half->len);
  while (end-- > first)
    if (!g_array_index (items, TsRow, end).line)
      g_array_remove_index (items, end);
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
  if (end == first)
    return;

  if (end - first > 1 && runs_along (items, first, end))
    {
      part_along (items, first, end);
      return;
    }
  for (guint n = 0; n < MAX_COLUMNS && end > first; n++)
    {
      guint added = part_column (items, first, end);

      if (n == 0 && added == 0)
        part_aligned (rows, first);
      first = end;
      end += added;
    }
}
