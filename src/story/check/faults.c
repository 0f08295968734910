/* Words what the search has proved, for the author. */
#include <glib/gi18n.h>

#include "story/check/graph.h"
#include "story/fields.h"
#include "story/prompt.h"

/* Routes to a long story's every node would grow with the square of its length. Problems past
 * this many choices in all are listed without theirs. */
#define ROUTE_BUDGET 2000000

typedef struct
{
  const TsGraph *graph;
  TsProblems *problems;
  guint8 *ahead;
  guint8 *reported; /* for each node, a bit for each kind of fault */
  guint route_steps;
} Reporter;

static TsProblem *
report_node (const Reporter *self, const TsNode *node, TsProblemCode code, const char *message)
{
  TsPlace place = { ts_story_get_source (self->graph->story), self->problems, node->id };

  return ts_place_report (&place, ts_story_get_span (self->graph->story, node->index)->name_start,
                          code, "%s", message);
}

static char *
quote_option (const TsNode *node, guint index)
{
  const TsOption *option = &node->options[index];
  g_autoptr (TsPrompt) prompt = option->text ? NULL : ts_prompt_parse (node->prompt, node);
  const char *label = prompt ? ts_prompt_get_label (prompt, index) : option->text;

  return ts_quote (label ? label : option->key);
}

static void
report_state (Reporter *self, guint index, TsProblemCode code)
{
  const TsState *state = ts_graph_state (self->graph, index);
  const TsNode *before =
      ts_graph_node (self->graph, ts_graph_state (self->graph, state->parent)->node);
  g_autofree char *where = ts_node_quote (before);
  g_autofree char *choice = quote_option (before, state->option);
  g_autofree char *message = g_strdup_printf (
      _ ("After “%s” in “%s”, the story can only go round for ever. Add a choice that leads on to an ending."),
      choice, where);
  TsProblem *problem = report_node (self, ts_graph_node (self->graph, state->node), code, message);

  if (problem && state->n_choices <= ROUTE_BUDGET - self->route_steps)
    {
      problem->route = ts_graph_dup_route (self->graph, index, &problem->rolls);
      self->route_steps += state->n_choices;
    }
}

static void
report_traps (Reporter *self)
{
  for (guint s = 1; s < self->graph->states->len && self->ahead[0] & TS_STATE_ENDING; s++)
    {
      const TsState *state = ts_graph_state (self->graph, s);

      if (self->ahead[s] == 0 && self->ahead[state->parent] != 0 && !self->reported[state->node])
        {
          self->reported[state->node] = 1;
          report_state (self, s, TS_PROBLEM_TRAP);
        }
    }
}

static void
report_unreachable (const Reporter *self)
{
  const TsGraph *graph = self->graph;

  for (guint i = 0; i < graph->nodes->len; i++)
    if (graph->first_state[i] == TS_NO_STATE &&
        ts_story_get_span (graph->story, i)->kind == TS_JSON_OBJECT)
      {
        g_autofree char *name = ts_node_quote (ts_graph_node (graph, i));
        g_autofree char *message = g_strdup_printf (
            _ ("No play reaches “%s”. Add a choice that leads there, or remove it."), name);

        report_node (self, ts_graph_node (graph, i), TS_PROBLEM_UNREACHABLE, message);
      }
}

void
ts_graph_report_faults (const TsGraph *self, TsProblems *problems)
{
  g_autofree guint8 *ahead = ts_graph_look_ahead (self);
  g_autofree guint8 *reported = g_new0 (guint8, self->nodes->len);
  Reporter reporter = { self, problems, ahead, reported };

  report_traps (&reporter);
  if (self->complete)
    report_unreachable (&reporter);
}
