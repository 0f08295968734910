#include "formats/settlement/tables/row-faces.h"

#include <glib/gi18n.h>

#include "base/words.h"

#define MAX_SPAN (10 * TS_MAX_TABLE_ENTRIES)

/* One way to read the numbers. Without ways, each number is one face. */
typedef struct
{
  TsFormula formula;
  int min;
  int max;
  guint64 *ways;
} Reading;

typedef struct
{
  const TsRow *item;
  guint first; /* the lowest number that it won */
  guint64 faces;
} Share;

static void
reading_clear (Reading *self)
{
  g_free (self->ways);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static Reading
read_with (const TsFormula *formula)
{
  return (Reading){ *formula, ts_formula_get_min (formula), ts_formula_get_max (formula),
                    ts_formula_count_ways (formula) };
}

static guint64
count_ways (const Reading *self, guint number)
{
  if (!self->ways)
    return 1;
  return (int) number < self->min || (int) number > self->max
             ? 0
             : self->ways[(int) number - self->min];
}

static TsFaceSpan
get_span (const TsMark *mark, guint index)
{
  return index == 0 ? (TsFaceSpan){ mark->low, mark->high } : mark->more[index - 1];
}

static TsFaceSpan
find_extent (const TsRow *items, guint n)
{
  TsFaceSpan extent = { G_MAXUINT, 0 };

  for (const TsRow *item = items; item < items + n; item++)
    if (item->mark.kind != TS_MARK_NONE)
      {
        extent.low = MIN (extent.low, item->mark.low);
        extent.high = MAX (extent.high, get_span (&item->mark, item->mark.n_more).high);
      }
  return extent;
}

/* Whether each number in the extent that can come up has one row, and each row's ends can. */
static gboolean
is_filled (const Reading *reading, const TsRow *items, guint n, TsFaceSpan extent)
{
  g_autofree guint8 *taken = NULL;

  if (extent.low > extent.high || extent.high - extent.low >= MAX_SPAN)
    return FALSE;

  taken = g_new0 (guint8, extent.high - extent.low + 1);
  for (const TsRow *item = items; item < items + n; item++)
    for (guint i = 0; item->mark.kind != TS_MARK_NONE && i <= item->mark.n_more; i++)
      {
        TsFaceSpan span = get_span (&item->mark, i);

        if (!count_ways (reading, span.low) || !count_ways (reading, span.high))
          return FALSE;
        for (guint number = span.low; number <= span.high; number++)
          if (number > extent.high || taken[number - extent.low]++)
            return FALSE;
      }
  for (guint number = extent.low; number <= extent.high; number++)
    if (!taken[number - extent.low] && count_ways (reading, number))
      return FALSE;
  return TRUE;
}

/* Whether the rows start where the dice do. */
static gboolean
starts_like (const TsFormula *formula, const TsRow *items, guint n, TsFaceSpan extent)
{
  int min = ts_formula_get_min (formula);

  for (const TsRow *item = items; item < items + n; item++)
    if (item->mark.kind != TS_MARK_NONE && item->mark.low == extent.low)
      return (int) item->mark.high >= min &&
             (item->mark.or_less || (int) extent.low == min ||
              ((int) extent.low < min && (int) extent.high >= ts_formula_get_max (formula)));
  return FALSE;
}

static gboolean
ends_like (const TsFormula *formula, const TsRow *items, guint n, TsFaceSpan extent)
{
  return (int) extent.high == ts_formula_get_max (formula) || items[n - 1].mark.or_more;
}

/* The dice that were named, if the numbers bear them out. "d66" is two dice if they start at 11. */
static gboolean
find_named_dice (const TsRowList *list, const TsRow *items, guint n, TsFaceSpan extent,
                 TsFormula *formula)
{
  const TsFormula *named = &list->formula;

  if (named->n_dice == 1 && named->sides[0] > 20 &&
      ts_formula_from_span (extent.low, named->sides[0], formula) && extent.low > 10)
    {
      formula->origin = named->origin;
      return TRUE;
    }
  *formula = *named;
  return named->origin == TS_FORMULA_EXACT ||
         (named->origin != TS_FORMULA_NONE && starts_like (named, items, n, extent) &&
          (named->origin == TS_FORMULA_HEADER || ends_like (named, items, n, extent)));
}

/* The several dice that the numbers fill, when no one die would start where they do. */
static gboolean
find_unnamed_dice (const TsRowList *list, const TsRow *items, guint n, TsFaceSpan extent,
                   TsFormula *formula)
{
  g_auto (Reading) reading = { 0 };

  if (n < 2 || ts_row_list_may_start_at (list, extent.low) ||
      !ts_formula_from_span (extent.low, extent.high, formula))
    return FALSE;
  /* Numbers that run straight through 17 to 20 are no d66. */
  if (extent.low > 10 && is_filled (&reading, items, n, extent))
    return FALSE;

  reading = read_with (formula);
  return is_filled (&reading, items, n, extent);
}

gboolean
ts_row_faces_fill_dice (const TsRowList *list, const TsRow *items, guint n)
{
  TsFaceSpan extent = find_extent (items, n);
  g_auto (Reading) reading = { 0 };
  TsFormula formula;

  if (find_named_dice (list, items, n, extent, &formula) ||
      find_unnamed_dice (list, items, n, extent, &formula))
    reading = read_with (&formula);
  return (reading.ways || ts_row_list_may_start_at (list, extent.low)) &&
         is_filled (&reading, items, n, extent);
}

/* Numbers from 2 to 12 may be the totals of 2d6, or a plain list that lacks its first row. */
static gboolean
choose_unnamed_dice (const TsRowList *list, const TsRow *first, const TsFormula *formula)
{
  TsTableOptions *options = list->draft->options;
  g_autofree char *dice = ts_formula_to_string (formula);

  options->found_bare_numbers = TRUE;
  if (options->numbers != TS_NUMBERS_FACES && options->numbers != TS_NUMBERS_TOTALS)
    ts_draft_report (
        list->draft, first->offset, TS_PROBLEM_TABLE_NUMBERS,
        _ ("The numbers in the %s table could be the faces of one die or the totals of %s, and are read as totals. Say which in the preview or with --numbers, or head them with their dice."),
        ts_size_get_label (list->size), dice);
  return options->numbers != TS_NUMBERS_FACES;
}

static Reading
choose_reading (const TsRowList *list, const TsRow *items, guint n)
{
  TsFaceSpan extent = find_extent (items, n);
  TsFormula formula;

  if (find_named_dice (list, items, n, extent, &formula))
    {
      Reading reading = read_with (&formula);

      /* A book's table may go on past its one die, for a bonus to reach. */
      if (formula.n_dice == 1 && formula.origin != TS_FORMULA_EXACT)
        g_clear_pointer (&reading.ways, g_free);
      return reading;
    }
  if (find_unnamed_dice (list, items, n, extent, &formula))
    return choose_unnamed_dice (list, items, &formula) ? read_with (&formula) : (Reading){ 0 };

  if (list->formula.origin == TS_FORMULA_HEADER && list->formula.n_dice > 1)
    ts_draft_report (
        list->draft, items->offset, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("The dice above this table give %d to %d, which its numbers do not fit, so each number is one face. Correct the dice or the numbers."),
        ts_formula_get_min (&list->formula), ts_formula_get_max (&list->formula));
  return (Reading){ 0 };
}

/* "10+" runs to the end of the dice, and "3 or less" from their start. */
static void
close_open_ends (TsDraft *draft, const Reading *reading, TsRow *items, guint n)
{
  for (TsRow *item = items; item < items + n; item++)
    {
      TsMark *mark = &item->mark;
      guint *high = mark->n_more ? &mark->more[mark->n_more - 1].high : &mark->high;

      if (mark->or_less)
        mark->low = MIN (mark->low, (guint) MAX (reading->min, 1));
      if (mark->or_more && reading->formula.n_dice > 0)
        *high = MAX (*high, (guint) MAX (reading->max, 0));
      else if (mark->or_more)
        ts_draft_report (
            draft, item->offset, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("No die says where this range ends, so it ends at %u. Write its last number, or head the table with its die."),
            *high);
    }
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  const Share *x = a;
  const Share *y = b;

  return x->first != y->first ? TS_COMPARE (x->first, y->first) : TS_COMPARE (x->item, y->item);
}

/* next leads from a taken face toward a free one, and is 0 for a free one. */
static guint
find_free (guint *next, guint face)
{
  while (next[face])
    {
      guint step = next[face];

      if (next[step])
        next[face] = next[step];
      face = step;
    }
  return face;
}

static Share
claim (TsDraft *draft, const Reading *reading, const TsRow *item, guint *next, guint base)
{
  Share share = { item, G_MAXUINT, 0 };
  g_autofree char *quoted = NULL;
  guint n_wanted = 0;
  guint n_won = 0;

  for (guint i = 0; i <= item->mark.n_more; i++)
    {
      TsFaceSpan span = get_span (&item->mark, i);

      n_wanted += span.high - span.low + 1;
      for (guint face = find_free (next, span.low - base); face <= span.high - base;
           face = find_free (next, face))
        {
          next[face] = face + 1;
          share.first = MIN (share.first, face);
          share.faces += count_ways (reading, face + base);
          n_won++;
        }
    }

  if (n_won == 0)
    ts_draft_report (
        draft, item->offset, TS_PROBLEM_TABLE_OVERLAP,
        _ ("Earlier entries have all of this entry’s numbers, so it is left out. Give it a number of its own."));
  else if (n_won < n_wanted)
    ts_draft_report (
        draft, item->offset, TS_PROBLEM_TABLE_OVERLAP,
        _ ("Part of the range %u–%u belongs to an earlier entry, which keeps it. Change one of the two ranges."),
        item->mark.low, get_span (&item->mark, item->mark.n_more).high);
  if (n_won > 0 && share.faces == 0)
    {
      quoted = ts_words_shorten (item->entry.text, 40);
      ts_draft_report (
          draft, item->offset, TS_PROBLEM_TABLE_UNCLEAR,
          _ ("The table’s dice never give the number of “%s”, so it is left out. Change the dice or its number."),
          quoted);
    }
  return share;
}

static gboolean
find_span (TsDraft *draft, const TsRow *items, guint n, guint *low, guint *high)
{
  for (const TsRow *item = items; item < items + n; item++)
    if (item->mark.kind != TS_MARK_NONE)
      {
        *low = MIN (*low, item->mark.low);
        *high = MAX (*high, get_span (&item->mark, item->mark.n_more).high);
        if (item->mark.high < item->mark.low)
          ts_draft_report (
              draft, item->offset, TS_PROBLEM_SYNTAX,
              _ ("This range runs backward. Put the smaller number first, as in “%u-%u”."),
              item->mark.high, item->mark.low);
        else if (*high - *low >= MAX_SPAN || *high >= 10 * MAX_SPAN)
          ts_draft_report (
              draft, item->offset, TS_PROBLEM_LIMIT,
              _ ("A table’s numbers may be at most 999,999, and at most 99,999 apart. Number its entries from 1, with no more than 10,000 faces in all."));
      }
  return !ts_draft_failed (draft);
}

static void
report_gap (TsDraft *draft, const TsRow *item, guint missing)
{
  ts_draft_report (
      draft, item->offset, TS_PROBLEM_TABLE_GAP,
      _ ("No entry has the number %u, so the gap before this entry is closed up. Add what is missing, or renumber the list."),
      missing);
}

/* A list starts at 1, or runs on from the table before. */
static guint
expect_start (const TsRowList *list, guint low)
{
  guint before = list->size > 0 ? list->draft->last_number[list->size - 1] : 0;

  if (list->size == TS_SIZE_THORP || low <= list->size)
    return 1;
  return before > 0 && low == before + 2 ? before + 1 : low;
}

/* Dice with more ways than a table has faces keep their odds as nearly as those allow. */
static void
fit_shares (TsDraft *draft, Share *shares, guint n)
{
  guint64 total = 0;

  for (guint i = 0; i < n; i++)
    total += shares[i].faces;
  if (total <= TS_MAX_TABLE_ENTRIES || n > TS_MAX_TABLE_ENTRIES / 2)
    return;

  for (guint i = 0; i < n; i++)
    if (shares[i].faces > 0)
      shares[i].faces = MAX (shares[i].faces * (TS_MAX_TABLE_ENTRIES - n) / total, 1);
  ts_draft_report (
      draft, shares->item->offset, TS_PROBLEM_TABLE_UNCLEAR,
      _ ("These dice can fall in more than 10,000 ways, so the odds are rounded to fit a table."));
}

/* The first number from this one on, and below end, that can come up and has no row; else end. */
static guint
find_gap (const Reading *reading, const guint *next, TsFaceSpan extent, guint from, guint end)
{
  while (from < end && (!count_ways (reading, from) ||
                        (from >= extent.low && from <= extent.high && next[from - extent.low])))
    from++;
  return MIN (from, end);
}

static void
check_end (TsDraft *draft, const Reading *reading, const TsRow *last, guint high)
{
  if (reading->formula.n_dice > 0 && (int) high < reading->max)
    ts_draft_report (
        draft, last->offset, TS_PROBLEM_TABLE_GAP,
        _ ("The table ends at %u, but its dice go up to %d. Add what is missing, or correct the dice."),
        high, reading->max);
}

void
ts_row_faces_from_ranges (const TsRowList *list, TsRow *items, guint n)
{
  g_auto (Reading) reading = choose_reading (list, items, n);
  g_autofree Share *shares = g_new (Share, n);
  g_autofree guint *next = NULL;
  TsFaceSpan extent = { G_MAXUINT, 0 };
  guint reached;

  close_open_ends (list->draft, &reading, items, n);
  if (!find_span (list->draft, items, n, &extent.low, &extent.high) || extent.low > extent.high)
    return;

  next = g_new0 (guint, extent.high - extent.low + 2);
  for (guint i = 0; i < n; i++)
    shares[i] = items[i].mark.kind == TS_MARK_NONE
                    ? (Share){ &items[i], i > 0 ? shares[i - 1].first : 0, 1 }
                    : claim (list->draft, &reading, &items[i], next, extent.low);
  qsort (shares, n, sizeof *shares, compare_shares);
  if (reading.formula.n_dice > 1)
    fit_shares (list->draft, shares, n);

  reached = reading.ways ? (guint) MAX (reading.min, 0) : expect_start (list, extent.low);
  for (const Share *share = shares; share < shares + n; share++)
    {
      const TsRow *item = share->item;

      if (share->faces == 0)
        continue;
      if (item->mark.kind != TS_MARK_NONE)
        {
          guint first = share->first + extent.low;
          guint gap = find_gap (&reading, next, extent, reached, first);

          if (gap < first)
            report_gap (list->draft, item, gap);
          reached = MAX (reached, first);
        }
      ts_draft_add (list->draft, list->size, &item->entry, share->faces, item->offset);
    }
  check_end (list->draft, &reading, &items[n - 1], extent.high);
  list->draft->last_number[list->size] = extent.high;
}
