#include "story/check/walker.h"

#include "story/check/store.h"

void
ts_spread_add (TsSpread *self, int number)
{
  for (guint rest = ABS (number - self->range.low); rest > 0 && self->stride != 1;)
    {
      guint next = self->stride % rest;

      self->stride = rest;
      rest = next;
    }
  self->range = ts_range_unite (self->range, (TsRange){ number, number });
}

/* Loaded dice show their most, their least or anything, and the same for all that are alike and are
 * rolled for one variable: so every blow at the foe can be hard, and every blow back soft. */
static int
roll (TsWorld *world, const TsExpr *dice)
{
  TsWalker *self = (TsWalker *) world;
  guint32 mixed = (self->loading + self->slot * 1009 + (guint) dice->faces) * 0x9e3779b1u;
  guint luck = self->loading ? ((mixed ^ mixed >> 15) * 0x85ebca6bu >> 16) % 5 : 4;
  TsThrow throw = { dice->serial };

  for (int i = 0; i < dice->dice; i++)
    throw.sum += luck < 2   ? 1
                 : luck < 4 ? dice->faces
                            : 1 + (int) ts_random_below (&self->random, dice->faces);
  for (TS_EACH (const TsThrow, given, self->given))
    throw = given->serial == throw.serial ? *given : throw;
  g_array_append_val (self->throws, throw);
  self->work += dice->dice / 4;
  return throw.sum;
}

void
ts_walker_init (TsWalker *self, const TsModel *model, guint64 seed)
{
  *self = (TsWalker){
    .world = { ts_model_dup_initial (model), .roll = roll, model->pool },
    .model = model,
    .random = ts_random_stream (seed, "players"),
    .given = g_array_new (FALSE, FALSE, sizeof (TsThrow)),
    .throws = g_array_new (FALSE, FALSE, sizeof (TsThrow)),
    .changes = g_array_new (FALSE, FALSE, sizeof (TsEntry)),
    .spreads = g_new0 (TsSpread, model->n_slots + 1),
  };
  for (guint slot = 0; slot < model->n_slots; slot++)
    self->spreads[slot].range = ts_range_only (self->world.values[slot]);
}

void
ts_walker_clear (TsWalker *self)
{
  g_free (self->world.values);
  g_clear_pointer (&self->given, g_array_unref);
  g_clear_pointer (&self->throws, g_array_unref);
  g_clear_pointer (&self->changes, g_array_unref);
  g_free (self->spreads);
}

static void
run (TsWalker *self, const TsAssignment *first)
{
  for (const TsAssignment *assignment = first; assignment; assignment = assignment->next)
    {
      TsValue *value = &self->world.values[assignment->index];
      TsEntry before = { assignment->index, *value };

      g_array_append_val (self->changes, before);
      self->slot = assignment->index;
      *value = ts_expr_evaluate (assignment->value, &self->world);
      ts_spread_add (&self->spreads[assignment->index], ts_range_only (*value).low);
      self->work += 2;
    }
}

static void
enter (TsWalker *self, const TsCoreOption *option)
{
  if (self->throws->len > 0)
    g_array_set_size (self->throws, 0);
  self->node = ts_model_target (self->model, option);
  self->work++;
  run (self, option ? option->set : NULL);
  run (self, ts_model_entry_set (self->model, option));
  if (self->given->len > 0)
    g_array_set_size (self->given, 0);
}

void
ts_walker_restart (TsWalker *self)
{
  ts_walker_go_back (self, NULL, 0);
  enter (self, NULL);
}

void
ts_walker_take (TsWalker *self, guint option)
{
  enter (self, &self->node->options[option]);
}

gboolean
ts_walker_pass (TsWalker *self)
{
  guint16 options[TS_MAX_OFFERS];

  if (!self->node->is_silent || ts_walker_list_options (self, options) == 0)
    return FALSE;

  ts_walker_take (self, options[0]);
  return TRUE;
}

void
ts_walker_go_back (TsWalker *self, const TsCoreNode *node, guint n_changes)
{
  for (guint i = self->changes->len; i-- > n_changes;)
    self->world.values[g_array_index (self->changes, TsEntry, i).slot] =
        g_array_index (self->changes, TsEntry, i).value;
  g_array_set_size (self->changes, n_changes);
  self->node = node;
}

guint
ts_walker_list_options (TsWalker *self, guint16 options[TS_MAX_OFFERS])
{
  const TsCoreNode *node = self->node;
  guint n = 0;

  self->work += node->n_options;
  for (guint i = 0; i < node->n_options; i++)
    if (ts_model_can_take (node, &node->options[i]) &&
        ts_expr_holds (node->options[i].condition, &self->world))
      options[n++] = i;
  return n;
}
