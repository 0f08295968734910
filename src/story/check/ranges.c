#include "story/check/ranges.h"

#include "story/operators.h"

#define MAX_ROUNDS 50

TsRange
ts_range_only (TsValue value)
{
  TsValueType type = ts_value_get_type (value);
  int number = type == TS_TYPE_INTEGER   ? ts_value_get_number (value)
               : type == TS_TYPE_BOOLEAN ? ts_value_is_true (value)
                                         : (int) ts_value_pack (value);

  return (TsRange){ number, number };
}

TsRange
ts_range_unite (TsRange a, TsRange b)
{
  return (TsRange){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

static TsRange
corner (const TsOperator *op, int a, int b)
{
  return ts_range_only (op->apply (ts_value_from_number (a), ts_value_from_number (b), NULL));
}

static TsRange
as_flag (TsRange range)
{
  return (TsRange){ range.low > 0 || range.high < 0, range.low != 0 || range.high != 0 };
}

static TsRange
compare_for_equality (const TsOperator *op, TsRange a, TsRange b)
{
  gboolean may_match = a.low <= b.high && b.low <= a.high;
  gboolean may_differ = a.low != b.high || b.low != a.high;

  return ts_range_unite (may_match ? corner (op, 0, 0) : TS_NO_RANGE,
                         may_differ ? corner (op, 0, 1) : TS_NO_RANGE);
}

static TsRange
combine (const TsOperator *op, TsRange a, TsRange b)
{
  if (op->level <= TS_LEVEL_NOT)
    {
      a = as_flag (a);
      b = as_flag (b);
    }
  else if (op->trend == TS_TREND_UNKNOWN)
    return TS_ANY_RANGE;
  else if (op->trend == TS_TREND_ORDER && op->takes[0] == TS_TAKES_ANY)
    return compare_for_equality (op, a, b);
  else if (op->trend == TS_TREND_REMAINDER)
    {
      int most = MAX (MAX (ABS (b.low), ABS (b.high)) - 1, 0);

      return (TsRange){ CLAMP (a.low, -most, 0), CLAMP (a.high, 0, most) };
    }
  else if (op->trend == TS_TREND_QUOTIENT && b.low <= 0 && b.high >= 0)
    return ts_range_unite (a, (TsRange){ -a.high, -a.low });
  return ts_range_unite (ts_range_unite (corner (op, a.low, b.low), corner (op, a.low, b.high)),
                         ts_range_unite (corner (op, a.high, b.low), corner (op, a.high, b.high)));
}

TsRange
ts_range_of (const TsRange *slots, const TsExpr *expr)
{
  TsRange result;

  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      return ts_range_only (expr->value);
    case TS_EXPR_VARIABLE:
      return slots[expr->index];
    case TS_EXPR_DICE:
      return (TsRange){ expr->dice, expr->dice * expr->faces };
    case TS_EXPR_WHEN:
      return ts_range_unite (ts_range_of (slots, expr->first->next),
                             ts_range_of (slots, expr->first->next->next));
    case TS_EXPR_VISITED:
    case TS_EXPR_VISITS:
    case TS_EXPR_CALLS:
    case TS_EXPR_LUCK:
    case TS_EXPR_MARK:
      break; /* a model has slots for these */
    case TS_EXPR_UNARY:
      return combine (expr->op, ts_range_of (slots, expr->first), TS_ANY_RANGE);
    case TS_EXPR_CHAIN:
      result = ts_range_of (slots, expr->first);
      for (const TsExpr *operand = expr->first->next; operand; operand = operand->next)
        result = combine (operand->join, result, ts_range_of (slots, operand));
      return result;
    }
  g_assert_not_reached ();
}

gboolean
ts_ranges_allow (const TsRange *slots, const TsExpr *condition)
{
  return !condition || as_flag (ts_range_of (slots, condition)).high;
}

gboolean
ts_ranges_widen (TsRange *slots, const TsAssignment *assignment, gboolean patient)
{
  TsRange *range = &slots[assignment->index];
  TsRange old = *range;

  *range = ts_range_unite (old, ts_range_of (slots, assignment->value));
  patient |= assignment->value->type != TS_TYPE_INTEGER;
  if (!patient && range->low < old.low)
    range->low = range->low >= 0 ? 0 : -TS_MAX_INTEGER;
  if (!patient && range->high > old.high)
    range->high = range->high <= 0 ? 0 : TS_MAX_INTEGER;
  return range->low != old.low || range->high != old.high;
}

TsRange *
ts_ranges_survey (const TsModel *model, const GPtrArray *assignments)
{
  g_autofree TsValue *initial = ts_model_dup_initial (model);
  TsRange *slots = g_new0 (TsRange, model->n_slots + 1);
  gboolean changed = TRUE;

  for (guint v = 0; v < model->n_slots; v++)
    slots[v] = ts_range_only (initial[v]);

  for (guint round = 0; changed && round < MAX_ROUNDS; round++)
    {
      changed = FALSE;
      for (TS_EACH_POINTER (const TsAssignment, assignment, assignments))
        changed |= ts_ranges_widen (slots, assignment, round < TS_PATIENT_ROUNDS);
    }
  for (guint v = 0; changed && v < model->n_slots; v++)
    slots[v] = TS_ANY_RANGE;
  return slots;
}
