/* The x of each place. Each has a wish and a weight, and a row takes the positions nearest to its
 * wishes that keep its order and its gaps. */
#include <math.h>

#include "story/map/plan.h"

#define BOX_GAP 28.0
#define LANE_ROOM 16.0

#define N_CAREFUL_PASSES 60
#define N_QUICK_PASSES 6

#define WEIGHT_OF_NEW 1.0
#define WEIGHT_OF_OLD_LANE 100.0
#define WEIGHT_OF_OLD_BOX 10000.0
#define WEIGHT_OF_PIN 1e15

/* Neighbours that press on each other, and so move as one. */
typedef struct
{
  guint first;
  double shift;
  double weight;
} Block;

typedef struct
{
  TsLayoutPlan *plan;
  double *wishes;
  double *weights;
  Block *blocks;
} Spread;

static Spread
spread_new (TsLayoutPlan *plan)
{
  guint n = plan->layout->n_places;

  return (Spread){ plan, g_new0 (double, n), g_new0 (double, n), g_new0 (Block, n) };
}

static void
spread_clear (Spread *self)
{
  g_free (self->wishes);
  g_free (self->weights);
  g_free (self->blocks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Spread, spread_clear)

static double
get_room (const TsLayout *layout, guint place)
{
  return ts_layout_is_box (layout, place) ? TS_BOX_WIDTH + BOX_GAP : LANE_ROOM;
}

/* Packs the row tight, then shifts it block by block: the pooling of adjacent violators. */
static void
settle (Spread *self, guint row)
{
  const TsRows *rows = &self->plan->rows;
  TsLayout *layout = self->plan->layout;
  guint n_blocks = 0;
  double edge = 0;

  for (guint i = rows->starts[row]; i < rows->starts[row + 1]; i++)
    {
      guint place = rows->entries[i];
      double room = get_room (layout, place);
      Block block = { i, self->wishes[place] - (edge + room / 2), self->weights[place] };

      layout->places[place].x = edge + room / 2;
      edge += room;
      while (n_blocks > 0 && self->blocks[n_blocks - 1].shift > block.shift)
        {
          Block left = self->blocks[--n_blocks];
          double weight = left.weight + block.weight;

          block =
              (Block){ left.first, (left.shift * left.weight + block.shift * block.weight) / weight,
                       weight };
        }
      self->blocks[n_blocks++] = block;
    }

  for (guint end = rows->starts[row + 1]; n_blocks-- > 0; end = self->blocks[n_blocks].first)
    for (guint i = self->blocks[n_blocks].first; i < end; i++)
      layout->places[rows->entries[i]].x += round (self->blocks[n_blocks].shift);
}

static const TsBoxPin *
get_pin (const TsLayout *layout, guint place)
{
  return ts_layout_is_box (layout, place) && layout->outline->nodes[place].pin.is_set
             ? &layout->outline->nodes[place].pin
             : NULL;
}

/* What has no room between two pins passes the second, rather than push them apart. */
static void
pass_pins (Spread *self, guint row)
{
  const TsLayout *layout = self->plan->layout;
  const TsRows *rows = &self->plan->rows;
  guint *entries = rows->entries;
  guint next = rows->starts[row];
  double edge = -G_MAXDOUBLE;

  for (guint i = next; i < rows->starts[row + 1]; i++)
    {
      guint pinned = entries[i];
      double left = self->wishes[pinned] - get_room (layout, pinned) / 2;

      if (!get_pin (layout, pinned))
        continue;
      while (next < i && edge + get_room (layout, entries[next]) <= left)
        edge += get_room (layout, entries[next++]);
      memmove (entries + next + 1, entries + next, (i - next) * sizeof (guint));
      entries[next++] = pinned;
      edge = MAX (edge, left) + get_room (layout, pinned);
    }
}

/* Orders the row by its wishes, of which a pin's is the strongest. Pins move only each other. */
static void
settle_round_pins (Spread *self, guint row)
{
  TsRows *rows = &self->plan->rows;

  for (guint i = rows->starts[row]; i < rows->starts[row + 1]; i++)
    {
      const TsBoxPin *pin = get_pin (self->plan->layout, rows->entries[i]);

      if (pin)
        {
          self->wishes[rows->entries[i]] = pin->x;
          self->weights[rows->entries[i]] = WEIGHT_OF_PIN;
        }
    }
  ts_rows_sort (rows, row, self->wishes);
  pass_pins (self, row);
  settle (self, row);
}

/* Lanes pull hardest on each other, so that long links run straight. When straightening, the
 * nearly upright curves pull hardest, until they are upright. */
static void
add_pulls (Spread *self, guint place, const TsRows *side, gboolean straighten)
{
  const TsLayout *layout = self->plan->layout;

  for (guint i = side->starts[place]; i < side->starts[place + 1]; i++)
    {
      guint other = side->entries[i];
      double weight = ts_layout_is_box (layout, place) || ts_layout_is_box (layout, other) ? 1 : 4;

      if (straighten)
        weight /= MAX (fabs (layout->places[other].x - layout->places[place].x), 1);
      self->weights[place] += weight;
      self->wishes[place] +=
          (layout->places[other].x - self->wishes[place]) * weight / self->weights[place];
    }
}

static void
relax_row (Spread *self, guint row, gboolean from_above_only, gboolean straighten)
{
  const TsLayoutPlan *plan = self->plan;

  for (guint i = plan->rows.starts[row]; i < plan->rows.starts[row + 1]; i++)
    {
      guint place = plan->rows.entries[i];

      self->wishes[place] = plan->layout->places[place].x;
      self->weights[place] = 1e-6;
      add_pulls (self, place, &plan->above, straighten);
      if (!from_above_only)
        add_pulls (self, place, &plan->below, straighten);
    }
  settle (self, row);
}

/* How far a lane can move before it presses on its neighbours in the row. */
static void
narrow_to_room (const TsLayoutPlan *plan, guint position, double *left, double *right)
{
  const TsLayout *layout = plan->layout;
  const guint *entries = plan->rows.entries;
  guint row = layout->places[entries[position]].row;

  if (position > plan->rows.starts[row])
    *left = MAX (*left, layout->places[entries[position - 1]].x +
                            (get_room (layout, entries[position - 1]) + LANE_ROOM) / 2);
  if (position + 1 < plan->rows.starts[row + 1])
    *right = MIN (*right, layout->places[entries[position + 1]].x -
                              (get_room (layout, entries[position + 1]) + LANE_ROOM) / 2);
}

/* Lines up as many lanes from first on as there is room for, and returns the next. */
static guint
align_lanes (TsLayoutPlan *plan, const guint *positions, guint first, guint end)
{
  TsNodePlace *places = plan->layout->places;
  double left = -G_MAXDOUBLE, right = G_MAXDOUBLE, x = places[first].x;
  guint lane = first;

  for (; lane < end; lane++)
    {
      narrow_to_room (plan, positions[lane], &left, &right);
      if (left > right && lane > first)
        break;
      x = CLAMP (places[first].x, left, right);
    }
  for (guint i = first; i < lane; i++)
    places[i].x = x;
  return lane;
}

static void
align_trunks (TsLayoutPlan *plan)
{
  const guint *starts = plan->layout->lane_starts;
  g_autofree guint *positions = g_new0 (guint, plan->layout->n_places);

  for (guint i = 0; i < plan->rows.starts[plan->layout->n_rows]; i++)
    positions[plan->rows.entries[i]] = i;
  for (guint trunk = 0; trunk < plan->outline->n_nodes * 2; trunk++)
    for (guint lane = starts[trunk]; lane < starts[trunk + 1];)
      lane = align_lanes (plan, positions, lane, starts[trunk + 1]);
}

void
ts_plan_spread (TsLayoutPlan *self)
{
  g_auto (Spread) spread = spread_new (self);
  guint n_passes = self->layout->is_large ? N_QUICK_PASSES : N_CAREFUL_PASSES;
  guint n_rows = self->layout->n_rows;

  for (guint pass = 0; pass < n_passes; pass++)
    for (guint i = 0; i < n_rows; i++)
      relax_row (&spread, pass % 2 == 0 ? i : n_rows - 1 - i, pass == 0, pass >= n_passes / 2);
  align_trunks (self);

  /* Pins come last, or the whole map would follow one, and it would seem not to have moved. */
  for (guint place = 0; place < self->layout->n_places; place++)
    {
      spread.wishes[place] = self->layout->places[place].x;
      spread.weights[place] =
          ts_layout_is_box (self->layout, place) ? WEIGHT_OF_OLD_BOX : WEIGHT_OF_OLD_LANE;
    }
  for (guint row = 0; row < n_rows; row++)
    settle_round_pins (&spread, row);
}

static void
recall_trunk (Spread *self, guint node, gboolean leads_back)
{
  const TsLayout *layout = self->plan->layout, *previous = self->plan->previous;
  guint trunk = ts_trunk (node, leads_back);
  guint former = ts_trunk (self->plan->former[node], leads_back);

  for (guint lane = layout->lane_starts[trunk]; lane < layout->lane_starts[trunk + 1]; lane++)
    for (guint old = previous->lane_starts[former]; old < previous->lane_starts[former + 1]; old++)
      if (previous->places[old].row == layout->places[lane].row)
        {
          self->wishes[lane] = previous->places[old].x;
          self->weights[lane] = WEIGHT_OF_OLD_LANE;
        }
}

static void
recall_node (Spread *self, guint node)
{
  const TsNodePlace *old = &self->plan->previous->places[self->plan->former[node]];
  gboolean has_moved = old->row != self->plan->layout->places[node].row;

  self->wishes[node] = old->x;
  self->weights[node] = has_moved ? WEIGHT_OF_OLD_LANE : WEIGHT_OF_OLD_BOX;
  recall_trunk (self, node, FALSE);
  recall_trunk (self, node, TRUE);
}

/* A new place hangs under its neighbours above, else over an old one below, else under the start.
 * It leans a little outward, so that it passes a place with the same wish on the roomier side. */
static void
wish_for_new (Spread *self, guint place)
{
  const TsLayoutPlan *plan = self->plan;
  double centre = self->wishes[ts_story_get_start (plan->outline->story)];
  double wish = centre;

  for (guint i = plan->below.starts[place]; i < plan->below.starts[place + 1]; i++)
    if (self->weights[plan->below.entries[i]] > 0)
      wish = self->wishes[plan->below.entries[i]];
  self->wishes[place] = wish;
  add_pulls (self, place, &plan->above, FALSE);
  self->wishes[place] += self->wishes[place] < centre ? -0.25 : 0.25;
  self->weights[place] = WEIGHT_OF_NEW;
}

void
ts_plan_carry_over (TsLayoutPlan *self)
{
  g_auto (Spread) spread = spread_new (self);

  for (guint node = 0; node < self->outline->n_nodes; node++)
    if (self->former[node] != TS_NO_NODE &&
        (get_pin (self->layout, node) || !get_pin (self->previous, self->former[node])))
      recall_node (&spread, node);

  for (guint row = 0; row < self->layout->n_rows; row++)
    {
      for (guint i = self->rows.starts[row]; i < self->rows.starts[row + 1]; i++)
        if (spread.weights[self->rows.entries[i]] == 0)
          wish_for_new (&spread, self->rows.entries[i]);
      settle_round_pins (&spread, row);
    }
}
