#include "story/check/graph.h"

#include <string.h>

TsGraph *
ts_graph_new (TsStory *story, GPtrArray *nodes)
{
  TsGraph *self = g_new0 (TsGraph, 1);

  self->story = ts_story_ref (story);
  self->nodes = nodes;
  self->states = g_array_new (FALSE, FALSE, sizeof (TsState));
  self->edges = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->first_state = g_new (guint32, nodes->len);
  memset (self->first_state, 0xff, nodes->len * sizeof (guint32));
  return self;
}

void
ts_graph_free (TsGraph *self)
{
  g_ptr_array_unref (self->nodes);
  g_array_unref (self->states);
  g_array_unref (self->edges);
  g_free (self->first_state);
  ts_story_unref (self->story);
  g_free (self);
}

/* The states with an edge into state s are sources[starts[s]] up to sources[starts[s + 1]]. */
static guint32 *
reverse_edges (const TsGraph *self, guint32 *starts)
{
  const guint32 *targets = (const guint32 *) (gpointer) self->edges->data;
  guint32 *sources = g_new (guint32, self->edges->len + 1);
  guint edge = self->edges->len;

  for (guint i = 0; i < self->edges->len; i++)
    starts[targets[i]]++;
  for (guint s = 0; s < self->states->len; s++)
    starts[s + 1] += starts[s];

  for (guint s = self->states->len; s-- > 0;)
    for (; edge > ts_graph_state (self, s)->first_edge; edge--)
      sources[--starts[targets[edge - 1]]] = s;
  return sources;
}

guint8 *
ts_graph_look_ahead (const TsGraph *self)
{
  guint n = self->states->len;
  g_autofree guint32 *starts = g_new0 (guint32, n + 1);
  g_autofree guint32 *sources = reverse_edges (self, starts);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint8 *ahead = g_new0 (guint8, n + 1);

  for (guint32 s = 0; s < n; s++)
    {
      ahead[s] = ts_graph_state (self, s)->flags;
      if (ahead[s])
        g_array_append_val (pending, s);
    }

  /* A state comes back only when it gains a flag, so at most four times. */
  for (guint i = 0; i < pending->len; i++)
    {
      guint32 s = g_array_index (pending, guint32, i);

      for (guint32 e = starts[s]; e < starts[s + 1]; e++)
        if (ahead[s] & ~ahead[sources[e]])
          {
            ahead[sources[e]] |= ahead[s];
            g_array_append_val (pending, sources[e]);
          }
    }
  return ahead;
}

GStrv
ts_graph_dup_route (const TsGraph *self, guint state, GArray **rolls)
{
  const TsState *step = ts_graph_state (self, state);
  GStrv route = g_new0 (char *, step->n_choices + 1);

  while (step->parent != TS_NO_STATE)
    {
      const TsState *parent = ts_graph_state (self, step->parent);

      route[parent->n_choices] =
          g_strdup (ts_graph_node (self, parent->node)->options[step->option].key);
      step = parent;
    }
  *rolls = g_array_new (FALSE, FALSE, sizeof (guint));
  return route;
}
