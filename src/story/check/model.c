#include "story/check/model.h"

#include <string.h>

void
ts_expr_walk (const TsExpr *expr, TsExprFunc func, gpointer data)
{
  if (!expr)
    return;

  func (expr, data);
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    ts_expr_walk (operand, func, data);
}

static void
note_term (const TsExpr *expr, gpointer data)
{
  TsModel *self = data;

  self->has_dice |= expr->kind == TS_EXPR_DICE;
  if (expr->kind == TS_EXPR_VISITED && self->visited_slot[expr->index] == TS_NO_SLOT)
    self->visited_slot[expr->index] = self->n_slots++;
}

static void
note_set (TsModel *self, const TsAssignment *first)
{
  for (const TsAssignment *assignment = first; assignment; assignment = assignment->next)
    ts_expr_walk (assignment->value, note_term, self);
}

static guint32 *
new_slots (guint n)
{
  return memset (g_new (guint32, n + 1), 0xff, n * sizeof (guint32));
}

static void
number_slots (TsModel *self)
{
  self->n_slots = self->n_variables = ts_variables_count (ts_story_get_variables (self->story));
  self->visited_slot = new_slots (self->n_nodes);
  self->once_slot = new_slots (self->n_options);

  for (guint n = 0; n < self->n_nodes; n++)
    {
      const TsNode *node = self->nodes[n];

      note_set (self, node->set);
      for (guint i = 0; i < node->n_options; i++)
        {
          ts_expr_walk (node->options[i].condition, note_term, self);
          note_set (self, node->options[i].set);
          if (node->options[i].once)
            self->once_slot[self->first_option[n] + i] = self->n_slots++;
        }
    }
}

TsModel *
ts_model_new (TsStory *story, TsProblems *problems, GCancellable *cancellable)
{
  g_autoptr (TsModel) self = g_new0 (TsModel, 1);
  guint n = ts_story_count_nodes (story);

  self->story = ts_story_ref (story);
  self->nodes = g_new (TsNode *, n);
  self->first_option = g_new (guint32, n);

  for (; self->n_nodes < n; self->n_nodes++)
    {
      TsNode *node;

      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      /* The search never reads the prose, which is most of a story's size. */
      node = self->nodes[self->n_nodes] = ts_node_new (story, self->n_nodes, problems);
      ts_markup_clear (&node->text);
      self->first_option[self->n_nodes] = self->n_options;
      self->n_options += node->n_options;
    }

  number_slots (self);
  ts_model_find_live_slots (self, cancellable);
  ts_model_find_caps (self);
  return g_steal_pointer (&self);
}

void
ts_model_free (TsModel *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    ts_node_free (self->nodes[i]);
  g_free (self->nodes);
  g_free (self->first_option);
  g_free (self->visited_slot);
  g_free (self->once_slot);
  g_free (self->live);
  g_free (self->caps);
  ts_story_unref (self->story);
  g_free (self);
}

TsLinks
ts_model_list_links (const TsModel *self)
{
  TsLinks links = { self->n_nodes, g_new (guint32, self->n_nodes + 1),
                    g_new (guint32, self->n_options + 1) };
  guint32 n_links = 0;

  for (guint n = 0; n < self->n_nodes; n++)
    {
      links.starts[n] = n_links;
      for (guint i = 0; i < self->nodes[n]->n_options; i++)
        if (self->nodes[n]->options[i].target != TS_NO_NODE)
          links.targets[n_links++] = self->nodes[n]->options[i].target;
    }
  links.starts[self->n_nodes] = n_links;
  return links;
}

void
ts_model_spread (const TsModel *self, guint8 *marked, gboolean forward)
{
  g_auto (TsLinks) links = ts_model_list_links (self);
  g_auto (TsLinks) reversed = forward ? (TsLinks){ 0 } : ts_links_reverse (&links);

  ts_links_spread (forward ? &links : &reversed, marked);
}
