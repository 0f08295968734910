#include "story/check/faults.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/check/causes.h"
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
                   node == TS_NO_NODE ? NULL : self->model->nodes[node]->id };
}

static TsProblem *
report_node (const Reporter *self, guint node, TsProblemCode code, const char *message)
{
  TsSpot spot = spot_of (self, node);

  return ts_spot_report (&spot, ts_story_get_span (self->model->story, node)->name_start, code,
                         "%s", message);
}

static void
tell_why_never (const Reporter *self, guint test, TsProblem *problem)
{
  g_auto (TsCause) cause = ts_blockers_explain_test (self->blockers, test);

  ts_cause_tell (&cause, self->model, problem);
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
explain (const Reporter *self, const TsRouteStep *step, TsProblemCode code)
{
  const TsNode *before =
      step->parent == TS_NO_STEP
          ? NULL
          : self->model->nodes[ts_verdict_step (self->verdict, step->parent)->node];
  g_autofree char *here = ts_node_quote (self->model->nodes[step->node]);
  g_autofree char *where = before ? ts_node_quote (before) : NULL;
  g_autofree char *choice = before ? ts_node_quote_option (before, step->option) : NULL;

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
  g_autofree char *message = explain (self, step, fault_codes[fault->kind]);
  TsProblem *problem = report_node (self, step->node, fault_codes[fault->kind], message);
  g_autofree TsValue *before = NULL;
  g_autofree TsValue *after = NULL;
  g_auto (TsCause) cause = { 0 };

  if (!problem || step->n_choices > ROUTE_BUDGET - self->route_steps)
    return problem;

  self->route_steps += step->n_choices;
  problem->route = ts_verdict_dup_route (self->verdict, self->model, fault->step, &before, &after);
  cause = ts_doom_explain (self->doom, fault->kind, step->node, before, after);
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
      guint node = ts_verdict_step (self->verdict, fault->step)->node;
      g_autoptr (TsProblems) trial = NULL;
      guint8 *record;

      if (told[node] & 1 << fault->kind)
        continue;

      self->problems = trial = ts_problems_new ();
      record = ts_acceptances_match (acceptances, report_fault (self, fault)) ? accepted : told;
      if (!(record[node] & 1 << fault->kind))
        ts_problems_extend (problems, trial);
      record[node] |= 1 << fault->kind;
      self->problems = problems;
    }
}

static void
report_dead_options (const Reporter *self, const TsNode *node)
{
  for (guint i = 0, test = self->model->first_option[node->index]; i < node->n_options; i++, test++)
    if (ts_verdict_test (self->verdict, test) == TS_NEVER)
      {
        g_autofree char *choice = ts_node_quote_option (node, i);
        g_autofree char *where = ts_node_quote (node);
        TsSpot spot = spot_of (self, node->index);

        spot.option = node->options[i].key;
        tell_why_never (
            self, test,
            ts_spot_report (
                &spot, node->options[i].offset, TS_PROBLEM_DEAD_OPTION,
                _ ("“%s” is never available: its condition is false in every play that gets to “%s”."),
                choice, where));
      }
}

static void
tell_why_unreached (const Reporter *self, guint node, TsProblem *problem)
{
  g_auto (TsCause) cause = ts_blockers_explain_node (self->blockers, node);

  ts_cause_tell (&cause, self->model, problem);
}

static void
report_unreachable (const Reporter *self, const TsNode *node, gboolean is_linked)
{
  g_auto (TsCause) cause = ts_blockers_explain_node (self->blockers, node->index);
  g_autofree char *name = ts_node_quote (node);
  g_autofree char *message =
      is_linked
          ? g_strdup_printf (
                _ ("No play reaches “%s”, because every way there needs a choice that is never available."),
                name)
      : cause.why
          ? g_strdup_printf (_ ("No play reaches “%s”."), name)
          : g_strdup_printf (
                _ ("No play reaches “%s”. Add a choice that leads there, or remove it."), name);

  ts_cause_tell (&cause, self->model,
                 report_node (self, node->index, TS_PROBLEM_UNREACHABLE, message));
}

static void
report_nodes (const Reporter *self)
{
  const TsModel *model = self->model;
  g_autofree guint8 *linked = g_new0 (guint8, model->n_nodes);
  guint first_win = TS_NO_NODE;
  gboolean may_win = FALSE;

  linked[ts_story_get_start (model->story)] = TRUE;
  ts_model_spread (model, linked, TRUE);

  for (guint i = 0; i < model->n_nodes; i++)
    {
      guint32 finding = ts_verdict_node (self->verdict, i);

      if (model->nodes[i]->outcome == TS_OUTCOME_WIN)
        {
          may_win |= finding != TS_NEVER;
          first_win = first_win == TS_NO_NODE || (linked[i] && !linked[first_win]) ? i : first_win;
        }
      if (finding == TS_NEVER && ts_story_get_span (model->story, i)->kind == TS_JSON_OBJECT)
        report_unreachable (self, model->nodes[i], linked[i]);
      else if (ts_finding_is_yes (finding))
        report_dead_options (self, model->nodes[i]);
    }

  if (first_win != TS_NO_NODE && !may_win)
    tell_why_unreached (
        self, first_win,
        report_node (self, first_win, TS_PROBLEM_UNWINNABLE, _ ("This story cannot be won.")));
}

static gsize
locate_branch (const TsSpot *spot, const TsJsonSpan *node, const TsProbe *probe)
{
  g_autoptr (GArray) spans = ts_json_scan_inside (spot->source, node);

  for (TS_EACH (const TsJsonSpan, span, spans))
    if (span->start == probe->text->offset)
      return ts_fields_locate (spot, span, probe->fork->start);
  return node->name_start;
}

/* Only the outermost of the branches that are never shown, and only where play does come. */
static void
report_dead_text (const Reporter *self, guint index)
{
  const TsModel *model = self->model;
  const TsProbe *probe = ts_model_probe (model, index);
  const TsNode *node = model->nodes[probe->node];
  gboolean in_option = probe->option != TS_NOT_AN_OPTION;
  TsSpot spot = spot_of (self, probe->node);
  g_autofree char *words = NULL, *quoted = NULL, *where = NULL;

  if (!ts_finding_is_yes (ts_verdict_node (self->verdict, probe->node)) ||
      (probe->outer &&
       ts_verdict_test (self->verdict, model->n_options + probe->outer - 1) == TS_NEVER) ||
      (in_option && !ts_finding_is_yes (ts_verdict_test (
                        self->verdict, model->first_option[probe->node] + probe->option))))
    return;

  words = ts_markup_dup_words (&(TsMarkup){ probe->text->written, (TsPiece *) probe->branch });
  quoted = ts_quote (g_strstrip (words));
  where = ts_node_quote (node);
  spot.option = in_option ? node->options[probe->option].key : NULL;
  tell_why_never (
      self, model->n_options + index,
      ts_spot_report (
          &spot, locate_branch (&spot, ts_story_get_span (model->story, probe->node), probe),
          TS_PROBLEM_DEAD_TEXT, _ ("No player ever sees the words “%s” in “%s”."), quoted, where));
}

static void
report_broken_always (const Reporter *self, const TsProbe *probe, guint32 step)
{
  guint node = ts_verdict_step (self->verdict, step)->node;
  g_autofree char *where = ts_node_quote (self->model->nodes[node]);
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
      probe->node == TS_NO_NODE ? NULL : ts_node_quote (self->model->nodes[probe->node]);
  g_autofree char *condition = ts_quote (probe->written);
  g_autofree char *message =
      where
          ? g_strdup_printf (
                _ ("The story expects “%s” to be possible in “%s”, but it holds there in no play."),
                condition, where)
          : g_strdup_printf (_ ("The story expects “%s” to be possible, but it holds in no play."),
                             condition);
  TsSpot spot = spot_of (self, probe->node);

  tell_why_never (
      self, self->model->n_options + index,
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
  report_nodes (&self);
  for (guint p = 0; p < model->probes->len; p++)
    {
      const TsProbe *probe = ts_model_probe (model, p);
      guint32 finding = ts_verdict_test (verdict, model->n_options + p);

      if (probe->kind == TS_PROBE_ALWAYS && ts_finding_has_route (finding))
        report_broken_always (&self, probe, finding);
      else if (probe->kind != TS_PROBE_ALWAYS && finding == TS_NEVER)
        (probe->kind == TS_PROBE_TEXT ? report_dead_text : report_impossible) (&self, p);
    }
}

static char *
explain_hardness (const TsModel *model, const GArray *hard)
{
  g_autofree char *names = ts_slots_quote (hard, model);
  const TsVariables *variables = ts_story_get_variables (model->story);

  if (!names)
    return NULL;
  if (ts_variables_get (variables, g_array_index (hard, guint32, 0))->type != TS_TYPE_INTEGER)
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

char *
ts_faults_explain_assumptions (const TsModel *model, const TsVerdict *verdict)
{
  g_autoptr (GString) ranges = g_string_new (NULL);

  for (TS_EACH (const TsAssumption, each, verdict->assumed))
    g_string_append_printf (
        g_string_append (ranges, ranges->len > 0 ? ", " : ""), _ ("“%s” stays between %d and %d"),
        ts_variables_get (ts_story_get_variables (model->story), each->slot)->name, each->low,
        each->high);
  return ranges->len > 0
             ? g_strdup_printf (_ ("This holds for every play in which %s."), ranges->str)
             : NULL;
}
