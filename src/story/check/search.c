/* Visits every state of a story, breadth first. */
#include "story/check/graph.h"

static guint32
reach (TsGraph *self, TsState state, guint max_states)
{
  if (self->first_state[state.node] == TS_NO_STATE && self->states->len < max_states)
    {
      self->first_state[state.node] = self->states->len;
      g_array_append_val (self->states, state);
    }
  return self->first_state[state.node];
}

static guint
expand (TsGraph *self, guint32 from, guint max_states)
{
  TsState state = *ts_graph_state (self, from);
  const TsNode *node = ts_graph_node (self, state.node);
  guint flags = node->fault ? TS_STATE_OPEN : 0;

  if (ts_node_is_ending (node))
    return TS_STATE_ENDING | (node->outcome == TS_OUTCOME_WIN ? TS_STATE_WIN : 0);

  for (guint i = 0; i < node->n_options; i++)
    {
      const TsOption *option = &node->options[i];
      TsState next = {
        .node = option->target, .parent = from, .n_choices = state.n_choices + 1, .option = i
      };
      guint32 to = option->fault ? TS_NO_STATE : reach (self, next, max_states);

      if (to != TS_NO_STATE)
        g_array_append_val (self->edges, to);
      else
        {
          flags |= TS_STATE_OPEN;
          self->complete = self->complete && option->fault;
        }
    }
  return flags;
}

gboolean
ts_graph_search (TsGraph *self, guint max_states, GCancellable *cancellable)
{
  self->complete = TRUE;
  reach (self, (TsState){ .node = ts_story_get_start (self->story), .parent = TS_NO_STATE },
         max_states);

  for (guint32 s = 0; s < self->states->len; s++)
    {
      guint flags;

      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;

      ts_graph_state (self, s)->first_edge = self->edges->len;
      flags = expand (self, s, max_states);
      ts_graph_state (self, s)->flags = flags;
    }
  return TRUE;
}
