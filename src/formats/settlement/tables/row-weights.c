#include "formats/settlement/tables/row-weights.h"

#define WHOLE ((guint64) 100 * TS_WEIGHT_UNIT)

/* Percentages that add up to 100 are taken for rounded only if a small die explains them. */
#define SMALL_DIE 36
#define LARGE_DIE 216

static guint64
get_weight (const TsRow *item)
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

static guint64
round_to_faces (const TsRow *item, guint die)
{
  return (get_weight (item) * die + WHOLE / 2) / WHOLE;
}

/* Whether the percentages are this die's, and at least one was rounded to its last place. */
static gboolean
are_rounded_from (const TsRow *items, guint n, guint die, guint64 place)
{
  gboolean rounded = FALSE;
  guint64 total = 0;

  for (guint i = 0; i < n; i++)
    {
      guint64 exact = round_to_faces (&items[i], die) * WHOLE;
      guint64 written = get_weight (&items[i]) * die;

      if (exact == 0 || MAX (exact, written) - MIN (exact, written) >= place * die)
        return FALSE;
      rounded |= exact != written;
      total += exact;
    }
  return rounded && total == WHOLE * die;
}

/* 6 for 16.67, 16.67 and 66.67. 0 if they are not rounded percentages. */
static guint
find_rounded_die (const TsRow *items, guint n, guint64 unit)
{
  guint64 place = TS_WEIGHT_UNIT;
  guint64 total = 0;

  while (unit % place != 0)
    place /= 10;
  for (guint i = 0; i < n; i++)
    total += get_weight (&items[i]);
  for (guint die = n; place < TS_WEIGHT_UNIT && die <= (total == WHOLE ? SMALL_DIE : LARGE_DIE);
       die++)
    if (are_rounded_from (items, n, die, place))
      return die;
  return 0;
}

/* Whole weights stay as they are; other fractions are scaled until they are whole. */
void
ts_row_faces_from_weights (const TsRowList *list, const TsRow *items, guint n)
{
  guint64 unit = TS_WEIGHT_UNIT;
  guint die;

  for (guint i = 0; i < n; i++)
    unit = common_divisor (unit, get_weight (&items[i]));
  die = find_rounded_die (items, n, unit);
  for (guint i = 0; i < n; i++)
    ts_draft_add (list->draft, list->size, &items[i].entry,
                  die ? round_to_faces (&items[i], die) : get_weight (&items[i]) / unit,
                  items[i].offset);
}
