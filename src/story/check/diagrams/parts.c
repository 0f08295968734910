/* A story that is too tangled as a whole is often simple in each respect. With most slots hidden,
 * and the conditions on them taken as able to go either way, the diagrams are small. They hold
 * every real play and more, so what cannot happen in them cannot happen at all. */
#include "story/check/diagrams/diagrams.h"

/* Each round also keeps the slots that guard the changes to those of the round before. */
#define N_ROUNDS 2

/* No one try may take more than this part of the work. */
#define SHARE 5

typedef struct
{
  const TsModel *model;
  const TsSpread *spreads;
  TsDiagramsAim aim;
  TsVerdict *verdict;
  guint64 work;
  guint64 work_of_a_try;
  guint8 *links_to_win;
  GHashTable *tried; /* GBytes: the slots that were hidden */
} Parts;

static gboolean
reveal (guint8 *hidden, const TsExpr *expr)
{
  gboolean changed = expr && expr->kind == TS_EXPR_VARIABLE && hidden[expr->index];

  if (changed)
    hidden[expr->index] = FALSE;
  for (const TsExpr *operand = expr ? expr->first : NULL; operand; operand = operand->next)
    changed |= reveal (hidden, operand);
  return changed;
}

/* Reveals what the changes to the slots that are in sight in was_hidden read, or else their guards.
 */
static gboolean
reveal_sources (Parts *self, const guint8 *was_hidden, guint8 *hidden, gboolean of_guards)
{
  g_autoptr (GPtrArray) assignments = g_ptr_array_new ();
  const TsModel *model = self->model;
  gboolean changed = FALSE;

  for (guint test = 0, n = 0; test <= model->n_options; test++)
    {
      const TsCoreOption *option = NULL;

      while (n + 1 < model->n_nodes && model->first_option[n + 1] <= test)
        n++;
      if (test < model->n_options)
        option = &model->nodes[n]->options[test - model->first_option[n]];
      if (option && !ts_model_can_take (model->nodes[n], option))
        continue;

      ts_model_list_assignments (model, option, assignments);
      for (TS_EACH_POINTER (const TsAssignment, assignment, assignments))
        if (!was_hidden[assignment->index])
          changed |= reveal (hidden, !of_guards ? assignment->value
                                     : option   ? option->condition
                                                : NULL);
    }
  self->work -= MIN (self->work, model->n_options / 4 + 1);
  return changed;
}

static void
try_hiding (Parts *self, guint8 *hidden, guint round)
{
  const TsModel *model = self->model;
  g_autofree guint8 *asked = g_new0 (guint8, model->probes->len + 1);
  g_auto (TsReduction) reduction = { 0 };
  guint64 allowed, left;

  for (guint i = 0; i <= round; i++)
    {
      g_autofree guint8 *before = g_memdup2 (hidden, model->n_slots + 1);

      if (i > 0)
        reveal_sources (self, before, hidden, TRUE);
      while (reveal_sources (self, hidden, hidden, FALSE))
        ;
    }
  if (!g_hash_table_add (self->tried, g_bytes_new (hidden, model->n_slots)))
    return;

  for (guint p = 0; p < model->probes->len; p++)
    asked[p] = ts_verdict_test (self->verdict, model->n_options + p) == TS_UNKNOWN;
  reduction = ts_reduction_find (model, asked, hidden, NULL);
  left = allowed = MIN (self->work, self->work_of_a_try);
  ts_diagrams_search (&reduction, self->spreads, self->aim, &left, self->verdict);
  self->work -= MIN (self->work, allowed - left + model->n_options);
}

/* Whether some play may still meet there a kind of fault that counts. */
static gboolean
may_have_fault (const Parts *self, guint node, guint kinds)
{
  guint known = ts_verdict_safe (self->verdict, node) |
                (ts_verdict_met (self->verdict, node) & 1 << TS_FAULT_STUCK) |
                !self->links_to_win[node] << TS_FAULT_SOFT_LOCK;

  for (TsFaultKind kind = 0; kind < TS_N_FAULTS; kind++)
    known |= !ts_model_can_have_fault (self->model->nodes[node], kind) << kind;
  return ts_verdict_node (self->verdict, node) != TS_NEVER && (kinds & ~known) != 0;
}

static guint
find_kinds_that_count (const Parts *self)
{
  guint kinds = 1 << TS_FAULT_STUCK;

  for (guint n = 0; n < self->model->n_nodes; n++)
    if (ts_verdict_node (self->verdict, n) != TS_NEVER)
      kinds |= self->model->nodes[n]->is_ending << TS_FAULT_TRAP |
               (self->model->nodes[n]->outcome == TS_OUTCOME_WIN) << TS_FAULT_SOFT_LOCK;
  return self->model->is_question || self->verdict->summary.is_whole ? 0 : kinds;
}

static void
try_round (Parts *self, guint round)
{
  const TsModel *model = self->model;
  g_autofree guint8 *hidden = g_new (guint8, model->n_slots + 1);
  guint kinds = find_kinds_that_count (self);

  try_hiding (self, memset (hidden, TRUE, model->n_slots + 1), 0);
  for (guint test = ts_model_count_tests (model);
       test-- > (model->is_question ? model->n_options : 0) && self->work > 0;)
    if (ts_verdict_test (self->verdict, test) == TS_UNKNOWN)
      {
        reveal (memset (hidden, TRUE, model->n_slots), ts_model_get_test (model, test).condition);
        try_hiding (self, hidden, round);
      }

  for (guint n = model->n_nodes; n-- > 0 && self->work > 0;)
    if (may_have_fault (self, n, kinds))
      {
        memset (hidden, TRUE, model->n_slots);
        for (guint i = 0; i < model->nodes[n]->n_options; i++)
          reveal (hidden, model->nodes[n]->options[i].condition);
        try_hiding (self, hidden, round);
      }
}

/* Where no link leads round in a circle, no play can go on for ever. */
static void
rule_out_traps (const TsModel *model, TsVerdict *verdict)
{
  g_auto (TsLinks) links = ts_model_list_links (model);
  g_autoptr (GArray) order = ts_links_order (&links, ts_story_get_start (model->story), NULL);
  g_autofree guint8 *must_stop = g_new0 (guint8, model->n_nodes);

  for (guint i = order->len; i-- > 0;)
    {
      guint32 n = g_array_index (order, guint32, i);
      gboolean all_stop = TRUE;

      for (guint32 j = links.starts[n]; j < links.starts[n + 1]; j++)
        all_stop &= must_stop[links.targets[j]];
      must_stop[n] = all_stop;
      ts_verdict_safe (verdict, n) |= all_stop << TS_FAULT_TRAP;
    }
}

static gboolean
is_all_settled (const Parts *self)
{
  guint kinds = find_kinds_that_count (self);

  for (guint n = 0; n < self->model->n_nodes; n++)
    if (ts_verdict_node (self->verdict, n) == TS_UNKNOWN || may_have_fault (self, n, kinds))
      return FALSE;
  for (guint test = 0; test < self->model->n_options; test++)
    if (ts_verdict_test (self->verdict, test) == TS_UNKNOWN)
      return FALSE;
  return TRUE;
}

void
ts_diagrams_search_parts (const TsModel *model, const TsSpread *spreads, TsDiagramsAim aim,
                          guint64 work, TsVerdict *verdict)
{
  g_autofree guint8 *links_to_win = ts_model_find_links_to_win (model);
  g_autoptr (GHashTable) tried =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Parts self = { model, spreads, aim, verdict, work, work / SHARE, links_to_win, tried };

  rule_out_traps (model, verdict);
  for (guint round = 0; round < N_ROUNDS && self.work > 0; round++)
    {
      try_round (&self, round);
      verdict->summary.is_whole |= !model->is_question && is_all_settled (&self);
    }
}
