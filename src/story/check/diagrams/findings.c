#include "story/check/diagrams/findings.h"

/* For routes that no report shows, but that Play From Here takes. */
#define WORK_FOR_OTHER_ROUTES 3000000

/* For the conditions of probes, which are worked out after the search. */
#define WORK_FOR_PROBES 10000000

/* For going back through states that no play may be in. */
#define WORK_UNBOUNDED 1500000

static TsMove *
move_of (TsReachable *reach, guint node, guint option)
{
  return ts_reachable_get_move (reach, reach->model->first_option[node] + option);
}

static gboolean
wants_route (const TsReachable *reach, guint32 finding)
{
  return !ts_verdict_is_shortest (reach->verdict, finding);
}

static void
add_route (TsReachable *reach, TsTracer *tracer, guint32 *finding, guint node, TsSet goal)
{
  guint32 step = ts_tracer_trace (tracer, node, goal);

  if (step != TS_SOMEHOW)
    ts_verdict_improve (reach->verdict, finding, step);
}

static gboolean
applies_at (const TsModel *model, guint probe, guint node)
{
  for (TS_EACH_PROBE (p, model, node))
    if (p == probe)
      return TRUE;
  return FALSE;
}

static void
add_probe (TsReachable *reach, TsTracer *tracer, guint index)
{
  const TsProbe *probe = ts_model_probe (reach->model, index);
  guint32 *finding = &ts_verdict_test (reach->verdict, reach->model->n_options + index);
  gboolean is_anywhere = probe->node == TS_NO_NODE;
  guint best = TS_NO_NODE, best_time = G_MAXUINT;
  TsSet goal;

  if (probe->kind == TS_PROBE_TEXT ? *finding != TS_UNKNOWN : !wants_route (reach, *finding))
    return;

  goal = ts_formulas_get_truth (reach->formulas, probe->condition).may;
  for (guint n = is_anywhere ? 0 : probe->node;
       n < (is_anywhere ? reach->model->n_nodes : probe->node + 1) && ts_sets_spend (1); n++)
    {
      guint time =
          applies_at (reach->model, index, n) ? ts_tracer_find_time (tracer, n, goal) : G_MAXUINT;

      best = time < best_time ? n : best;
      best_time = MIN (best_time, time);
    }
  if (best == TS_NO_NODE || !ts_sets_spend (0))
    return;

  if (probe->kind == TS_PROBE_TEXT)
    *finding = TS_SOMEHOW;
  else
    add_route (reach, tracer, finding, best, goal);
}

void
ts_findings_add_routes (TsReachable *reach, TsTracer *tracer)
{
  const TsModel *model = reach->model;

  ts_sets_allow (WORK_FOR_PROBES);
  for (guint p = 0; p < model->probes->len; p++)
    if (ts_reduction_answers (reach->reduction, p))
      add_probe (reach, tracer, p);
  if (reach->reduction->asked)
    return;

  for (guint n = 0; n < model->n_nodes; n++)
    if (reach->reached[n] != TS_NONE && model->nodes[n]->is_ending &&
        wants_route (reach, ts_verdict_node (reach->verdict, n)))
      add_route (reach, tracer, &ts_verdict_node (reach->verdict, n), n, TS_ALL);

  ts_sets_allow (WORK_FOR_OTHER_ROUTES);
  for (TS_EACH_POINTER (const TsMove, move, reach->schedule))
    {
      guint32 *finding = &ts_verdict_node (reach->verdict, move->to);

      if (reach->reached[move->to] == TS_NONE || model->nodes[move->to]->is_ending ||
          g_array_index (reach->growths[move->to], TsGrowth, 0).move != move)
        continue;
      ts_verdict_improve (reach->verdict, finding, TS_SOMEHOW);
      if (wants_route (reach, *finding) && model->nodes[move->to]->kind != TS_CORE_FORK &&
          ts_sets_spend (0))
        add_route (reach, tracer, finding, move->to, TS_ALL);
    }
}

/* Whether it may hold in one of these states. If not, notes which of its parts can. */
static gboolean
try_test (TsReachable *reach, TsPossible *possible, guint test, const TsExpr *condition,
          TsSet states)
{
  const TsExpr *parts[TS_MAX_PARTS];

  if (ts_sets_meet (states, ts_formulas_get_truth (reach->formulas, condition).may))
    return possible->may_hold[test] = TRUE;

  for (guint i = ts_condition_list_parts (condition, parts); i-- > 0;)
    if (ts_sets_meet (states, ts_formulas_get_truth (reach->formulas, parts[i]).may))
      possible->held_parts[test] |= (guint64) 1 << i;
  return FALSE;
}

static void
try_options (TsReachable *reach, TsPossible *possible, const TsCoreNode *node)
{
  possible->in_doubt[node->index] |= node->fault && node->n_options > 0;
  for (guint i = 0; i < node->n_options && !node->fault; i++)
    {
      guint test = reach->model->first_option[node->index] + i;
      guint32 *finding = &ts_verdict_test (reach->verdict, test);
      const TsCoreOption *option = &node->options[i];

      if (*finding == TS_UNKNOWN &&
          try_test (reach, possible, test, option->condition, reach->reached[node->index]) &&
          !reach->reduction->hidden && ts_sets_spend (0))
        *finding = TS_SOMEHOW;
      if (option->fault && option->target != TS_NO_NODE &&
          (ts_finding_is_yes (*finding) || possible->may_hold[test]))
        possible->in_doubt[option->target] = TRUE;
    }
}

guint
ts_findings_rule_out (TsReachable *reach, gboolean *has_doubt)
{
  const TsModel *model = reach->model;
  g_auto (TsPossible) possible = ts_possible_new (model);

  /* A warning about a text is not worth an assumption that the story itself does not need. */
  gboolean spares_texts =
      reach->is_assumed && reach->reduction->asked && reach->verdict->assumed->len == 0;

  for (guint p = 0; p < model->probes->len; p++)
    possible.may_hold[model->n_options + p] =
        !ts_reduction_answers (reach->reduction, p) ||
        (spares_texts && ts_model_probe (model, p)->kind == TS_PROBE_TEXT);

  for (guint n = 0; n < model->n_nodes; n++)
    {
      possible.is_reached[n] = reach->reached[n] != TS_NONE;
      if (!possible.is_reached[n])
        continue;

      try_options (reach, &possible, model->nodes[n]);
      for (TS_EACH_PROBE (p, model, n))
        if (!possible.may_hold[model->n_options + p] &&
            ts_verdict_test (reach->verdict, model->n_options + p) == TS_UNKNOWN)
          try_test (reach, &possible, model->n_options + p, ts_model_probe (model, p)->condition,
                    reach->reached[n]);
    }
  return ts_sets_spend (0) ? ts_verdict_rule_out (reach->verdict, model, &possible, has_doubt) : 0;
}

/* What is plain without looking ahead: a state with a choice, one that is stuck or ends, and one
 * that wins. An error might lead anywhere, so it counts as each. */
static void
find_plainly_safe (TsReachable *reach, const TsCoreNode *node, TsSet safe[TS_N_FAULTS])
{
  TsSet scope = ts_reachable_get_scope (reach, node->index);
  g_auto (TsSet) may_choose = TS_NONE;
  g_auto (TsSet) is_open = node->fault ? TS_ALL : TS_NONE;

  safe[TS_FAULT_STUCK] = node->fault || node->is_ending || node->is_silent ? TS_ALL : TS_NONE;
  for (guint i = 0; i < node->n_options && !node->fault; i++)
    {
      const TsMove *move = move_of (reach, node->index, i);

      ts_set_add (&may_choose, move->guard.may);
      ts_set_add (&safe[TS_FAULT_STUCK], move->guard.must);
      if (move->to == TS_NO_NODE)
        ts_set_add (&is_open, move->guard.must);
    }

  safe[TS_FAULT_TRAP] = ts_set_without (TS_ALL, may_choose);
  ts_set_add (&safe[TS_FAULT_TRAP], is_open);
  safe[TS_FAULT_SOFT_LOCK] = bdd_addref (node->outcome == TS_OUTCOME_WIN ? TS_ALL : is_open);
  for (TsFaultKind kind = 0; kind < TS_N_FAULTS; kind++)
    {
      gboolean is_known = ts_verdict_safe (reach->verdict, node->index) & 1 << kind;

      ts_set_become (&safe[kind], is_known ? scope : bdd_and (safe[kind], scope));
    }
}

/* No fault is claimed of a state in which this slot is near the end of an assumed range. */
static void
excuse_far_values (TsReachable *reach, guint32 slot, TsSet *sets)
{
  TsRange indexes = ts_domain_get_trusted (&reach->domains->slots[slot]);
  g_auto (TsSet) trusted = ts_formulas_select (reach->formulas, slot, indexes.low, indexes.high);
  g_auto (TsSet) far = ts_set_without (TS_ALL, trusted);

  for (guint n = 0; n < reach->model->n_nodes; n++)
    if (ts_reduction_is_live (reach->reduction, n, slot))
      ts_set_add (&sets[n], far);
}

/* Makes a state of a circle of diverts safe from being stuck only if it can come to a stop. */
static void
find_endless_circles (TsReachable *reach, TsSet *sets)
{
  const TsModel *model = reach->model;
  g_autofree TsSet *can_stop = g_new (TsSet, model->n_nodes);

  for (guint n = 0; n < model->n_nodes; n++)
    can_stop[n] =
        bdd_addref (model->nodes[n]->is_silent ? TS_NONE : ts_reachable_get_scope (reach, n));
  ts_reachable_spread_back (reach, can_stop);

  for (guint n = 0; n < model->n_nodes; n++)
    if (model->nodes[n]->may_circle)
      {
        g_auto (TsSet) endless = ts_set_without (ts_reachable_get_scope (reach, n), can_stop[n]);

        ts_set_become (&ts_findings_safe (reach, sets, TS_FAULT_STUCK, n), can_stop[n]);
        if (!reach->reduction->hidden)
          ts_set_add (&ts_findings_safe (reach, sets, TS_FAULT_TRAP, n), endless);
      }
}

static TsSet *
find_safe (TsReachable *reach)
{
  guint n_nodes = reach->model->n_nodes;
  g_autofree TsSet *sets = g_new0 (TsSet, (gsize) TS_N_FAULTS * n_nodes);
  TsSet *can_end = &ts_findings_safe (reach, sets, TS_FAULT_TRAP, 0);
  TsSet *can_win = &ts_findings_safe (reach, sets, TS_FAULT_SOFT_LOCK, 0);

  for (guint n = 0; n < n_nodes; n++)
    {
      TsSet safe[TS_N_FAULTS] = { TS_NONE };

      if (reach->reached[n] != TS_NONE)
        find_plainly_safe (reach, reach->model->nodes[n], safe);
      for (TsFaultKind kind = 0; kind < TS_N_FAULTS; kind++)
        ts_findings_safe (reach, sets, kind, n) = safe[kind];
    }

  if (reach->model->may_circle)
    find_endless_circles (reach, sets);
  ts_reachable_spread_back (reach, can_win);
  for (guint n = 0; n < n_nodes; n++)
    ts_set_add (&can_end[n], can_win[n]);
  ts_reachable_spread_back (reach, can_end);

  for (guint32 slot = 0; slot < reach->model->n_slots && reach->is_assumed; slot++)
    if (reach->domains->slots[slot].has_missed)
      {
        excuse_far_values (reach, slot, can_win);
        excuse_far_values (reach, slot, can_end);
      }

  return ts_sets_spend (0) ? g_steal_pointer (&sets) : NULL;
}

/* What it takes to win is mostly simple, and where plays have been is not, so it first goes back
 * without regard to that. Now and then it is the other way about. */
TsSet *
ts_findings_find_safe (TsReachable *reach, guint64 work)
{
  TsSet *safe;

  ts_sets_allow (reach->is_assumed ? work : MIN (work, WORK_UNBOUNDED));
  safe = find_safe (reach);
  if (safe || reach->is_assumed)
    return safe;

  ts_sets_allow (work);
  reach->is_bounded = TRUE;
  return find_safe (reach);
}

gboolean
ts_findings_is_safe (const TsReachable *reach, const TsSet *safe, TsFaultKind kind, guint node)
{
  g_auto (TsSet) unsafe = ts_set_without (TS_ALL, ts_findings_safe (reach, safe, kind, node));

  return !ts_sets_meet (reach->reached[node], unsafe);
}
