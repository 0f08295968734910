#include "story/check/links.h"

#include <string.h>

#define NO_LOOP G_MAXUINT32

TsLinks
ts_links_reverse (const TsLinks *self)
{
  guint32 n_links = self->starts[self->n];
  TsLinks reversed = { self->n, g_new0 (guint32, self->n + 1), g_new (guint32, n_links + 1) };

  for (guint32 i = 0; i < n_links; i++)
    reversed.starts[self->targets[i]]++;
  for (guint v = 0; v < self->n; v++)
    reversed.starts[v + 1] += reversed.starts[v];

  /* Each start now marks the end of its range, and moves back as the range fills. */
  for (guint v = 0; v < self->n; v++)
    for (guint32 i = self->starts[v]; i < self->starts[v + 1]; i++)
      reversed.targets[--reversed.starts[self->targets[i]]] = v;
  return reversed;
}

void
ts_links_clear (TsLinks *self)
{
  g_clear_pointer (&self->starts, g_free);
  g_clear_pointer (&self->targets, g_free);
}

void
ts_links_spread (const TsLinks *self, guint8 *flags)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 v = 0; v < self->n; v++)
    if (flags[v])
      g_array_append_val (pending, v);

  /* A vertex comes back only when it gains a bit, so at most eight times. */
  for (guint next = 0; next < pending->len; next++)
    {
      guint32 v = g_array_index (pending, guint32, next);

      for (guint32 i = self->starts[v]; i < self->starts[v + 1]; i++)
        if (flags[v] & ~flags[self->targets[i]])
          {
            flags[self->targets[i]] |= flags[v];
            g_array_append_val (pending, self->targets[i]);
          }
    }
}

/* Depth first: each vertex after those that it leads to, loops aside. */
static GArray *
list_as_finished (const TsLinks *self, guint32 start, guint8 *seen)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree guint32 *cursors = g_memdup2 (self->starts + 1, self->n * sizeof (guint32));
  g_autofree guint32 *stack = g_new (guint32, self->n);
  guint depth = 0;

  stack[depth++] = start;
  seen[start] = TRUE;
  while (depth > 0)
    {
      guint32 top = stack[depth - 1];
      guint32 next;

      if (cursors[top] == self->starts[top])
        {
          g_array_append_val (order, top);
          depth--;
          continue;
        }
      next = self->targets[--cursors[top]];
      if (!seen[next])
        stack[depth++] = next;
      seen[next] = TRUE;
    }
  return order;
}

/* Kosaraju's method. The numbers rise in the direction of the links. */
static void
number_loops (const TsLinks *self, const GArray *order, const guint8 *seen, guint32 *loops)
{
  g_auto (TsLinks) sources = ts_links_reverse (self);
  g_autofree guint32 *stack = g_new (guint32, self->n);

  memset (loops, 0xff, self->n * sizeof (guint32));
  for (guint32 number = 0; number < order->len; number++)
    {
      guint depth = 0;

      if (loops[g_array_index (order, guint32, number)] != NO_LOOP)
        continue;

      stack[depth++] = g_array_index (order, guint32, number);
      for (loops[stack[0]] = number; depth > 0;)
        {
          guint32 v = stack[--depth];

          for (guint32 i = sources.starts[v]; i < sources.starts[v + 1]; i++)
            if (seen[sources.targets[i]] && loops[sources.targets[i]] == NO_LOOP)
              loops[stack[depth++] = sources.targets[i]] = number;
        }
    }
}

static int
compare_loops (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint32 *loops = data;

  return (int) loops[*(const guint32 *) a] - (int) loops[*(const guint32 *) b];
}

GArray *
ts_links_order (const TsLinks *self, guint32 start, guint32 *loops)
{
  g_autofree guint8 *seen = g_new0 (guint8, self->n);
  g_autoptr (GArray) finished = list_as_finished (self, start, seen);
  GArray *order = g_array_sized_new (FALSE, FALSE, sizeof (guint32), finished->len);

  for (guint i = finished->len; i-- > 0;)
    g_array_append_val (order, g_array_index (finished, guint32, i));
  if (loops)
    {
      number_loops (self, order, seen, loops);
      g_array_sort_with_data (order, compare_loops, loops);
    }
  return order;
}
