/* Which links lead back. In each strongly connected part, those into its top node do; without them
 * the part falls into smaller ones, which are treated alike. */
#include "story/map/plan.h"

#define MAX_ROUNDS 64
#define WORK_FOR_ROUNDS 300000

/* Tarjan's search, on a stack of its own because a story can be one long chain. */
typedef struct
{
  guint number; /* from 1, in the order of arrival */
  guint low;
  guint n_followed;
  guint caller;
  guint under; /* the next on the stack of nodes that have no part yet */
  guint top;   /* of its part; TS_NO_NODE until that is known */
} Visit;

typedef struct
{
  const TsOutline *outline;
  const guint64 *ranks;
  const gboolean *leads_back;
  Visit *visits;
  guint n_visited;
  guint waiting;
} Search;

static guint
arrive (Search *self, guint node, guint caller)
{
  guint number = ++self->n_visited;

  self->visits[node] = (Visit){ number, number, 0, caller, self->waiting, TS_NO_NODE };
  self->waiting = node;
  return node;
}

static void
close_part (Search *self, guint root)
{
  guint rest = self->visits[root].under;
  guint top = root;

  for (guint node = self->waiting; node != rest; node = self->visits[node].under)
    if (self->ranks[node] < self->ranks[top])
      top = node;
  for (; self->waiting != rest; self->waiting = self->visits[self->waiting].under)
    self->visits[self->waiting].top = top;
}

/* Returns the node to go on from. */
static guint
advance (Search *self, guint node)
{
  const TsOutlineNode *links = &self->outline->nodes[node];
  Visit *visit = &self->visits[node];

  while (visit->n_followed < links->n_links)
    {
      guint link = links->first_link + visit->n_followed++;
      guint to = self->outline->links[link].to;

      if (self->leads_back[link])
        continue;
      if (self->visits[to].number == 0)
        return arrive (self, to, node);
      if (self->visits[to].top == TS_NO_NODE)
        visit->low = MIN (visit->low, self->visits[to].number);
    }

  if (visit->low == visit->number)
    close_part (self, node);
  else
    self->visits[visit->caller].low = MIN (self->visits[visit->caller].low, visit->low);
  return visit->caller;
}

/* The last round settles what is left by rank alone. Returns whether there was any loop. */
static gboolean
open_loops (const TsOutline *outline, const guint64 *ranks, gboolean *leads_back, gboolean is_last)
{
  g_autofree Visit *visits = g_new0 (Visit, outline->n_nodes);
  Search search = { outline, ranks, leads_back, visits, 0, TS_NO_NODE };
  gboolean found = FALSE;

  for (guint root = 0; root < outline->n_nodes; root++)
    if (visits[root].number == 0)
      for (guint node = arrive (&search, root, TS_NO_NODE); node != TS_NO_NODE;)
        node = advance (&search, node);

  for (guint i = 0; i < outline->n_links; i++)
    {
      TsLink link = outline->links[i];
      guint top = visits[link.from].top;

      if (top == visits[link.to].top &&
          (is_last ? ranks[link.to] < ranks[link.from] : link.to == top))
        found = leads_back[i] = TRUE;
    }
  return found;
}

gboolean *
ts_outline_find_loops (const TsOutline *outline, const guint64 *ranks, gboolean are_firm)
{
  gboolean *leads_back = g_new0 (gboolean, outline->n_links + 1);
  guint rounds =
      are_firm ? 1 : CLAMP (WORK_FOR_ROUNDS / (outline->n_nodes + outline->n_links), 2, MAX_ROUNDS);

  for (guint i = 0; i < outline->n_links; i++)
    leads_back[i] = outline->links[i].to == ts_story_get_start (outline->story);
  while (rounds > 0 && open_loops (outline, ranks, leads_back, rounds == 1))
    rounds--;
  return leads_back;
}
