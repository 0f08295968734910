#include "story/check/faults.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/check/unused.h"
#include "story/expectations.h"

/* Routes to a long story's every node would grow with the square of its length. Problems past
 * this many choices in all are listed without theirs. */
#define ROUTE_BUDGET 2000000

typedef struct
{
  const TsModel *model;
  const TsVerdict *verdict;
  TsProblems *problems;
  TsBlockers *blockers;
  TsDoom *doom;
  guint route_steps;
} Reporter;

static TsSpot
spot_of (const Reporter *self, guint node)
{
  return (TsSpot){ ts_story_get_source (self->model->story), self->problems,
                   node == TS_NO_NODE ? NULL : ts_model_passage (self->model, node)->id };
}

static TsProblem *
report_node (const Reporter *self, guint node, TsProblemCode code, const char *message)
{
  TsSpot spot = spot_of (self, node);

  return ts_spot_report (
      &spot, ts_story_get_span (self->model->story, self->model->nodes[node]->passage)->name_start,
      code, "%s", message);
}

static char *
explain_at_start (TsProblemCode code, const char *here)
{
  if (code == TS_PROBLEM_STUCK)
    return g_strdup_printf (
        _ ("The story can start with none of the choices in “%s” available. Add one that has no condition."),
        here);
  if (code == TS_PROBLEM_TRAP)
    return g_strdup_printf (
        _ ("After some rolls of the dice in “%s”, the story can only go round for ever. Add a choice that leads on to an ending."),
        here);
  return g_strdup_printf (
      _ ("After some rolls of the dice in “%s”, the story can no longer be won."), here);
}

static char *
explain (const Reporter *self, guint32 last, TsProblemCode code)
{
  guint node = ts_verdict_step (self->verdict, last)->node;
  const TsRouteStep *step =
      ts_verdict_step (self->verdict, ts_verdict_find_choice (self->verdict, last));
  const TsNode *before =
      step->parent == TS_NO_STEP
          ? NULL
          : ts_model_passage (self->model, ts_verdict_step (self->verdict, step->parent)->node);
  g_autofree char *here = ts_node_quote (ts_model_passage (self->model, node));
  g_autofree char *where = before ? ts_node_quote (before) : NULL;
  g_autofree char *choice = before ? ts_node_quote_option (before, step->option) : NULL;

  if (self->model->nodes[node]->kind == TS_CORE_CIRCLE || self->model->nodes[node]->may_circle)
    return g_strdup_printf (
        _ ("The diverts through “%s” can go round in a circle, and never come to a passage that is shown."),
        here);
  if (self->model->nodes[node]->kind == TS_CORE_TOO_DEEP)
    return g_strdup_printf (
        _ ("With “%s” in “%s”, side scenes can be called inside each other more than 8 deep. Let each return before it is called again."),
        choice, where);
  if (!before)
    return explain_at_start (code, here);
  if (code == TS_PROBLEM_STUCK)
    return g_strdup_printf (
        _ ("After “%s” in “%s”, the player can be in “%s” with no choice available. Add one that has no condition."),
        choice, where, here);
  if (code == TS_PROBLEM_TRAP)
    return g_strdup_printf (
        _ ("After “%s” in “%s”, the story can only go round for ever. Add a choice that leads on to an ending."),
        choice, where);
  return g_strdup_printf (_ ("After “%s” in “%s”, the story can no longer be won."), choice, where);
}

static const TsProblemCode fault_codes[TS_N_FAULTS] = {
  [TS_FAULT_STUCK] = TS_PROBLEM_STUCK,
  [TS_FAULT_TRAP] = TS_PROBLEM_TRAP,
  [TS_FAULT_SOFT_LOCK] = TS_PROBLEM_SOFT_LOCK,
};

static TsProblem *
report_fault (Reporter *self, const TsFault *fault)
{
  const TsRouteStep *step = ts_verdict_step (self->verdict, fault->step);
  TsCoreKind kind = self->model->nodes[step->node]->kind;
  TsProblemCode code = kind == TS_CORE_TOO_DEEP ? TS_PROBLEM_LIMIT : fault_codes[fault->kind];
  g_autofree char *message = explain (self, fault->step, code);
  TsProblem *problem = report_node (self, step->node, code, message);
  g_autofree TsValue *before = NULL;
  g_autofree TsValue *after = NULL;
  g_auto (TsCause) cause = { 0 };

  if (!problem || step->n_choices > ROUTE_BUDGET - self->route_steps)
    return problem;

  self->route_steps += step->n_choices;
  problem->route = ts_verdict_dup_route (self->verdict, self->model, fault->step, &before, &after);
  cause = kind != TS_CORE_SHOWN
              ? ts_cause_new ()
              : ts_doom_explain (self->doom, fault->kind, step->node, before, after);
  ts_cause_tell (&cause, self->model, problem);
  return problem;
}

static int
compare_faults (gconstpointer a, gconstpointer b, gpointer verdict)
{
  const TsFault *first = a, *second = b;

  if (first->kind != second->kind)
    return TS_COMPARE (first->kind, second->kind);
  return TS_COMPARE (ts_verdict_step (verdict, first->step)->n_choices,
                     ts_verdict_step (verdict, second->step)->n_choices);
}

static void
report_faults (Reporter *self, const GArray *acceptances)
{
  g_autoptr (GArray) faults = g_array_copy (self->verdict->faults);
  g_autofree guint8 *told = g_new0 (guint8, self->model->n_nodes);
  g_autofree guint8 *accepted = g_new0 (guint8, self->model->n_nodes);
  TsProblems *problems = self->problems;

  g_array_sort_with_data (faults, compare_faults, (gpointer) self->verdict);
  for (TS_EACH (const TsFault, fault, faults))
    {
      const TsCoreNode *at = self->model->nodes[ts_verdict_step (self->verdict, fault->step)->node];
      guint node = at->passage;
      guint bit = 1 << (at->kind == TS_CORE_SHOWN ? fault->kind
                                                  : TS_N_FAULTS + (at->kind == TS_CORE_TOO_DEEP));
      g_autoptr (TsProblems) trial = NULL;
      guint8 *record;

      if (told[node] & bit)
        continue;

      self->problems = trial = ts_problems_new ();
      record = ts_acceptances_match (acceptances, report_fault (self, fault)) ? accepted : told;
      if (!(record[node] & bit))
        ts_problems_extend (problems, trial);
      record[node] |= bit;
      self->problems = problems;
    }
}

static void
report_broken_always (const Reporter *self, const TsProbe *probe, guint32 step)
{
  guint node = ts_verdict_step (self->verdict, step)->node;
  g_autofree char *where = ts_node_quote (ts_model_passage (self->model, node));
  g_autofree char *condition = ts_quote (probe->written);
  g_auto (TsCause) cause = ts_cause_new ();
  TsSpot spot = spot_of (self, node);
  TsProblem *problem = ts_spot_report (
      &spot, probe->offset, TS_PROBLEM_BROKEN_EXPECTATION,
      _ ("The story expects “%s” always to hold in “%s”, but a play gets there without it."),
      condition, where);

  ts_expr_list_slots (probe->condition, cause.slots);
  ts_cause_tell (&cause, self->model, problem);
  if (problem)
    problem->route = ts_verdict_dup_route (self->verdict, self->model, step, NULL, NULL);
}

static void
report_impossible (const Reporter *self, guint index)
{
  const TsProbe *probe = ts_model_probe (self->model, index);
  g_autofree char *where =
      probe->passage == TS_NO_NODE ? NULL : ts_node_quote (self->model->passages[probe->passage]);
  g_autofree char *condition = ts_quote (probe->written);
  g_autofree char *message =
      where
          ? g_strdup_printf (
                _ ("The story expects “%s” to be possible in “%s”, but it holds there in no play."),
                condition, where)
          : g_strdup_printf (_ ("The story expects “%s” to be possible, but it holds in no play."),
                             condition);
  TsSpot spot = spot_of (self, probe->passage);
  g_auto (TsCause) cause =
      ts_blockers_explain_test (self->blockers, self->model->n_options + index);

  ts_cause_tell (
      &cause, self->model,
      ts_spot_report (&spot, probe->offset, TS_PROBLEM_BROKEN_EXPECTATION, "%s", message));
}

void
ts_faults_report (const TsModel *model, const TsVerdict *verdict, const GArray *acceptances,
                  TsProblems *problems)
{
  g_autoptr (TsBlockers) blockers = ts_blockers_new (model, verdict);
  g_autoptr (TsDoom) doom = ts_doom_new (model);
  Reporter self = { model, verdict, problems, blockers, doom };

  report_faults (&self, acceptances);
  ts_unused_report (model, verdict, blockers, problems);
  for (guint p = model->n_text_probes; p < model->probes->len; p++)
    {
      const TsProbe *probe = ts_model_probe (model, p);
      guint32 finding = ts_verdict_test (verdict, model->n_options + p);

      if (probe->kind == TS_PROBE_ALWAYS && ts_finding_has_route (finding))
        report_broken_always (&self, probe, finding);
      else if (probe->kind == TS_PROBE_POSSIBLE && finding == TS_NEVER)
        report_impossible (&self, p);
    }
}

static char *
explain_hardness (const TsModel *model, const GArray *hard)
{
  g_autofree char *names = ts_slots_quote (hard, model);

  if (!names)
    return NULL;
  if (ts_model_get_variable (model, g_array_index (hard, guint32, 0))->type != TS_TYPE_INTEGER)
    return g_strdup_printf (_ ("What makes it hard is the many ways to combine %s and the like."),
                            names);
  return g_strdup_printf (
      _ ("What makes it hard is the many values of %s. Narrower bounds, with min and max, or steps that are all of one size help it to finish."),
      names);
}

void
ts_faults_report_incomplete (const TsModel *model, const TsVerdict *verdict, TsProblems *problems)
{
  g_auto (TsCause) cause = { explain_hardness (model, verdict->hard), g_array_ref (verdict->hard) };
  g_autofree char *number = verdict->summary.n_states < 1e15
                                ? ts_words_number ((guint64) verdict->summary.n_states)
                                : g_strdup_printf ("%.2g", verdict->summary.n_states);

  ts_cause_tell (
      &cause, model,
      ts_problems_add (
          problems, ts_source_get_name (ts_story_get_source (model->story)), TS_PROBLEM_INCOMPLETE,
          _ ("The check stopped before it had seen every situation (it saw %s). What it lists is certain, but there may be more."),
          number));
}

void
ts_faults_report_loose (const TsModel *model, TsProblems *problems)
{
  const TsVariables *variables = ts_story_get_variables (model->story);
  const char *file = ts_source_get_name (ts_story_get_source (model->story));

  if (model->is_cut)
    ts_problems_add (
        problems, file, TS_PROBLEM_INCOMPLETE,
        _ ("The story’s plays were not checked: with what applies to every passage, it is too large."));
  else if (model->loose != TS_NO_VARIABLE)
    ts_problems_add (
        problems, file, TS_PROBLEM_INCOMPLETE,
        _ ("What is typed for “%s” is joined to other texts or kept in a list, and a condition depends on the result. The check cannot try every answer, so it does not say what is out of reach."),
        ts_variables_get (variables, model->loose)->name);
  else
    ts_problems_add (
        problems, file, TS_PROBLEM_INCOMPLETE,
        _ ("A condition depends on a text or a list that can grow too long to follow, so the check does not say what is out of reach."));
}

static void
named_range_clear (TsNamedRange *self)
{
  g_free (self->name);
}

static void
add_ranges (GArray *ranges, const TsModel *model, const GArray *assumed)
{
  for (TS_EACH (const TsAssumption, each, assumed))
    {
      const TsVariable *variable = ts_model_get_variable (model, each->slot);
      GString *name = g_string_new (variable ? variable->name : "visits(");

      if (!variable)
        g_string_append_c (
            ts_append_quoted (name, model->passages[ts_model_slot (model, each->slot)->of]->id,
                              '\''),
            ')');
      TS_APPEND (ranges, TsNamedRange, g_string_free (name, FALSE), each->low, each->high);
    }
}

GArray *
ts_faults_list_assumptions (const TsModel *model, const TsVerdict *verdict)
{
  GArray *ranges = TS_ARRAY_NEW (TsNamedRange, named_range_clear);

  add_ranges (ranges, model, model->assumed);
  add_ranges (ranges, model, verdict->assumed);
  return ranges;
}

char *
ts_faults_explain_assumptions (const GArray *assumed)
{
  g_autoptr (GString) ranges = g_string_new (NULL);

  for (TS_EACH (const TsNamedRange, each, assumed))
    g_string_append_printf (g_string_append (ranges, ranges->len > 0 ? ", " : ""),
                            _ ("“%s” stays between %d and %d"), each->name, each->low, each->high);
  return ranges->len > 0
             ? g_strdup_printf (_ ("This holds for every play in which %s."), ranges->str)
             : NULL;
}
