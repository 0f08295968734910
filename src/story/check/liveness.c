/* The first reduction: finds, for each node, the slots that some condition ahead can still depend
 * on, directly or through assignments. The rest are left out of its states, so forty keys that each
 * open one door add up instead of multiplying. */
#include <string.h>

#include "story/check/model.h"

/* Past either of these, every slot counts as live everywhere: slower to search, but still exact. */
#define MAX_BYTES ((gsize) 256 * 1024 * 1024)
#define MAX_SWEEPS 400

typedef struct
{
  TsModel *model;
  guint64 *bits; /* the set being worked on */
} Flow;

static void
set_bit (guint64 *bits, guint slot)
{
  bits[slot / 64] |= (guint64) 1 << slot % 64;
}

static gboolean
take_bit (guint64 *bits, guint slot)
{
  gboolean was_set = bits[slot / 64] >> slot % 64 & 1;

  bits[slot / 64] &= ~((guint64) 1 << slot % 64);
  return was_set;
}

static void
use (Flow *flow, const TsExpr *first)
{
  for (const TsExpr *expr = first; expr; expr = expr->next)
    if (expr->kind == TS_EXPR_VARIABLE)
      set_bit (flow->bits, expr->index);
    else
      use (flow, expr->first);
}

/* Turns the slots that are live after these assignments into those that are live before. */
static void
flow_back (Flow *flow, TsAssignment *first)
{
  g_autoptr (GSList) reversed = NULL;

  for (TsAssignment *assignment = first; assignment; assignment = assignment->next)
    reversed = g_slist_prepend (reversed, assignment);

  for (GSList *l = reversed; l; l = l->next)
    {
      TsAssignment *assignment = l->data;

      if (take_bit (flow->bits, assignment->index))
        {
          assignment->matters = TRUE;
          use (flow, assignment->value);
        }
    }
}

static guint64 *
live_at (const TsModel *model, guint node)
{
  return model->live + (gsize) node * model->live_words;
}

static void
flow_into (Flow *flow, guint node)
{
  memcpy (flow->bits, live_at (flow->model, node), flow->model->live_words * sizeof (guint64));
  flow_back (flow, ts_model_entry_set (flow->model->nodes[node]));
}

static void
flow_through_option (Flow *flow, const TsNode *node, const TsOption *option)
{
  const TsModel *model = flow->model;

  if (ts_model_can_take (node, option))
    {
      flow_into (flow, option->target);
      flow_back (flow, option->set);
      if (model->visited_slot[node->index] != TS_NO_SLOT)
        take_bit (flow->bits, model->visited_slot[node->index]);
    }
  else
    memset (flow->bits, 0, model->live_words * sizeof (guint64));

  use (flow, option->condition);
}

/* Returns whether its set grew. */
static gboolean
update (Flow *flow, const TsNode *node)
{
  guint64 *live = live_at (flow->model, node->index);
  guint64 gained = 0;

  for (guint i = 0; i < node->n_options; i++)
    {
      flow_through_option (flow, node, &node->options[i]);
      for (guint w = 0; w < flow->model->live_words; w++)
        {
          gained |= flow->bits[w] & ~live[w];
          live[w] |= flow->bits[w];
        }
    }
  return gained != 0;
}

/* The nodes that links lead to from the start, each after those that it leads to (loops aside). */
static GArray *
order_nodes (const TsLinks *links, guint32 start)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree guint32 *cursors = g_memdup2 (links->starts, links->n * sizeof (guint32));
  g_autofree guint32 *stack = g_new (guint32, links->n);
  g_autofree guint8 *seen = g_new0 (guint8, links->n);
  guint depth = 0;

  stack[depth++] = start;
  seen[start] = TRUE;
  while (depth > 0)
    {
      guint32 top = stack[depth - 1];
      guint32 next;

      if (cursors[top] == links->starts[top + 1])
        {
          g_array_append_val (order, top);
          depth--;
          continue;
        }
      next = links->targets[cursors[top]++];
      if (!seen[next])
        stack[depth++] = next;
      seen[next] = TRUE;
    }
  return order;
}

/* Sweeps in each direction by turns, which settles a corridor that can be walked both ways in
 * three. */
static gboolean
settle (Flow *flow, GCancellable *cancellable)
{
  const TsModel *model = flow->model;
  g_auto (TsLinks) links = ts_model_list_links (model);
  g_auto (TsLinks) sources = ts_links_reverse (&links);
  g_autoptr (GArray) order = order_nodes (&links, ts_story_get_start (model->story));
  g_autofree guint8 *settled = g_new0 (guint8, model->n_nodes);
  gboolean changed = TRUE;

  for (guint sweep = 0; changed && sweep < MAX_SWEEPS && !g_cancellable_is_cancelled (cancellable);
       sweep++)
    {
      changed = FALSE;
      for (guint i = 0; i < order->len; i++)
        {
          guint32 node = g_array_index (order, guint32, sweep % 2 == 0 ? i : order->len - 1 - i);

          if (settled[node])
            continue;
          settled[node] = TRUE;
          if (!update (flow, model->nodes[node]))
            continue;

          changed = TRUE;
          for (guint32 j = sources.starts[node]; j < sources.starts[node + 1]; j++)
            settled[sources.targets[j]] = FALSE;
        }
    }
  return !changed;
}

static void
let_all_matter (TsAssignment *first)
{
  for (TsAssignment *assignment = first; assignment; assignment = assignment->next)
    assignment->matters = TRUE;
}

void
ts_model_find_live_slots (TsModel *self, GCancellable *cancellable)
{
  g_autofree guint64 *bits = g_new (guint64, self->n_slots / 64 + 1);
  Flow flow = { self, bits };

  self->live_words = self->n_slots / 64 + 1;
  if (self->n_slots == 0)
    return;

  if ((gsize) self->n_nodes * self->live_words * sizeof (guint64) <= MAX_BYTES)
    {
      self->live = g_new0 (guint64, (gsize) self->n_nodes * self->live_words);
      if (settle (&flow, cancellable))
        {
          flow_into (&flow, ts_story_get_start (self->story));
          return;
        }
    }

  g_clear_pointer (&self->live, g_free);
  for (guint n = 0; n < self->n_nodes; n++)
    {
      let_all_matter (self->nodes[n]->set);
      for (guint i = 0; i < self->nodes[n]->n_options; i++)
        let_all_matter (self->nodes[n]->options[i].set);
    }
}
