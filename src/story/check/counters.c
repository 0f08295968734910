/* The second reduction. A number that only rises, and is only compared with values up to 5, behaves
 * at 6 as it does at a million, so it is held at 6; and likewise one that only falls. Giving it a
 * new value outright does no harm. Assignments that do not matter are not looked at. */
#include "story/check/ranges.h"
#include "story/check/reduction.h"
#include "story/operators.h"

typedef struct
{
  TsRange compared; /* all that it is compared with */
  gboolean may_rise;
  gboolean may_fall;
} Usage;

typedef struct
{
  TsRange *ranges; /* for each variable, the values that it can ever have */
  Usage *usages;
} Survey;

static void note_value (Survey *self, const TsExpr *expr);

/* expr is compared with values in this range, and its exact value is not used. */
static void
note_compared (Survey *self, const TsExpr *expr, TsRange with)
{
  if (expr->kind == TS_EXPR_VARIABLE)
    self->usages[expr->index].compared = ts_range_unite (self->usages[expr->index].compared, with);
  else
    note_value (self, expr);
}

static void
note_condition (Survey *self, const TsExpr *expr)
{
  note_compared (self, expr, (TsRange){ 0, 0 });
}

static void
note_operands (Survey *self, const TsOperator *op, const TsExpr *first)
{
  const TsTakes *takes = op->takes;
  const TsExpr *rest = first;

  if (op->trend == TS_TREND_ORDER && first->type == TS_TYPE_INTEGER)
    {
      note_compared (self, first, ts_range_of (self->ranges, first->next));
      note_compared (self, first->next, ts_range_of (self->ranges, first));
      rest = first->next->next;
    }
  for (; rest; rest = rest->next, takes += takes[1] != 0)
    (*takes == TS_TAKES_CONDITION ? note_condition : note_value) (self, rest);
}

static void
note_value (Survey *self, const TsExpr *expr)
{
  switch (expr->kind)
    {
    case TS_EXPR_VARIABLE:
      note_compared (self, expr, TS_ANY_RANGE);
      break;
    case TS_EXPR_UNARY:
    case TS_EXPR_WHEN:
    case TS_EXPR_CHAIN:
      note_operands (self, expr->op, expr->first);
      break;
    case TS_EXPR_CONSTANT:
    case TS_EXPR_VISITED:
    case TS_EXPR_VISITS:
    case TS_EXPR_CALLS:
    case TS_EXPR_LUCK:
    case TS_EXPR_MARK:
    case TS_EXPR_DICE:
      break;
    }
}

static gboolean
is_variable (const TsExpr *expr, guint variable)
{
  return expr->kind == TS_EXPR_VARIABLE && expr->index == variable;
}

/* The place of variable itself in a sum such as "days + 1" or "d6 + days", or NULL. */
static const TsExpr *
find_in_sum (const TsExpr *expr, guint variable)
{
  if (expr->kind != TS_EXPR_CHAIN || expr->type != TS_TYPE_INTEGER ||
      expr->op->level != TS_LEVEL_SUM)
    return NULL;

  for (const TsExpr *term = expr->first; term; term = term->next)
    if (is_variable (term, variable) && (term == expr->first || term->join->trend == TS_TREND_SUM))
      return term;
  return NULL;
}

/* min() or max() with a constant, which treats alike all the numbers beyond a cap. */
static gboolean
is_bound (const TsExpr *expr)
{
  return expr->kind == TS_EXPR_CHAIN && expr->op->level == TS_LEVEL_OPERAND &&
         expr->op->trend == TS_TREND_MONOTONIC && expr->first->next->kind == TS_EXPR_CONSTANT;
}

static void
note_new_value (Survey *self, const TsExpr *expr, guint variable)
{
  const TsExpr *own = find_in_sum (expr, variable);

  if (expr->kind == TS_EXPR_WHEN)
    {
      note_condition (self, expr->first);
      note_new_value (self, expr->first->next, variable);
      note_new_value (self, expr->first->next->next, variable);
    }
  else if (is_bound (expr))
    note_new_value (self, expr->first, variable);
  else if (!own && !is_variable (expr, variable))
    note_value (self, expr);

  for (const TsExpr *term = own ? expr->first : NULL; term; term = term->next)
    {
      TsRange step = ts_range_of (self->ranges, term);
      gboolean subtracted = term != expr->first && term->join->trend == TS_TREND_DIFFERENCE;

      if (term == own)
        continue;
      self->usages[variable].may_rise |= subtracted ? step.low < 0 : step.high > 0;
      self->usages[variable].may_fall |= subtracted ? step.high > 0 : step.low < 0;
      note_value (self, term);
    }
}

static TsCap
cap_of (const Usage *usage)
{
  TsRange compared = usage->compared.low > usage->compared.high ? TS_ANY_RANGE : usage->compared;

  return (TsCap){ ts_value_from_number (usage->may_rise ? TS_ANY_RANGE.low : compared.low - 1),
                  ts_value_from_number (usage->may_fall ? TS_ANY_RANGE.high : compared.high + 1) };
}

void
ts_reduction_find_caps (TsReduction *self)
{
  guint n_slots = self->model->n_slots;
  g_autoptr (GPtrArray) assignments = ts_reduction_list_assignments (self);
  g_autoptr (GPtrArray) conditions = ts_reduction_list_conditions (self);
  g_autofree TsRange *ranges = ts_ranges_survey (self->model, assignments);
  g_autofree Usage *usages = g_new0 (Usage, n_slots + 1);
  Survey survey = { ranges, usages };

  for (guint v = 0; v < n_slots; v++)
    usages[v].compared = TS_NO_RANGE;
  for (TS_EACH_POINTER (const TsExpr, condition, conditions))
    note_condition (&survey, condition);
  for (TS_EACH_POINTER (const TsAssignment, assignment, assignments))
    note_new_value (&survey, assignment->value, assignment->index);

  self->caps = g_new (TsCap, n_slots + 1);
  for (guint slot = 0; slot < n_slots; slot++)
    self->caps[slot] = cap_of (&usages[slot]);
}
