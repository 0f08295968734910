#include "story/check/search.h"

#include "story/check/diagrams/diagrams.h"
#include "story/check/listing.h"
#include "story/check/scouting.h"

/* About a tenth of a second, and more in a story so long that reading it takes more. */
#define QUICK_STATES 100000
#define QUICK_WORK 1200000
#define QUICK_WORK_OF_A_ROLL 200000
#define QUICK_STATES_PER_NODE 20

#define WORK_PER_STATE 32
#define MIN_WORK 1000000
#define WORK_OF_A_ROLL 8000000

typedef struct
{
  const TsModel *model;
  TsVerdict *verdict;
  gboolean wants_count;
  TsWalker walker;
  gboolean lacks_room[2]; /* for the diagrams of the story, and for those of its probes */
} Search;

/* For each probe, whether it is still to be settled. NULL if none is. */
static guint8 *
list_open_probes (const TsModel *model, const TsVerdict *verdict, gboolean wants_shortest)
{
  guint8 *open = NULL;

  for (guint p = 0; p < model->probes->len; p++)
    {
      guint32 finding = ts_verdict_test (verdict, model->n_options + p);
      TsProbeKind kind = ts_model_probe (model, p)->kind;

      if (finding == TS_UNKNOWN ||
          (wants_shortest && (model->is_question || kind == TS_PROBE_ALWAYS) &&
           finding != TS_NEVER && !ts_verdict_is_shortest (verdict, finding)))
        (open = open ? open : g_new0 (guint8, model->probes->len))[p] = TRUE;
    }
  return open;
}

static gboolean
story_is_open (const TsModel *model, const TsVerdict *verdict)
{
  return !model->is_question && !verdict->summary.is_whole;
}

/* No search can settle what an error leaves in doubt. */
static gboolean
is_open (const TsModel *model, const TsVerdict *verdict)
{
  g_autofree guint8 *probes = list_open_probes (model, verdict, FALSE);

  return story_is_open (model, verdict) || (probes && !verdict->summary.has_doubt);
}

static void
list_story (const TsModel *model, TsListingLimit limit, TsVerdict *verdict,
            GCancellable *cancellable)
{
  g_auto (TsReduction) reduction = ts_reduction_find (model, NULL, NULL, cancellable);

  ts_listing_search (&reduction, limit, verdict, cancellable);
}

/* Probes have searches of their own, so that a variable which only a text or an expectation reads
 * cannot keep the story's from finishing. */
static void
list_probes (const TsModel *model, TsListingLimit limit, TsVerdict *verdict,
             GCancellable *cancellable)
{
  g_autofree guint8 *asked = list_open_probes (model, verdict, TRUE);
  g_auto (TsReduction) reduction =
      asked ? ts_reduction_find (model, asked, NULL, cancellable) : (TsReduction){ 0 };

  if (asked)
    ts_listing_search (&reduction, limit, verdict, cancellable);
}

static TsListingLimit
limit_for (guint64 max_states)
{
  return (TsListingLimit){ max_states,
                           CLAMP (max_states * WORK_PER_STATE, MIN_WORK, G_MAXINT32 / 2),
                           WORK_OF_A_ROLL };
}

TsVerdict *
ts_search_quickly (const TsModel *model, guint max_states, GCancellable *cancellable)
{
  g_autoptr (TsVerdict) verdict = ts_verdict_new (model);
  guint more = MIN (QUICK_STATES_PER_NODE * model->n_nodes, TS_MAX_LISTED_STATES - QUICK_STATES);
  TsListingLimit limit =
      max_states
          ? limit_for (max_states)
          : (TsListingLimit){ QUICK_STATES + more, QUICK_WORK + (guint64) more * WORK_PER_STATE,
                              QUICK_WORK_OF_A_ROLL };

  if (!model->is_question)
    list_story (model, limit, verdict, cancellable);
  list_probes (model, limit, verdict, cancellable);
  verdict->summary.is_loose = ts_value_pool_has_refused (model->pool);
  verdict->summary.progress = max_states || !is_open (model, verdict) ? 1 : 0;
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&verdict);
}

static void
scout (Search *self, guint64 work)
{
  g_auto (TsReduction) reduction = ts_reduction_find (self->model, NULL, NULL, NULL);
  g_autoptr (GPtrArray) assignments = ts_reduction_list_assignments (&reduction);
  g_autofree guint *n_values = g_new0 (guint, self->model->n_slots + 1);

  ts_scouting_search (&self->walker, work, self->verdict);
  for (TS_EACH_POINTER (const TsAssignment, assignment, assignments))
    {
      const TsSpread *spread = &self->walker.spreads[assignment->index];
      const TsCap *cap = &reduction.caps[assignment->index];
      int low = MAX (spread->range.low, ts_value_get_number (cap->low));
      int high = MIN (spread->range.high, ts_value_get_number (cap->high));

      n_values[assignment->index] = assignment->value->type == TS_TYPE_INTEGER
                                        ? 1 + MAX (high - low, 0) / MAX (spread->stride, 1)
                                        : 2;
    }
  ts_verdict_blame (self->verdict, self->model, n_values);
}

static void
draw (Search *self, const guint8 *asked, guint64 work)
{
  g_auto (TsReduction) reduction = ts_reduction_find (self->model, asked, NULL, NULL);
  gboolean *lacks_room = &self->lacks_room[asked != NULL];

  if (!*lacks_room)
    *lacks_room = !ts_diagrams_search (&reduction, self->walker.spreads, TS_DIAGRAMS_ASSUME, &work,
                                       self->verdict);
}

/* Of a story that might be small enough to list. */
static gboolean
wants_shorter_routes (const Search *self)
{
  return self->verdict->summary.n_states <= TS_MAX_LISTED_STATES &&
         !(self->verdict->summary.is_counted && self->verdict->assumed->len > 0) &&
         (self->verdict->assumed->len > 0 ||
          !ts_verdict_has_shortest_routes (self->verdict, self->model));
}

static void
draw_story (Search *self, guint64 work)
{
  if (story_is_open (self->model, self->verdict) ||
      (!self->model->is_question && wants_shorter_routes (self)))
    draw (self, NULL, work);
}

static void
draw_probes (Search *self, guint64 work)
{
  g_autofree guint8 *asked = list_open_probes (self->model, self->verdict, TRUE);

  /* The probes' diagrams hold all that the story's do. */
  if (asked && (self->model->is_question || self->verdict->summary.is_counted))
    draw (self, asked, work);
}

static void
prove_parts (Search *self, guint64 work)
{
  ts_diagrams_search_parts (self->model, self->walker.spreads, TS_DIAGRAMS_PROVE, work,
                            self->verdict);
}

/* A number can seem to have no bound only because what bounds it is hidden, so this comes last. */
static void
assume_parts (Search *self, guint64 work)
{
  ts_diagrams_search_parts (self->model, self->walker.spreads, TS_DIAGRAMS_ASSUME, work,
                            self->verdict);
}

static void
draw_all (Search *self, guint64 work)
{
  draw_story (self, work);
  draw_probes (self, work);
}

/* A story that was settled in parts has not been counted. */
static void
count (Search *self, guint64 work)
{
  const TsSummary *summary = &self->verdict->summary;
  g_auto (TsReduction) reduction = { 0 };

  if (!summary->is_whole || summary->is_counted ||
      !(self->wants_count || wants_shorter_routes (self)))
    return;

  reduction = ts_reduction_find (self->model, NULL, NULL, NULL);
  ts_diagrams_search (&reduction, self->walker.spreads,
                      self->wants_count ? TS_DIAGRAMS_COUNT : TS_DIAGRAMS_SIZE_UP, &work,
                      self->verdict);
}

/* Some stories suit listing best, such as one that counts to a million. */
static void
list (Search *self, guint64 max_states)
{
  const TsSummary *summary = &self->verdict->summary;

  if (!self->model->is_question && summary->n_states <= (double) max_states &&
      (!summary->is_whole || wants_shorter_routes (self)))
    list_story (self->model, limit_for (max_states), self->verdict, NULL);
  if (summary->n_states <= (double) max_states)
    list_probes (self->model, limit_for (max_states), self->verdict, NULL);
}

/* What a stage is worth running for, besides what is still open. */
enum
{
  SHORTER_ANSWER = 1 << 0,
  SHORTER_ROUTES = 1 << 1,
  STATES = 1 << 2,
};

/* A million of the plays' work take about a tenth of a second, and of the diagrams' half a second.
 */
static const struct
{
  void (*run) (Search *self, guint64 work);
  guint64 work;
  double progress;
  guint gives;
} stages[] = {
  { scout, 500000, 0.05 },
  { draw_all, 1000000, 0.1, SHORTER_ANSWER | SHORTER_ROUTES },
  { scout, 2000000, 0.15 },
  { prove_parts, 2000000, 0.2 },
  { count, 16000000, 0.25, SHORTER_ROUTES | STATES },
  { draw_story, 30000000, 0.5, SHORTER_ROUTES },
  { scout, 3000000, 0.55 }, /* with the routes that the diagrams have found to set out from */
  { draw_probes, 30000000, 0.6, SHORTER_ROUTES },
  { scout, 20000000, 0.7 },
  { assume_parts, 6000000, 0.85 },
  { list, TS_MAX_LISTED_STATES, 0.95, SHORTER_ROUTES },
};

static guint
list_wants (const Search *self)
{
  return (self->wants_count ? STATES : 0) | (!wants_shorter_routes (self) ? 0
                                             : self->model->is_question   ? SHORTER_ANSWER
                                                                          : SHORTER_ROUTES);
}

void
ts_search_thoroughly (const TsModel *model, TsVerdict *verdict, gboolean wants_count,
                      TsVerdictFunc on_progress, gpointer data)
{
  Search self = { model, verdict, wants_count };
  gboolean was_loose = verdict->summary.is_loose;

  ts_walker_init (&self.walker, model, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (stages); i++)
    if (is_open (model, verdict) || stages[i].gives & list_wants (&self))
      {
        stages[i].run (&self, stages[i].work);
        verdict->summary.is_loose = was_loose || ts_value_pool_has_refused (model->pool);
        verdict->summary.progress = stages[i].progress;
        if (is_open (model, verdict))
          on_progress (verdict, data);
      }
  ts_walker_clear (&self.walker);

  verdict->summary.progress = 1;
  on_progress (verdict, data);
}
