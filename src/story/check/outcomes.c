#include "story/check/outcomes.h"

#include "story/operators.h"

/* A throw, or with no sum, two handles joined. */
typedef struct
{
  TsThrow throw;
  guint32 parts[2];
} Cell;

struct _TsThrowLog
{
  GArray *cells;
  guint64 allowed;
  guint64 done;
};

/* Outcomes with distinct values. */
typedef struct
{
  GArray *items;
  GHashTable *values;
} Set;

TsThrowLog *
ts_throw_log_new (void)
{
  TsThrowLog *self = g_new0 (TsThrowLog, 1);

  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  return self;
}

void
ts_throw_log_free (TsThrowLog *self)
{
  g_array_unref (self->cells);
  g_free (self);
}

void
ts_throw_log_reset (TsThrowLog *self, guint64 work)
{
  g_array_set_size (self->cells, 0);
  self->allowed = work;
  self->done = 0;
}

gboolean
ts_throw_log_spend (TsThrowLog *self, guint64 work)
{
  self->done += work;
  return self->done <= self->allowed;
}

guint64
ts_throw_log_get_work_done (const TsThrowLog *self)
{
  return self->done;
}

static guint32
add_cell (TsThrowLog *self, Cell cell)
{
  g_array_append_val (self->cells, cell);
  return self->cells->len - 1;
}

guint32
ts_throw_log_join (TsThrowLog *self, guint32 throws, guint32 more)
{
  if (throws == TS_NO_THROWS || more == TS_NO_THROWS)
    return throws == TS_NO_THROWS ? more : throws;
  return add_cell (self, (Cell){ .parts = { throws, more } });
}

void
ts_throw_log_list (const TsThrowLog *self, guint32 throws, GArray *list)
{
  /* Joins pile up on the left, so only the right, which is as deep as the expression, recurses. */
  while (throws != TS_NO_THROWS)
    {
      const Cell *cell = &g_array_index (self->cells, Cell, throws);

      if (cell->throw.sum)
        {
          g_array_append_val (list, cell->throw);
          return;
        }
      ts_throw_log_list (self, cell->parts[1], list);
      throws = cell->parts[0];
    }
}

static Set
set_new (void)
{
  return (Set){ g_array_new (FALSE, FALSE, sizeof (TsOutcomeOfDice)),
                g_hash_table_new (NULL, NULL) };
}

static void
set_add (TsThrowLog *self, Set *set, TsValue value, guint32 throws, guint32 more)
{
  if (g_hash_table_add (set->values, GUINT_TO_POINTER (ts_value_pack (value))))
    {
      TsOutcomeOfDice outcome = { value, ts_throw_log_join (self, throws, more) };

      g_array_append_val (set->items, outcome);
    }
}

static GArray *
set_finish (Set *set)
{
  g_hash_table_unref (set->values);
  return set->items;
}

static TsOutcomeOfDice *
item (GArray *outcomes, guint index)
{
  return &g_array_index (outcomes, TsOutcomeOfDice, index);
}

static GArray *
roll_dice (TsThrowLog *self, const TsExpr *dice)
{
  GArray *outcomes = g_array_new (FALSE, FALSE, sizeof (TsOutcomeOfDice));

  for (int sum = dice->dice; sum <= dice->dice * dice->faces && ts_throw_log_spend (self, 1); sum++)
    {
      TsOutcomeOfDice outcome = { ts_value_from_number (sum),
                                  add_cell (self, (Cell){ .throw = { dice->serial, sum } }) };

      g_array_append_val (outcomes, outcome);
    }
  return outcomes;
}

static GArray *
roll_next (TsThrowLog *self, GArray *lefts, const TsExpr *operand, TsWorld *world)
{
  g_autoptr (GArray) rights = ts_throw_log_roll (self, operand, world);
  Set set = set_new ();

  for (guint i = 0; i < lefts->len && ts_throw_log_spend (self, rights->len); i++)
    {
      const TsOutcomeOfDice *left = item (lefts, i);

      if (ts_operator_is_settled (operand->join, left->value))
        set_add (self, &set, ts_value_from_flag (ts_value_is_true (left->value)), left->throws,
                 TS_NO_THROWS);
      else
        for (guint j = 0; j < rights->len; j++)
          set_add (self, &set,
                   operand->join->apply (left->value, item (rights, j)->value, world->pool),
                   left->throws, item (rights, j)->throws);
    }
  return set_finish (&set);
}

static GArray *
roll_chain (TsThrowLog *self, const TsExpr *first, TsWorld *world)
{
  GArray *outcomes = ts_throw_log_roll (self, first, world);

  for (const TsExpr *operand = first->next; operand; operand = operand->next)
    {
      g_autoptr (GArray) lefts = outcomes;

      outcomes = roll_next (self, lefts, operand, world);
    }
  return outcomes;
}

static GArray *
roll_unary (TsThrowLog *self, const TsExpr *expr, TsWorld *world)
{
  g_autoptr (GArray) operands = ts_throw_log_roll (self, expr->first, world);
  Set set = set_new ();
  gboolean has_time = expr->type == TS_TYPE_BOOLEAN || ts_throw_log_spend (self, operands->len);

  for (guint i = 0; i < operands->len && has_time; i++)
    set_add (self, &set, expr->op->apply (item (operands, i)->value, (TsValue){ 0 }, world->pool),
             item (operands, i)->throws, TS_NO_THROWS);
  return set_finish (&set);
}

static GArray *
roll_when (TsThrowLog *self, const TsExpr *expr, TsWorld *world)
{
  g_autoptr (GArray) conditions = ts_throw_log_roll (self, expr->first, world);
  gboolean seen[2] = { FALSE, FALSE };
  Set set = set_new ();

  for (guint i = 0; i < conditions->len; i++)
    {
      const TsOutcomeOfDice *condition = item (conditions, i);
      gboolean holds = ts_value_is_true (condition->value);
      g_autoptr (GArray) values =
          seen[holds] ? NULL
                      : ts_throw_log_roll (
                            self, holds ? expr->first->next : expr->first->next->next, world);

      seen[holds] = TRUE;
      for (guint j = 0; values && j < values->len; j++)
        set_add (self, &set, item (values, j)->value, condition->throws, item (values, j)->throws);
    }
  return set_finish (&set);
}

GArray *
ts_throw_log_roll (TsThrowLog *self, const TsExpr *expr, TsWorld *world)
{
  if (!expr->has_dice)
    {
      TsOutcomeOfDice outcome = { ts_expr_evaluate (expr, world), TS_NO_THROWS };

      return g_array_append_val (g_array_new (FALSE, FALSE, sizeof outcome), outcome);
    }
  switch (expr->kind)
    {
    case TS_EXPR_DICE:
      return roll_dice (self, expr);
    case TS_EXPR_UNARY:
      return roll_unary (self, expr, world);
    case TS_EXPR_WHEN:
      return roll_when (self, expr, world);
    case TS_EXPR_CHAIN:
      return roll_chain (self, expr->first, world);
    case TS_EXPR_CONSTANT:
    case TS_EXPR_VARIABLE:
    case TS_EXPR_VISITED:
    case TS_EXPR_VISITS:
    case TS_EXPR_CALLS:
    case TS_EXPR_LUCK:
    case TS_EXPR_MARK:
      break;
    }
  g_assert_not_reached ();
}
