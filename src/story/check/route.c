/* The choices and dice that lead to a step.
 *
 * A search knows only the throws that mattered, and not even which other dice were rolled, since
 * that can depend on variables that it left out. So the route is played through with every
 * variable, and a die that did not matter shows 1. */
#include "story/check/verdict.h"

typedef struct
{
  TsWorld world;
  const TsVerdict *verdict;
  guint32 step; /* the one being taken */
  GArray *rolls;
} Rehearsal;

static int
find_sum (const TsVerdict *verdict, guint32 step, const TsExpr *dice)
{
  guint n_throws;
  const TsThrow *throws = ts_verdict_get_throws (verdict, step, &n_throws);

  for (guint i = 0; i < n_throws; i++)
    if (throws[i].serial == dice->serial)
      return throws[i].sum;
  return dice->dice;
}

static int
roll (TsWorld *world, const TsExpr *dice)
{
  Rehearsal *self = (Rehearsal *) world;
  int sum = find_sum (self->verdict, self->step, dice);

  for (int i = 0; i < dice->dice; i++)
    {
      guint face = sum / dice->dice + (i < sum % dice->dice);

      g_array_append_val (self->rolls, face);
    }
  return sum;
}

static void
take (Rehearsal *self, const TsModel *model, const TsCoreOption *option, GStrvBuilder *answers)
{
  for (const TsAssignment *each = option ? option->set : NULL; each; each = each->next)
    {
      guint n_rolls = self->rolls->len;
      g_autofree char *answer = NULL;

      self->world.values[each->index] = ts_expr_evaluate (each->value, &self->world);
      if (each != option->ask)
        continue;

      answer = ts_value_format (self->world.values[each->index], model->pool);
      g_strv_builder_add (answers, answer);
      g_array_set_size (self->rolls, n_rolls);
    }
  ts_assignments_run (ts_model_entry_set (model, option), &self->world);
}

TsRoute *
ts_verdict_dup_route (const TsVerdict *self, const TsModel *model, guint32 step, TsValue **before,
                      TsValue **after)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) answers = g_strv_builder_new ();
  g_autofree TsValue *values = ts_model_dup_initial (model);
  Rehearsal rehearsal = { { values, .roll = roll, model->pool },
                          self,
                          .rolls = g_array_new (FALSE, FALSE, sizeof (guint)) };
  guint32 last_choice = ts_verdict_find_choice (self, step);

  for (; step != TS_NO_STEP; step = ts_verdict_step (self, step)->parent)
    g_array_append_val (path, step);

  for (guint i = path->len; i-- > 0;)
    {
      const TsRouteStep *taken =
          ts_verdict_step (self, rehearsal.step = g_array_index (path, guint32, i));
      const TsCoreNode *from = taken->parent == TS_NO_STEP
                                   ? NULL
                                   : model->nodes[ts_verdict_step (self, taken->parent)->node];

      if (before && rehearsal.step == last_choice)
        *before = g_memdup2 (values, (model->n_slots + 1) * sizeof (TsValue));
      if (from && !from->is_silent)
        g_strv_builder_add (keys, model->passages[from->passage]->options[taken->option].key);
      take (&rehearsal, model, from ? &from->options[taken->option] : NULL, answers);
    }
  if (after)
    *after = g_steal_pointer (&values);
  return ts_route_new (g_strv_builder_end (keys), rehearsal.rolls, g_strv_builder_end (answers));
}

guint32
ts_verdict_find_choice (const TsVerdict *self, guint32 step)
{
  for (guint32 parent; (parent = ts_verdict_step (self, step)->parent) != TS_NO_STEP &&
                       ts_verdict_step (self, parent)->is_silent;)
    step = parent;
  return step;
}
