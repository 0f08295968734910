#include "story/check/model.h"

#include "story/operators.h"

const TsVariable *
ts_model_get_variable (const TsModel *self, guint32 slot)
{
  const TsCoreSlot *info = ts_model_slot (self, slot);

  return info->kind == TS_SLOT_VARIABLE || info->kind == TS_SLOT_ITEM
             ? ts_variables_get (ts_story_get_variables (self->story), info->of)
             : NULL;
}

TsTest
ts_model_get_test (const TsModel *self, guint test)
{
  guint node = 0;

  if (test >= self->n_options)
    return (TsTest){ ts_model_probe (self, test - self->n_options)->node,
                     ts_model_probe (self, test - self->n_options)->condition };

  for (guint end = self->n_nodes; end - node > 1;)
    if (self->first_option[(node + end) / 2] <= test)
      node = (node + end) / 2;
    else
      end = (node + end) / 2;
  return (TsTest){ node, self->nodes[node]->options[test - self->first_option[node]].condition };
}

void
ts_model_list_assignments (const TsModel *self, const TsCoreOption *option, GPtrArray *list)
{

  g_ptr_array_set_size (list, 0);
  for (TsAssignment *each = option ? option->set : NULL; each; each = each->next)
    g_ptr_array_add (list, each);
  for (TsAssignment *each = ts_model_entry_set (self, option); each; each = each->next)
    g_ptr_array_add (list, each);
}

TsValue *
ts_model_dup_initial (const TsModel *self)
{
  TsValue *values = g_new (TsValue, self->n_slots + 1);

  for (guint slot = 0; slot < self->n_slots; slot++)
    values[slot] = ts_model_slot (self, slot)->initial;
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

guint8 *
ts_model_find_links_to_win (const TsModel *self)
{
  guint8 *marked = g_new (guint8, self->n_nodes);

  for (guint i = 0; i < self->n_nodes; i++)
    marked[i] = self->nodes[i]->outcome == TS_OUTCOME_WIN;
  ts_model_spread (self, marked, FALSE);
  return marked;
}

static guint
add_parts (const TsExpr *condition, const TsExpr **parts, guint n)
{
  if (condition->kind == TS_EXPR_CHAIN && condition->op->level == TS_LEVEL_AND)
    for (const TsExpr *operand = condition->first; operand; operand = operand->next)
      n = add_parts (operand, parts, n);
  else if (n < TS_MAX_PARTS)
    parts[n++] = condition;
  return n;
}

guint
ts_condition_list_parts (const TsExpr *condition, const TsExpr *parts[TS_MAX_PARTS])
{
  return condition ? add_parts (condition, parts, 0) : 0;
}

gboolean
ts_slots_contain (const GArray *slots, guint32 slot)
{
  for (TS_EACH (const guint32, each, slots))
    if (*each == slot)
      return TRUE;
  return FALSE;
}

void
ts_expr_list_slots (const TsExpr *expr, GArray *slots)
{
  if (expr && expr->kind == TS_EXPR_VARIABLE && !ts_slots_contain (slots, expr->index))
    g_array_append_val (slots, expr->index);
  for (const TsExpr *operand = expr ? expr->first : NULL; operand; operand = operand->next)
    ts_expr_list_slots (operand, slots);
}
