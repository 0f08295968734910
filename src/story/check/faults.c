/* Words what the search has proved, for the author. */
#include <glib/gi18n.h>

#include "story/check/graph.h"

/* Routes to a long story's every node would grow with the square of its length. Problems past
 * this many choices in all are listed without theirs. */
#define ROUTE_BUDGET 2000000

typedef struct
{
  const TsGraph *graph;
  TsProblems *problems;
  guint at_start;       /* the flags of all that can be reached */
  guint8 *links_to_win; /* for each node */
  guint route_steps;
} Reporter;

static TsSpot
spot_of (const Reporter *self, const TsNode *node)
{
  return (TsSpot){ ts_story_get_source (self->graph->model->story), self->problems, node->id };
}

static TsProblem *
report_node (const Reporter *self, const TsNode *node, TsProblemCode code, const char *message)
{
  TsSpot spot = spot_of (self, node);

  return ts_spot_report (&spot,
                         ts_story_get_span (self->graph->model->story, node->index)->name_start,
                         code, "%s", message);
}

static char *
explain_at_start (TsProblemCode code, const char *here)
{
  if (code == TS_PROBLEM_STUCK)
    return g_strdup_printf (
        _ ("The story can start with none of the choices in “%s” available. Add one that has no condition."),
        here);
  if (code == TS_PROBLEM_TRAP)
    return g_strdup_printf (
        _ ("After some rolls of the dice in “%s”, the story can only go round for ever. Add a choice that leads on to an ending."),
        here);
  return g_strdup_printf (
      _ ("After some rolls of the dice in “%s”, the story can no longer be won."), here);
}

static char *
explain (const TsGraph *graph, const TsState *state, TsProblemCode code)
{
  const TsNode *before = state->parent == TS_NO_STATE
                             ? NULL
                             : ts_graph_node (graph, ts_graph_state (graph, state->parent)->node);
  g_autofree char *here = ts_node_quote (ts_graph_node (graph, state->node));
  g_autofree char *where = before ? ts_node_quote (before) : NULL;
  g_autofree char *choice = before ? ts_node_quote_option (before, state->option) : NULL;

  if (!before)
    return explain_at_start (code, here);
  if (code == TS_PROBLEM_STUCK)
    return g_strdup_printf (
        _ ("After “%s” in “%s”, the player can be in “%s” with no choice available. Add one that has no condition."),
        choice, where, here);
  if (code == TS_PROBLEM_TRAP)
    return g_strdup_printf (
        _ ("After “%s” in “%s”, the story can only go round for ever. Add a choice that leads on to an ending."),
        choice, where);
  return g_strdup_printf (_ ("After “%s” in “%s”, the story can no longer be won."), choice, where);
}

static void
report_state (Reporter *self, guint index, TsProblemCode code)
{
  const TsState *state = ts_graph_state (self->graph, index);
  g_autofree char *message = explain (self->graph, state, code);
  TsProblem *problem = report_node (self, ts_graph_node (self->graph, state->node), code, message);

  if (problem && state->n_choices <= ROUTE_BUDGET - self->route_steps)
    {
      problem->route = ts_graph_dup_route (self->graph, index, &problem->rolls);
      self->route_steps += state->n_choices;
    }
}

static gboolean
has_fault (const Reporter *self, guint index, TsProblemCode code)
{
  const TsState *state = ts_graph_state (self->graph, index);
  guint ahead = self->graph->ahead[index];

  if (code == TS_PROBLEM_STUCK)
    return state->flags & TS_STATE_STUCK;
  if (code == TS_PROBLEM_TRAP)
    return self->at_start & TS_STATE_ENDING && ahead == 0;
  return self->at_start & TS_STATE_WIN && !(ahead & (TS_STATE_WIN | TS_STATE_OPEN)) &&
         self->links_to_win[state->node];
}

/* Once for each node in which a play first meets the fault, and not for all that follow it. */
static void
report_states (Reporter *self, TsProblemCode code)
{
  g_autofree guint8 *reported = g_new0 (guint8, self->graph->model->n_nodes);

  for (guint s = 0; s < self->graph->states->len; s++)
    {
      const TsState *state = ts_graph_state (self->graph, s);

      if (!reported[state->node] && has_fault (self, s, code) &&
          (state->parent == TS_NO_STATE || !has_fault (self, state->parent, code)))
        {
          reported[state->node] = TRUE;
          report_state (self, s, code);
        }
    }
}

static void
report_dead_options (const Reporter *self, const TsNode *node)
{
  for (guint i = 0; i < node->n_options; i++)
    if (!self->graph->offered[self->graph->model->first_option[node->index] + i])
      {
        g_autofree char *choice = ts_node_quote_option (node, i);
        g_autofree char *where = ts_node_quote (node);
        TsSpot spot = spot_of (self, node);

        spot.option = node->options[i].key;
        ts_spot_report (
            &spot, node->options[i].offset, TS_PROBLEM_DEAD_OPTION,
            _ ("“%s” is never available: its condition is false in every play that gets to “%s”."),
            choice, where);
      }
}

static void
report_unreachable (const Reporter *self, const TsNode *node, gboolean is_linked)
{
  g_autofree char *name = ts_node_quote (node);
  g_autofree char *message =
      is_linked
          ? g_strdup_printf (
                _ ("No play reaches “%s”, because every way there needs a choice that is never available."),
                name)
          : g_strdup_printf (
                _ ("No play reaches “%s”. Add a choice that leads there, or remove it."), name);

  report_node (self, node, TS_PROBLEM_UNREACHABLE, message);
}

static void
report_nodes (const Reporter *self)
{
  const TsGraph *graph = self->graph;
  g_autofree guint8 *linked = g_new0 (guint8, graph->model->n_nodes);

  linked[ts_story_get_start (graph->model->story)] = TRUE;
  ts_model_spread (graph->model, linked, TRUE);

  for (guint i = 0; i < graph->model->n_nodes; i++)
    {
      if (graph->in_doubt[i] || ts_story_get_span (graph->model->story, i)->kind != TS_JSON_OBJECT)
        continue;

      if (graph->first_state[i] == TS_NO_STATE)
        report_unreachable (self, ts_graph_node (graph, i), linked[i]);
      else
        report_dead_options (self, ts_graph_node (graph, i));
    }
}

void
ts_graph_report_faults (const TsGraph *self, TsProblems *problems)
{
  g_autofree guint8 *links_to_win = g_new (guint8, self->model->n_nodes);
  Reporter reporter = { self, problems, .links_to_win = links_to_win };

  for (guint s = 0; s < self->states->len && ts_graph_state (self, s)->parent == TS_NO_STATE; s++)
    reporter.at_start |= self->ahead[s];
  for (guint i = 0; i < self->model->n_nodes; i++)
    links_to_win[i] = ts_graph_node (self, i)->outcome == TS_OUTCOME_WIN;
  ts_model_spread (self->model, links_to_win, FALSE);

  report_states (&reporter, TS_PROBLEM_STUCK);
  report_states (&reporter, TS_PROBLEM_TRAP);
  report_states (&reporter, TS_PROBLEM_SOFT_LOCK);
  report_nodes (&reporter);
}
