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

  /* Silent states are expanded as soon as they are met, so that the rest come in order of choices.
   */
  guint32 cursors[2];
  GArray *expanded;    /* guint32: the states in that order, if any can be silent */
  GArray *link_starts; /* guint32, for each of them */
  GArray *links;       /* guint32 states */

  /* While the way from one state to another is sought. */
  guint32 source; /* the step to go on from */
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
          state->option, self->model->nodes[state->node],
          &g_array_index (lister->throws, TsThrow, state->first_throw), end - state->first_throw,
          TRUE);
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

  self->n_transitions += lister->next.parent == TS_NO_STATE ||
                         !ts_lister_state (lister, lister->next.parent)->is_silent;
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
try_options (Listing *self, guint32 from, const TsCoreNode *node)
{
  guint first = self->model->first_option[node->index];
  guint flags = TS_STATE_STUCK;

  self->lister.work += node->n_options / 8;
  for (guint i = 0; i < node->n_options; i++)
    {
      const TsCoreOption *option = &node->options[i];

      if (!try_test (self, first + i, option->condition))
        continue;

      flags &= ~TS_STATE_STUCK;
      ts_verdict_test (self->verdict, first + i) = TS_SOMEHOW;
      if (!option->fault && ts_lister_take (&self->lister, from, i))
        continue;

      flags |= TS_STATE_OPEN;
      self->hit_limit |= !option->fault;
      if (option->target != TS_NO_NODE)
        self->possible.in_doubt[option->target] = TRUE;
    }
  return flags;
}

static guint
expand (Listing *self, guint32 from)
{
  const TsCoreNode *node = self->model->nodes[ts_lister_state (&self->lister, from)->node];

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
  self->found = ts_verdict_add_step (self->verdict, self->source, lister->next.option,
                                     self->model->nodes[lister->next.node],
                                     (const TsThrow *) list->data, list->len, TRUE);
}

/* A link says only where it leads, so the options of its source are tried once more. */
static guint32
step_along (Listing *self, guint32 step, guint32 from, guint32 to)
{
  TsLister *lister = &self->lister;
  const TsCoreNode *node = self->model->nodes[ts_lister_state (lister, from)->node];

  if (ts_lister_state (lister, to)->parent == from && step == ts_lister_state (lister, from)->step)
    return step_of (self, to);

  lister->arrived = add_step_if_wanted;
  lister->max_states = 0;
  self->source = step;
  self->wanted = to;
  self->found = TS_NO_STEP;
  ts_lister_load (lister, from);
  for (guint i = 0; i < node->n_options && self->found == TS_NO_STEP; i++)
    {
      lister->work = 0;
      if (!node->options[i].fault &&
          node->options[i].target == ts_lister_state (lister, to)->node &&
          ts_expr_holds (node->options[i].condition, &lister->world))
        ts_lister_take (lister, from, i);
    }
  return self->found;
}

static void
find_endless_circles (Listing *self, const TsLinks *sources)
{
  g_autofree guint8 *may_stop = g_new (guint8, sources->n + 1);

  for (guint32 s = 0; s < sources->n; s++)
    may_stop[s] =
        !ts_lister_state (&self->lister, s)->is_silent || ts_lister_state (&self->lister, s)->flags;
  ts_links_spread (sources, may_stop);
  for (guint32 s = 0; s < sources->n; s++)
    if (!may_stop[s] && self->model->nodes[ts_lister_state (&self->lister, s)->node]->may_circle)
      ts_lister_state (&self->lister, s)->flags = TS_STATE_STUCK;
}

/* For each state, a bit for each kind of fault that it has. */
static guint8 *
find_faults (Listing *self, const TsLinks *sources)
{
  const TsLister *lister = &self->lister;
  g_autofree guint8 *links_to_win = ts_model_find_links_to_win (self->model);
  guint8 *ahead = g_new (guint8, sources->n + 1);
  guint anywhere = 0;

  if (self->model->may_circle)
    find_endless_circles (self, sources);
  for (guint32 s = 0; s < sources->n; s++)
    anywhere |= ahead[s] = ts_lister_state (lister, s)->flags;
  ts_links_spread (sources, ahead);

  for (guint32 s = 0; s < sources->n; s++)
    {
      const TsState *state = ts_lister_state (lister, s);
      gboolean is_trap = anywhere & TS_STATE_ENDING && ahead[s] == 0;
      gboolean is_lost = anywhere & TS_STATE_WIN && !(ahead[s] & (TS_STATE_WIN | TS_STATE_OPEN));

      ahead[s] = (state->flags == TS_STATE_STUCK) << TS_FAULT_STUCK;
      if (!state->is_silent)
        ahead[s] |= is_trap << TS_FAULT_TRAP | (is_lost && links_to_win[state->node])
                                                   << TS_FAULT_SOFT_LOCK;
    }
  return ahead;
}

typedef struct
{
  guint8 n_kept;
  guint64 kept[TS_MAX_WAYS_TO_FAULT]; /* the node and the option of each */
} Ways;

/* The search for the choices that lead from a state without one kind of fault to one with it. */
typedef struct
{
  Listing *listing;
  const TsLinks *links;
  const guint8 *faults;
  TsFaultKind kind;
  guint8 *known;   /* for each node: the kinds that the verdict already has */
  GPtrArray *ways; /* for each node, its Ways or NULL */
  guint32 *via;    /* for each silent state that has been passed: the one before it + 1 */
  GArray *pending; /* guint32 states */
} Hunt;

/* from is where the choice was made, or a state that the story starts in. last leads to the fault.
 */
static void
keep_fault (Hunt *self, guint32 from, guint32 last, guint32 to)
{
  const TsLister *lister = &self->listing->lister;
  Ways **at_node = (Ways **) &self->ways->pdata[ts_lister_state (lister, to)->node];
  Ways *ways = *at_node ? *at_node : (*at_node = g_new0 (Ways, 1));
  guint32 first = to, step;
  g_autoptr (GArray) path = NULL;
  guint64 way;

  for (guint32 s = last; s != from; s = self->via[s] - 1)
    first = s;
  way = from == to || ts_lister_state (lister, from)->is_silent
            ? G_MAXUINT64
            : (guint64) ts_lister_state (lister, from)->node << 32 |
                  (ts_lister_state (lister, first)->parent == from
                       ? ts_lister_state (lister, first)->option
                       : TS_NOT_AN_OPTION);
  for (guint i = 0; i < ways->n_kept; i++)
    if (ways->kept[i] == way)
      return;
  if (ways->n_kept == TS_MAX_WAYS_TO_FAULT)
    return;

  ways->kept[ways->n_kept++] = way;
  path = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof to), &to, from != to);
  for (guint32 s = last; s != from; s = self->via[s] - 1)
    g_array_append_val (path, s);

  step = step_of (self->listing, from);
  for (guint i = path->len; i-- > 0 && step != TS_NO_STEP; from = g_array_index (path, guint32, i))
    step = step_along (self->listing, step, from, g_array_index (path, guint32, i));
  if (step != TS_NO_STEP)
    ts_verdict_add_fault (self->listing->verdict, self->kind, step);
}

static gboolean
is_quarry (const Hunt *self, guint32 state)
{
  return self->faults[state] & 1 << self->kind &&
         !(self->known[ts_lister_state (&self->listing->lister, state)->node] & 1 << self->kind);
}

/* Follows each choice through the silent states that no earlier one has passed. */
static void
hunt_from (Hunt *self, guint32 from)
{
  guint next = 0;

  for (guint32 last = from;; last = g_array_index (self->pending, guint32, next++))
    {
      for (guint32 i = self->links->starts[last]; i < self->links->starts[last + 1]; i++)
        {
          guint32 to = self->links->targets[i];

          if (!self->via || self->faults[to] & 1 << self->kind ||
              !ts_lister_state (&self->listing->lister, to)->is_silent)
            {
              if (is_quarry (self, to))
                keep_fault (self, from, last, to);
            }
          else if (!self->via[to] && to != from)
            {
              self->via[to] = last + 1;
              g_array_append_val (self->pending, to);
            }
        }
      if (next == self->pending->len)
        break;
    }
  if (next > 0)
    g_array_set_size (self->pending, 0);
}

static void
keep_faults (Listing *self, const TsLinks *links, const guint8 *faults, TsFaultKind kind)
{
  const TsLister *lister = &self->lister;
  g_autofree guint8 *known = g_memdup2 (self->verdict->met->data, self->model->n_nodes);
  g_autoptr (GPtrArray) ways = g_ptr_array_new_with_free_func (g_free);
  g_autofree guint32 *via = self->model->has_silent ? g_new0 (guint32, links->n + 1) : NULL;
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint32));
  Hunt hunt = { self, links, faults, kind, known, ways, via, pending };

  g_ptr_array_set_size (ways, (int) self->model->n_nodes);
  for (guint32 s = 0; s < links->n && ts_lister_state (lister, s)->parent == TS_NO_STATE; s++)
    if (ts_lister_state (lister, s)->is_silent && !(faults[s] & 1 << kind))
      hunt_from (&hunt, s);
    else if (is_quarry (&hunt, s))
      keep_fault (&hunt, s, s, s);

  for (guint32 s = 0; s < links->n; s++)
    if (!(faults[s] & 1 << kind) && !ts_lister_state (lister, s)->is_silent)
      hunt_from (&hunt, s);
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

/* The arrays stay the listing's. */
static TsLinks
pack_links (Listing *self)
{
  guint n = self->link_starts->len;
  const guint32 *starts =
      (const guint32 *) g_array_append_val (self->link_starts, self->links->len)->data;

  if (self->model->has_silent)
    {
      g_autoptr (GArray) old_starts = self->link_starts;
      g_autoptr (GArray) old_links = self->links;
      g_autofree guint32 *turns = g_new (guint32, n + 1);

      self->link_starts = g_array_sized_new (FALSE, FALSE, sizeof (guint32), n + 1);
      self->links = g_array_sized_new (FALSE, FALSE, sizeof (guint32), old_links->len + 1);
      for (guint32 turn = 0; turn < n; turn++)
        turns[g_array_index (self->expanded, guint32, turn)] = turn;
      for (guint32 s = 0; s < n; s++)
        {
          g_array_append_val (self->link_starts, self->links->len);
          if (starts[turns[s] + 1] > starts[turns[s]])
            g_array_append_vals (self->links, &g_array_index (old_links, guint32, starts[turns[s]]),
                                 starts[turns[s] + 1] - starts[turns[s]]);
        }
      g_array_append_val (self->link_starts, self->links->len);
    }
  return (TsLinks){ n, (gpointer) self->link_starts->data, (gpointer) self->links->data };
}

static void
sum_up (Listing *self, gboolean has_doubt, GCancellable *cancellable)
{
  TsSummary *summary = &self->verdict->summary;
  guint n_states = self->lister.n_shown;
  TsLinks links = pack_links (self);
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

  for (guint32 s = 0; s < links.n; s++)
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
  g_array_unref (self->expanded);
  g_array_unref (self->link_starts);
  g_array_unref (self->links);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Listing, listing_clear)

static guint32
take_next (Listing *self)
{
  for (int is_silent = self->model->has_silent; is_silent >= FALSE; is_silent--)
    while (self->cursors[is_silent] < self->lister.states->len)
      {
        guint32 state = self->cursors[is_silent]++;

        if (ts_lister_state (&self->lister, state)->is_silent != is_silent)
          continue;
        if (self->model->has_silent)
          g_array_append_val (self->expanded, state);
        return state;
      }
  return TS_NO_STATE;
}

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
    .expanded = g_array_new (FALSE, FALSE, sizeof (guint32)),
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
  for (guint32 s; (s = take_next (&self)) != TS_NO_STATE;)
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
