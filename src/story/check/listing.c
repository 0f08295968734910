#include "story/check/listing.h"

/* Of the latest states, those that are looked at to see which variables take many values. */
#define SAMPLE_SIZE 5000

typedef struct
{
  TsLister lister;
  const TsModel *model;
  TsVerdict *verdict;
  TsPossible possible;
  gboolean is_for_story;
  gboolean hit_limit;
  guint n_asked; /* probes that are asked, and have not been met yet */
  guint64 n_transitions;

  GArray *link_starts; /* guint32, for each state */
  GArray *links;       /* guint32 states */

  /* While the way from one state to another is sought. */
  guint32 wanted;
  guint32 found;
} Listing;

/* Copies the route to a state into the verdict. */
static guint32
step_of (Listing *self, guint32 index)
{
  const TsLister *lister = &self->lister;
  g_autoptr (GArray) missing = NULL;

  for (guint32 s = index; s != TS_NO_STATE && ts_lister_state (lister, s)->step == TS_NO_STEP;
       s = ts_lister_state (lister, s)->parent)
    missing = g_array_append_val (missing ? missing : g_array_new (FALSE, FALSE, sizeof s), s);

  for (guint i = missing ? missing->len : 0; i-- > 0;)
    {
      guint32 s = g_array_index (missing, guint32, i);
      TsState *state = ts_lister_state (lister, s);
      guint end = s + 1 < lister->states->len ? state[1].first_throw : lister->throws->len;

      state->step = ts_verdict_add_step (
          self->verdict,
          state->parent == TS_NO_STATE ? TS_NO_STEP : ts_lister_state (lister, state->parent)->step,
          state->option, state->node, &g_array_index (lister->throws, TsThrow, state->first_throw),
          end - state->first_throw, TRUE);
    }
  return ts_lister_state (lister, index)->step;
}

static void
keep_route (Listing *self, guint32 *finding, guint32 state)
{
  if (!ts_verdict_is_shortest (self->verdict, *finding))
    *finding = step_of (self, state);
}

static void
add_link (TsLister *lister, guint32 state, guint32 throws)
{
  Listing *self = (Listing *) lister;

  self->n_transitions++;
  if (self->is_for_story && state != TS_NO_STATE && lister->next.parent != TS_NO_STATE &&
      state != lister->next.parent)
    g_array_append_val (self->links, state);
}

static gboolean
try_test (Listing *self, guint test, const TsExpr *condition)
{
  const TsExpr *parts[TS_MAX_PARTS];
  guint64 *held = &self->possible.held_parts[test];

  if (ts_expr_holds (condition, &self->lister.world))
    return self->possible.may_hold[test] = TRUE;
  if (self->possible.may_hold[test] || *held == G_MAXUINT64)
    return FALSE;

  for (guint n = ts_condition_list_parts (condition, parts), i = 0; i < n; i++)
    {
      if (!(*held >> i & 1) && ts_expr_holds (parts[i], &self->lister.world))
        *held |= (guint64) 1 << i;
      if (i + 1 == n && n < TS_MAX_PARTS)
        *held |= G_MAXUINT64 << n;
    }
  return FALSE;
}

static void
try_probes (Listing *self, guint32 state, guint node)
{
  const guint8 *asked = self->lister.reduction->asked;

  for (TS_EACH_PROBE (p, self->model, node))
    {
      guint test = self->model->n_options + p;

      if (self->possible.may_hold[test] ||
          !try_test (self, test, ts_model_probe (self->model, p)->condition))
        continue;

      keep_route (self, &ts_verdict_test (self->verdict, test), state);
      self->n_asked -= asked && asked[p];
    }
}

static guint
try_options (Listing *self, guint32 from, const TsNode *node)
{
  guint first = self->model->first_option[node->index];
  guint flags = TS_STATE_STUCK;

  self->lister.work += node->n_options / 8;
  for (guint i = 0; i < node->n_options; i++)
    {
      const TsOption *option = &node->options[i];

      if (!try_test (self, first + i, option->condition))
        continue;

      flags &= ~TS_STATE_STUCK;
      ts_verdict_test (self->verdict, first + i) = TS_SOMEHOW;
      if (!option->fault && ts_lister_take (&self->lister, from, i))
        continue;

      flags |= TS_STATE_OPEN;
      self->hit_limit |= !option->fault;
      if (ts_option_get_last_branch (option)->target != TS_NO_NODE)
        self->possible.in_doubt[ts_option_get_last_branch (option)->target] = TRUE;
    }
  return flags;
}

static guint
expand (Listing *self, guint32 from)
{
  const TsNode *node = self->model->nodes[ts_lister_state (&self->lister, from)->node];

  if (!self->possible.is_reached[node->index])
    keep_route (self, &ts_verdict_node (self->verdict, node->index), from);
  self->possible.is_reached[node->index] = TRUE;

  ts_lister_load (&self->lister, from);
  try_probes (self, from, node->index);
  if (node->is_ending)
    return TS_STATE_ENDING | (node->outcome == TS_OUTCOME_WIN ? TS_STATE_WIN : 0);
  if (!node->fault && self->lister.work <= self->lister.max_work)
    return try_options (self, from, node);

  self->hit_limit |= !node->fault;
  self->possible.in_doubt[node->index] |= node->n_options > 0;
  return TS_STATE_OPEN;
}

/* Faults */

static void
add_step_if_wanted (TsLister *lister, guint32 state, guint32 throws)
{
  Listing *self = (Listing *) lister;
  g_autoptr (GArray) list = NULL;

  if (state != self->wanted || self->found != TS_NO_STEP)
    return;

  list = g_array_new (FALSE, FALSE, sizeof (TsThrow));
  ts_throw_log_list (lister->throw_log, throws, list);
  self->found =
      ts_verdict_add_step (self->verdict, step_of (self, lister->next.parent), lister->next.option,
                           lister->next.node, (const TsThrow *) list->data, list->len, TRUE);
}

/* A link says only where it leads, so the options of its source are tried once more. */
static guint32
step_along (Listing *self, guint32 from, guint32 to)
{
  TsLister *lister = &self->lister;
  const TsNode *node = self->model->nodes[ts_lister_state (lister, from)->node];

  if (ts_lister_state (lister, to)->parent == from)
    return step_of (self, to);

  lister->arrived = add_step_if_wanted;
  lister->max_states = 0;
  self->wanted = to;
  self->found = TS_NO_STEP;
  ts_lister_load (lister, from);
  for (guint i = 0; i < node->n_options && self->found == TS_NO_STEP; i++)
    {
      lister->work = 0;
      if (!node->options[i].fault &&
          ts_option_get_last_branch (&node->options[i])->target ==
              ts_lister_state (lister, to)->node &&
          ts_expr_holds (node->options[i].condition, &lister->world))
        ts_lister_take (lister, from, i);
    }
  return self->found;
}

/* For each state, a bit for each kind of fault that it has. */
static guint8 *
find_faults (Listing *self, const TsLinks *sources)
{
  const TsLister *lister = &self->lister;
  g_autofree guint8 *links_to_win = ts_model_find_links_to_win (self->model);
  guint8 *ahead = g_new (guint8, sources->n + 1);
  guint anywhere = 0;

  for (guint32 s = 0; s < sources->n; s++)
    anywhere |= ahead[s] = ts_lister_state (lister, s)->flags;
  ts_links_spread (sources, ahead);

  for (guint32 s = 0; s < sources->n; s++)
    {
      const TsState *state = ts_lister_state (lister, s);
      gboolean is_trap = anywhere & TS_STATE_ENDING && ahead[s] == 0;
      gboolean is_lost = anywhere & TS_STATE_WIN && !(ahead[s] & (TS_STATE_WIN | TS_STATE_OPEN));

      ahead[s] = (state->flags == TS_STATE_STUCK) << TS_FAULT_STUCK | is_trap << TS_FAULT_TRAP |
                 (is_lost && links_to_win[state->node]) << TS_FAULT_SOFT_LOCK;
    }
  return ahead;
}

typedef struct
{
  guint8 n_kept;
  guint64 kept[TS_MAX_WAYS_TO_FAULT]; /* the node and the option of each */
} Ways;

static void
keep_fault (Listing *self, TsFaultKind kind, Ways **at_node, guint32 from, guint32 to)
{
  Ways *ways = *at_node ? *at_node : (*at_node = g_new0 (Ways, 1));
  const TsState *state = ts_lister_state (&self->lister, to);
  guint64 way = from == TS_NO_STATE
                    ? G_MAXUINT64
                    : (guint64) ts_lister_state (&self->lister, from)->node << 32 |
                          (state->parent == from ? state->option : TS_NOT_AN_OPTION);
  guint32 step;

  for (guint i = 0; i < ways->n_kept; i++)
    if (ways->kept[i] == way)
      return;
  if (ways->n_kept == TS_MAX_WAYS_TO_FAULT)
    return;

  ways->kept[ways->n_kept++] = way;
  step = from == TS_NO_STATE ? step_of (self, to) : step_along (self, from, to);
  if (step != TS_NO_STEP)
    ts_verdict_add_fault (self->verdict, kind, step);
}

static void
keep_faults (Listing *self, const TsLinks *links, const guint8 *faults, TsFaultKind kind)
{
  const TsLister *lister = &self->lister;
  g_autofree guint8 *known = g_memdup2 (self->verdict->met->data, self->model->n_nodes);
  g_autoptr (GPtrArray) ways = g_ptr_array_new_with_free_func (g_free);
  guint bit = 1 << kind;

  g_ptr_array_set_size (ways, (int) self->model->n_nodes);
  for (guint32 s = 0; s < links->n && ts_lister_state (lister, s)->parent == TS_NO_STATE; s++)
    if (faults[s] & bit & ~known[ts_lister_state (lister, s)->node])
      keep_fault (self, kind, (Ways **) &ways->pdata[ts_lister_state (lister, s)->node],
                  TS_NO_STATE, s);

  for (guint32 s = 0; s < links->n; s++)
    for (guint32 i = links->starts[s]; i < links->starts[s + 1] && !(faults[s] & bit); i++)
      {
        guint32 to = links->targets[i];
        guint node = faults[to] & bit ? ts_lister_state (lister, to)->node : TS_NO_NODE;

        if (node != TS_NO_NODE && !(known[node] & bit))
          keep_fault (self, kind, (Ways **) &ways->pdata[node], s, to);
      }
}

static void
blame (Listing *self)
{
  TsLister *lister = &self->lister;
  g_autofree guint *n_values = g_new0 (guint, self->model->n_slots + 1);
  TsStore *seen = ts_store_new ();
  guint n_seen = 0;

  for (guint32 s = lister->states->len - MIN (lister->states->len, SAMPLE_SIZE);
       s < lister->states->len; s++)
    {
      ts_lister_load (lister, s);
      for (guint i = 0; i < lister->n_entries; i++)
        if (ts_store_find (seen, 0, &lister->entries[i], 1, TRUE) == n_seen)
          {
            n_seen++;
            n_values[lister->entries[i].slot] = MAX (n_values[lister->entries[i].slot], 1) + 1;
          }
    }
  ts_store_free (seen);
  ts_verdict_blame (self->verdict, self->model, n_values);
}

static void
sum_up (Listing *self, gboolean has_doubt, GCancellable *cancellable)
{
  TsSummary *summary = &self->verdict->summary;
  guint n_states = self->lister.states->len;
  TsLinks links = { n_states,
                    (gpointer) g_array_append_val (self->link_starts, self->links->len)->data,
                    (gpointer) self->links->data };
  g_auto (TsLinks) sources = ts_links_reverse (&links);
  g_autofree guint8 *faults = find_faults (self, &sources);
  guint any = 0;

  if (!summary->is_counted)
    summary->n_states = MAX (summary->n_states, n_states);
  summary->n_transitions = MAX (summary->n_transitions, self->n_transitions);
  if (!self->hit_limit)
    {
      *summary =
          (TsSummary){ n_states, self->n_transitions, summary->progress, TRUE, TRUE, has_doubt };
      ts_verdict_forget_faults (self->verdict);
      ts_verdict_forget_assumptions (self->verdict, self->model);
      ts_listing_sample_texts (&self->lister, &sources, self->verdict, cancellable);
    }
  else if (self->verdict->hard->len == 0)
    blame (self);

  for (guint32 s = 0; s < n_states; s++)
    any |= faults[s];
  for (TsFaultKind kind = 0; kind < TS_N_FAULTS; kind++)
    if (any & 1 << kind)
      keep_faults (self, &links, faults, kind);
}

static void
listing_clear (Listing *self)
{
  ts_lister_clear (&self->lister);
  ts_possible_clear (&self->possible);
  g_array_unref (self->link_starts);
  g_array_unref (self->links);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Listing, listing_clear)

void
ts_listing_search (const TsReduction *reduction, TsListingLimit limit, TsVerdict *verdict,
                   GCancellable *cancellable)
{
  const TsModel *model = reduction->model;
  g_auto (Listing) self = {
    .model = model,
    .verdict = verdict,
    .possible = ts_possible_new (model),
    .is_for_story = !reduction->asked,
    .link_starts = g_array_new (FALSE, FALSE, sizeof (guint32)),
    .links = g_array_new (FALSE, FALSE, sizeof (guint32)),
  };
  gboolean has_doubt;

  ts_lister_init (&self.lister, reduction, limit);
  self.lister.arrived = add_link;
  for (guint p = 0; p < model->probes->len; p++)
    {
      self.possible.may_hold[model->n_options + p] = !ts_reduction_answers (reduction, p);
      self.n_asked += reduction->asked && reduction->asked[p];
    }

  self.hit_limit = !ts_lister_take (&self.lister, TS_NO_STATE, 0);
  self.possible.in_doubt[ts_story_get_start (model->story)] = self.hit_limit;
  for (guint32 s = 0; s < self.lister.states->len; s++)
    {
      guint flags;

      if (g_cancellable_is_cancelled (cancellable) || (!self.is_for_story && self.n_asked == 0))
        return;

      g_array_append_val (self.link_starts, self.links->len);
      flags = expand (&self, s);
      ts_lister_state (&self.lister, s)->flags = flags;
    }

  ts_verdict_rule_out (verdict, model, &self.possible, &has_doubt);
  if (self.is_for_story)
    sum_up (&self, has_doubt, cancellable);
  else if (model->is_question && !self.hit_limit)
    verdict->summary.has_doubt = has_doubt;
}
