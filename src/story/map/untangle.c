/* The order within rows: sweeps that sort each by its neighbours in the last. A small map also
 * tries swaps and other beginnings, and keeps the order with the fewest crossings. */
#include "story/map/plan.h"

#define MAX_CURVES_FOR_CARE 1000
#define MAX_CURVES_FOR_RETRIES 300
#define N_TRIES 12
#define N_CAREFUL_SWEEPS 8
#define N_QUICK_SWEEPS 3

typedef struct
{
  TsLayoutPlan *plan;
  double *positions; /* of each place in its row */
} Order;

static void
sort_row (Order *self, guint row)
{
  TsRows *rows = &self->plan->rows;

  ts_rows_sort (rows, row, self->positions);
  for (guint i = rows->starts[row]; i < rows->starts[row + 1]; i++)
    self->positions[rows->entries[i]] = i - rows->starts[row];
}

/* A place with no neighbour on that side stays beside the one before it. */
static void
sweep (Order *self, gboolean downward)
{
  const TsRows *rows = &self->plan->rows;
  const TsRows *side = downward ? &self->plan->above : &self->plan->below;
  guint n_rows = self->plan->layout->n_rows;

  for (guint step = 1; step < n_rows; step++)
    {
      guint row = downward ? step : n_rows - 1 - step;
      double mean = -1;

      for (guint i = rows->starts[row]; i < rows->starts[row + 1]; i++)
        {
          guint place = rows->entries[i];
          guint count = side->starts[place + 1] - side->starts[place];
          double sum = 0;

          for (guint j = side->starts[place]; j < side->starts[place + 1]; j++)
            sum += self->positions[side->entries[j]];
          if (count > 0)
            mean = sum / count;
          self->positions[place] = mean;
        }
      sort_row (self, row);
    }
}

/* Among the curves on one side of two places, were they to stand in this order. */
static guint
count_between (const Order *self, const TsRows *side, guint left, guint right)
{
  guint count = 0;

  for (guint i = side->starts[left]; i < side->starts[left + 1]; i++)
    for (guint j = side->starts[right]; j < side->starts[right + 1]; j++)
      count += self->positions[side->entries[i]] > self->positions[side->entries[j]];
  return count;
}

static guint
count_around (const Order *self, guint left, guint right)
{
  return count_between (self, &self->plan->above, left, right) +
         count_between (self, &self->plan->below, left, right);
}

static guint
count_crossings (const Order *self)
{
  const TsRows *rows = &self->plan->rows;
  guint count = 0;

  for (guint row = 0; row < self->plan->layout->n_rows; row++)
    for (guint i = rows->starts[row]; i < rows->starts[row + 1]; i++)
      for (guint j = i + 1; j < rows->starts[row + 1]; j++)
        count += count_between (self, &self->plan->below, rows->entries[i], rows->entries[j]);
  return count;
}

/* Swaps that gain nothing let a crossing travel to where it can be undone. */
static gboolean
swap_neighbours (Order *self, gboolean even_for_nothing)
{
  const TsLayout *layout = self->plan->layout;
  guint *entries = self->plan->rows.entries;
  gboolean gained = FALSE;

  for (guint i = 1; i < self->plan->rows.starts[layout->n_rows]; i++)
    {
      guint left = entries[i - 1], right = entries[i];
      guint now, swapped;

      if (layout->places[left].row != layout->places[right].row)
        continue;
      now = count_around (self, left, right);
      swapped = count_around (self, entries[i], entries[i - 1]);
      if (now == 0 || swapped > now || (swapped == now && !even_for_nothing))
        continue;
      entries[i - 1] = right;
      entries[i] = left;
      self->positions[left]++;
      self->positions[right]--;
      gained |= swapped < now;
    }
  return gained;
}

/* The first try keeps the order of the options. The others scramble it, alike on every run. */
static void
begin (Order *self, guint try)
{
  const TsLayout *layout = self->plan->layout;

  for (guint place = 0; place < layout->n_places; place++)
    self->positions[place] = try > 0 ? ((place + 1) * (place + try) * 2654435761U) >> 8 : place;
  for (guint i = 0; try == 0 && i < layout->outline->n_nodes; i++)
    self->positions[self->plan->visits[i]] = i;
  for (guint row = 0; row < layout->n_rows; row++)
    sort_row (self, row);
}

static void
search (Order *self, guint n_tries)
{
  gsize size = self->plan->layout->n_places * sizeof (guint);
  g_autofree guint *best = g_malloc (size);
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < n_tries * N_CAREFUL_SWEEPS && fewest > 0; i++)
    {
      guint count;

      if (i % N_CAREFUL_SWEEPS == 0)
        begin (self, i / N_CAREFUL_SWEEPS);
      sweep (self, i % 2 == 0);
      for (guint pass = 0; pass < 8 && swap_neighbours (self, i % 4 >= 2);)
        pass++;
      count = count_crossings (self);
      if (count < fewest)
        {
          fewest = count;
          memcpy (best, self->plan->rows.entries, size);
        }
    }
  memcpy (self->plan->rows.entries, best, size);
}

void
ts_plan_untangle (TsLayoutPlan *self)
{
  g_autofree double *positions = g_new0 (double, self->layout->n_places);
  Order order = { self, positions };

  if (self->layout->n_curves <= MAX_CURVES_FOR_CARE && !self->layout->is_large)
    {
      search (&order, self->layout->n_curves <= MAX_CURVES_FOR_RETRIES ? N_TRIES : 1);
      return;
    }
  begin (&order, 0);
  for (guint i = 0; i < N_QUICK_SWEEPS; i++)
    sweep (&order, i % 2 == 0);
}
