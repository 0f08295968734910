#include "story/expression.h"

gint32
ts_operator_apply (TsOperator op, gint32 left, gint32 right)
{
  switch (op)
    {
    case TS_OP_OR:
      return left || right;
    case TS_OP_AND:
      return left && right;
    case TS_OP_EQUAL:
      return left == right;
    case TS_OP_UNEQUAL:
      return left != right;
    case TS_OP_LESS:
      return left < right;
    case TS_OP_AT_MOST:
      return left <= right;
    case TS_OP_MORE:
      return left > right;
    case TS_OP_AT_LEAST:
      return left >= right;
    case TS_OP_ADD:
      return ts_clamp_integer ((gint64) left + right);
    case TS_OP_SUBTRACT:
      return ts_clamp_integer ((gint64) left - right);
    case TS_OP_MULTIPLY:
      return ts_clamp_integer ((gint64) left * right);
    case TS_OP_DIVIDE:
      return right == 0 ? 0 : left / right;
    case TS_OP_MIN:
      return MIN (left, right);
    case TS_OP_MAX:
      return MAX (left, right);
    }
  g_assert_not_reached ();
}

static gint32
evaluate_chain (const TsExpr *first, TsWorld *world)
{
  gint32 result = ts_expr_evaluate (first, world);

  for (const TsExpr *operand = first->next; operand; operand = operand->next)
    {
      if (ts_operator_is_settled (operand->join, result))
        return result != 0;
      result = ts_operator_apply (operand->join, result, ts_expr_evaluate (operand, world));
    }
  return result;
}

gint32
ts_expr_evaluate (const TsExpr *self, TsWorld *world)
{
  switch (self->kind)
    {
    case TS_EXPR_CONSTANT:
      return self->value;
    case TS_EXPR_VARIABLE:
      return world->values[self->value];
    case TS_EXPR_VISITED:
      return world->visited (world, self->value);
    case TS_EXPR_DICE:
      return world->roll (world, self);
    case TS_EXPR_NOT:
      return !ts_expr_evaluate (self->first, world);
    case TS_EXPR_WHEN:
      return ts_expr_evaluate (ts_expr_evaluate (self->first, world) ? self->first->next
                                                                     : self->first->next->next,
                               world);
    case TS_EXPR_CHAIN:
      return evaluate_chain (self->first, world);
    }
  g_assert_not_reached ();
}

void
ts_assignments_run (const TsAssignment *first, TsWorld *world)
{
  for (const TsAssignment *assignment = first; assignment; assignment = assignment->next)
    world->values[assignment->variable] = ts_expr_evaluate (assignment->value, world);
}

void
ts_expr_free (TsExpr *self)
{
  while (self)
    {
      TsExpr *next = self->next;

      ts_expr_free (self->first);
      g_free (self);
      self = next;
    }
}

void
ts_assignments_free (TsAssignment *first)
{
  while (first)
    {
      TsAssignment *next = first->next;

      ts_expr_free (first->value);
      g_free (first);
      first = next;
    }
}
