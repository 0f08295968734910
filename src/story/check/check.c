#include "story/check/check.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "story/check/search.h"
#include "story/check/unused.h"
#include "story/expectations.h"

struct _TsReport
{
  TsModel *model;
  TsVerdict *verdict;
  gboolean is_partial;
  TsPassageFindings *passages;
  GArray *assumed;
  GArray *acceptances;
  TsProblems *problems;
  TsProblems *accepted;
  GArray *endings;
};

/* Hands on a worker's verdicts, marked with the logic that they are about. */
typedef struct
{
  const TsVerdict *quick;
  gboolean wants_count;
  TsVerdictFunc on_progress;
  gpointer data;
} Relay;

static void
mark_logic (TsVerdict *verdict, const TsVerdict *like)
{
  if (!verdict->logic && like->logic)
    verdict->logic = g_bytes_ref (like->logic);
}

static void
relay (TsVerdict *verdict, gpointer data)
{
  const Relay *self = data;

  mark_logic (verdict, self->quick);
  if (self->on_progress)
    self->on_progress (verdict, self->data);
}

/* If the worker is lost, what it had found so far is the last word. */
static TsVerdict *
search_on (const TsModel *model, const TsQuestion *question, Relay *self, GCancellable *cancellable)
{
  g_autoptr (TsVerdict) last =
      ts_worker_search (model, self->quick, question, self->wants_count, relay, self, cancellable);
  TsVerdict *verdict;

  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  verdict = ts_verdict_copy (last ? last : self->quick);
  verdict->summary.progress = 1;
  mark_logic (verdict, self->quick);
  return verdict;
}

static TsVerdict *
search_quickly (const TsModel *model, const TsCheckOptions *options, GCancellable *cancellable)
{
  g_autoptr (GBytes) logic = options->is_quick ? ts_model_describe (model) : NULL;
  TsVerdict *verdict;

  if (logic && options->known && g_bytes_equal (logic, options->known->logic))
    return ts_verdict_ref (options->known);

  verdict = ts_search_quickly (
      model, options->max_states <= TS_MAX_LISTED_STATES ? options->max_states : 0, cancellable);
  if (verdict)
    verdict->logic = g_steal_pointer (&logic);
  return verdict;
}

static TsVerdict *
search (const TsModel *model, const TsQuestion *question, const TsCheckOptions *options,
        GCancellable *cancellable)
{
  g_autoptr (TsVerdict) quick = search_quickly (model, options, cancellable);
  g_autoptr (TsVerdict) verdict = NULL;

  if (!quick || quick->summary.progress == 1 || options->is_quick)
    return g_steal_pointer (&quick);

  verdict =
      search_on (model, question,
                 &(Relay){ quick, options->wants_count || options->max_states > 0 }, cancellable);
  if (!verdict || options->max_states == 0 || question)
    return g_steal_pointer (&verdict);

  if (verdict->summary.n_states > options->max_states || verdict->assumed->len > 0)
    verdict->summary.is_whole = FALSE;
  else if (!verdict->summary.is_counted)
    return ts_search_quickly (model, options->max_states, cancellable);
  return g_steal_pointer (&verdict);
}

/* Whether there are plays that the searches cannot have followed. */
static gboolean
is_loose (const TsModel *model, const TsVerdict *verdict)
{
  return model->is_cut || model->loose != TS_NO_VARIABLE || verdict->summary.is_loose;
}

static TsReach
reach_of (guint32 finding, gboolean is_partial)
{
  return ts_finding_is_yes (finding)          ? TS_REACH_YES
         : finding == TS_NEVER && !is_partial ? TS_REACH_NO
                                              : TS_REACH_UNKNOWN;
}

static GArray *
list_endings (const TsReport *self)
{
  GArray *endings = g_array_new (FALSE, FALSE, sizeof (TsEnding));

  for (guint i = 0; i < self->model->n_passages; i++)
    {
      const TsNode *node = self->model->passages[i];
      guint32 finding = self->passages[i].shown;
      TsEnding ending = { i, node->title, node->outcome, reach_of (finding, self->is_partial) };

      if (ts_finding_has_route (finding))
        ending.n_choices = ts_verdict_step (self->verdict, finding)->n_choices;
      if (node->is_ending &&
          !(node->diverts.n > 0 && self->model->is_empty[i] && finding == TS_NEVER))
        g_array_append_val (endings, ending);
    }
  return endings;
}

/* A branch of text that is not settled is only not reported. */
static gboolean
is_settled (const TsReport *self)
{
  const TsModel *model = self->model;

  for (guint p = model->n_text_probes; p < model->probes->len; p++)
    if (ts_verdict_test (self->verdict, model->n_options + p) == TS_UNKNOWN &&
        !self->verdict->summary.has_doubt)
      return FALSE;
  return self->verdict->summary.is_whole;
}

static void
report_clear (TsReport *self)
{
  g_clear_pointer (&self->endings, g_array_unref);
  g_free (self->passages);
  g_clear_pointer (&self->assumed, g_array_unref);
  g_clear_pointer (&self->acceptances, g_array_unref);
  g_clear_pointer (&self->verdict, ts_verdict_unref);
  g_clear_pointer (&self->model, ts_model_free);
  ts_problems_unref (self->problems);
  ts_problems_unref (self->accepted);
}

TS_DEFINE_REF_FUNCS (TsReport, ts_report, report_clear)

TsReport *
ts_story_check (TsStory *story, const TsCheckOptions *options, TsProblems *problems,
                GCancellable *cancellable)
{
  const TsCheckOptions given = options ? *options : (TsCheckOptions){ 0 };
  g_autoptr (TsReport) self = g_atomic_rc_box_new0 (TsReport);

  self->problems = ts_problems_ref (problems);
  self->accepted = ts_problems_new ();
  self->model = ts_model_new (story, NULL, problems, cancellable);
  self->verdict = self->model ? search (self->model, NULL, &given, cancellable) : NULL;
  if (!self->verdict)
    return NULL;

  self->is_partial = given.is_partial || is_loose (self->model, self->verdict);
  self->passages = ts_verdict_sum_up_passages (self->verdict, self->model);
  self->assumed = ts_faults_list_assumptions (self->model, self->verdict);
  self->acceptances = ts_acceptances_read (story, problems);
  self->endings = list_endings (self);

  /* What an import has left out might lead anywhere, and out of any trap. */
  if (!self->is_partial)
    ts_faults_report (self->model, self->verdict, self->acceptances, problems);
  ts_unused_report_plain (self->model, self->verdict, problems);
  ts_faults_report_excess (self->model, problems, cancellable);
  if (is_loose (self->model, self->verdict))
    ts_faults_report_loose (self->model, problems);
  else if (self->verdict->summary.progress == 1 && !is_settled (self))
    ts_faults_report_incomplete (self->model, self->verdict, problems);
  ts_report_tidy (self);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
ts_report_tidy (TsReport *self)
{
  if (self->acceptances->len > 0)
    ts_problems_move (self->problems, self->accepted, (GEqualFunc) ts_acceptances_match,
                      self->acceptances);
  ts_problems_sort (self->problems);
  ts_problems_sort (self->accepted);
}

TsVerdict *
ts_report_search_on (const TsReport *self, TsVerdictFunc on_progress, gpointer data,
                     GCancellable *cancellable)
{
  return search_on (self->model, NULL, &(Relay){ self->verdict, FALSE, on_progress, data },
                    cancellable);
}

TsVerdict *
ts_report_get_verdict (const TsReport *self)
{
  return self->verdict;
}

double
ts_report_get_progress (const TsReport *self)
{
  return self->verdict->summary.progress;
}

TsStory *
ts_report_get_story (const TsReport *self)
{
  return self->model->story;
}

TsProblems *
ts_report_get_problems (const TsReport *self)
{
  return self->problems;
}

TsProblems *
ts_report_get_accepted (const TsReport *self)
{
  return self->accepted;
}

gboolean
ts_report_is_complete (const TsReport *self)
{
  return is_settled (self) && !self->is_partial && !self->verdict->summary.has_doubt &&
         self->assumed->len == 0;
}

gboolean
ts_report_has_shortest_routes (const TsReport *self)
{
  return ts_verdict_has_shortest_routes (self->verdict, self->model);
}

char *
ts_report_explain_assumptions (const TsReport *self)
{
  return ts_faults_explain_assumptions (self->assumed);
}

const GArray *
ts_report_get_assumptions (const TsReport *self)
{
  return self->assumed;
}

const TsNode *
ts_report_get_node (const TsReport *self, guint index)
{
  return self->model->passages[index];
}

TsReach
ts_report_get_reach (const TsReport *self, guint node)
{
  return reach_of (self->passages[node].entered, self->is_partial);
}

gboolean
ts_report_is_only_included (const TsReport *self, guint node)
{
  return self->model->is_only_text[node];
}

guint
ts_report_count_endings (const TsReport *self)
{
  return self->endings->len;
}

const TsEnding *
ts_report_get_ending (const TsReport *self, guint index)
{
  return &g_array_index (self->endings, TsEnding, index);
}

TsRoute *
ts_report_dup_route (const TsReport *self, guint node)
{
  const TsPassageFindings *findings = &self->passages[node];
  guint32 step = findings->shown != TS_NEVER || self->model->passages[node]->is_ending
                     ? findings->shown
                     : findings->entered;

  return ts_finding_has_route (step)
             ? ts_verdict_dup_route (self->verdict, self->model, step, NULL, NULL)
             : NULL;
}

static gboolean
check_question (const TsStory *story, const TsQuestion *question, GError **error)
{
  g_auto (TsSlip) slip = { 0 };
  g_autoptr (TsExpr) condition = ts_parse_condition (story, question->condition, &slip);
  g_autofree char *missing = question->at && ts_story_find (story, question->at) == TS_NO_NODE
                                 ? ts_node_explain_missing (story, question->at)
                                 : NULL;

  if (missing || !condition || slip.excess)
    return ts_fail (error, TS_ERROR_USAGE, "%s",
                    missing      ? missing
                    : !condition ? slip.message
                                 : ts_value_explain_range ());
  if (!question->at && ts_expr_asks_about_here (condition))
    return ts_fail (error, TS_ERROR_USAGE, "%s", ts_expectation_explain_here ());
  return TRUE;
}

TsFound *
ts_story_ask (TsStory *story, const TsQuestion *question, const TsCheckOptions *options,
              GCancellable *cancellable, GError **error)
{
  const TsCheckOptions given = options ? *options : (TsCheckOptions){ 0 };
  g_autoptr (TsModel) model = check_question (story, question, error)
                                  ? ts_model_new (story, question, NULL, cancellable)
                                  : NULL;
  TsVerdict *verdict = model ? search (model, question, &given, cancellable) : NULL;
  guint32 finding = verdict ? ts_verdict_test (verdict, model->n_options) : TS_UNKNOWN;
  TsFound *self;

  if (!verdict)
    return NULL;

  self = TS_NEW (TsFound, reach_of (finding, given.is_partial || is_loose (model, verdict)),
                 TS_NO_NODE, .is_shortest = TRUE,
                 .assumed = ts_faults_list_assumptions (model, verdict), verdict);
  if (ts_finding_has_route (finding))
    {
      self->node = model->nodes[ts_verdict_step (verdict, finding)->node]->passage;
      self->route = ts_verdict_dup_route (verdict, model, finding, NULL, NULL);
      self->is_shortest = ts_verdict_is_shortest (verdict, finding);
      g_array_set_size (self->assumed, 0);
    }
  else if (self->reach == TS_REACH_NO)
    {
      g_autoptr (TsBlockers) blockers = ts_blockers_new (model, verdict);
      g_auto (TsCause) cause = ts_blockers_explain_test (blockers, model->n_options);

      self->cause = g_steal_pointer (&cause.why);
      self->assumptions = ts_faults_explain_assumptions (self->assumed);
    }
  return self;
}

void
ts_found_free (TsFound *self)
{
  g_clear_pointer (&self->route, ts_route_unref);
  g_free (self->cause);
  g_free (self->assumptions);
  g_array_unref (self->assumed);
  ts_verdict_unref (self->verdict);
  g_free (self);
}
