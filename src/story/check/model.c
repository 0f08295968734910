#include "story/check/model.h"

#include <glib/gi18n.h>

#include "story/operators.h"

/* Each probe copies the conditions round it, so nested {if}s could fill the memory. Those past this
 * many operands in all are not looked into. */
#define PROBE_BUDGET 4000000

typedef struct
{
  TsModel *model;
  GHashTable *slots; /* from a mark to its slot + 1 */
} Lowering;

static guint
find_mark (const Lowering *self, guint32 mark)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->slots, GUINT_TO_POINTER (mark))) - 1;
}

static guint
slot_of_mark (Lowering *self, guint32 mark)
{
  guint slot = find_mark (self, mark);

  if (slot == TS_NO_SLOT)
    {
      slot = self->model->n_slots++;
      g_array_append_val (self->model->marks, mark);
      g_hash_table_insert (self->slots, GUINT_TO_POINTER (mark), GUINT_TO_POINTER (slot + 1));
    }
  return slot;
}

static void
lower_exprs (Lowering *self, TsExpr *first)
{
  for (TsExpr *expr = first; expr; expr = expr->next)
    switch (expr->kind)
      {
      case TS_EXPR_VISITED:
      case TS_EXPR_MARK:
        expr->index = slot_of_mark (
            self, expr->kind == TS_EXPR_MARK ? expr->index : ts_mark_visited (expr->index));
        expr->kind = TS_EXPR_VARIABLE;
        break;
      case TS_EXPR_DICE:
        expr->serial = self->model->n_dice++;
        break;
      case TS_EXPR_CONSTANT:
      case TS_EXPR_VISITS:
      case TS_EXPR_CALLS:
      case TS_EXPR_LUCK:
      case TS_EXPR_VARIABLE:
      case TS_EXPR_UNARY:
      case TS_EXPR_WHEN:
      case TS_EXPR_CHAIN:
        lower_exprs (self, expr->first);
        break;
      }
}

/* Marks go first, because each assignment after a roll is run once for every outcome. */
static void
lower_set (Lowering *self, TsAssignment **first)
{
  for (TsAssignment **link = first, *assignment; (assignment = *link);)
    {
      assignment->serial = self->model->n_assignments++;
      lower_exprs (self, assignment->value);
      if (!assignment->is_mark)
        {
          link = &assignment->next;
          continue;
        }

      *link = assignment->next;
      *assignment = (TsAssignment){ slot_of_mark (self, assignment->index), FALSE,
                                    assignment->value, *first, .serial = assignment->serial };
      link = link == first ? &assignment->next : link;
      *first = assignment;
    }
}

static void
lower_node (Lowering *self, TsNode *node)
{
  lower_set (self, &node->set);
  for (guint i = 0; i < node->n_options; i++)
    {
      TsOption *option = &node->options[i];
      TsExpr *guard = g_steal_pointer (&option->guard);

      lower_exprs (self, option->condition);
      lower_set (self, &option->set);
      if (!guard)
        continue;

      lower_exprs (self, guard);
      guard->next = option->condition;
      option->condition =
          guard->next ? ts_expr_new_operation (ts_operator_find ("and", TS_NOTATION_INFIX), guard)
                      : guard;
    }
}

/* Every way out of a node that visited() asks about raises its flag. */
static void
lower_leaving (Lowering *self, TsNode *node)
{
  guint slot = find_mark (self, ts_mark_visited (node->index));

  for (guint i = 0; i < node->n_options && slot != TS_NO_SLOT; i++)
    {
      TsAssignment leave = { slot, FALSE,
                             ts_expr_new (TS_EXPR_CONSTANT, TS_TYPE_BOOLEAN,
                                          .value = ts_value_from_flag (TRUE)),
                             node->options[i].set, .serial = self->model->n_assignments++ };

      node->options[i].set = g_memdup2 (&leave, sizeof leave);
    }
}

static gboolean
is_blank (const char *text)
{
  return !text || !text[strspn (text, " \t\r\n")];
}

/* A story of one passage is one that has just been begun. */
static void
report_if_empty (const TsModel *self, const TsNode *node, TsProblems *problems)
{
  g_autofree char *name = NULL;

  if (!node->is_ending || node->outcome != TS_OUTCOME_NONE || node->image ||
      !is_blank (node->title) || !is_blank (node->text.written) ||
      !is_blank (node->prompt.written) || ts_story_count_nodes (self->story) == 1)
    return;

  name = ts_node_quote (node);
  ts_spot_report (
      &(TsSpot){ ts_story_get_source (self->story), problems, node->id },
      ts_story_get_span (self->story, node->index)->name_start, TS_PROBLEM_EMPTY_PASSAGE,
      _ ("“%s” is empty, so the story ends there without a word. Write it, or remove it."), name);
}

static void
probe_clear (gpointer data)
{
  TsProbe *self = data;

  ts_expr_free (self->condition);
  g_free (self->written);
}

TsModel *
ts_model_new (TsStory *story, const TsQuestion *question, TsProblems *problems,
              GCancellable *cancellable)
{
  g_autoptr (TsModel) self = g_new0 (TsModel, 1);
  g_autoptr (GHashTable) slots = g_hash_table_new (NULL, NULL);
  Lowering lowering = { self, slots };
  guint n = ts_story_count_nodes (story);
  gsize probe_budget = question ? 0 : PROBE_BUDGET;

  self->story = ts_story_ref (story);
  self->nodes = g_new (TsNode *, n);
  self->first_option = g_new (guint32, n);
  self->first_probe = g_new0 (guint32, n + 1);
  self->n_slots = self->n_variables = ts_variables_count (ts_story_get_variables (story));
  self->marks = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->probes = TS_ARRAY_NEW (TsProbe, probe_clear);
  self->is_question = question != NULL;

  for (guint i = 0; i < n; i = ++self->n_nodes)
    {
      TsNode *node;

      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      node = self->nodes[i] = ts_node_new (story, i, problems);
      report_if_empty (self, node, problems);
      /* The searches do not know format 2, so its passages are left in doubt. */
      if (ts_story_get_format (story) >= 2 && !node->fault && !node->is_ending)
        node->fault = g_strdup ("");
      if (ts_story_get_format (story) < 2)
        ts_model_probe_texts (self, node, &probe_budget);
      self->first_probe[i + 1] = self->probes->len;
      if (self->first_probe[i] == self->probes->len)
        ts_markup_clear (&node->text); /* most of a story's size */
      if (ts_story_get_format (story) < 2)
        lower_node (&lowering, node);
      else
        g_clear_pointer (&node->set, ts_assignments_free);
      for (guint j = 0; j < node->n_options && ts_story_get_format (story) >= 2; j++)
        {
          g_clear_pointer (&node->options[j].set, ts_assignments_free);
          g_clear_pointer (&node->options[j].condition, ts_expr_free);
        }
      self->first_option[i] = self->n_options;
      self->n_options += node->n_options;
    }

  if (question)
    ts_model_probe_question (self, question);
  else if (ts_story_get_format (story) < 2)
    ts_model_probe_expectations (self, problems);
  for (TS_EACH (TsProbe, probe, self->probes))
    lower_exprs (&lowering, probe->condition);
  for (guint i = 0; i < n && self->marks->len > 0; i++)
    lower_leaving (&lowering, self->nodes[i]);
  return g_steal_pointer (&self);
}

void
ts_model_free (TsModel *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    ts_node_free (self->nodes[i]);
  g_free (self->nodes);
  g_free (self->first_option);
  g_free (self->first_probe);
  g_array_unref (self->marks);
  g_array_unref (self->probes);
  ts_story_unref (self->story);
  g_free (self);
}

TsTest
ts_model_get_test (const TsModel *self, guint test)
{
  guint node = 0;

  if (test >= self->n_options)
    return (TsTest){ ts_model_probe (self, test - self->n_options)->node,
                     ts_model_probe (self, test - self->n_options)->condition };

  for (guint end = self->n_nodes; end - node > 1;)
    if (self->first_option[(node + end) / 2] <= test)
      node = (node + end) / 2;
    else
      end = (node + end) / 2;
  return (TsTest){ node, self->nodes[node]->options[test - self->first_option[node]].condition };
}

void
ts_model_list_assignments (const TsModel *self, const TsOption *option, GPtrArray *list)
{
  const TsNode *target = self->nodes[option ? ts_option_get_last_branch (option)->target
                                            : ts_story_get_start (self->story)];

  g_ptr_array_set_size (list, 0);
  for (TsAssignment *each = option ? option->set : NULL; each; each = each->next)
    g_ptr_array_add (list, each);
  for (TsAssignment *each = ts_model_entry_set (target); each; each = each->next)
    g_ptr_array_add (list, each);
}

TsValue *
ts_model_dup_initial (const TsModel *self)
{
  const TsVariables *variables = ts_story_get_variables (self->story);
  TsValue *values = g_new (TsValue, self->n_slots + 1);

  for (guint slot = 0; slot < self->n_slots; slot++)
    values[slot] = slot < ts_variables_count (variables)
                       ? ts_variables_get (variables, slot)->initial
                       : ts_value_from_flag (FALSE);
  return values;
}

TsLinks
ts_model_list_links (const TsModel *self)
{
  TsLinks links = { self->n_nodes, g_new (guint32, self->n_nodes + 1),
                    g_new (guint32, self->n_options + 1) };
  guint32 n_links = 0;

  for (guint n = 0; n < self->n_nodes; n++)
    {
      links.starts[n] = n_links;
      for (guint i = 0; i < self->nodes[n]->n_options; i++)
        if (ts_option_get_last_branch (&self->nodes[n]->options[i])->target != TS_NO_NODE)
          links.targets[n_links++] =
              ts_option_get_last_branch (&self->nodes[n]->options[i])->target;
    }
  links.starts[self->n_nodes] = n_links;
  return links;
}

void
ts_model_spread (const TsModel *self, guint8 *marked, gboolean forward)
{
  g_auto (TsLinks) links = ts_model_list_links (self);
  g_auto (TsLinks) reversed = forward ? (TsLinks){ 0 } : ts_links_reverse (&links);

  ts_links_spread (forward ? &links : &reversed, marked);
}

guint8 *
ts_model_find_links_to_win (const TsModel *self)
{
  guint8 *marked = g_new (guint8, self->n_nodes);

  for (guint i = 0; i < self->n_nodes; i++)
    marked[i] = self->nodes[i]->outcome == TS_OUTCOME_WIN;
  ts_model_spread (self, marked, FALSE);
  return marked;
}

static guint
add_parts (const TsExpr *condition, const TsExpr **parts, guint n)
{
  if (condition->kind == TS_EXPR_CHAIN && condition->op->level == TS_LEVEL_AND)
    for (const TsExpr *operand = condition->first; operand; operand = operand->next)
      n = add_parts (operand, parts, n);
  else if (n < TS_MAX_PARTS)
    parts[n++] = condition;
  return n;
}

guint
ts_condition_list_parts (const TsExpr *condition, const TsExpr *parts[TS_MAX_PARTS])
{
  return condition ? add_parts (condition, parts, 0) : 0;
}

gboolean
ts_slots_contain (const GArray *slots, guint32 slot)
{
  for (TS_EACH (const guint32, each, slots))
    if (*each == slot)
      return TRUE;
  return FALSE;
}

void
ts_expr_list_slots (const TsExpr *expr, GArray *slots)
{
  if (expr && expr->kind == TS_EXPR_VARIABLE && !ts_slots_contain (slots, expr->index))
    g_array_append_val (slots, expr->index);
  for (const TsExpr *operand = expr ? expr->first : NULL; operand; operand = operand->next)
    ts_expr_list_slots (operand, slots);
}
