/* Which row each node stands in: below all that lead on to it, and above all that lead back. */
#include "story/map/plan.h"

#define MIN_LOOSE_IN_A_ROW 4

static guint
get_former_row (const TsLayoutPlan *self, guint node, guint otherwise)
{
  guint former = self->former[node];

  return former == TS_NO_NODE ? otherwise : self->previous->facts[former].level;
}

/* Ranks are unique and above 0. They follow the former rows, so that a new loop turns no old link
 * round, and otherwise the distance from the root. Returns the new number of visits. */
static guint
visit_from (TsLayoutPlan *self, guint root, guint n_visits, guint64 *ranks)
{
  guint next = n_visits;

  self->visits[n_visits++] = root;
  ranks[root] = (guint64) get_former_row (self, root, 0) << 32 | n_visits;
  for (; next < n_visits; next++)
    {
      const TsOutlineNode *node = &self->outline->nodes[self->visits[next]];
      guint depth = (ranks[self->visits[next]] >> 32) + 1;

      for (guint i = 0; i < node->n_links; i++)
        {
          guint to = self->outline->links[node->first_link + i].to;

          if (ranks[to] != 0)
            continue;
          self->visits[n_visits++] = to;
          ranks[to] = (guint64) get_former_row (self, to, depth) << 32 | n_visits;
        }
    }
  return n_visits;
}

static gboolean
is_written_in_order (const TsOutline *outline)
{
  guint n_onward = 0;

  for (guint i = 0; i < outline->n_links; i++)
    n_onward += outline->links[i].to > outline->links[i].from;
  return n_onward > outline->n_links / 3 * 2;
}

/* In a large story a few shortcuts bring every node near the start, so the order of the file, if
 * it has one, says more than distance does. */
static guint64 *
rank_nodes (TsLayoutPlan *self)
{
  guint64 *ranks = g_new0 (guint64, self->outline->n_nodes);
  guint n_visits = visit_from (self, ts_story_get_start (self->outline->story), 0, ranks);

  for (guint i = 0; i < n_visits; i++)
    self->layout->facts[self->visits[i]].is_reachable = TRUE;
  for (guint node = 0; node < self->outline->n_nodes; node++)
    if (ranks[node] == 0)
      n_visits = visit_from (self, node, n_visits, ranks);
  if (self->layout->is_large && !self->previous && is_written_in_order (self->outline))
    for (guint node = 0; node < self->outline->n_nodes; node++)
      ranks[node] = node + 1;
  return ranks;
}

/* For each node, those that must stand below it. Counts those that must stand above it. */
static TsRows
list_lower_nodes (TsLayoutPlan *self, guint *n_above)
{
  const TsOutline *outline = self->outline;
  g_autofree guint64 *ranks = rank_nodes (self);
  g_autofree gboolean *leads_back = ts_outline_find_loops (outline, ranks, self->previous != NULL);
  g_autofree guint *uppers = g_new (guint, outline->n_links + 1);
  g_autofree guint *lowers = g_new (guint, outline->n_links + 1);

  for (guint i = 0; i < outline->n_links; i++)
    {
      uppers[i] = leads_back[i] ? outline->links[i].to : outline->links[i].from;
      lowers[i] = leads_back[i] ? outline->links[i].from : outline->links[i].to;
      n_above[lowers[i]]++;
    }
  return ts_rows_new (outline->n_nodes, uppers, lowers, outline->n_links);
}

/* Returns the nodes, each before all that stand below it. */
static GArray *
push_down (TsLayoutPlan *self, const TsRows *lower, guint *n_above)
{
  GArray *sorted = g_array_sized_new (FALSE, FALSE, sizeof (guint), self->outline->n_nodes);
  TsNodePlace *places = self->layout->places;

  for (guint node = 0; node < self->outline->n_nodes; node++)
    {
      places[node].row = get_former_row (self, node, 0);
      if (n_above[node] == 0)
        g_array_append_val (sorted, node);
    }
  for (guint next = 0; next < sorted->len; next++)
    {
      guint node = g_array_index (sorted, guint, next);

      for (guint i = lower->starts[node]; i < lower->starts[node + 1]; i++)
        {
          guint under = lower->entries[i];

          places[under].row = MAX (places[under].row, places[node].row + 1);
          if (--n_above[under] == 0)
            g_array_append_val (sorted, under);
        }
    }
  return sorted;
}

/* What cannot be reached stands just above what it leads to, not up beside the start. */
static void
sink_unreachable (TsLayoutPlan *self, const TsRows *lower, const GArray *sorted)
{
  TsNodePlace *places = self->layout->places;

  for (guint next = sorted->len; next-- > 0;)
    {
      guint node = g_array_index (sorted, guint, next);
      guint highest = G_MAXUINT;

      if (self->layout->facts[node].is_reachable || self->former[node] != TS_NO_NODE)
        continue;
      for (guint i = lower->starts[node]; i < lower->starts[node + 1]; i++)
        highest = MIN (highest, places[lower->entries[i]].row);
      if (highest != G_MAXUINT)
        places[node].row = highest - 1;
    }
}

/* New nodes with no link at all form a block under the story. */
static void
shelve_loose (TsLayoutPlan *self)
{
  g_autoptr (GArray) loose = g_array_new (FALSE, FALSE, sizeof (guint));
  TsNodePlace *places = self->layout->places;
  guint width = MIN_LOOSE_IN_A_ROW;
  guint shelf = 0;

  for (guint node = 0; node < self->outline->n_nodes; node++)
    if (self->layout->facts[node].is_reachable || self->outline->nodes[node].n_links > 0)
      shelf = MAX (shelf, places[node].row + 1);
    else if (places[node].row == 0 && self->former[node] == TS_NO_NODE)
      g_array_append_val (loose, node);

  while (width * width < loose->len)
    width++;
  for (guint i = 0; i < loose->len; i++)
    places[g_array_index (loose, guint, i)].row = shelf + i / width;
}

/* What the whole story leads to, or includes, is not lost. That is marked last, so that it stands
 * under the story and not beside the start. */
static void
reach_from_all (TsLayoutPlan *self)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint));
  TsBoxFacts *facts = self->layout->facts;

  for (guint node = 0; node < self->outline->n_nodes; node++)
    if (self->outline->nodes[node].is_led_to_from_all)
      g_array_append_val (waiting, node);
  for (guint next = 0; next < waiting->len; next++)
    {
      guint node = g_array_index (waiting, guint, next);
      const TsOutlineNode *links = &self->outline->nodes[node];

      for (guint i = 0; !facts[node].is_reachable && i < links->n_links; i++)
        g_array_append_val (waiting, self->outline->links[links->first_link + i].to);
      facts[node].is_reachable = TRUE;
    }
  for (guint node = 0; node < self->outline->n_nodes; node++)
    facts[node].is_reachable |= self->outline->nodes[node].is_only_included;
}

void
ts_plan_choose_rows (TsLayoutPlan *self)
{
  g_autofree guint *n_above = g_new0 (guint, self->outline->n_nodes);
  g_auto (TsRows) lower = list_lower_nodes (self, n_above);
  g_autoptr (GArray) sorted = push_down (self, &lower, n_above);

  sink_unreachable (self, &lower, sorted);
  shelve_loose (self);
  reach_from_all (self);
  for (guint node = 0; node < self->outline->n_nodes; node++)
    self->layout->facts[node].level = self->layout->places[node].row;
}
