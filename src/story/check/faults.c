/* Words what the search has proved, for the author. */
#include <glib/gi18n.h>

#include "story/check/graph.h"
#include "story/fields.h"

void
ts_graph_report_faults (const TsGraph *self, TsProblems *problems)
{
  for (guint i = 0; i < self->nodes->len && self->complete; i++)
    {
      const TsNode *node = ts_graph_node (self, i);
      TsPlace place = { ts_story_get_source (self->story), problems, node->id };
      g_autofree char *name = NULL;

      if (self->first_state[i] != TS_NO_STATE ||
          ts_story_get_span (self->story, i)->kind != TS_JSON_OBJECT)
        continue;

      name = ts_node_quote (node);
      ts_place_report (
          &place, ts_story_get_span (self->story, i)->name_start, TS_PROBLEM_UNREACHABLE,
          _ ("No play reaches “%s”. Add a choice that leads there, or remove it."), name);
    }
}
