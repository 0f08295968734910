/* Finds the choices that lead from states without a fault to states with it. */
#include "story/check/diagrams/findings.h"

#define NO_STRETCH G_MAXUINT

/* Some states of a node: those with the fault, or of a silent node, those that lead on to them. */
typedef struct
{
  guint node;
  TsSet states;
  const TsMove *move; /* that leads on */
  guint next;         /* the stretch that it leads into, or NO_STRETCH */
} Stretch;

/* A choice. */
typedef struct
{
  const TsMove *move;
  TsSet sources;
  guint time;
  guint stretch; /* that it leads into */
} Way;

typedef struct
{
  TsReachable *reach;
  TsTracer *tracer;
  GSList **arrivals; /* for each node, the moves into it */
  TsFaultKind kind;
  const TsSet *safe;
  GArray *stretches;
  GArray *ways;
  TsSet *passed; /* for each silent node: the states that are in stretches */
} Hunt;

static void
stretch_clear (Stretch *self)
{
  bdd_delref (self->states);
}

static void
way_clear (Way *self)
{
  bdd_delref (self->sources);
}

static int
compare_ways (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const Way *) a)->time, ((const Way *) b)->time);
}

static void
go_back (Hunt *self, guint stretch, const TsMove *move)
{
  TsReachable *reach = self->reach;
  gboolean is_start = move->from == reach->model->n_nodes;
  g_auto (TsSet) sources = ts_reachable_run_back (
      reach, move, FALSE, g_array_index (self->stretches, Stretch, stretch).states);
  guint time;

  if (!is_start && reach->model->nodes[move->from]->is_silent)
    {
      ts_set_narrow (&sources, reach->reached[move->from]);
      ts_set_narrow (&sources, self->kind == TS_FAULT_STUCK ? self->safe[move->from] : TS_ALL);
      ts_set_become (&sources, bdd_apply (sources, self->passed[move->from], bddop_diff));
      ts_set_add (&self->passed[move->from], sources);
      if (sources != TS_NONE)
        TS_APPEND (self->stretches, Stretch, move->from, bdd_addref (sources), move, stretch);
      return;
    }

  ts_set_narrow (&sources, is_start ? TS_ALL : self->safe[move->from]);
  time = ts_tracer_find_time (self->tracer, move->from, sources);
  if (time != G_MAXUINT)
    TS_APPEND (self->ways, Way, move, bdd_addref (sources), is_start ? 0 : time + 1, stretch);
}

static guint32
trace (const Hunt *self, const Way *way)
{
  const Stretch *stretches = (const Stretch *) self->stretches->data;
  guint32 step =
      ts_tracer_trace_move (self->tracer, way->move, way->sources, stretches[way->stretch].states);

  for (const Stretch *at = &stretches[way->stretch]; at->next != NO_STRETCH;
       at = &stretches[at->next])
    step = ts_tracer_go_on (self->tracer, step, at->move, stretches[at->next].states);
  return step;
}

static void
hunt (Hunt *self, guint node, GArray *faults)
{
  TS_APPEND (self->stretches, Stretch, node, ts_set_without (TS_ALL, self->safe[node]), NULL,
             NO_STRETCH);
  for (guint i = 0; i < self->stretches->len && !ts_sets_are_broken (); i++)
    for (const GSList *l = self->arrivals[g_array_index (self->stretches, Stretch, i).node]; l;
         l = l->next)
      go_back (self, i, l->data);

  g_array_sort (self->ways, compare_ways);
  for (guint i = 0; i < MIN (self->ways->len, TS_MAX_WAYS_TO_FAULT); i++)
    TS_APPEND (faults, TsFault, self->kind, trace (self, &g_array_index (self->ways, Way, i)));

  for (TS_EACH (const Stretch, stretch, self->stretches))
    ts_set_become (&self->passed[stretch->node], TS_NONE);
  g_array_set_size (self->stretches, 0);
  g_array_set_size (self->ways, 0);
}

/* A bit for each kind of fault that counts in this story. */
static guint
find_kinds (const TsReachable *reach)
{
  guint kinds = 1 << TS_FAULT_STUCK;

  for (guint n = 0; n < reach->model->n_nodes; n++)
    if (reach->reached[n] != TS_NONE)
      kinds |= reach->model->nodes[n]->is_ending << TS_FAULT_TRAP |
               (reach->model->nodes[n]->outcome == TS_OUTCOME_WIN) << TS_FAULT_SOFT_LOCK;
  return kinds;
}

void
ts_findings_add_faults (TsReachable *reach, TsTracer *tracer, const TsSet *safe)
{
  const TsModel *model = reach->model;
  g_autofree guint8 *links_to_win = ts_model_find_links_to_win (model);
  g_autoptr (GArray) faults = g_array_new (FALSE, FALSE, sizeof (TsFault));
  g_autofree GSList **arrivals = g_new0 (GSList *, model->n_nodes);
  g_autoptr (GArray) stretches = TS_ARRAY_NEW (Stretch, stretch_clear);
  g_autoptr (GArray) ways = TS_ARRAY_NEW (Way, way_clear);
  g_autofree TsSet *passed = g_new0 (TsSet, model->n_nodes);
  Hunt self = { reach, tracer, arrivals, .stretches = stretches, ways, passed };
  guint kinds = find_kinds (reach);

  for (guint i = reach->schedule->len; i-- > 0;)
    {
      TsMove *move = reach->schedule->pdata[i];

      if (reach->reached[move->from] != TS_NONE)
        arrivals[move->to] = g_slist_prepend (arrivals[move->to], move);
    }

  for (TsFaultKind kind = 0; kind < TS_N_FAULTS; kind++)
    {
      self.kind = kind;
      self.safe = &ts_findings_safe (reach, safe, kind, 0);
      for (guint n = 0; n < model->n_nodes && kinds & 1 << kind; n++)
        if (ts_model_can_have_fault (model->nodes[n], kind) &&
            (kind != TS_FAULT_SOFT_LOCK || links_to_win[n]) &&
            !ts_findings_is_safe (reach, safe, kind, n))
          hunt (&self, n, faults);
    }
  for (guint n = 0; n < model->n_nodes; n++)
    g_slist_free (arrivals[n]);
  if (ts_sets_are_broken ())
    return;

  ts_verdict_forget_faults (reach->verdict);
  for (TS_EACH (const TsFault, fault, faults))
    ts_verdict_add_fault (reach->verdict, fault->kind, fault->step);
}
