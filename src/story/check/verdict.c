#include "story/check/verdict.h"

#include <string.h>

#define MAX_HARD_VARIABLES 6

static GArray *
new_table (guint item_size, guint n, int filling)
{
  GArray *table = g_array_set_size (g_array_sized_new (FALSE, FALSE, item_size, n + 1), n);

  memset (table->data, filling, (gsize) n * item_size);
  return table;
}

TsVerdict *
ts_verdict_new (const TsModel *model)
{
  TsVerdict *self = g_atomic_rc_box_new0 (TsVerdict);

  self->steps = new_table (sizeof (TsRouteStep), 0, 0);
  self->throws = new_table (sizeof (TsThrow), 0, 0);
  self->nodes = new_table (sizeof (guint32), model->n_nodes, 0xff);
  self->tests = new_table (sizeof (guint32), ts_model_count_tests (model), 0xff);
  self->failed_parts = new_table (sizeof (guint64), ts_model_count_tests (model), 0);
  self->faults = new_table (sizeof (TsFault), 0, 0);
  self->met = new_table (sizeof (guint8), model->n_nodes, 0);
  self->safe = new_table (sizeof (guint8), model->n_nodes, 0);
  self->assumed = new_table (sizeof (TsAssumption), 0, 0);
  self->hard = new_table (sizeof (guint32), 0, 0);
  return self;
}

TsVerdict *
ts_verdict_copy (const TsVerdict *self)
{
  TsVerdict *copy = g_atomic_rc_box_new0 (TsVerdict);

  copy->summary = self->summary;
  for (gsize i = 0; i < G_N_ELEMENTS (self->tables); i++)
    copy->tables[i] = g_array_copy (self->tables[i]);
  return copy;
}

static void
verdict_clear (TsVerdict *self)
{
  g_clear_pointer (&self->logic, g_bytes_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (self->tables); i++)
    g_array_unref (self->tables[i]);
}

TS_DEFINE_REF_FUNCS (TsVerdict, ts_verdict, verdict_clear)

guint32
ts_verdict_add_step (TsVerdict *self, guint32 parent, guint option, const TsCoreNode *node,
                     const TsThrow *throws, guint n_throws, gboolean is_shortest)
{
  const TsRouteStep *before = parent == TS_NO_STEP ? NULL : ts_verdict_step (self, parent);
  TsRouteStep step = {
    node->index,       parent, before ? before->n_choices + !before->is_silent : 0,
    self->throws->len, option, is_shortest,
    node->is_silent
  };

  g_array_append_vals (self->throws, throws, n_throws);
  return g_array_append_val (self->steps, step)->len - 1;
}

const TsThrow *
ts_verdict_get_throws (const TsVerdict *self, guint32 step, guint *n_throws)
{
  guint first = ts_verdict_step (self, step)->first_throw;

  *n_throws = (step + 1 < self->steps->len ? ts_verdict_step (self, step + 1)->first_throw
                                           : self->throws->len) -
              first;
  return &g_array_index (self->throws, TsThrow, first);
}

void
ts_verdict_improve (const TsVerdict *self, guint32 *finding, guint32 step)
{
  const TsRouteStep *new = ts_finding_has_route (step) ? ts_verdict_step (self, step) : NULL;
  const TsRouteStep *old =
      ts_finding_has_route (*finding) ? ts_verdict_step (self, *finding) : NULL;

  if (!old || (new && !old->is_shortest && (new->is_shortest || new->n_choices < old->n_choices)))
    *finding = step;
}

void
ts_verdict_add_fault (TsVerdict *self, TsFaultKind kind, guint32 step)
{
  TsFault fault = { kind, step };

  g_array_append_val (self->faults, fault);
  ts_verdict_met (self, ts_verdict_step (self, step)->node) |= 1 << kind;
}

void
ts_verdict_forget_faults (TsVerdict *self)
{
  g_array_set_size (self->faults, 0);
  memset (self->met->data, 0, self->met->len);
}

void
ts_verdict_forget_assumptions (TsVerdict *self, const TsModel *model)
{
  for (guint test = model->n_options; test < self->tests->len && self->assumed->len > 0; test++)
    if (ts_verdict_test (self, test) == TS_NEVER)
      ts_verdict_test (self, test) = TS_UNKNOWN;
  g_array_set_size (self->assumed, 0);
}

TsPossible
ts_possible_new (const TsModel *model)
{
  return (TsPossible){ g_new0 (guint8, model->n_nodes), g_new0 (guint8, model->n_nodes),
                       g_new0 (guint8, ts_model_count_tests (model) + 1),
                       g_new0 (guint64, ts_model_count_tests (model) + 1) };
}

void
ts_possible_clear (TsPossible *self)
{
  g_free (self->is_reached);
  g_free (self->in_doubt);
  g_free (self->may_hold);
  g_free (self->held_parts);
}

guint
ts_verdict_rule_out (TsVerdict *self, const TsModel *model, TsPossible *possible,
                     gboolean *has_doubt)
{
  guint n_new = 0;

  *has_doubt = memchr (possible->in_doubt, TRUE, model->n_nodes) != NULL;
  if (*has_doubt)
    ts_model_spread (model, possible->in_doubt, TRUE);

  for (guint n = 0; n < model->n_nodes; n++)
    if (ts_verdict_node (self, n) == TS_UNKNOWN && !possible->is_reached[n] &&
        !possible->in_doubt[n])
      {
        ts_verdict_node (self, n) = TS_NEVER;
        n_new++;
      }

  for (guint test = 0; test < ts_model_count_tests (model); test++)
    {
      guint node;

      if (ts_verdict_test (self, test) != TS_UNKNOWN)
        continue;

      node = ts_model_get_test (model, test).node;
      if ((node != TS_NO_NODE && ts_verdict_node (self, node) == TS_NEVER) ||
          (!possible->may_hold[test] &&
           !(node == TS_NO_NODE ? *has_doubt : possible->in_doubt[node])))
        {
          ts_verdict_test (self, test) = TS_NEVER;
          g_array_index (self->failed_parts, guint64, test) = ~possible->held_parts[test];
          n_new++;
        }
    }
  return n_new;
}

static void
unite (const TsVerdict *self, guint32 *finding, guint32 other)
{
  if (ts_finding_has_route (*finding) && ts_finding_has_route (other))
    *finding =
        ts_verdict_step (self, other)->n_choices < ts_verdict_step (self, *finding)->n_choices
            ? other
            : *finding;
  else if (*finding == TS_NEVER || other != TS_NEVER)
    *finding = *finding == TS_NEVER ? other : MIN (*finding, other);
}

TsPassageFindings *
ts_verdict_sum_up_passages (const TsVerdict *self, const TsModel *model)
{
  TsPassageFindings *passages = g_new0 (TsPassageFindings, model->n_passages);

  for (guint p = 0; p < model->n_passages; p++)
    passages[p] = (TsPassageFindings){ TS_NEVER, TS_NEVER };
  for (guint n = 0; n < model->n_nodes; n++)
    {
      const TsCoreNode *node = model->nodes[n];

      if (node->is_entry)
        unite (self, &passages[node->passage].entered, ts_verdict_node (self, n));
      if (node->kind == TS_CORE_SHOWN)
        unite (self, &passages[node->passage].shown, ts_verdict_node (self, n));
    }
  return passages;
}

static int
compare_values (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint *n_values = data;

  return TS_COMPARE (n_values[*(const guint32 *) b], n_values[*(const guint32 *) a]);
}

void
ts_verdict_blame (TsVerdict *self, const TsModel *model, const guint *n_values)
{
  guint most = 0;

  for (guint32 slot = 0; slot < model->n_slots; slot++)
    if (ts_model_get_variable (model, slot))
      most = MAX (most, n_values[slot]);

  /* Beside a number, a flag is no matter. */
  g_array_set_size (self->hard, 0);
  for (guint32 slot = 0; slot < model->n_slots; slot++)
    if (ts_model_get_variable (model, slot) && n_values[slot] >= (most > 3 ? 4 : 2))
      g_array_append_val (self->hard, slot);
  g_array_sort_with_data (self->hard, compare_values, (gpointer) n_values);
  g_array_set_size (self->hard, MIN (self->hard->len, MAX_HARD_VARIABLES));
}

static gboolean
may_be_long (const TsVerdict *self, guint32 finding)
{
  return ts_finding_has_route (finding) && !ts_verdict_step (self, finding)->is_shortest;
}

gboolean
ts_verdict_has_shortest_routes (const TsVerdict *self, const TsModel *model)
{
  for (guint n = 0; n < model->n_nodes && !model->is_question; n++)
    if (model->nodes[n]->is_ending && may_be_long (self, ts_verdict_node (self, n)))
      return FALSE;
  for (TS_EACH (const TsFault, fault, self->faults))
    if (!model->is_question && may_be_long (self, fault->step))
      return FALSE;
  for (guint p = model->n_text_probes; p < model->probes->len; p++)
    if ((model->is_question || ts_model_probe (model, p)->kind == TS_PROBE_ALWAYS) &&
        may_be_long (self, ts_verdict_test (self, model->n_options + p)))
      return FALSE;
  return TRUE;
}
