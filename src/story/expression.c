#include "base/random.h"
#include "story/operators.h"

TsExpr *
ts_expr_new_constant (TsValue value)
{
  return ts_expr_new (TS_EXPR_CONSTANT, ts_value_get_type (value), .value = value);
}

TsExpr *
ts_expr_copy (const TsExpr *self)
{
  TsExpr *copy = g_memdup2 (self, sizeof *self);
  TsExpr **tail;

  if (!copy)
    return NULL;

  copy->next = NULL;
  copy->join = NULL;
  tail = &copy->first;
  for (const TsExpr *operand = self->first; operand; operand = operand->next, tail = &(*tail)->next)
    {
      *tail = ts_expr_copy (operand);
      (*tail)->join = operand->join;
    }
  return copy;
}

gboolean
ts_expr_has_kind (const TsExpr *self, TsExprKind kind)
{
  for (const TsExpr *operand = self ? self->first : NULL; operand; operand = operand->next)
    if (ts_expr_has_kind (operand, kind))
      return TRUE;
  return self && self->kind == kind;
}

gboolean
ts_expr_asks_about_here (const TsExpr *self)
{
  for (const TsExpr *operand = self ? self->first : NULL; operand; operand = operand->next)
    if (ts_expr_asks_about_here (operand))
      return TRUE;
  return self && self->kind == TS_EXPR_VISITS && self->index == TS_HERE;
}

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
      result = operand->join->apply (result, evaluate_operand (operand, world), world->pool);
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
    case TS_EXPR_VISITS:
      return ts_value_from_number (ts_marks_count (
          *world->marks, ts_mark_entered (self->index == TS_HERE ? world->here : self->index)));
    case TS_EXPR_CALLS:
      return ts_value_from_number (world->n_calls);
    case TS_EXPR_LUCK:
      return ts_value_from_number (ts_random_scramble (world->luck + self->salt) % self->faces);
    case TS_EXPR_MARK:
      return ts_value_from_flag (ts_marks_contain (*world->marks, self->index));
    case TS_EXPR_DICE:
      return ts_value_from_number (world->roll (world, self));
    case TS_EXPR_UNARY:
      return self->op->apply (evaluate_operand (self->first, world), (TsValue){ 0 }, world->pool);
    case TS_EXPR_WHEN:
      return ts_expr_evaluate (
          ts_expr_holds (self->first, world) ? self->first->next : self->first->next->next, world);
    case TS_EXPR_CHAIN:
      return evaluate_chain (self->first, world);
    }
  g_assert_not_reached ();
}

static const TsAssignment *
run (const TsAssignment *self, TsWorld *world)
{
  TsValue value = ts_expr_evaluate (self->value, world);

  if (self->then)
    return ts_value_is_true (value) ? ts_assignments_run (self->then, world) : NULL;
  if (ts_type_is_pooled (self->value->type) && world->has_limits &&
      ts_value_is_too_long (value, world->pool))
    return self;

  if (self->is_mark)
    ts_marks_add (world->marks, self->index);
  else
    world->values[self->index] = value;
  return NULL;
}

const TsAssignment *
ts_assignments_run (const TsAssignment *first, TsWorld *world)
{
  const TsAssignment *excessive = NULL;

  for (const TsAssignment *each = first; each && !excessive; each = each->next)
    excessive = run (each, world);
  return excessive;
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
      ts_assignments_free (first->then);
      g_free (first);
      first = next;
    }
}
