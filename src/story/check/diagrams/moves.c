/* Each option as steps on sets of states, and the order in which to take them. */
#include "story/check/diagrams/reach.h"

#define WORK_OF_A_STAGE 10

/* Node by node: first the moves into it from earlier nodes, then those that stay in it, then those
 * that go back. So in a hall with forty rooms, each room is entered with all that the rooms before
 * it gave, and one round finds nearly everything. */
static void
rank_move (TsMove *move, const guint32 *places, const guint32 *loops)
{
  guint32 from = places[move->from], to = places[move->to];

  move->group = 2 * loops[move->to] + (loops[move->from] == loops[move->to]);
  move->rank = 3 * MAX (from, to) + (from >= to) + (from > to);
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  const TsMove *first = *(const TsMove *const *) a, *second = *(const TsMove *const *) b;

  return first->group != second->group ? TS_COMPARE (first->group, second->group)
                                       : TS_COMPARE (first->rank, second->rank);
}

GPtrArray *
ts_reachable_list_moves (TsReachable *self)
{
  const TsModel *model = self->model;
  guint start = ts_story_get_start (model->story);
  g_auto (TsLinks) links = ts_model_list_links (model);
  g_autofree guint32 *loops = g_new (guint32, model->n_nodes);
  g_autofree guint32 *places = g_new (guint32, model->n_nodes);
  g_autoptr (GArray) order = ts_links_order (&links, start, loops);
  GPtrArray *schedule = g_ptr_array_new ();

  for (guint i = 0; i < order->len; i++)
    places[g_array_index (order, guint32, i)] = i;

  self->moves[model->n_options] = (TsMove){ model->n_nodes, start };
  g_ptr_array_add (schedule, &self->moves[model->n_options]);
  for (TS_EACH (const guint32, n, order))
    for (guint i = 0; i < model->nodes[*n]->n_options; i++)
      {
        const TsCoreOption *option = &model->nodes[*n]->options[i];
        TsMove *move = &self->moves[model->first_option[*n] + i];

        *move = (TsMove){
          *n, ts_model_can_take (model->nodes[*n], option) ? option->target : TS_NO_NODE, i
        };
        if (move->to == TS_NO_NODE)
          continue;
        rank_move (move, places, loops);
        g_ptr_array_add (schedule, move);
      }
  g_ptr_array_sort (schedule, compare_moves);
  return schedule;
}

/* From the last assignment to the first. needed starts as the slots that are live at the end. */
static void
add_stages (TsReachable *self, TsMove *move, const TsCoreOption *option, guint64 *needed)
{
  g_autoptr (GPtrArray) assignments = g_ptr_array_new ();
  g_autofree guint64 *last_read = g_new (guint64, self->reduction->live_words);

  ts_model_list_assignments (self->model, option, assignments);
  for (guint i = assignments->len; i-- > 0;)
    {
      TsStage stage = { assignments->pdata[i] };

      if (!ts_bits_get (needed, stage.assignment->index))
        continue;

      stage.relation = ts_formulas_get_relation (self->formulas, stage.assignment);
      memset (last_read, 0, self->reduction->live_words * sizeof (guint64));
      for (TS_EACH (const guint32, slot, stage.relation->reads))
        {
          ts_bits_set (last_read, *slot, !ts_bits_get (needed, *slot));
          ts_bits_set (needed, *slot, TRUE);
        }
      ts_bits_set (needed, stage.assignment->index, stage.relation->reads_own);
      stage.forgotten = ts_formulas_list_bits (self->formulas, last_read);
      g_array_prepend_val (move->stages, stage);
    }
}

TsMove *
ts_reachable_get_move (TsReachable *self, guint index)
{
  TsMove *move = &self->moves[index];
  guint n_words = self->reduction->live_words;
  const TsCoreOption *option = index < self->model->n_options
                                   ? &self->model->nodes[move->from]->options[move->option]
                                   : NULL;
  g_autofree guint64 *slots = NULL;

  if (move->stages)
    return move;

  move->stages = g_array_new (FALSE, FALSE, sizeof (TsStage));
  if (option && self->reduction->hidden && ts_verdict_test (self->verdict, index) == TS_NEVER)
    return move;

  move->guard = ts_formulas_get_truth (self->formulas, option ? option->condition : NULL);
  if (move->to == TS_NO_NODE)
    return move;

  slots = g_memdup2 (ts_reduction_live_at (self->reduction, move->to), n_words * sizeof (guint64));
  add_stages (self, move, option, slots);
  for (guint w = 0; w < n_words; w++)
    slots[w] =
        ~slots[w] & (option ? ts_reduction_live_at (self->reduction, move->from)[w] : G_MAXUINT64);
  move->forgotten = ts_formulas_list_bits (self->formulas, slots);
  return move;
}

TsSet
ts_reachable_run (TsReachable *self, const TsMove *move, TsSet states)
{
  TsSet result = bdd_addref (bdd_appex (states, move->guard.may, bddop_and, move->forgotten));

  ts_sets_spend (WORK_OF_A_STAGE * (1 + (guint64) move->stages->len));
  for (TS_EACH (const TsStage, stage, move->stages))
    ts_formulas_run (self->formulas, stage->relation, stage->forgotten, &result);
  return result;
}

TsSet
ts_reachable_run_back (TsReachable *self, const TsMove *move, gboolean is_held, TsSet states)
{
  TsSet result = bdd_addref (states);

  ts_sets_spend (WORK_OF_A_STAGE * (1 + (guint64) move->stages->len));
  for (guint i = move->stages->len; i-- > 0;)
    ts_formulas_run_back (self->formulas, g_array_index (move->stages, TsStage, i).relation,
                          is_held, &result);
  ts_set_narrow (&result, move->guard.must);
  return result;
}
