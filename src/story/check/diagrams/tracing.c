#include "story/check/diagrams/tracing.h"

typedef struct
{
  TsSet states;      /* those that a route already leads to */
  GHashTable *steps; /* from each of them to its step + 1 */
  TsSet bits;        /* the cube of the node's live bits, or TS_NONE until it is needed */
} Known;

struct _TsTracer
{
  TsReachable *reach;
  Known *known; /* for each node */
  TsWorld world;
  TsThrowLog *throw_log;
};

/* One step of a route that is being traced. */
typedef struct
{
  const TsMove *move;
  TsSet goal;
  gboolean is_one_state;
} Leg;

static void
leg_clear (Leg *self)
{
  bdd_delref (self->goal);
}

TsTracer *
ts_tracer_new (TsReachable *reach)
{
  return TS_NEW (TsTracer, reach, g_new0 (Known, reach->model->n_nodes),
                 { ts_model_dup_initial (reach->model), .pool = reach->model->pool },
                 ts_throw_log_new ());
}

void
ts_tracer_free (TsTracer *self)
{
  for (guint n = 0; n < self->reach->model->n_nodes; n++)
    g_clear_pointer (&self->known[n].steps, g_hash_table_unref);
  ts_throw_log_free (self->throw_log);
  g_free (self->world.values);
  g_free (self->known);
  g_free (self);
}

/* The earliest that has one of these states, or else the last. */
static const TsGrowth *
find_growth (const TsTracer *self, guint node, TsSet goal)
{
  const GArray *growths = self->reach->growths[node];
  guint low = 0;

  for (guint high = growths->len - 1; low < high;)
    if (ts_sets_meet (g_array_index (growths, TsGrowth, (low + high) / 2).states, goal))
      high = (low + high) / 2;
    else
      low = (low + high) / 2 + 1;
  return &g_array_index (growths, TsGrowth, low);
}

guint
ts_tracer_find_time (const TsTracer *self, guint node, TsSet goal)
{
  return ts_sets_meet (self->reach->reached[node], goal) ? find_growth (self, node, goal)->time
                                                         : G_MAXUINT;
}

/* Gives the slot a value that keeps the state within goal. */
static void
roll_toward (TsTracer *self, const TsAssignment *assignment, TsSet goal, GArray *throws)
{
  const TsDomain *domain = &self->reach->domains->slots[assignment->index];
  g_autoptr (GArray) outcomes = NULL;

  ts_throw_log_reset (self->throw_log, G_MAXUINT64);
  outcomes = ts_throw_log_roll (self->throw_log, assignment->value, &self->world);
  for (TS_EACH (const TsOutcomeOfDice, outcome, outcomes))
    {
      int index = ts_domain_find (domain, outcome->value);

      if (index < 0)
        continue;

      self->world.values[assignment->index] = ts_domain_get (domain, index);
      if (outcomes->len == 1 ||
          ts_formulas_contain (self->reach->formulas, goal, self->world.values))
        {
          ts_throw_log_list (self->throw_log, outcome->throws, throws);
          return;
        }
    }
}

/* Takes the leg from the state that the world is in. */
static guint32
walk (TsTracer *self, guint32 parent, const Leg *leg)
{
  TsReachable *reach = self->reach;
  const GArray *stages = leg->move->stages;
  g_autoptr (GArray) goals = TS_ARRAY_NEW (Leg, leg_clear); /* after each stage, the last first */
  g_autoptr (GArray) throws = g_array_new (FALSE, FALSE, sizeof (TsThrow));
  Known *known = &self->known[leg->move->to];
  guint first_roll = 0;
  guint32 step;
  TsSet state;

  while (first_roll < stages->len &&
         !g_array_index (stages, TsStage, first_roll).assignment->value->has_dice)
    first_roll++;
  g_array_set_size (goals, stages->len);
  for (guint i = stages->len; i-- > first_roll;)
    {
      TsSet *goal = &g_array_index (goals, Leg, i).goal;

      *goal =
          bdd_addref (i + 1 == stages->len ? leg->goal : g_array_index (goals, Leg, i + 1).goal);
      if (i + 1 < stages->len)
        ts_formulas_run_back (reach->formulas, g_array_index (stages, TsStage, i + 1).relation,
                              FALSE, goal);
    }
  for (guint i = 0; i < stages->len; i++)
    roll_toward (self, g_array_index (stages, TsStage, i).assignment,
                 g_array_index (goals, Leg, i).goal, throws);

  step = ts_verdict_add_step (reach->verdict, parent, leg->move->option,
                              reach->model->nodes[leg->move->to], (const TsThrow *) throws->data,
                              throws->len, reach->is_in_order);
  state = leg->is_one_state
              ? bdd_addref (leg->goal)
              : ts_formulas_encode (reach->formulas, self->world.values,
                                    ts_reduction_live_at (reach->reduction, leg->move->to));
  if (!known->steps)
    known->steps = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (known->steps, GINT_TO_POINTER (state)) &&
      (!reach->is_in_order || find_growth (self, leg->move->to, state)->time ==
                                  ts_verdict_step (reach->verdict, step)->n_choices))
    {
      g_hash_table_insert (known->steps, GINT_TO_POINTER (state), GUINT_TO_POINTER (step + 1));
      ts_set_add (&known->states, state);
    }
  return step;
}

/* Narrows *states to the one that is best to have come from: among the earliest, one with a route.
 */
static void
pick (TsTracer *self, guint node, TsSet *states)
{
  Known *known = &self->known[node];
  TsSet earliest = find_growth (self, node, *states)->states;
  g_auto (TsSet) routed = ts_set_both (*states, known->states);
  g_auto (TsSet) shared =
      ts_sets_find_shared (ts_sets_meet (routed, earliest) ? routed : *states, earliest);

  if (known->bits == TS_NONE)
    known->bits = ts_formulas_list_bits (self->reach->formulas,
                                         ts_reduction_live_at (self->reach->reduction, node));
  ts_set_become (states, bdd_satoneset (shared, known->bits, TS_NONE));
}

/* The states from which the move that first brought node into goal leads there. One of them was
 * reached before that, so going back always ends at the start. */
static TsSet
step_back (TsTracer *self, guint node, TsSet goal, const TsMove **move)
{
  *move = find_growth (self, node, goal)->move;
  return ts_reachable_run_back (self->reach, *move, FALSE, goal);
}

guint32
ts_tracer_trace_move (TsTracer *self, const TsMove *move, TsSet sources, TsSet goal)
{
  const TsReachable *reach = self->reach;
  g_autoptr (GArray) legs = TS_ARRAY_NEW (Leg, leg_clear);
  g_auto (TsSet) state = bdd_addref (sources);
  Leg leg = { move, bdd_addref (goal) };
  guint32 step = TS_NO_STEP;

  for (g_array_append_val (legs, leg); leg.move->from < reach->model->n_nodes;
       g_array_append_val (legs, leg))
    {
      guint node = leg.move->from;

      pick (self, node, &state);
      if (self->known[node].steps)
        step = GPOINTER_TO_UINT (
                   g_hash_table_lookup (self->known[node].steps, GINT_TO_POINTER (state))) -
               1;
      if (step != TS_NO_STEP || ts_sets_are_broken ())
        break;

      leg.goal = state;
      leg.is_one_state = TRUE;
      state = step_back (self, node, leg.goal, &leg.move);
    }

  ts_formulas_decode (reach->formulas,
                      step == TS_NO_STEP ? reach->reached[reach->model->n_nodes] : state,
                      self->world.values);
  for (guint i = legs->len; i-- > 0 && !ts_sets_are_broken ();)
    step = walk (self, step, &g_array_index (legs, Leg, i));
  return ts_sets_are_broken () ? TS_SOMEHOW : step;
}

guint32
ts_tracer_go_on (TsTracer *self, guint32 step, const TsMove *move, TsSet goal)
{
  if (step != TS_SOMEHOW && !ts_sets_are_broken ())
    step = walk (self, step, &(Leg){ move, goal });
  return ts_sets_are_broken () ? TS_SOMEHOW : step;
}

guint32
ts_tracer_trace (TsTracer *self, guint node, TsSet goal)
{
  const TsMove *move;
  g_auto (TsSet) sources = step_back (self, node, goal, &move);

  return ts_tracer_trace_move (self, move, sources, goal);
}
