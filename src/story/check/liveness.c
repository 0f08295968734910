/* The first reduction: finds, for each node, the slots that some condition ahead can still depend
 * on, directly or through assignments. The rest are left out of its states, so forty keys that each
 * open one door add up instead of multiplying. */
#include <string.h>

#include "story/check/reduction.h"
#include "story/operators.h"

/* Past either of these, every slot counts as live everywhere: slower to search, but still exact. */
#define MAX_BYTES ((gsize) 256 * 1024 * 1024)
#define MAX_SWEEPS 400

typedef struct
{
  TsReduction *reduction;
  const TsModel *model;
  guint64 *bits; /* the set being worked on */
} Flow;

static void
use (Flow *flow, const TsExpr *first)
{
  for (const TsExpr *expr = first; expr; expr = expr->next)
    if (expr->kind == TS_EXPR_VARIABLE)
      ts_bits_set (flow->bits, expr->index, TRUE);
    else
      use (flow, expr->first);
}

/* A comparison that reads a hidden slot needs none of the others. */
static void
use_condition (Flow *flow, const TsExpr *condition)
{
  gboolean is_logic = ts_expr_is_logic (condition);

  if (!is_logic && ts_reduction_hides (flow->reduction, condition))
    return;
  if (condition->kind == TS_EXPR_VARIABLE)
    ts_bits_set (flow->bits, condition->index, TRUE);
  else if (!is_logic)
    use (flow, condition->first);
  for (const TsExpr *part = is_logic ? condition->first : NULL; part; part = part->next)
    use_condition (flow, part);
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

      if (ts_bits_get (flow->bits, assignment->index))
        {
          ts_bits_set (flow->bits, assignment->index, FALSE);
          flow->reduction->matters[assignment->serial] = TRUE;
          use (flow, assignment->value);
        }
    }
}

/* With a NULL option, into the start. */
static void
flow_into (Flow *flow, const TsCoreOption *option)
{
  memcpy (flow->bits,
          ts_reduction_live_at (flow->reduction, ts_model_target (flow->model, option)->index),
          flow->reduction->live_words * sizeof (guint64));
  flow_back (flow, ts_model_entry_set (flow->model, option));
}

static void
flow_through_option (Flow *flow, const TsCoreNode *node, const TsCoreOption *option)
{
  if (ts_model_can_take (node, option))
    {
      flow_into (flow, option);
      flow_back (flow, option->set);
    }
  else
    memset (flow->bits, 0, flow->reduction->live_words * sizeof (guint64));

  if (option->condition)
    use_condition (flow, option->condition);
}

/* Returns whether its set grew. */
static gboolean
update (Flow *flow, const TsCoreNode *node)
{
  guint64 *live = ts_reduction_live_at (flow->reduction, node->index);
  guint64 gained = 0;

  for (guint i = 0; i < node->n_options; i++)
    {
      flow_through_option (flow, node, &node->options[i]);
      for (guint w = 0; w < flow->reduction->live_words; w++)
        {
          gained |= flow->bits[w] & ~live[w];
          live[w] |= flow->bits[w];
        }
    }
  return gained != 0;
}

/* Sweeps in each direction by turns, which settles a corridor that can be walked both ways in
 * three. */
static gboolean
settle (Flow *flow, GCancellable *cancellable)
{
  const TsModel *model = flow->model;
  g_auto (TsLinks) links = ts_model_list_links (model);
  g_auto (TsLinks) sources = ts_links_reverse (&links);
  g_autoptr (GArray) order = ts_links_order (&links, ts_story_get_start (model->story), NULL);
  g_autofree guint8 *settled = g_new0 (guint8, model->n_nodes);
  gboolean changed = TRUE;

  for (guint sweep = 0; changed && sweep < MAX_SWEEPS && !g_cancellable_is_cancelled (cancellable);
       sweep++)
    {
      changed = FALSE;
      for (guint i = 0; i < order->len; i++)
        {
          guint32 node = g_array_index (order, guint32, sweep % 2 == 1 ? i : order->len - 1 - i);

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
use_probes (const Flow *flow, guint node)
{
  Flow at_node = { flow->reduction, flow->model, ts_reduction_live_at (flow->reduction, node) };

  for (TS_EACH_PROBE (p, flow->model, node))
    if (flow->reduction->asked[p])
      use_condition (&at_node, ts_model_probe (flow->model, p)->condition);
}

void
ts_reduction_find_live_slots (TsReduction *self, GCancellable *cancellable)
{
  const TsModel *model = self->model;
  g_autofree guint64 *bits = g_new (guint64, self->live_words);
  Flow flow = { self, model, bits };

  if ((gsize) model->n_nodes * self->live_words * sizeof (guint64) <= MAX_BYTES)
    {
      self->live = g_new0 (guint64, (gsize) model->n_nodes * self->live_words);
      for (guint n = 0; self->asked && n < model->n_nodes; n++)
        use_probes (&flow, n);
      if (model->n_slots == 0 || settle (&flow, cancellable))
        {
          flow_into (&flow, NULL);
          return;
        }
    }

  g_clear_pointer (&self->live, g_free);
  memset (self->matters, TRUE, model->n_assignments);
}
