#include "story/expression.h"

TsValue
ts_operator_apply (TsOperator op, TsValue left, TsValue right)
{
  gint64 a = ts_value_get_number (left), b = ts_value_get_number (right);

  switch (op)
    {
    case TS_OP_OR:
      return ts_value_from_flag (ts_value_is_true (left) || ts_value_is_true (right));
    case TS_OP_AND:
      return ts_value_from_flag (ts_value_is_true (left) && ts_value_is_true (right));
    case TS_OP_EQUAL:
      return ts_value_from_flag (ts_value_equal (left, right));
    case TS_OP_UNEQUAL:
      return ts_value_from_flag (!ts_value_equal (left, right));
    case TS_OP_LESS:
      return ts_value_from_flag (a < b);
    case TS_OP_AT_MOST:
      return ts_value_from_flag (a <= b);
    case TS_OP_MORE:
      return ts_value_from_flag (a > b);
    case TS_OP_AT_LEAST:
      return ts_value_from_flag (a >= b);
    case TS_OP_ADD:
      return ts_value_from_number (a + b);
    case TS_OP_SUBTRACT:
      return ts_value_from_number (a - b);
    case TS_OP_MULTIPLY:
      return ts_value_from_number (a * b);
    case TS_OP_DIVIDE:
      return ts_value_from_number (b == 0 ? 0 : a / b);
    case TS_OP_MIN:
      return ts_value_from_number (MIN (a, b));
    case TS_OP_MAX:
      return ts_value_from_number (MAX (a, b));
    }
  g_assert_not_reached ();
}

static TsValue
evaluate_chain (const TsExpr *first, TsWorld *world)
{
  TsValue result = ts_expr_evaluate (first, world);

  for (const TsExpr *operand = first->next; operand; operand = operand->next)
    {
      if (ts_operator_is_settled (operand->join, result))
        return ts_value_from_flag (ts_value_is_true (result));
      result = ts_operator_apply (operand->join, result, ts_expr_evaluate (operand, world));
    }
  return result;
}

TsValue
ts_expr_evaluate (const TsExpr *self, TsWorld *world)
{
  switch (self->kind)
    {
    case TS_EXPR_CONSTANT:
      return self->value;
    case TS_EXPR_VARIABLE:
      return world->values[self->index];
    case TS_EXPR_VISITED:
      return ts_value_from_flag (world->visited (world, self->index));
    case TS_EXPR_DICE:
      return ts_value_from_number (world->roll (world, self));
    case TS_EXPR_NOT:
      return ts_value_from_flag (!ts_expr_holds (self->first, world));
    case TS_EXPR_WHEN:
      return ts_expr_evaluate (
          ts_expr_holds (self->first, world) ? self->first->next : self->first->next->next, world);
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
