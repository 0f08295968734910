/* A branch of text may depend on variables that the listing left out, and listing them too can take
 * several times as long. But a finished listing knows from which states a node can be reached, so a
 * play can choose at random and still be sure to get there. A few such plays show most branches. */
#include "story/check/listing.h"
#include "story/check/walker.h"

#define PLAYS_FOR_A_NODE 300
#define MAX_CHOICES 1000
#define MAX_TRIES 30
#define MIN_WORK 10000

typedef struct
{
  TsWalker walker;
  TsLister *lister;
  TsVerdict *verdict;
  guint8 *leads_there; /* for each state */
} Sampler;

static gboolean
is_open (const Sampler *self, guint probe)
{
  return ts_model_probe (self->lister->model, probe)->kind == TS_PROBE_TEXT &&
         ts_verdict_test (self->verdict, self->lister->model->n_options + probe) == TS_UNKNOWN;
}

static gboolean
has_open_branch (const Sampler *self, guint node)
{
  for (TS_EACH_PROBE (p, self->lister->model, node))
    if (is_open (self, p))
      return TRUE;
  return FALSE;
}

static void
look_round (Sampler *self)
{
  const TsModel *model = self->lister->model;

  for (TS_EACH_PROBE (p, model, self->walker.node->index))
    if (is_open (self, p) &&
        ts_expr_holds (ts_model_probe (model, p)->condition, &self->walker.world))
      ts_verdict_test (self->verdict, model->n_options + p) = TS_SOMEHOW;
}

/* Takes any option, with any dice, that keeps the goal within reach. */
static gboolean
step_on (Sampler *self)
{
  TsWalker *walker = &self->walker;
  const TsCoreNode *node = walker->node;
  guint n_changes = walker->changes->len;
  guint16 options[TS_MAX_OFFERS];
  guint n = ts_walker_list_options (walker, options);

  for (guint tries = 0; n > 0 && tries < MAX_TRIES; tries++)
    {
      guint32 state;

      ts_walker_take (walker, options[ts_random_below (&walker->random, n)]);
      state = ts_lister_find (self->lister, walker->node->index, walker->world.values);
      walker->work += 1 + walker->model->n_slots / 16;
      if (state != TS_NO_STATE && self->leads_there[state])
        return TRUE;
      ts_walker_go_back (walker, node, n_changes);
    }
  return FALSE;
}

static void
sample_node (Sampler *self, const TsLinks *sources, guint node, guint64 work)
{
  for (guint32 s = 0; s < sources->n; s++)
    self->leads_there[s] = ts_lister_state (self->lister, s)->node == node;
  ts_links_spread (sources, self->leads_there);
  self->walker.work += (sources->n + sources->starts[sources->n]) / 64;

  for (guint i = 0;
       i < PLAYS_FOR_A_NODE && self->walker.work < work && has_open_branch (self, node); i++)
    {
      ts_walker_restart (&self->walker);
      look_round (self);
      for (guint n = 0; n < MAX_CHOICES && step_on (self); n++)
        look_round (self);
    }
}

void
ts_listing_sample_texts (TsLister *lister, const TsLinks *sources, TsVerdict *verdict,
                         GCancellable *cancellable)
{
  g_autofree guint8 *leads_there = g_new (guint8, sources->n + 1);
  Sampler self = { .lister = lister, verdict, leads_there };
  guint64 work = MIN_WORK + 2 * lister->work;

  ts_walker_init (&self.walker, lister->model, 0);
  for (guint node = lister->model->n_nodes;
       node-- > 0 && self.walker.work < work && !g_cancellable_is_cancelled (cancellable);)
    if (has_open_branch (&self, node))
      sample_node (&self, sources, node, work);
  ts_walker_clear (&self.walker);
}
