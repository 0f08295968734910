/* The choices and dice that lead to a state.
 *
 * The search knows only the throws that mattered, and not even which other dice were rolled, since
 * that can depend on variables that it left out. So the route is played through with every
 * variable, and a die that did not matter shows 1. */
#include "story/check/graph.h"

typedef struct
{
  TsWorld world;
  const TsGraph *graph;
  guint32 state; /* the one being entered */
  GArray *rolls;
} Rehearsal;

static int
find_sum (const TsGraph *graph, guint32 state, const TsExpr *dice)
{
  guint end = state + 1 < graph->states->len ? ts_graph_state (graph, state + 1)->first_throw
                                             : graph->throws->len;

  for (guint i = ts_graph_state (graph, state)->first_throw; i < end; i++)
    if (g_array_index (graph->throws, TsThrow, i).dice == dice)
      return g_array_index (graph->throws, TsThrow, i).sum;
  return dice->dice;
}

static int
roll (TsWorld *world, const TsExpr *dice)
{
  Rehearsal *self = (Rehearsal *) world;
  int sum = find_sum (self->graph, self->state, dice);

  for (int i = 0; i < dice->dice; i++)
    {
      guint face = sum / dice->dice + (i < sum % dice->dice);

      g_array_append_val (self->rolls, face);
    }
  return sum;
}

static void
rehearse (const TsGraph *graph, const guint32 *path, guint n_choices, GArray *rolls)
{
  const TsModel *model = graph->model;
  g_autofree TsValue *values = ts_model_dup_initial (model);
  Rehearsal self = { { values, .roll = roll }, graph, .rolls = rolls };
  const TsNode *node = NULL;

  for (guint i = 0; i <= n_choices; i++)
    {
      const TsState *state = ts_graph_state (graph, path[i]);

      self.state = path[i];
      if (node && model->visited_slot[node->index] != TS_NO_SLOT)
        values[model->visited_slot[node->index]] = ts_value_from_flag (TRUE);
      if (node)
        ts_assignments_run (node->options[state->option].set, &self.world);

      node = model->nodes[state->node];
      ts_assignments_run (ts_model_entry_set (node), &self.world);
    }
}

GStrv
ts_graph_dup_route (const TsGraph *self, guint state, GArray **rolls)
{
  guint n_choices = ts_graph_state (self, state)->n_choices;
  g_autofree guint32 *path = g_new (guint32, n_choices + 1);
  GStrv route = g_new0 (char *, n_choices + 1);

  path[n_choices] = state;
  for (guint i = n_choices; i > 0; i--)
    {
      const TsState *step = ts_graph_state (self, path[i]);

      path[i - 1] = step->parent;
      route[i - 1] = g_strdup (ts_graph_node (self, ts_graph_state (self, step->parent)->node)
                                   ->options[step->option]
                                   .key);
    }

  *rolls = g_array_new (FALSE, FALSE, sizeof (guint));
  if (self->model->has_dice)
    rehearse (self, path, n_choices, *rolls);
  return route;
}
