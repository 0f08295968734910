/* The second reduction. A number that only rises, and is only compared with values up to 5, behaves
 * at 6 as it does at a million, so it is held at 6; and likewise one that only falls. Giving it a
 * new value outright does no harm. Assignments that do not matter are not looked at. */
#include "story/check/model.h"
#include "story/operators.h"

#define ANY ((Range){ -TS_MAX_INTEGER, TS_MAX_INTEGER })

/* A range that still grows after this many rounds is a counter's, and is opened up on that side. */
#define PATIENT_ROUNDS 3
#define MAX_ROUNDS 50

typedef struct
{
  int low, high;
} Range;

typedef struct
{
  Range compared; /* all that it is compared with; low is above high while there is nothing */
  gboolean may_rise;
  gboolean may_fall;
} Usage;

typedef struct
{
  Range *ranges; /* for each variable, the values that it can ever have */
  Usage *usages;
} Survey;

static Range
unite (Range a, Range b)
{
  return (Range){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

static Range
only (TsValue value)
{
  return (Range){ ts_value_get_number (value), ts_value_get_number (value) };
}

static Range
corner (const TsOperator *op, int a, int b)
{
  return only (op->apply (ts_value_from_number (a), ts_value_from_number (b)));
}

static Range
combine (const TsOperator *op, Range a, Range b)
{
  if (op->trend < TS_TREND_MONOTONIC)
    return ANY;
  if (op->trend == TS_TREND_QUOTIENT && b.low <= 0 && b.high >= 0)
    return unite (a, (Range){ -a.high, -a.low });
  return unite (unite (corner (op, a.low, b.low), corner (op, a.low, b.high)),
                unite (corner (op, a.high, b.low), corner (op, a.high, b.high)));
}

/* Of an integer expression. */
static Range
range_of (const Survey *self, const TsExpr *expr)
{
  Range result;

  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      return only (expr->value);
    case TS_EXPR_VARIABLE:
      return self->ranges[expr->index];
    case TS_EXPR_DICE:
      return (Range){ expr->dice, expr->dice * expr->faces };
    case TS_EXPR_WHEN:
      return unite (range_of (self, expr->first->next), range_of (self, expr->first->next->next));
    case TS_EXPR_VISITED:
    case TS_EXPR_MARK:
      return ANY;
    case TS_EXPR_UNARY:
      return combine (expr->op, range_of (self, expr->first), ANY);
    case TS_EXPR_CHAIN:
      result = range_of (self, expr->first);
      for (const TsExpr *operand = expr->first->next; operand; operand = operand->next)
        result = combine (operand->join, result, range_of (self, operand));
      return result;
    }
  g_assert_not_reached ();
}

static gboolean
widen (Survey *self, const TsAssignment *assignment, gboolean patient)
{
  Range *range = &self->ranges[assignment->index];
  Range old = *range;

  if (assignment->value->type != TS_TYPE_INTEGER)
    return FALSE;

  *range = unite (old, range_of (self, assignment->value));
  if (!patient && range->low < old.low)
    range->low = range->low >= 0 ? 0 : -TS_MAX_INTEGER;
  if (!patient && range->high > old.high)
    range->high = range->high <= 0 ? 0 : TS_MAX_INTEGER;
  return range->low != old.low || range->high != old.high;
}

static void
find_ranges (Survey *self, const TsModel *model, GPtrArray *assignments)
{
  g_autofree TsValue *initial = ts_model_dup_initial (model);
  gboolean changed = TRUE;

  for (guint v = 0; v < model->n_slots; v++)
    self->ranges[v] = ts_value_get_type (initial[v]) == TS_TYPE_INTEGER ? only (initial[v]) : ANY;

  for (guint round = 0; changed && round < MAX_ROUNDS; round++)
    {
      changed = FALSE;
      for (guint i = 0; i < assignments->len; i++)
        changed |= widen (self, assignments->pdata[i], round < PATIENT_ROUNDS);
    }
  for (guint v = 0; changed && v < model->n_slots; v++)
    self->ranges[v] = ANY;
}

static void note_value (Survey *self, const TsExpr *expr);

/* expr is compared with values in this range, and its exact value is not used. */
static void
note_compared (Survey *self, const TsExpr *expr, Range with)
{
  if (expr->kind == TS_EXPR_VARIABLE)
    self->usages[expr->index].compared = unite (self->usages[expr->index].compared, with);
  else
    note_value (self, expr);
}

static void
note_condition (Survey *self, const TsExpr *expr)
{
  note_compared (self, expr, (Range){ 0, 0 });
}

static void
note_operands (Survey *self, const TsOperator *op, const TsExpr *first)
{
  const TsTakes *takes = op->takes;
  const TsExpr *rest = first;

  if (op->trend == TS_TREND_ORDER && first->type == TS_TYPE_INTEGER)
    {
      note_compared (self, first, range_of (self, first->next));
      note_compared (self, first->next, range_of (self, first));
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
      note_compared (self, expr, ANY);
      break;
    case TS_EXPR_UNARY:
    case TS_EXPR_WHEN:
    case TS_EXPR_CHAIN:
      note_operands (self, expr->op, expr->first);
      break;
    case TS_EXPR_CONSTANT:
    case TS_EXPR_VISITED:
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
  else if (!own && !is_variable (expr, variable))
    note_value (self, expr);

  for (const TsExpr *term = own ? expr->first : NULL; term; term = term->next)
    {
      Range step = range_of (self, term);
      gboolean subtracted = term != expr->first && term->join->trend == TS_TREND_DIFFERENCE;

      if (term == own)
        continue;
      self->usages[variable].may_rise |= subtracted ? step.low < 0 : step.high > 0;
      self->usages[variable].may_fall |= subtracted ? step.high > 0 : step.low < 0;
      note_value (self, term);
    }
}

static void
add_assignments (GPtrArray *assignments, TsAssignment *first)
{
  for (TsAssignment *assignment = first; assignment; assignment = assignment->next)
    if (assignment->matters)
      g_ptr_array_add (assignments, assignment);
}

static TsCap
cap_of (const Usage *usage)
{
  Range compared = usage->compared.low > usage->compared.high ? ANY : usage->compared;

  return (TsCap){ ts_value_from_number (usage->may_rise ? ANY.low : compared.low - 1),
                  ts_value_from_number (usage->may_fall ? ANY.high : compared.high + 1) };
}

void
ts_model_find_caps (TsModel *self)
{
  g_autoptr (GPtrArray) assignments = g_ptr_array_new ();
  g_autoptr (GPtrArray) conditions = g_ptr_array_new ();
  g_autofree Range *ranges = g_new0 (Range, self->n_slots + 1);
  g_autofree Usage *usages = g_new0 (Usage, self->n_slots + 1);
  Survey survey = { ranges, usages };

  for (guint n = 0; n < self->n_nodes; n++)
    {
      add_assignments (assignments, self->nodes[n]->set);
      for (guint i = 0; i < self->nodes[n]->n_options; i++)
        {
          const TsOption *option = &self->nodes[n]->options[i];

          add_assignments (assignments, option->set);
          if (option->condition)
            g_ptr_array_add (conditions, option->condition);
        }
    }

  find_ranges (&survey, self, assignments);
  for (guint v = 0; v < self->n_slots; v++)
    usages[v].compared = (Range){ TS_MAX_INTEGER, -TS_MAX_INTEGER };
  for (guint i = 0; i < conditions->len; i++)
    note_condition (&survey, conditions->pdata[i]);
  for (guint i = 0; i < assignments->len; i++)
    note_new_value (&survey, ((TsAssignment *) assignments->pdata[i])->value,
                    ((TsAssignment *) assignments->pdata[i])->index);

  self->caps = g_new (TsCap, self->n_slots + 1);
  for (guint slot = 0; slot < self->n_slots; slot++)
    self->caps[slot] = cap_of (&usages[slot]);
}
