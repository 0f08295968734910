#include "story/check/links.h"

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
