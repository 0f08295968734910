/* The second reduction. A number that only rises, and is only compared with values up to 5, behaves
 * at 6 as it does at a million, so it is held at 6; and likewise one that only falls. Giving it a
 * new value outright does no harm. Assignments that do not matter are not looked at. */
#include "story/check/model.h"

#define ANY ((TsRange){ -TS_MAX_INTEGER, TS_MAX_INTEGER })

/* A range that still grows after this many rounds is a counter's, and is opened up on that side. */
#define PATIENT_ROUNDS 3
#define MAX_ROUNDS 50

typedef struct
{
  TsRange compared; /* all that it is compared with; low is above high while there is nothing */
  gboolean may_rise;
  gboolean may_fall;
} Usage;

typedef struct
{
  TsRange *ranges; /* for each variable, the values that it can ever have */
  Usage *usages;
} Survey;

static TsRange
unite (TsRange a, TsRange b)
{
  return (TsRange){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

static TsRange
combine (TsOperator op, TsRange a, TsRange b)
{
  gint32 corners[] = { ts_operator_apply (op, a.low, b.low), ts_operator_apply (op, a.low, b.high),
                       ts_operator_apply (op, a.high, b.low),
                       ts_operator_apply (op, a.high, b.high) };
  TsRange result = { corners[0], corners[0] };

  /* The extremes are at the corners, unless a divisor can be near zero. */
  if (op == TS_OP_DIVIDE && b.low <= 0 && b.high >= 0)
    return unite (a, (TsRange){ -a.high, -a.low });
  for (gsize i = 1; i < G_N_ELEMENTS (corners); i++)
    result = unite (result, (TsRange){ corners[i], corners[i] });
  return result;
}

/* Of an integer expression. */
static TsRange
range_of (const Survey *self, const TsExpr *expr)
{
  TsRange result;

  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      return (TsRange){ expr->value, expr->value };
    case TS_EXPR_VARIABLE:
      return self->ranges[expr->value];
    case TS_EXPR_DICE:
      return (TsRange){ expr->value, expr->value * (gint32) expr->faces };
    case TS_EXPR_WHEN:
      return unite (range_of (self, expr->first->next), range_of (self, expr->first->next->next));
    default:
      result = range_of (self, expr->first);
      for (const TsExpr *operand = expr->first->next; operand; operand = operand->next)
        result = combine (operand->join, result, range_of (self, operand));
      return result;
    }
}

static gboolean
widen (Survey *self, const TsAssignment *assignment, gboolean patient)
{
  TsRange *range = &self->ranges[assignment->variable];
  TsRange old = *range;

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
  gboolean changed = TRUE;

  for (guint v = 0; v < model->n_variables; v++)
    {
      gint32 initial = ts_variables_get (ts_story_get_variables (model->story), v)->initial;

      self->ranges[v] = (TsRange){ initial, initial };
    }

  for (guint round = 0; changed && round < MAX_ROUNDS; round++)
    {
      changed = FALSE;
      for (guint i = 0; i < assignments->len; i++)
        changed |= widen (self, assignments->pdata[i], round < PATIENT_ROUNDS);
    }
  for (guint v = 0; changed && v < model->n_variables; v++)
    self->ranges[v] = ANY;
}

static void note_value (Survey *self, const TsExpr *expr);

/* expr is compared with values in this range, and its exact value is not used. */
static void
note_compared (Survey *self, const TsExpr *expr, TsRange with)
{
  if (expr->kind == TS_EXPR_VARIABLE)
    self->usages[expr->value].compared = unite (self->usages[expr->value].compared, with);
  else
    note_value (self, expr);
}

static void
note_condition (Survey *self, const TsExpr *expr)
{
  note_compared (self, expr, (TsRange){ 0, 0 });
}

static void
note_chain (Survey *self, const TsExpr *first)
{
  TsOperator op = first->next->join;
  const TsExpr *rest = first;

  if (ts_operator_compares (op) && first->type == TS_TYPE_INTEGER)
    {
      note_compared (self, first, range_of (self, first->next));
      note_compared (self, first->next, range_of (self, first));
      rest = first->next->next;
    }
  for (; rest; rest = rest->next)
    (op == TS_OP_AND || op == TS_OP_OR ? note_condition : note_value) (self, rest);
}

static void
note_value (Survey *self, const TsExpr *expr)
{
  if (expr->kind == TS_EXPR_VARIABLE)
    note_compared (self, expr, ANY);
  else if (expr->kind == TS_EXPR_CHAIN)
    note_chain (self, expr->first);
  else if (expr->kind == TS_EXPR_NOT || expr->kind == TS_EXPR_WHEN)
    {
      note_condition (self, expr->first);
      for (const TsExpr *branch = expr->first->next; branch; branch = branch->next)
        note_value (self, branch);
    }
}

static gboolean
is_variable (const TsExpr *expr, guint variable)
{
  return expr->kind == TS_EXPR_VARIABLE && (guint) expr->value == variable;
}

/* The place of variable itself in a sum such as "days + 1" or "d6 + days", or NULL. */
static const TsExpr *
find_in_sum (const TsExpr *expr, guint variable)
{
  if (expr->kind != TS_EXPR_CHAIN ||
      (expr->first->next->join != TS_OP_ADD && expr->first->next->join != TS_OP_SUBTRACT))
    return NULL;

  for (const TsExpr *term = expr->first; term; term = term->next)
    if (is_variable (term, variable) && (term == expr->first || term->join == TS_OP_ADD))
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
      TsRange step = range_of (self, term);
      gboolean subtracted = term != expr->first && term->join == TS_OP_SUBTRACT;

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

static TsRange
cap_of (const Usage *usage)
{
  TsRange cap = ANY;

  if (usage->compared.low > usage->compared.high)
    return cap;
  if (!usage->may_fall)
    cap.high = ts_clamp_integer ((gint64) usage->compared.high + 1);
  if (!usage->may_rise)
    cap.low = ts_clamp_integer ((gint64) usage->compared.low - 1);
  return cap;
}

void
ts_model_find_caps (TsModel *self)
{
  g_autoptr (GPtrArray) assignments = g_ptr_array_new ();
  g_autoptr (GPtrArray) conditions = g_ptr_array_new ();
  g_autofree TsRange *ranges = g_new0 (TsRange, self->n_variables + 1);
  g_autofree Usage *usages = g_new0 (Usage, self->n_variables + 1);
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
  for (guint v = 0; v < self->n_variables; v++)
    usages[v].compared = (TsRange){ TS_MAX_INTEGER, -TS_MAX_INTEGER };
  for (guint i = 0; i < conditions->len; i++)
    note_condition (&survey, conditions->pdata[i]);
  for (guint i = 0; i < assignments->len; i++)
    note_new_value (&survey, ((TsAssignment *) assignments->pdata[i])->value,
                    ((TsAssignment *) assignments->pdata[i])->variable);

  self->caps = g_new (TsRange, self->n_slots + 1);
  for (guint slot = 0; slot < self->n_slots; slot++)
    {
      gboolean is_number =
          slot < self->n_variables &&
          ts_variables_get (ts_story_get_variables (self->story), slot)->type == TS_TYPE_INTEGER;

      self->caps[slot] = is_number ? cap_of (&usages[slot]) : (TsRange){ G_MININT32, G_MAXINT32 };
    }
}
