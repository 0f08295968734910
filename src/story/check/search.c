/* Visits every state of a story, breadth first, trying every option and every roll of the dice. */
#include "story/check/graph.h"

/* Few states can still mean a great many transitions or very long keys, so those have limits too,
 * which rise with the limit on states. */
#define WORK_PER_STATE 32
#define MIN_WORK 1000000
#define BYTES_PER_STATE 128
#define MIN_BYTES ((gsize) 16 * 1024 * 1024)
#define MAX_BYTES ((gsize) 3 * 1024 * 1024 * 1024)
#define MAX_WORK_OF_ONE_ROLL 8000000

typedef struct
{
  TsWorld world; /* its values are those of every slot */
  TsGraph *graph;
  const TsModel *model;
  TsStore *store;
  TsThrowLog *throw_log;
  GArray *link_starts; /* guint32, for each state */
  GArray *links;       /* guint32 states */

  guint max_states;
  guint64 max_work;
  gsize max_bytes;
  guint64 work;

  TsValue *initial; /* for each slot, within its caps */
  TsEntry *entries; /* of the state being left */
  guint n_entries;
  TsEntry *next_entries;

  /* The transition being tried. */
  TsState next;
  TsEntry *touched; /* the slots that it writes, in order, with their values from before */
  guint n_touched;
  const TsAssignment **steps;
  guint n_steps;
  guint max_steps;
  gboolean cut_short;
} Search;

static void
touch (Search *self, guint32 slot)
{
  guint at = self->n_touched;

  while (at > 0 && self->touched[at - 1].slot > slot)
    at--;
  if (at > 0 && self->touched[at - 1].slot == slot)
    return;

  for (guint i = self->n_touched++; i > at; i--)
    self->touched[i] = self->touched[i - 1];
  self->touched[at] = (TsEntry){ slot, self->world.values[slot] };
}

static void
raise_flag (Search *self, guint32 slot)
{
  if (slot != TS_NO_SLOT)
    {
      touch (self, slot);
      self->world.values[slot] = ts_value_from_flag (TRUE);
    }
}

/* The present values, less those that are as they started or that nothing ahead can depend on. */
static guint
gather_entries (Search *self)
{
  guint old = 0, touched = 0, n = 0;

  while (old < self->n_entries || touched < self->n_touched)
    {
      guint32 old_slot = old < self->n_entries ? self->entries[old].slot : TS_NO_SLOT;
      guint32 touched_slot = touched < self->n_touched ? self->touched[touched].slot : TS_NO_SLOT;
      guint32 slot = MIN (old_slot, touched_slot);
      TsValue value = ts_value_clamp (self->world.values[slot], self->model->caps[slot].low,
                                      self->model->caps[slot].high);

      old += old_slot == slot;
      touched += touched_slot == slot;
      if (!ts_value_equal (value, self->initial[slot]) &&
          ts_model_is_live (self->model, self->next.node, slot))
        self->next_entries[n++] = (TsEntry){ slot, value };
    }
  return n;
}

static void
arrive (Search *self, guint32 throws)
{
  TsGraph *graph = self->graph;
  gboolean has_room =
      graph->states->len < self->max_states && ts_store_count_bytes (self->store) < self->max_bytes;
  guint n_entries = gather_entries (self);
  guint32 state =
      ts_store_find (self->store, self->next.node, self->next_entries, n_entries, has_room);

  graph->n_transitions++;
  self->work += 1 + n_entries / 32;
  if (state == TS_NO_STATE)
    {
      self->cut_short = TRUE;
      return;
    }

  if (state == graph->states->len)
    {
      self->next.first_throw = graph->throws->len;
      g_array_append_val (graph->states, self->next);
      ts_throw_log_list (self->throw_log, throws, graph->throws);
      graph->first_state[self->next.node] = MIN (graph->first_state[self->next.node], state);
    }
  if (self->next.parent != TS_NO_STATE && state != self->next.parent)
    g_array_append_val (self->links, state);
}

/* With dice there are several ways to be part of the way through a transition. Each is a row: the
 * packed values of the touched slots, and then the handle of the throws that gave them. */
static void
load_row (Search *self, const guint32 *row)
{
  for (guint i = 0; i < self->n_touched; i++)
    self->world.values[self->touched[i].slot] = ts_value_unpack (row[i]);
}

static void
add_row (Search *self, GArray *rows, guint32 throws)
{
  guint at = rows->len;
  guint32 *row = &g_array_index (g_array_set_size (rows, at + self->n_touched + 1), guint32, at);

  for (guint i = 0; i < self->n_touched; i++)
    row[i] = ts_value_pack (self->world.values[self->touched[i].slot]);
  row[self->n_touched] = throws;
}

static gboolean
is_new_row (Search *self, TsStore *seen, guint n_rows)
{
  for (guint i = 0; i < self->n_touched; i++)
    self->next_entries[i] = (TsEntry){ i, self->world.values[self->touched[i].slot] };
  return ts_store_find (seen, 0, self->next_entries, self->n_touched, TRUE) == n_rows;
}

/* Rows that come out the same are merged after each assignment, so that rolls do not multiply. */
static GArray *
roll_step (Search *self, const GArray *rows, const TsAssignment *step)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (guint32));
  TsStore *seen = ts_store_new ();
  guint width = self->n_touched + 1;

  for (guint at = 0; at < rows->len && ts_throw_log_spend (self->throw_log, 0); at += width)
    {
      const guint32 *row = &g_array_index (rows, guint32, at);
      g_autoptr (GArray) outcomes = NULL;

      load_row (self, row);
      outcomes = ts_throw_log_roll (self->throw_log, step->value, &self->world);
      for (guint i = 0; i < outcomes->len && ts_throw_log_spend (self->throw_log, 1 + width / 4);
           i++)
        {
          const TsOutcomeOfDice *outcome = &g_array_index (outcomes, TsOutcomeOfDice, i);

          self->world.values[step->index] = outcome->value;
          if (is_new_row (self, seen, results->len / width))
            add_row (self, results,
                     ts_throw_log_join (self->throw_log, row[width - 1], outcome->throws));
        }
    }
  ts_store_free (seen);
  return results;
}

static void
run_with_dice (Search *self, guint first_step)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint32));

  ts_throw_log_reset (self->throw_log, MIN (self->max_work, MAX_WORK_OF_ONE_ROLL));
  add_row (self, rows, TS_NO_THROWS);
  for (guint i = first_step; i < self->n_steps; i++)
    {
      g_autoptr (GArray) before = rows;

      rows = roll_step (self, before, self->steps[i]);
    }

  self->work += ts_throw_log_get_work_done (self->throw_log);
  self->cut_short |= !ts_throw_log_spend (self->throw_log, 0);
  for (guint at = 0; at < rows->len; at += self->n_touched + 1)
    {
      load_row (self, &g_array_index (rows, guint32, at));
      arrive (self, g_array_index (rows, guint32, at + self->n_touched));
    }
}

static void
add_steps (Search *self, const TsAssignment *first)
{
  for (const TsAssignment *assignment = first; assignment; assignment = assignment->next)
    {
      if (!assignment->matters)
        continue;

      if (self->n_steps == self->max_steps)
        {
          self->max_steps = self->max_steps * 2 + 8;
          self->steps = g_renew (const TsAssignment *, self->steps, self->max_steps);
        }
      self->steps[self->n_steps++] = assignment;
      touch (self, assignment->index);
    }
}

/* Runs an option's assignments and those of the node in self->next, and then puts the values back.
 */
static void
enter (Search *self, const TsAssignment *of_option)
{
  guint i = 0;

  self->n_steps = 0;
  add_steps (self, of_option);
  add_steps (self, ts_model_entry_set (self->model->nodes[self->next.node]));
  self->work += self->n_steps / 8;

  for (; i < self->n_steps && !self->steps[i]->value->has_dice; i++)
    self->world.values[self->steps[i]->index] =
        ts_expr_evaluate (self->steps[i]->value, &self->world);

  if (i < self->n_steps)
    run_with_dice (self, i);
  else
    arrive (self, TS_NO_THROWS);

  for (; self->n_touched > 0; self->n_touched--)
    self->world.values[self->touched[self->n_touched - 1].slot] =
        self->touched[self->n_touched - 1].value;
}

static void
doubt (Search *self, guint node)
{
  if (node != TS_NO_NODE)
    self->graph->in_doubt[node] = TRUE;
}

/* Returns TS_STATE_OPEN unless everything that can follow the option is now in the graph. */
static guint
try_option (Search *self, guint32 from, const TsNode *node, guint index)
{
  const TsOption *option = &node->options[index];

  self->cut_short = !option->fault && self->work > self->max_work;
  if (!option->fault && !self->cut_short)
    {
      self->next = (TsState){ option->target, from,
                              ts_graph_state (self->graph, from)->n_choices + 1, .option = index };
      raise_flag (self, self->model->visited_slot[node->index]);
      enter (self, option->set);
    }
  if (!option->fault && !self->cut_short)
    return 0;

  self->graph->hit_limit |= self->cut_short;
  doubt (self, option->target);
  return TS_STATE_OPEN;
}

static guint
try_options (Search *self, guint32 from, const TsNode *node)
{
  guint first = self->model->first_option[node->index];
  guint flags = 0;
  gboolean stuck = TRUE;

  self->work += node->n_options / 8;
  for (guint i = 0; i < node->n_options; i++)
    {
      if (!ts_expr_holds (node->options[i].condition, &self->world))
        continue;

      stuck = FALSE;
      self->graph->offered[first + i] = TRUE;
      flags |= try_option (self, from, node, i);
    }
  return stuck ? TS_STATE_STUCK : flags;
}

static guint
expand (Search *self, guint32 from)
{
  const TsNode *node = self->model->nodes[ts_graph_state (self->graph, from)->node];
  guint flags;

  if (node->is_ending)
    return TS_STATE_ENDING | (node->outcome == TS_OUTCOME_WIN ? TS_STATE_WIN : 0);

  if (node->fault || self->work > self->max_work)
    {
      self->graph->hit_limit |= !node->fault;
      if (node->n_options > 0)
        doubt (self, node->index);
      return TS_STATE_OPEN;
    }

  self->n_entries = ts_store_get (self->store, from, self->entries);
  for (guint i = 0; i < self->n_entries; i++)
    self->world.values[self->entries[i].slot] = self->entries[i].value;

  flags = try_options (self, from, node);

  for (guint i = 0; i < self->n_entries; i++)
    self->world.values[self->entries[i].slot] = self->initial[self->entries[i].slot];
  return flags;
}

static void
search_init (Search *self, TsGraph *graph, guint max_states)
{
  const TsModel *model = graph->model;
  guint n = model->n_slots + 1;

  *self = (Search){
    .world = { g_new0 (TsValue, n) },
    .graph = graph,
    .model = model,
    .store = ts_store_new (),
    .throw_log = ts_throw_log_new (),
    .link_starts = g_array_new (FALSE, FALSE, sizeof (guint32)),
    .links = g_array_new (FALSE, FALSE, sizeof (guint32)),
    .max_states = max_states,
    .max_work = CLAMP ((guint64) max_states * WORK_PER_STATE, MIN_WORK, G_MAXINT32 / 2),
    .max_bytes = CLAMP ((guint64) max_states * BYTES_PER_STATE, MIN_BYTES, MAX_BYTES),
    .initial = ts_model_dup_initial (model),
    .entries = g_new (TsEntry, n),
    .next_entries = g_new (TsEntry, n),
    .touched = g_new (TsEntry, n),
  };

  for (guint v = 0; v < model->n_slots; v++)
    self->world.values[v] = self->initial[v] =
        ts_value_clamp (self->initial[v], model->caps[v].low, model->caps[v].high);
}

static void
search_clear (Search *self)
{
  g_free (self->world.values);
  g_clear_pointer (&self->store, ts_store_free);
  ts_throw_log_free (self->throw_log);
  g_array_unref (self->link_starts);
  g_array_unref (self->links);
  g_free (self->initial);
  g_free (self->entries);
  g_free (self->next_entries);
  g_free (self->touched);
  g_free (self->steps);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static void
look_ahead (Search *self)
{
  TsGraph *graph = self->graph;
  g_auto (TsLinks) sources = { 0 };

  g_clear_pointer (&self->store, ts_store_free);
  g_array_append_val (self->link_starts, self->links->len);
  sources = ts_links_reverse (&(TsLinks){ graph->states->len, (gpointer) self->link_starts->data,
                                          (gpointer) self->links->data });

  graph->ahead = g_new (guint8, graph->states->len + 1);
  for (guint s = 0; s < graph->states->len; s++)
    graph->ahead[s] = ts_graph_state (graph, s)->flags;
  ts_links_spread (&sources, graph->ahead);
}

TsGraph *
ts_graph_search (TsModel *model, guint max_states, GCancellable *cancellable)
{
  g_autoptr (TsGraph) graph = ts_graph_new (model);
  g_auto (Search) self = { 0 };

  search_init (&self, graph, max_states);
  self.next = (TsState){ ts_story_get_start (model->story), TS_NO_STATE };
  enter (&self, NULL);
  graph->hit_limit = graph->in_doubt[self.next.node] = self.cut_short;

  for (guint32 s = 0; s < graph->states->len; s++)
    {
      guint flags;

      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      g_array_append_val (self.link_starts, self.links->len);
      flags = expand (&self, s);
      ts_graph_state (graph, s)->flags = flags;
    }

  look_ahead (&self);
  ts_model_spread (model, graph->in_doubt, TRUE);
  return g_steal_pointer (&graph);
}
