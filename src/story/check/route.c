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

TsRoute *
ts_verdict_dup_route (const TsVerdict *self, const TsModel *model, guint32 step, TsValue **before,
                      TsValue **after)
{
  guint n_choices = ts_verdict_step (self, step)->n_choices;
  g_autofree guint32 *path = g_new (guint32, n_choices + 1);
  g_autofree TsValue *values = ts_model_dup_initial (model);
  Rehearsal rehearsal = { { values, .roll = roll }, self };
  GStrv route = g_new0 (char *, n_choices + 1);

  path[n_choices] = step;
  for (guint i = n_choices; i > 0; i--)
    path[i - 1] = ts_verdict_step (self, path[i])->parent;

  rehearsal.rolls = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i <= n_choices; i++)
    {
      const TsRouteStep *taken = ts_verdict_step (self, path[i]);

      rehearsal.step = path[i];
      if (before && i == n_choices)
        *before = g_memdup2 (values, (model->n_slots + 1) * sizeof (TsValue));
      if (i > 0)
        {
          const TsOption *option =
              &model->nodes[ts_verdict_step (self, taken->parent)->node]->options[taken->option];

          route[i - 1] = g_strdup (option->key);
          ts_assignments_run (option->set, &rehearsal.world);
        }
      ts_assignments_run (ts_model_entry_set (model->nodes[taken->node]), &rehearsal.world);
    }
  if (after)
    *after = g_steal_pointer (&values);
  return ts_route_new (route, rehearsal.rolls, g_new0 (char *, 1));
}
