/* Works out the states that follow from one, and numbers those that are new. */
#include "story/check/listing.h"

/* Keys can be very long, so their memory has a limit, which rises with that on states. */
#define BYTES_PER_STATE 128
#define MIN_BYTES ((gsize) 16 * 1024 * 1024)
#define MAX_BYTES ((gsize) 3 * 1024 * 1024 * 1024)

static void
touch (TsLister *self, guint32 slot)
{
  guint at = self->n_touched;

  while (at > 0 && self->touched[at - 1].slot > slot)
    at--;
  if (at > 0 && self->touched[at - 1].slot == slot)
    return;

  for (guint i = self->n_touched++; i > at; i--)
    self->touched[i] = self->touched[i - 1];
  self->touched[at] = (TsEntry){ slot, self->world.values[slot] };
}

/* Adds the slot to next_entries, which has n, unless it is as it started or nothing ahead of node
 * can depend on it. Returns how many there are then. */
static inline guint
gather_entry (TsLister *self, guint n, guint node, guint32 slot, TsValue value)
{
  value = ts_value_clamp (value, self->reduction->caps[slot].low, self->reduction->caps[slot].high);
  if (!ts_value_equal (value, self->initial[slot]) &&
      ts_reduction_is_live (self->reduction, node, slot))
    self->next_entries[n++] = (TsEntry){ slot, value };
  return n;
}

static guint
gather_entries (TsLister *self)
{
  guint old = 0, touched = 0, n = 0;

  while (old < self->n_entries || touched < self->n_touched)
    {
      guint32 old_slot = old < self->n_entries ? self->entries[old].slot : TS_NO_SLOT;
      guint32 touched_slot = touched < self->n_touched ? self->touched[touched].slot : TS_NO_SLOT;
      guint32 slot = MIN (old_slot, touched_slot);

      old += old_slot == slot;
      touched += touched_slot == slot;
      n = gather_entry (self, n, self->next.node, slot, self->world.values[slot]);
    }
  return n;
}

static void
arrive (TsLister *self, guint32 throws)
{
  gboolean has_room = self->max_states > 0 &&
                      self->n_shown < self->max_states + self->next.is_silent &&
                      ts_store_count_bytes (self->store) < self->max_bytes;
  guint n_entries = gather_entries (self);
  guint32 state =
      ts_store_find (self->store, self->next.node, self->next_entries, n_entries, has_room);

  self->work += 1 + n_entries / 32;
  self->cut_short |= state == TS_NO_STATE;
  if (state == self->states->len)
    {
      self->n_shown += !self->next.is_silent;
      self->next.first_throw = self->throws->len;
      g_array_append_val (self->states, self->next);
      ts_throw_log_list (self->throw_log, throws, self->throws);
    }
  self->arrived (self, state, throws);
}

/* With dice there are several ways to be part of the way through a transition. Each is a row: the
 * packed values of the touched slots, and then the handle of the throws that gave them. */
static void
load_row (TsLister *self, const guint32 *row)
{
  for (guint i = 0; i < self->n_touched; i++)
    self->world.values[self->touched[i].slot] = ts_value_unpack (row[i]);
}

static void
add_row (TsLister *self, GArray *rows, guint32 throws)
{
  guint at = rows->len;
  guint32 *row = &g_array_index (g_array_set_size (rows, at + self->n_touched + 1), guint32, at);

  for (guint i = 0; i < self->n_touched; i++)
    row[i] = ts_value_pack (self->world.values[self->touched[i].slot]);
  row[self->n_touched] = throws;
}

static gboolean
is_new_row (TsLister *self, TsStore *seen, guint n_rows)
{
  for (guint i = 0; i < self->n_touched; i++)
    self->next_entries[i] = (TsEntry){ i, self->world.values[self->touched[i].slot] };
  return ts_store_find (seen, 0, self->next_entries, self->n_touched, TRUE) == n_rows;
}

/* Rows that come out the same are merged after each assignment, so that rolls do not multiply. */
static GArray *
roll_step (TsLister *self, const GArray *rows, const TsAssignment *step)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (guint32));
  TsStore *seen = ts_store_new ();
  guint width = self->n_touched + 1;

  for (guint at = 0; at < rows->len && ts_throw_log_spend (self->throw_log, 0); at += width)
    {
      const guint32 *row = &g_array_index (rows, guint32, at);
      g_autoptr (GArray) outcomes = NULL;

      load_row (self, row);
      outcomes = ts_throw_log_roll (self->throw_log, step->value, &self->world);
      for (guint i = 0; i < outcomes->len && ts_throw_log_spend (self->throw_log, 1 + width / 4);
           i++)
        {
          const TsOutcomeOfDice *outcome = &g_array_index (outcomes, TsOutcomeOfDice, i);

          self->world.values[step->index] = outcome->value;
          if (is_new_row (self, seen, results->len / width))
            add_row (self, results,
                     ts_throw_log_join (self->throw_log, row[width - 1], outcome->throws));
        }
    }
  ts_store_free (seen);
  return results;
}

static void
run_with_dice (TsLister *self, guint first_step)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint32));

  ts_throw_log_reset (self->throw_log, MIN (self->max_work, self->max_work_of_a_roll));
  add_row (self, rows, TS_NO_THROWS);
  for (guint i = first_step; i < self->n_steps; i++)
    {
      g_autoptr (GArray) before = rows;

      rows = roll_step (self, before, self->steps[i]);
    }

  self->work += ts_throw_log_get_work_done (self->throw_log);
  self->cut_short |= !ts_throw_log_spend (self->throw_log, 0);
  for (guint at = 0; at < rows->len; at += self->n_touched + 1)
    {
      load_row (self, &g_array_index (rows, guint32, at));
      arrive (self, g_array_index (rows, guint32, at + self->n_touched));
    }
}

static void
add_steps (TsLister *self, const TsAssignment *first)
{
  for (const TsAssignment *assignment = first; assignment; assignment = assignment->next)
    {
      if (!self->reduction->matters[assignment->serial])
        continue;

      if (self->n_steps == self->max_steps)
        {
          self->max_steps = self->max_steps * 2 + 8;
          self->steps = g_renew (const TsAssignment *, self->steps, self->max_steps);
        }
      self->steps[self->n_steps++] = assignment;
      touch (self, assignment->index);
    }
}

/* Runs an option's assignments and those of the node in self->next, and then puts the values back.
 */
static void
enter (TsLister *self, const TsCoreOption *option)
{
  guint i = 0;

  self->n_steps = 0;
  add_steps (self, option ? option->set : NULL);
  add_steps (self, ts_model_entry_set (self->model, option));
  self->work += self->n_steps / 8;

  for (; i < self->n_steps && !self->steps[i]->value->has_dice; i++)
    self->world.values[self->steps[i]->index] =
        ts_expr_evaluate (self->steps[i]->value, &self->world);

  if (i < self->n_steps)
    run_with_dice (self, i);
  else
    arrive (self, TS_NO_THROWS);

  for (; self->n_touched > 0; self->n_touched--)
    self->world.values[self->touched[self->n_touched - 1].slot] =
        self->touched[self->n_touched - 1].value;
}

gboolean
ts_lister_take (TsLister *self, guint32 from, guint option)
{
  const TsCoreOption *taken =
      from == TS_NO_STATE
          ? NULL
          : &self->model->nodes[ts_lister_state (self, from)->node]->options[option];

  self->cut_short = self->work > self->max_work;
  self->next = (TsState){ taken ? taken->target : ts_story_get_start (self->model->story), from,
                          TS_NO_STEP, .option = option,
                          .is_silent = self->model->has_silent &&
                                       ts_model_target (self->model, taken)->is_silent };
  if (!self->cut_short)
    enter (self, taken);
  return !self->cut_short;
}

guint32
ts_lister_find (TsLister *self, guint node, const TsValue *values)
{
  guint n = 0;

  for (guint32 slot = 0; slot < self->model->n_slots; slot++)
    n = gather_entry (self, n, node, slot, values[slot]);
  return ts_store_find (self->store, node, self->next_entries, n, FALSE);
}

void
ts_lister_load (TsLister *self, guint32 state)
{
  for (guint i = 0; i < self->n_entries; i++)
    self->world.values[self->entries[i].slot] = self->initial[self->entries[i].slot];
  self->n_entries = ts_store_get (self->store, state, self->entries);
  for (guint i = 0; i < self->n_entries; i++)
    self->world.values[self->entries[i].slot] = self->entries[i].value;
}

void
ts_lister_init (TsLister *self, const TsReduction *reduction, TsListingLimit limit)
{
  guint n = reduction->model->n_slots + 1;

  *self = (TsLister){
    .world = { g_new0 (TsValue, n), .pool = reduction->model->pool },
    .reduction = reduction,
    .model = reduction->model,
    .store = ts_store_new (),
    .throw_log = ts_throw_log_new (),
    .states = g_array_new (FALSE, FALSE, sizeof (TsState)),
    .throws = g_array_sized_new (FALSE, FALSE, sizeof (TsThrow), 1),
    .max_states = limit.states,
    .max_work = limit.work,
    .max_work_of_a_roll = limit.work_of_a_roll,
    .max_bytes = CLAMP ((guint64) limit.states * BYTES_PER_STATE, MIN_BYTES, MAX_BYTES),
    .initial = ts_model_dup_initial (reduction->model),
    .entries = g_new (TsEntry, n),
    .next_entries = g_new (TsEntry, n),
    .touched = g_new (TsEntry, n),
  };

  for (guint v = 0; v + 1 < n; v++)
    self->world.values[v] = self->initial[v] =
        ts_value_clamp (self->initial[v], reduction->caps[v].low, reduction->caps[v].high);
}

void
ts_lister_clear (TsLister *self)
{
  g_free (self->world.values);
  ts_store_free (self->store);
  ts_throw_log_free (self->throw_log);
  g_array_unref (self->states);
  g_array_unref (self->throws);
  g_free (self->initial);
  g_free (self->entries);
  g_free (self->next_entries);
  g_free (self->touched);
  g_free (self->steps);
}
