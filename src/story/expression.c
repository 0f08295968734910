#include "story/operators.h"

TsExpr *
ts_expr_new_operation (const TsOperator *op, TsExpr *first)
{
  TsExpr *self;

  g_return_val_if_fail (op && first && !op->takes[1] == !first->next, NULL);

  self = ts_expr_new (op->kind, op->kind == TS_EXPR_WHEN ? first->next->type : op->gives, .op = op,
                      .first = first);
  if (op->kind == TS_EXPR_CHAIN)
    first->next->join = op;
  for (const TsExpr *operand = first; operand; operand = operand->next)
    self->has_dice |= operand->has_dice;
  return self;
}

/* Most operands are variables or constants, and the checker works out millions. */
static inline TsValue
evaluate_operand (const TsExpr *self, TsWorld *world)
{
  return self->kind == TS_EXPR_VARIABLE   ? world->values[self->index]
         : self->kind == TS_EXPR_CONSTANT ? self->value
                                          : ts_expr_evaluate (self, world);
}

static TsValue
evaluate_chain (const TsExpr *first, TsWorld *world)
{
  TsValue result = evaluate_operand (first, world);

  for (const TsExpr *operand = first->next; operand; operand = operand->next)
    {
      if (ts_operator_is_settled (operand->join, result))
        return ts_value_from_flag (ts_value_is_true (result));
      result = operand->join->apply (result, evaluate_operand (operand, world));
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
      return ts_value_from_flag (ts_marks_contain (*world->marks, ts_mark_visited (self->index)));
    case TS_EXPR_MARK:
      return ts_value_from_flag (ts_marks_contain (*world->marks, self->index));
    case TS_EXPR_DICE:
      return ts_value_from_number (world->roll (world, self));
    case TS_EXPR_UNARY:
      return self->op->apply (evaluate_operand (self->first, world), (TsValue){ 0 });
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
    if (assignment->is_mark)
      ts_marks_add (world->marks, assignment->index);
    else
      world->values[assignment->index] = ts_expr_evaluate (assignment->value, world);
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
