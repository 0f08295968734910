#include "story/check/reduction.h"

#include "story/check/ranges.h"
#include "story/operators.h"

TsReduction
ts_reduction_find (const TsModel *model, const guint8 *asked, const guint8 *hidden,
                   GCancellable *cancellable)
{
  TsReduction self = { model, asked, hidden, model->n_slots / 64 + 1,
                       .matters = g_new0 (guint8, model->n_assignments + 1) };

  ts_reduction_find_live_slots (&self, cancellable);
  ts_reduction_find_caps (&self);
  return self;
}

void
ts_reduction_clear (TsReduction *self)
{
  g_clear_pointer (&self->live, g_free);
  g_clear_pointer (&self->matters, g_free);
  g_clear_pointer (&self->caps, g_free);
}

gboolean
ts_reduction_hides (const TsReduction *self, const TsExpr *expr)
{
  for (const TsExpr *operand = expr->first; operand && self->hidden; operand = operand->next)
    if (ts_reduction_hides (self, operand))
      return TRUE;
  return self->hidden && expr->kind == TS_EXPR_VARIABLE && self->hidden[expr->index];
}

/* against is what expr is compared with, if its exact value is not needed. */
static gboolean
keeps_enough (const TsReduction *self, guint node, const TsExpr *expr, TsRange against)
{
  gboolean compares = expr->kind == TS_EXPR_CHAIN && expr->op->trend == TS_TREND_ORDER &&
                      expr->first->next->kind == TS_EXPR_CONSTANT;

  if (expr->kind == TS_EXPR_VARIABLE)
    {
      int low = ts_value_get_number (self->caps[expr->index].low);
      int high = ts_value_get_number (self->caps[expr->index].high);

      return ts_reduction_is_live (self, node, expr->index) &&
             (expr->type != TS_TYPE_INTEGER || ((low == -TS_MAX_INTEGER || low < against.low) &&
                                                (high == TS_MAX_INTEGER || high > against.high)));
    }

  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    if (!keeps_enough (self, node, operand,
                       compares && operand == expr->first ? ts_range_only (operand->next->value)
                                                          : TS_ANY_RANGE))
      return FALSE;
  return TRUE;
}

gboolean
ts_reduction_answers (const TsReduction *self, guint probe)
{
  const TsProbe *asked = ts_model_probe (self->model, probe);

  return (self->asked && self->asked[probe]) ||
         (asked->node != TS_NO_NODE &&
          keeps_enough (self, asked->node, asked->condition, TS_ANY_RANGE));
}

static void
add_assignments (const TsReduction *self, TsAssignment *first, GPtrArray *assignments)
{
  for (TsAssignment *assignment = first; assignment; assignment = assignment->next)
    if (self->matters[assignment->serial])
      g_ptr_array_add (assignments, assignment);
}

GPtrArray *
ts_reduction_list_assignments (const TsReduction *self)
{
  GPtrArray *assignments = g_ptr_array_new ();

  for (guint n = 0; n < self->model->n_nodes; n++)
    {
      const TsCoreNode *node = self->model->nodes[n];

      add_assignments (self, node->set, assignments);
      for (guint i = 0; i < node->n_options; i++)
        add_assignments (self, node->options[i].set, assignments);
    }
  return assignments;
}

GPtrArray *
ts_reduction_list_conditions (const TsReduction *self)
{
  const TsModel *model = self->model;
  GPtrArray *conditions = g_ptr_array_new ();

  for (guint n = 0; n < model->n_nodes; n++)
    for (guint i = 0; i < model->nodes[n]->n_options; i++)
      if (model->nodes[n]->options[i].condition)
        g_ptr_array_add (conditions, model->nodes[n]->options[i].condition);
  for (guint p = 0; self->asked && p < model->probes->len; p++)
    if (self->asked[p])
      g_ptr_array_add (conditions, ts_model_probe (model, p)->condition);
  return conditions;
}
