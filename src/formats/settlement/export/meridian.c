#include "formats/settlement/export/meridian.h"

/* In metres. A part no wider than this would vanish when its numbers are rounded. */
#define SLIVER 0.005

static GArray *
begin_run (GPtrArray *runs, TsVec point)
{
  GArray *run = g_array_new (FALSE, FALSE, sizeof (TsVec));

  g_ptr_array_add (runs, g_array_append_val (run, point));
  return run;
}

/* The stretches from each crossing to the next. */
static GPtrArray *
list_runs (const TsVec *points, guint n, gboolean is_closed, double x)
{
  GPtrArray *runs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  GArray *run = begin_run (runs, points[0]);

  for (guint i = 1; i < n + is_closed; i++)
    {
      TsVec from = points[i - 1], to = points[i % n];

      if ((from.x < x) != (to.x < x))
        {
          TsVec crossing = ts_vec_mix (from, to, (x - from.x) / (to.x - from.x));

          g_array_append_val (run, crossing);
          run = begin_run (runs, crossing);
        }
      g_array_append_val (run, to);
    }
  if (is_closed && runs->len > 1)
    {
      g_array_prepend_vals (runs->pdata[0], run->data, run->len - 1);
      g_ptr_array_remove_index (runs, runs->len - 1);
    }
  return runs;
}

static double
get_start (const GPtrArray *runs, guint index)
{
  return g_array_index ((GArray *) runs->pdata[index % runs->len], TsVec, 0).y;
}

/* How many crossings come before a run's first, along the meridian. */
static guint
get_rank (const GPtrArray *runs, guint index)
{
  guint rank = 0;

  for (guint i = 0; i < runs->len; i++)
    rank += get_start (runs, i) < get_start (runs, index) ||
            (get_start (runs, i) == get_start (runs, index) && i < index);
  return rank;
}

/* The meridian is inside the outline from its first crossing to its second, from the third to the
 * fourth, and so on. So a run goes on from the partner of the crossing at which it ends. */
static guint
find_next (const GPtrArray *runs, guint index)
{
  guint partner = get_rank (runs, (index + 1) % runs->len) ^ 1;

  for (guint i = 0; i < runs->len; i++)
    if (get_rank (runs, i) == partner)
      return i;
  return index;
}

static GPtrArray *
join_runs (const GPtrArray *runs)
{
  GPtrArray *outlines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree gboolean *is_used = g_new0 (gboolean, runs->len);

  for (guint first = 0; first < runs->len; first++)
    {
      GArray *outline;

      if (is_used[first])
        continue;
      outline = g_array_new (FALSE, FALSE, sizeof (TsVec));
      g_ptr_array_add (outlines, outline);
      for (guint i = first; !is_used[i]; i = find_next (runs, i))
        {
          const GArray *run = runs->pdata[i];

          g_array_append_vals (outline, run->data, run->len);
          is_used[i] = TRUE;
        }
    }
  return outlines;
}

GPtrArray *
ts_cut_at_meridian (const TsVec *points, guint n, gboolean is_closed, double x)
{
  g_autoptr (GPtrArray) runs = list_runs (points, n, is_closed, x);
  GPtrArray *parts = is_closed ? join_runs (runs) : g_steal_pointer (&runs);

  for (guint i = parts->len; i-- > 0 && parts->len > 1;)
    {
      GArray *part = parts->pdata[i];
      TsBox box = ts_points_get_box (&g_array_index (part, TsVec, 0), part->len);

      if (box.max.x - box.min.x < SLIVER)
        g_ptr_array_remove_index (parts, i);
    }
  return parts;
}
