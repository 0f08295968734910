/* Reads a story's passages, and makes a model of them. */
#include "story/check/building/builder.h"

#include "story/expectations.h"
#include "story/lowering.h"

#define BUDGET 4000000

static void
probe_clear (TsProbe *self)
{
  ts_expr_free (self->condition);
  g_free (self->written);
}

static gboolean
is_blank (const char *text)
{
  return !text || !text[strspn (text, " \t\r\n")];
}

static gboolean
is_empty (const TsNode *node)
{
  return node->is_ending && node->outcome == TS_OUTCOME_NONE && !node->image &&
         is_blank (node->title) && is_blank (node->text.written) && is_blank (node->prompt.written);
}

static void
note_includes (const TsNode *node, guint8 *is_included)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  g_autoptr (GPtrArray) includes = g_ptr_array_new ();

  ts_node_list_texts (node, texts);
  for (TS_EACH_POINTER (const TsMarkup, text, texts))
    ts_markup_list_includes (text, includes);
  for (TS_EACH_POINTER (const TsPiece, include, includes))
    is_included[include->node] = TRUE;
}

/* What applies everywhere is copied for each passage. No story without any can come near this. */
static gssize
get_budget (const TsModel *self)
{
  return BUDGET +
         (gssize) g_bytes_get_size (ts_source_get_bytes (ts_story_get_source (self->story)));
}

static guint
count_lent (const TsNode *node)
{
  guint n = node->n_options - node->n_own_options;

  for (guint i = 0; i < node->n_options; i++)
    n += node->options[i].branches.n_lent;
  return n;
}

static gboolean
read_passages (TsModel *self, guint8 *is_included, TsProblems *problems, GCancellable *cancellable)
{
  gssize budget = get_budget (self) / 4;

  note_includes (ts_story_get_everywhere (self->story), is_included);
  for (guint i = 0; i < ts_story_count_nodes (self->story); i = ++self->n_passages)
    {
      TsNode *node;

      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;

      node = self->passages[i] = ts_node_new (self->story, i, problems);
      if (ts_story_get_format (self->story) >= 2)
        note_includes (node, is_included);
      if (!self->is_cut)
        budget -= count_lent (ts_lower_node (node, self->story, problems));
      self->is_cut = budget < 0;
      self->is_empty[i] = is_empty (node);
      if (!node->text.pieces)
        ts_markup_clear (&node->text); /* most of a story's size */
    }
  return TRUE;
}

/* TsProbes, whose conditions are as a play has them. */
static GArray *
list_demands (TsStory *story, const TsQuestion *question, TsProblems *problems)
{
  GArray *probes = TS_ARRAY_NEW (TsProbe, probe_clear);
  g_autoptr (GArray) expectations = question ? NULL : ts_expectations_read (story, problems);
  g_auto (TsSlip) slip = { 0 };

  if (question)
    return TS_APPEND (probes, TsProbe, TS_PROBE_POSSIBLE,
                      question->at ? ts_story_find (story, question->at) : TS_NO_NODE,
                      ts_parse_condition (story, question->condition, &slip));

  for (TS_EACH (TsExpectation, each, expectations))
    TS_APPEND (probes, TsProbe, each->is_always ? TS_PROBE_ALWAYS : TS_PROBE_POSSIBLE, each->node,
               g_steal_pointer (&each->condition), each->offset, g_steal_pointer (&each->written));
  return probes;
}

static void
node_free (TsCoreNode *self)
{
  for (guint i = 0; i < self->n_options; i++)
    {
      ts_expr_free (self->options[i].condition);
      ts_assignments_free (self->options[i].set);
    }
  g_free (self->options);
  ts_assignments_free (self->set);
  g_clear_pointer (&self->probes, g_array_unref);
  g_free (self);
}

static void
forget_nodes (TsModel *self)
{
  for (guint n = 0; n < self->n_nodes; n++)
    g_clear_pointer (&self->nodes[n], node_free);
  g_clear_pointer (&self->nodes, g_free);
  self->n_nodes = self->n_assignments = self->n_dice = 0;
}

static gboolean
try_to_lay_out (TsBuilder *self, gboolean copies, GCancellable *cancellable)
{
  TsModel *model = self->model;

  forget_nodes (model);
  g_array_set_size (model->slots, model->n_slots = 0);
  g_array_set_size (self->switches, 0);
  g_hash_table_remove_all (self->slots);
  self->depth = TS_NO_SLOT;
  self->budget = get_budget (model);

  ts_builder_add_variables (self);
  return !model->is_cut && ts_builder_add_nodes (self, copies, cancellable);
}

static gboolean
lay_out (TsBuilder *self, GCancellable *cancellable)
{
  return try_to_lay_out (self, TRUE, cancellable) ||
         (self->depth != TS_NO_SLOT && try_to_lay_out (self, FALSE, cancellable));
}

/* Each passage as a node that play cannot go on from. */
static void
give_up (TsModel *self)
{
  forget_nodes (self);
  self->is_cut = TRUE;
  self->n_nodes = self->n_passages;
  self->nodes = g_new (TsCoreNode *, self->n_nodes);
  for (guint p = 0; p < self->n_nodes; p++)
    self->nodes[p] = TS_NEW (TsCoreNode, p, p, TS_CORE_SHOWN, TRUE, .fault = TRUE);
}

static void
number_options (TsModel *self)
{
  self->first_option = g_new (guint32, self->n_nodes);
  for (guint n = 0; n < self->n_nodes; n++)
    {
      self->first_option[n] = self->n_options;
      self->n_options += self->nodes[n]->n_options;
      self->has_silent |= self->nodes[n]->is_silent;
      self->may_circle |= self->nodes[n]->may_circle;
    }
}

/* Given those that are included, takes out those that are led to. */
static void
find_those_only_included (TsModel *self)
{
  self->is_only_text[ts_story_get_start (self->story)] = FALSE;
  if (!memchr (self->is_only_text, TRUE, self->n_passages))
    return;

  for (guint n = 0; n < self->n_nodes; n++)
    for (guint i = 0; i < self->nodes[n]->n_options; i++)
      if (self->nodes[n]->options[i].enters)
        self->is_only_text[ts_model_target (self, &self->nodes[n]->options[i])->passage] = FALSE;
  for (guint p = 0; p < self->n_passages; p++)
    self->passages[p]->is_ending &= !self->is_only_text[p];
}

static void
build (TsModel *self, const GArray *demands, GCancellable *cancellable)
{
  g_autoptr (TsSurvey) survey = ts_survey_new (self, demands);
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree guint32 *first_items = g_new (guint32, survey->n_variables + 1);
  g_autoptr (GArray) switches = g_array_new (FALSE, FALSE, sizeof (guint32));
  TsBuilder builder = { self, survey, self->is_only_text, .slots = slots, first_items, switches };

  if (!lay_out (&builder, cancellable))
    give_up (self);
  else if (!self->is_question)
    ts_builder_probe_texts (&builder);

  for (TS_EACH (const TsProbe, demand, demands))
    ts_builder_add_probe (&builder, demand);
  ts_builder_count_visits (&builder);
  number_options (self);
  find_those_only_included (self);
}

TsModel *
ts_model_new (TsStory *story, const TsQuestion *question, TsProblems *problems,
              GCancellable *cancellable)
{
  guint n = ts_story_count_nodes (story);
  g_autoptr (TsModel) self = TS_NEW (
      TsModel, ts_story_ref (story), .passages = g_new (TsNode *, n), g_new0 (guint8, n),
      g_new0 (guint8, n), ts_value_pool_new_strict (),
      .slots = g_array_new (FALSE, FALSE, sizeof (TsCoreSlot)), TS_ARRAY_NEW (TsProbe, probe_clear),
      .is_question = question != NULL, g_array_new (FALSE, FALSE, sizeof (TsAssumption)),
      g_array_new (FALSE, FALSE, sizeof (TsUnknownItem)), TS_NO_VARIABLE);
  g_autoptr (GArray) demands = NULL;

  if (!read_passages (self, self->is_only_text, problems, cancellable))
    return NULL;

  demands = list_demands (story, question, problems);
  build (self, demands, cancellable);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
ts_model_free (TsModel *self)
{
  forget_nodes (self);
  for (guint p = 0; p < self->n_passages; p++)
    ts_node_free (self->passages[p]);
  g_free (self->passages);
  g_free (self->is_only_text);
  g_free (self->is_empty);
  g_free (self->first_option);
  g_array_unref (self->slots);
  g_array_unref (self->probes);
  g_array_unref (self->assumed);
  g_array_unref (self->unknown_items);
  ts_value_pool_free (self->pool);
  ts_story_unref (self->story);
  g_free (self);
}
