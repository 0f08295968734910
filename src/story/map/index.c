/* The spatial index: rows sorted from the left, and the searches in them. */
#include <math.h>

#include "story/map/plan.h"

TsRows
ts_rows_new (guint n_keys, const guint *keys, const guint *values, guint length)
{
  TsRows self = { g_new0 (guint, n_keys + 2), g_new0 (guint, length + 1) };

  for (guint i = 0; i < length; i++)
    if (keys[i] != G_MAXUINT)
      self.starts[keys[i] + 2]++;
  for (guint key = 0; key < n_keys; key++)
    self.starts[key + 2] += self.starts[key + 1];
  for (guint i = 0; i < length; i++)
    if (keys[i] != G_MAXUINT)
      self.entries[self.starts[keys[i] + 1]++] = values ? values[i] : i;
  return self;
}

void
ts_rows_clear (TsRows *self)
{
  g_clear_pointer (&self->starts, g_free);
  g_clear_pointer (&self->entries, g_free);
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  const double *ranks = data;
  double first = ranks[*(const guint *) a], second = ranks[*(const guint *) b];

  return TS_COMPARE (first, second);
}

void
ts_rows_sort (TsRows *self, guint row, const double *ranks)
{
  int length = (int) (self->starts[row + 1] - self->starts[row]);

  if (length > 1)
    g_qsort_with_data (self->entries + self->starts[row], length, sizeof (guint), compare_ranks,
                       (gpointer) ranks);
}

guint
ts_layout_follow (const TsLayout *self, guint curve)
{
  guint to = self->curves[curve].to;

  return ts_layout_is_box (self, to) ? TS_NO_CURVE : to - self->outline->n_nodes;
}

static double
get_left (const TsLayout *self, const TsRows *rows, guint position)
{
  guint entry = rows->entries[position];

  if (rows == &self->box_rows)
    return self->places[entry].x;
  return MIN (self->curves[entry].from_x, self->curves[entry].to_x);
}

/* The first position in the row that is not left of x. */
static guint
seek (const TsLayout *self, const TsRows *rows, guint row, double x)
{
  guint low = rows->starts[row], high = rows->starts[row + 1];

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (get_left (self, rows, middle) < x)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static guint
count_rows_above (const TsLayout *self, double y)
{
  return (guint) CLAMP (ceil (y / TS_ROW_PITCH), 0, self->n_rows);
}

void
ts_layout_find_boxes (const TsLayout *self, const TsArea *area, GArray *found)
{
  const TsRows *rows = &self->box_rows;
  guint end_row = count_rows_above (self, area->bottom + TS_BOX_HEIGHT / 2);

  for (guint row = count_rows_above (self, area->top - TS_BOX_HEIGHT / 2); row < end_row; row++)
    {
      guint first = seek (self, rows, row, area->left - TS_BOX_WIDTH / 2);

      g_array_append_vals (found, rows->entries + first,
                           seek (self, rows, row, area->right + TS_BOX_WIDTH / 2) - first);
    }
}

void
ts_layout_find_curves (const TsLayout *self, const TsArea *area, GArray *found)
{
  const TsRows *rows = &self->curve_rows;
  guint first_row = count_rows_above (self, area->top - TS_ROW_PITCH - TS_BOX_HEIGHT / 2);
  guint end_row = count_rows_above (self, area->bottom + TS_BOX_HEIGHT / 2);

  for (guint row = first_row; row < end_row; row++)
    {
      guint end = seek (self, rows, row, area->right);

      for (guint i = seek (self, rows, row, area->left - self->widest_curve); i < end; i++)
        {
          const TsCurve *curve = &self->curves[rows->entries[i]];

          if (MAX (curve->from_x, curve->to_x) >= area->left)
            g_array_append_val (found, rows->entries[i]);
        }
    }
}

static guint
choose_nearer (const TsLayout *self, guint best, guint other, double x, double y)
{
  if (best == TS_NO_NODE || hypot (self->places[other].x - x, ts_layout_get_y (self, other) - y) <
                                hypot (self->places[best].x - x, ts_layout_get_y (self, best) - y))
    return other;
  return best;
}

guint
ts_layout_pick (const TsLayout *self, double x, double y, double reach)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  guint best = TS_NO_NODE;

  ts_layout_find_boxes (self, &(TsArea){ x - reach, y - reach, x + reach, y + reach }, found);
  for (guint i = 0; i < found->len; i++)
    best = choose_nearer (self, best, g_array_index (found, guint, i), x, y);
  return best;
}

static guint
step_along_link (const TsLayout *self, guint node, gboolean downward)
{
  guint best = TS_NO_NODE;

  for (guint i = self->node_links.starts[node]; i < self->node_links.starts[node + 1]; i++)
    {
      TsLink link = self->outline->links[self->node_links.entries[i] / 2];

      if ((downward ? link.from : link.to) == node &&
          ts_layout_leads_back (self, link.to, link.from))
        best = choose_nearer (self, best, downward ? link.to : link.from, self->places[node].x,
                              ts_layout_get_y (self, node));
    }
  return best;
}

guint
ts_layout_step (const TsLayout *self, guint node, int across, int down)
{
  const TsRows *rows = &self->box_rows;
  TsNodePlace here = self->places[node];
  guint best;

  if (across != 0)
    {
      guint i = seek (self, rows, here.row, here.x) + across;

      return i >= rows->starts[here.row] && i < rows->starts[here.row + 1] ? rows->entries[i]
                                                                           : node;
    }

  best = step_along_link (self, node, down > 0);
  for (guint row = here.row + down; best == TS_NO_NODE && row < self->n_rows; row += down)
    for (guint i = rows->starts[row]; i < rows->starts[row + 1]; i++)
      best = choose_nearer (self, best, rows->entries[i], here.x, ts_layout_get_y (self, node));
  return best == TS_NO_NODE ? node : best;
}
