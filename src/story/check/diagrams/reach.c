#include "story/check/diagrams/reach.h"

static void
growth_clear (TsGrowth *self)
{
  bdd_delref (self->states);
}

static void
grow (TsReachable *self, guint node, TsSet more, const TsMove *move)
{
  TsGrowth growth = { bdd_addref (bdd_or (self->reached[node], more)), move, self->time };

  if (growth.states == self->reached[node] || !ts_sets_spend (1))
    {
      growth_clear (&growth);
      return;
    }

  if (!self->growths[node])
    self->growths[node] = TS_ARRAY_NEW (TsGrowth, growth_clear);
  else if (self->is_counting)
    ts_set_become (
        &g_array_index (self->growths[node], TsGrowth, self->growths[node]->len - 1).states,
        TS_NONE);
  g_array_append_val (self->growths[node], growth);
  self->reached[node] = growth.states;
}

static guint
count_growths (const TsReachable *self, guint node)
{
  return self->growths[node] ? self->growths[node]->len : 0;
}

static void
let_go (TsReachable *self, guint node)
{
  g_clear_pointer (&self->growths[node], g_array_unref);
  self->reached[node] = TS_NONE;
}

static void
start_afresh (TsReachable *self)
{
  g_autofree TsValue *initial = ts_model_dup_initial (self->model);
  TsGrowth first = { ts_formulas_encode (self->formulas, initial, NULL) };
  guint before_start = self->model->n_nodes;

  for (guint n = 0; n <= before_start; n++)
    let_go (self, n);
  self->growths[before_start] = g_array_append_val (TS_ARRAY_NEW (TsGrowth, growth_clear), first);
  self->reached[before_start] = first.states;
  self->time = 0;
}

void
ts_reachable_init (TsReachable *self, const TsReduction *reduction, TsDomains *domains,
                   TsVerdict *verdict)
{
  const TsModel *model = reduction->model;

  *self = (TsReachable){ model,
                         reduction,
                         domains,
                         ts_formulas_new (reduction, domains),
                         verdict,
                         g_new0 (TsMove, model->n_options + 1),
                         .growths = g_new0 (GArray *, model->n_nodes + 1),
                         .reached = g_new0 (TsSet, model->n_nodes + 1) };
  self->schedule = ts_reachable_list_moves (self);
  start_afresh (self);
}

void
ts_reachable_clear (TsReachable *self)
{
  for (guint n = 0; n <= self->model->n_nodes; n++)
    g_clear_pointer (&self->growths[n], g_array_unref);
  for (guint i = 0; i <= self->model->n_options; i++)
    g_clear_pointer (&self->moves[i].stages, g_array_unref);
  g_ptr_array_unref (self->schedule);
  ts_formulas_free (self->formulas);
  g_free (self->moves);
  g_free (self->growths);
  g_free (self->reached);
}

/* Runs moves until nothing changes, in either direction. */
typedef struct _Sweep Sweep;
struct _Sweep
{
  TsReachable *reach;
  gboolean (*run) (Sweep *self, TsMove *move); /* returns whether it changed a set */

  /* Only going back. */
  TsSet *sets;
  guint *n_changes; /* for each node */
};

static TsMove *
move_at (const Sweep *self, guint place)
{
  const GPtrArray *schedule = self->reach->schedule;

  return schedule->pdata[self->sets ? schedule->len - 1 - place : place];
}

/* The moves that stay in one node are run to exhaustion, before any that leaves it. */
static gboolean
sweep_once (Sweep *self, guint begin, guint end)
{
  gboolean any_changed = FALSE;

  for (guint first = begin, next = begin; first < end && ts_sets_spend (0); first = next)
    for (gboolean changed = TRUE; changed && ts_sets_spend (0);)
      {
        changed = FALSE;
        for (next = first; next < end && move_at (self, next)->rank == move_at (self, first)->rank;)
          changed |= self->run (self, move_at (self, next++));
        any_changed |= changed;
        changed &= move_at (self, first)->from == move_at (self, first)->to;
      }
  return any_changed;
}

static void
settle_group (Sweep *self, guint begin, guint end)
{
  while (ts_sets_spend ((end - begin) / 16) && sweep_once (self, begin, end))
    {
      /* The way back along a corridor, all at once. */
      for (guint place = end; place-- > begin && ts_sets_spend (0);)
        if (move_at (self, place)->rank % 3 == 2)
          self->run (self, move_at (self, place));
    }
}

static guint
find_end_of_group (const Sweep *self, guint begin)
{
  guint end = begin;

  while (end < self->reach->schedule->len &&
         move_at (self, end)->group == move_at (self, begin)->group)
    end++;
  return end;
}

static gboolean
run_forward (Sweep *sweep, TsMove *move)
{
  TsReachable *self = sweep->reach;
  guint n_growths = count_growths (self, move->from);
  TsSet before = self->reached[move->to];
  g_auto (TsSet) states = TS_NONE;

  if (move->n_changes == n_growths)
    return FALSE;

  move->n_changes = n_growths;
  states = ts_reachable_run (self, ts_reachable_get_move (self, move - self->moves),
                             self->reached[move->from]);
  self->time++;
  grow (self, move->to, states, move);
  return self->reached[move->to] != before;
}

typedef struct
{
  guint n_growths;
  double n_states;
} Tally;

/* It counts as it goes, so that a search which breaks down still knows how far it got. */
static void
count_states (TsReachable *self, guint node, Tally *tally)
{
  g_auto (TsSet) bits = TS_ALL;
  double n_states;

  if (tally->n_growths == count_growths (self, node) || self->model->nodes[node]->is_silent)
    return;

  bits = ts_formulas_list_bits (self->formulas, ts_reduction_live_at (self->reduction, node));
  n_states = ts_set_count (self->reached[node], bits);
  if (ts_sets_are_broken ())
    return;

  self->n_states += n_states - tally->n_states;
  *tally = (Tally){ count_growths (self, node), n_states };
}

static gboolean
spread (TsReachable *self, double enough)
{
  g_autofree Tally *tallies = g_new0 (Tally, self->model->n_nodes);
  g_autofree guint *n_ways_on = g_new0 (guint, self->model->n_nodes + 1);
  Sweep sweep = { self, run_forward };

  for (TS_EACH_POINTER (const TsMove, move, self->schedule))
    n_ways_on[move->from]++;

  for (guint begin = 0, end; begin < self->schedule->len && ts_sets_spend (0); begin = end)
    {
      if (self->n_states > enough)
        return FALSE;

      end = find_end_of_group (&sweep, begin);
      settle_group (&sweep, begin, end);
      for (guint place = begin; place < end && !self->reduction->hidden; place++)
        count_states (self, move_at (&sweep, place)->to, &tallies[move_at (&sweep, place)->to]);
      for (guint place = begin; place < end && self->is_counting; place++)
        if (--n_ways_on[move_at (&sweep, place)->from] == 0)
          let_go (self, move_at (&sweep, place)->from);
    }
  return ts_sets_spend (0);
}

gboolean
ts_reachable_spread (TsReachable *self)
{
  return spread (self, G_MAXDOUBLE);
}

gboolean
ts_reachable_count (TsReachable *self, double enough)
{
  self->is_counting = TRUE;
  return spread (self, enough);
}

/* The new states of a node in one round. */
typedef struct
{
  guint node;
  TsSet states;
} Front;

static void
front_clear (Front *self)
{
  bdd_delref (self->states);
}

/* The nodes that have grown since they were last advanced from, each with its states from before.
 */
typedef struct
{
  GArray *fronts[2]; /* of those where play stops, and of the silent */
  guint8 *has_grown; /* for each node */
} Wave;

static void
advance (TsReachable *self, const Front *front, Wave *wave)
{
  const TsModel *model = self->model;
  gboolean is_start = front->node == model->n_nodes;
  guint first = is_start ? model->n_options : model->first_option[front->node];

  for (guint i = 0; i < (is_start ? 1 : model->nodes[front->node]->n_options) && ts_sets_spend (0);
       i++)
    {
      const TsMove *move = ts_reachable_get_move (self, first + i);
      g_auto (TsSet) states =
          move->to == TS_NO_NODE ? TS_NONE : ts_reachable_run (self, move, front->states);
      TsSet before;

      if (states == TS_NONE)
        continue;

      before = self->reached[move->to];
      grow (self, move->to, states, move);
      if (self->reached[move->to] != before && !wave->has_grown[move->to])
        {
          wave->has_grown[move->to] = TRUE;
          TS_APPEND (wave->fronts[model->nodes[move->to]->is_silent], Front, move->to,
                     bdd_addref (before));
        }
    }
}

static void
advance_all (TsReachable *self, Wave *wave, gboolean from_silent)
{
  g_autoptr (GArray) present = wave->fronts[from_silent];

  wave->fronts[from_silent] = TS_ARRAY_NEW (Front, front_clear);
  for (TS_EACH (Front, front, present))
    {
      wave->has_grown[front->node] = FALSE;
      ts_set_become (&front->states,
                     bdd_apply (self->reached[front->node], front->states, bddop_diff));
    }
  for (TS_EACH (const Front, front, present))
    advance (self, front, wave);
}

gboolean
ts_reachable_spread_in_order (TsReachable *self)
{
  g_autofree guint8 *has_grown = g_new0 (guint8, self->model->n_nodes + 1);
  Wave wave = { { TS_ARRAY_NEW (Front, front_clear), TS_ARRAY_NEW (Front, front_clear) },
                has_grown };

  start_afresh (self);
  self->is_in_order = TRUE;
  TS_APPEND (wave.fronts[FALSE], Front, self->model->n_nodes, TS_NONE);
  for (; wave.fronts[FALSE]->len > 0 && ts_sets_spend (0); self->time++)
    {
      advance_all (self, &wave, FALSE);
      while (wave.fronts[TRUE]->len > 0 && ts_sets_spend (0))
        advance_all (self, &wave, TRUE);
    }
  g_array_unref (wave.fronts[FALSE]);
  g_array_unref (wave.fronts[TRUE]);
  return ts_sets_spend (0);
}

static gboolean
run_back (Sweep *sweep, TsMove *move)
{
  TsReachable *self = sweep->reach;
  TsSet *sets = sweep->sets;
  g_auto (TsSet) states = TS_NONE;

  if (move->from == self->model->n_nodes || self->reached[move->from] == TS_NONE ||
      move->n_changes == sweep->n_changes[move->to] ||
      sets[move->from] == ts_reachable_get_scope (self, move->from))
    return FALSE;

  move->n_changes = sweep->n_changes[move->to];
  states = sets[move->to] == ts_reachable_get_scope (self, move->to)
               ? bdd_addref (move->guard.must)
               : ts_reachable_run_back (self, move, self->is_assumed, sets[move->to]);
  ts_set_narrow (&states, ts_reachable_get_scope (self, move->from));
  ts_set_add (&states, sets[move->from]);
  if (states == sets[move->from])
    return FALSE;

  ts_set_become (&sets[move->from], states);
  sweep->n_changes[move->from]++;
  return TRUE;
}

gboolean
ts_reachable_spread_back (TsReachable *self, TsSet *sets)
{
  g_autofree guint *n_changes = g_new (guint, self->model->n_nodes);
  Sweep sweep = { self, run_back, sets, n_changes };

  for (guint n = 0; n < self->model->n_nodes; n++)
    n_changes[n] = sets[n] != TS_NONE;
  for (TS_EACH_POINTER (TsMove, move, self->schedule))
    move->n_changes = 0;

  for (guint begin = 0, end; begin < self->schedule->len && ts_sets_spend (0); begin = end)
    {
      end = find_end_of_group (&sweep, begin);
      settle_group (&sweep, begin, end);
    }
  return ts_sets_spend (0);
}
