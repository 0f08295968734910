#include "story/check/check.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/check/graph.h"

struct _TsReport
{
  TsGraph *graph;
  TsProblems *problems;
  GArray *endings;
};

static GArray *
list_endings (const TsGraph *graph)
{
  GArray *endings = g_array_new (FALSE, FALSE, sizeof (TsEnding));

  for (guint i = 0; i < graph->model->n_nodes; i++)
    {
      const TsNode *node = ts_graph_node (graph, i);
      TsEnding ending = { i, node->title, node->outcome,
                          graph->in_doubt[i] ? TS_REACH_UNKNOWN : TS_REACH_NO };

      if (!node->is_ending)
        continue;

      if (graph->first_state[i] != TS_NO_STATE)
        {
          ending.reach = TS_REACH_YES;
          ending.n_choices = ts_graph_state (graph, graph->first_state[i])->n_choices;
        }
      g_array_append_val (endings, ending);
    }
  return endings;
}

static void
report_incomplete (const TsGraph *graph, TsProblems *problems)
{
  g_autofree char *number = ts_words_number (graph->states->len);

  ts_problems_add (
      problems, ts_source_get_name (ts_story_get_source (graph->model->story)),
      TS_PROBLEM_INCOMPLETE,
      _ ("The check stopped before it had seen every situation (it saw %s). What it lists is certain, but there may be more. Keeping counters within bounds, with min and max, helps it to finish."),
      number);
}

static TsReport *
check (TsStory *story, guint max_states, gboolean is_partial, TsProblems *problems,
       GCancellable *cancellable)
{
  TsModel *model = ts_model_new (story, problems, cancellable);
  g_autoptr (TsGraph) graph = model ? ts_graph_search (model, max_states, cancellable) : NULL;
  TsReport *self;

  if (!graph)
    return NULL;

  /* What an import has left out might lead anywhere, and out of any trap. */
  if (is_partial)
    memset (graph->in_doubt, TRUE, model->n_nodes);
  else
    ts_graph_report_faults (graph, problems);
  if (graph->hit_limit)
    report_incomplete (graph, problems);
  ts_problems_sort (problems);

  self = g_atomic_rc_box_new0 (TsReport);
  self->problems = ts_problems_ref (problems);
  self->endings = list_endings (graph);
  self->graph = g_steal_pointer (&graph);
  return self;
}

TsReport *
ts_story_check (TsStory *story, guint max_states, TsProblems *problems, GCancellable *cancellable)
{
  return check (story, max_states, FALSE, problems, cancellable);
}

TsReport *
ts_story_check_partial (TsStory *story, guint max_states, TsProblems *problems,
                        GCancellable *cancellable)
{
  return check (story, max_states, TRUE, problems, cancellable);
}

static void
report_clear (gpointer data)
{
  TsReport *self = data;

  g_array_unref (self->endings);
  ts_problems_unref (self->problems);
  ts_graph_free (self->graph);
}

void
ts_report_unref (TsReport *self)
{
  g_atomic_rc_box_release_full (self, report_clear);
}

TsProblems *
ts_report_get_problems (const TsReport *self)
{
  return self->problems;
}

gboolean
ts_report_is_complete (const TsReport *self)
{
  return ts_graph_is_complete (self->graph);
}

guint64
ts_report_count_transitions (const TsReport *self)
{
  return self->graph->n_transitions;
}

const TsNode *
ts_report_get_node (const TsReport *self, guint index)
{
  return ts_graph_node (self->graph, index);
}

guint
ts_report_count_states (const TsReport *self)
{
  return self->graph->states->len;
}

guint
ts_report_count_endings (const TsReport *self)
{
  return self->endings->len;
}

const TsEnding *
ts_report_get_ending (const TsReport *self, guint index)
{
  return &g_array_index (self->endings, TsEnding, index);
}

GStrv
ts_report_dup_route (const TsReport *self, guint node, GArray **rolls)
{
  guint32 state = self->graph->first_state[node];

  return state == TS_NO_STATE ? NULL : ts_graph_dup_route (self->graph, state, rolls);
}

TsStory *
ts_report_get_story (const TsReport *self)
{
  return self->graph->model->story;
}
