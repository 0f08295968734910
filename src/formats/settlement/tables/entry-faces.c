#include "formats/settlement/tables/entry-faces.h"

#include <glib/gi18n.h>

#define MAX_SPAN (10 * TS_MAX_TABLE_ENTRIES)

typedef struct
{
  const TsListItem *item;
  guint first; /* the lowest face that it won */
  guint faces;
} Share;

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
claim (TsDraft *draft, const TsListItem *item, guint *next, guint base)
{
  Share share = { item, find_free (next, item->mark.low - base), 0 };

  for (guint face = share.first; face <= item->mark.high - base; face = find_free (next, face))
    {
      next[face] = face + 1;
      share.faces++;
    }
  if (share.faces == 0)
    ts_draft_report (
        draft, item->offset, TS_PROBLEM_TABLE_OVERLAP,
        _ ("Earlier entries have all of this entry’s numbers, so it is left out. Give it a number of its own."));
  else if (share.faces <= item->mark.high - item->mark.low)
    ts_draft_report (
        draft, item->offset, TS_PROBLEM_TABLE_OVERLAP,
        _ ("Part of the range %u–%u belongs to an earlier entry, which keeps it. Change one of the two ranges."),
        item->mark.low, item->mark.high);
  return share;
}

static gboolean
find_span (TsDraft *draft, const TsListItem *items, guint n, guint *low, guint *high)
{
  for (const TsListItem *item = items; item < items + n; item++)
    if (item->mark.kind != TS_MARK_NONE)
      {
        *low = MIN (*low, item->mark.low);
        *high = MAX (*high, item->mark.high);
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
report_gap (TsDraft *draft, const TsListItem *item, guint missing)
{
  ts_draft_report (
      draft, item->offset, TS_PROBLEM_TABLE_GAP,
      _ ("No entry has the number %u, so the gap before this entry is closed up. Add what is missing, or renumber the list."),
      missing);
}

/* A list starts at 1, or runs on from the table before. */
static guint
expect_start (const TsEntryList *list, guint low)
{
  guint before = list->size > 0 ? list->draft->last_number[list->size - 1] : 0;

  if (list->size == TS_SIZE_THORP || low <= list->size)
    return 1;
  return before > 0 && low == before + 2 ? before + 1 : low;
}

void
ts_entry_faces_from_ranges (const TsEntryList *list, const TsListItem *items, guint n)
{
  g_autofree Share *shares = g_new (Share, n);
  g_autofree guint *next = NULL;
  guint low = G_MAXUINT;
  guint high = 0;
  guint reached;

  if (!find_span (list->draft, items, n, &low, &high) || low > high)
    return;

  next = g_new0 (guint, high - low + 2);
  for (guint i = 0; i < n; i++)
    shares[i] = items[i].mark.kind == TS_MARK_NONE
                    ? (Share){ &items[i], i > 0 ? shares[i - 1].first : 0, 1 }
                    : claim (list->draft, &items[i], next, low);
  qsort (shares, n, sizeof *shares, compare_shares);

  reached = expect_start (list, low);
  for (const Share *share = shares; share < shares + n; share++)
    {
      const TsListItem *item = share->item;

      if (share->faces == 0)
        continue;
      if (item->mark.kind != TS_MARK_NONE && share->first + low > reached &&
          (reached < low || !next[reached - low]))
        report_gap (list->draft, item, reached);
      if (item->mark.kind != TS_MARK_NONE)
        reached = MAX (reached, item->mark.high + 1);
      ts_draft_add (list->draft, list->size, item->text, share->faces, ts_list_item_get_site (item),
                    item->offset);
    }
  list->draft->last_number[list->size] = high;
}

static guint64
get_weight (const TsListItem *item)
{
  return item->mark.kind == TS_MARK_NONE ? TS_WEIGHT_UNIT : item->mark.weight;
}

static guint64
common_divisor (guint64 a, guint64 b)
{
  while (b > 0)
    {
      guint64 rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

/* Whole weights stay as they are; fractions are scaled until they are whole. */
void
ts_entry_faces_from_weights (const TsEntryList *list, const TsListItem *items, guint n)
{
  guint64 unit = TS_WEIGHT_UNIT;

  for (guint i = 0; i < n; i++)
    unit = common_divisor (unit, get_weight (&items[i]));
  for (guint i = 0; i < n; i++)
    ts_draft_add (list->draft, list->size, items[i].text, get_weight (&items[i]) / unit,
                  ts_list_item_get_site (&items[i]), items[i].offset);
}
