#include "story/check/model.h"

#include "story/operators.h"

/* slots has each mark's, plus 1. */
static guint
slot_of_mark (TsModel *self, GHashTable *slots, guint32 mark)
{
  guint slot = GPOINTER_TO_UINT (g_hash_table_lookup (slots, GUINT_TO_POINTER (mark))) - 1;

  if (slot == TS_NO_SLOT)
    {
      slot = self->n_slots++;
      g_hash_table_insert (slots, GUINT_TO_POINTER (mark), GUINT_TO_POINTER (slot + 1));
    }
  return slot;
}

static void
lower_exprs (TsModel *self, GHashTable *slots, TsExpr *first)
{
  for (TsExpr *expr = first; expr; expr = expr->next)
    switch (expr->kind)
      {
      case TS_EXPR_VISITED:
        self->visited_slot[expr->index] = slot_of_mark (self, slots, ts_mark_visited (expr->index));
        expr->index = self->visited_slot[expr->index];
        expr->kind = TS_EXPR_VARIABLE;
        break;
      case TS_EXPR_MARK:
        expr->index = slot_of_mark (self, slots, expr->index);
        expr->kind = TS_EXPR_VARIABLE;
        break;
      case TS_EXPR_CONSTANT:
      case TS_EXPR_VARIABLE:
      case TS_EXPR_DICE:
      case TS_EXPR_UNARY:
      case TS_EXPR_WHEN:
      case TS_EXPR_CHAIN:
        lower_exprs (self, slots, expr->first);
        break;
      }
}

/* Marks go first, because each assignment after a roll is run once for every outcome. */
static void
lower_set (TsModel *self, GHashTable *slots, TsAssignment **first)
{
  for (TsAssignment **link = first, *assignment; (assignment = *link);)
    if (assignment->is_mark)
      {
        *link = assignment->next;
        *assignment = (TsAssignment){ slot_of_mark (self, slots, assignment->index), FALSE,
                                      assignment->value, *first };
        *first = assignment;
      }
    else
      {
        lower_exprs (self, slots, assignment->value);
        self->has_dice |= assignment->value->has_dice;
        link = &assignment->next;
      }
}

static void
lower_node (TsModel *self, GHashTable *slots, TsNode *node)
{
  lower_set (self, slots, &node->set);
  for (guint i = 0; i < node->n_options; i++)
    {
      TsOption *option = &node->options[i];
      TsExpr *guard = g_steal_pointer (&option->guard);

      lower_exprs (self, slots, option->condition);
      lower_set (self, slots, &option->set);
      if (!guard)
        continue;

      lower_exprs (self, slots, guard);
      guard->next = option->condition;
      option->condition =
          guard->next ? ts_expr_new_operation (ts_operator_find ("and", TS_NOTATION_INFIX), guard)
                      : guard;
    }
}

TsModel *
ts_model_new (TsStory *story, TsProblems *problems, GCancellable *cancellable)
{
  g_autoptr (TsModel) self = g_new0 (TsModel, 1);
  g_autoptr (GHashTable) slots = g_hash_table_new (NULL, NULL);
  guint n = ts_story_count_nodes (story);

  self->story = ts_story_ref (story);
  self->nodes = g_new (TsNode *, n);
  self->first_option = g_new (guint32, n);
  self->visited_slot = memset (g_new (guint32, n), 0xff, n * sizeof (guint32));
  self->n_slots = ts_variables_count (ts_story_get_variables (story));

  for (; self->n_nodes < n; self->n_nodes++)
    {
      TsNode *node;

      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      /* The search never reads the prose, which is most of a story's size. */
      node = self->nodes[self->n_nodes] = ts_node_new (story, self->n_nodes, problems);
      ts_markup_clear (&node->text);
      lower_node (self, slots, node);
      self->first_option[self->n_nodes] = self->n_options;
      self->n_options += node->n_options;
    }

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
  g_free (self->live);
  g_free (self->caps);
  ts_story_unref (self->story);
  g_free (self);
}

TsValue *
ts_model_dup_initial (const TsModel *self)
{
  const TsVariables *variables = ts_story_get_variables (self->story);
  TsValue *values = g_new (TsValue, self->n_slots + 1);

  for (guint slot = 0; slot < self->n_slots; slot++)
    values[slot] = slot < ts_variables_count (variables)
                       ? ts_variables_get (variables, slot)->initial
                       : ts_value_from_flag (FALSE);
  return values;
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
