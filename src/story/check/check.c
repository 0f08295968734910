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

static GPtrArray *
build_nodes (const TsStory *story, TsProblems *problems, GCancellable *cancellable)
{
  guint n = ts_story_count_nodes (story);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_full (n, (GDestroyNotify) ts_node_free);

  for (guint i = 0; i < n; i++)
    {
      TsNode *node;

      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      /* The search never reads the prose, which is most of a story's size. */
      node = ts_node_new (story, i, problems);
      g_clear_pointer (&node->text, g_free);
      g_ptr_array_add (nodes, node);
    }
  return g_steal_pointer (&nodes);
}

static GArray *
list_endings (const TsGraph *graph)
{
  GArray *endings = g_array_new (FALSE, FALSE, sizeof (TsEnding));

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const TsNode *node = ts_graph_node (graph, i);
      TsEnding ending = { i, node->title, node->outcome,
                          graph->complete ? TS_REACH_NO : TS_REACH_UNKNOWN };

      if (!ts_node_is_ending (node))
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
      problems, ts_source_get_name (ts_story_get_source (graph->story)), TS_PROBLEM_INCOMPLETE,
      _ ("The check stopped after %s different situations, before it had seen them all. What it lists is certain, but there may be more."),
      number);
}

TsReport *
ts_story_check (TsStory *story, guint max_states, TsProblems *problems, GCancellable *cancellable)
{
  GPtrArray *nodes = build_nodes (story, problems, cancellable);
  g_autoptr (TsGraph) graph = nodes ? ts_graph_new (story, nodes) : NULL;
  TsReport *self;

  if (!graph || !ts_graph_search (graph, max_states, cancellable))
    return NULL;

  ts_graph_report_faults (graph, problems);
  if (!graph->complete)
    report_incomplete (graph, problems);
  ts_problems_sort (problems);

  self = g_atomic_rc_box_new0 (TsReport);
  self->problems = ts_problems_ref (problems);
  self->endings = list_endings (graph);
  self->graph = g_steal_pointer (&graph);
  return self;
}

TsReport *
ts_report_ref (TsReport *self)
{
  return g_atomic_rc_box_acquire (self);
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
  return self->graph->complete;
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
ts_report_dup_route (const TsReport *self, const TsEnding *ending, GArray **rolls)
{
  g_return_val_if_fail (ending->reach == TS_REACH_YES, NULL);

  return ts_graph_dup_route (self->graph, self->graph->first_state[ending->node], rolls);
}
