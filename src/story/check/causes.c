#include "story/check/causes.h"

#include <glib/gi18n.h>

#include "story/operators.h"

#define MAX_SLOTS 8
#define MAX_DEPTH 16
#define NO_TEST G_MAXUINT32

TsCause
ts_cause_new (void)
{
  return (TsCause){ NULL, g_array_new (FALSE, FALSE, sizeof (guint32)) };
}

void
ts_cause_clear (TsCause *self)
{
  g_clear_pointer (&self->why, g_free);
  g_clear_pointer (&self->slots, g_array_unref);
}

void
ts_cause_add_slot (TsCause *self, guint32 slot)
{
  if (slot != TS_NO_SLOT && self->slots->len < MAX_SLOTS && !ts_slots_contain (self->slots, slot))
    g_array_append_val (self->slots, slot);
}

/* The names of the variables that these slots are or belong to, each once. NULL-terminated. */
static GPtrArray *
list_names (const GArray *slots, const TsModel *model)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (TS_EACH (const guint32, slot, slots))
    {
      const TsVariable *variable = ts_model_get_variable (model, *slot);

      if (variable && !g_ptr_array_find (names, variable->name, NULL))
        g_ptr_array_add (names, variable->name);
    }
  return names;
}

void
ts_cause_tell (const TsCause *self, const TsModel *model, TsProblem *problem)
{
  g_autoptr (GPtrArray) names = problem ? list_names (self->slots, model) : NULL;

  if (!problem)
    return;

  problem->variables = g_strdupv ((GStrv) names->pdata);
  problem->cause = g_strdup (self->why);
}

char *
ts_slots_quote (const GArray *slots, const TsModel *model)
{
  g_autoptr (GPtrArray) names = list_names (slots, model);
  GString *list = g_string_new (NULL);

  for (TS_EACH_POINTER (const char, name, names))
    g_string_append_printf (g_string_append (list, list->len > 0 ? ", " : ""), _ ("“%s”"), name);
  return g_string_free (list, list->len == 0);
}

TsNeed
ts_need_find (const TsExpr *condition, gboolean holds)
{
  TsNeed need = { TS_NO_SLOT };
  int side = holds ? 1 : -1;

  if (condition->kind == TS_EXPR_VARIABLE)
    return (TsNeed){ condition->index, side };
  if (condition->kind == TS_EXPR_CHAIN && condition->op->trend == TS_TREND_ORDER)
    {
      TsValue more = ts_value_from_number (1), less = ts_value_from_number (0);

      side *= ts_value_is_true (condition->op->apply (more, less, NULL)) -
              ts_value_is_true (condition->op->apply (less, more, NULL));
      need = ts_need_find (condition->first, TRUE);
      if (need.slot == TS_NO_SLOT)
        need = ts_need_find (condition->first->next, FALSE);
      return (TsNeed){ need.slot, need.side * side, need.is_counted };
    }

  for (const TsExpr *operand = condition->first; operand && need.slot == TS_NO_SLOT;
       operand = operand->next)
    need = ts_need_find (operand, holds != (condition->kind == TS_EXPR_UNARY ||
                                            (operand != condition->first && operand->join &&
                                             operand->join->trend == TS_TREND_DIFFERENCE)));
  need.is_counted |= condition->kind == TS_EXPR_WHEN;
  return need;
}

/* Of the assignments that could make a slot true, or false, or that change any other slot. */
typedef struct
{
  gboolean any;
  gboolean any_runs;
  guint32 node; /* of the first that never runs */
  guint32 test; /* of its option, if it is that which is never available */
} Setters;

struct _TsBlockers
{
  const TsModel *model;
  const TsVerdict *verdict;

  /* Filled in when first needed. */
  Setters (*setters)[2];
  guint32
      *gates; /* for each node that is never reached: the option that bars the way, or NO_TEST */
  guint32 *orphans; /* failing that: the node before it to which nothing leads, or TS_NO_NODE */
};

TsBlockers *
ts_blockers_new (const TsModel *model, const TsVerdict *verdict)
{
  return TS_NEW (TsBlockers, model, verdict);
}

void
ts_blockers_free (TsBlockers *self)
{
  g_free (self->setters);
  g_free (self->gates);
  g_free (self->orphans);
  g_free (self);
}

static void
note_setters (TsBlockers *self, const TsAssignment *first, guint node, guint32 test)
{
  gboolean is_unreached = ts_verdict_node (self->verdict, node) == TS_NEVER;
  gboolean runs =
      !is_unreached && (test == NO_TEST || ts_verdict_test (self->verdict, test) != TS_NEVER);

  for (const TsAssignment *each = first; each; each = each->next)
    for (int flag = FALSE; flag <= TRUE; flag++)
      {
        Setters *setters = &self->setters[each->index][flag];

        if (each->value->kind == TS_EXPR_CONSTANT &&
            ts_value_equal (each->value->value, ts_value_from_flag (!flag)))
          continue;
        if (!setters->any)
          *setters = (Setters){ TRUE, FALSE, node, is_unreached ? NO_TEST : test };
        setters->any_runs |= runs;
      }
}

/* Passes each node's label on to the nodes after it that are never reached and have none. */
static void
hand_down (const TsBlockers *self, const TsLinks *links, guint32 *labels)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 n = 0; n < links->n; n++)
    if (labels[n] != G_MAXUINT32)
      g_array_append_val (queue, n);
  for (guint next = 0; next < queue->len; next++)
    for (guint32 n = g_array_index (queue, guint32, next), i = links->starts[n];
         i < links->starts[n + 1]; i++)
      if (labels[links->targets[i]] == G_MAXUINT32 &&
          ts_verdict_node (self->verdict, links->targets[i]) == TS_NEVER)
        {
          labels[links->targets[i]] = labels[n];
          g_array_append_val (queue, links->targets[i]);
        }
}

static void
survey (TsBlockers *self)
{
  const TsModel *model = self->model;
  g_auto (TsLinks) links = ts_model_list_links (model);

  self->setters = g_malloc0_n (model->n_slots + 1, sizeof *self->setters);
  self->gates = memset (g_new (guint32, model->n_nodes), 0xff, model->n_nodes * sizeof (guint32));
  self->orphans = g_new (guint32, model->n_nodes);
  for (guint32 n = 0; n < model->n_nodes; n++)
    self->orphans[n] = model->nodes[n]->is_entry && ts_verdict_node (self->verdict, n) == TS_NEVER
                           ? n
                           : TS_NO_NODE;

  for (guint32 n = 0; n < model->n_nodes; n++)
    {
      note_setters (self, model->nodes[n]->set, n, NO_TEST);
      for (guint i = 0; i < model->nodes[n]->n_options; i++)
        {
          guint target = model->nodes[n]->options[i].target;

          note_setters (self, model->nodes[n]->options[i].set, n, model->first_option[n] + i);
          if (target == TS_NO_NODE || target == n)
            continue;
          if (model->nodes[n]->options[i].enters &&
              model->nodes[n]->passage != model->nodes[target]->passage)
            self->orphans[target] = TS_NO_NODE;
          if (ts_verdict_node (self->verdict, target) == TS_NEVER &&
              ts_verdict_node (self->verdict, n) != TS_NEVER)
            self->gates[target] = MIN (self->gates[target], model->first_option[n] + i);
        }
    }
  hand_down (self, &links, self->gates);
  hand_down (self, &links, self->orphans);
}

static void explain_test (TsBlockers *self, guint test, guint depth, TsCause *cause);

static void
explain_node (TsBlockers *self, guint node, guint depth, TsCause *cause)
{
  g_autofree char *name = NULL;

  if (self->gates[node] != NO_TEST)
    explain_test (self, self->gates[node], depth, cause);
  else if (self->orphans[node] != TS_NO_NODE)
    {
      name = ts_node_quote (ts_model_passage (self->model, self->orphans[node]));
      cause->why =
          g_strdup_printf (_ ("No choice leads to “%s”: add one, or remove the passage."), name);
    }
}

/* NULL for a slot that is not about a passage. */
static char *
word_visit (const TsModel *model, TsNeed need)
{
  const TsCoreSlot *slot = ts_model_slot (model, need.slot);
  gboolean is_left = slot->kind == TS_SLOT_MARK && slot->of % TS_MARKS_PER_NODE == 0;
  g_autofree char *name = NULL;

  if (!is_left && slot->kind != TS_SLOT_VISITS)
    return NULL;

  name = ts_node_quote (model->passages[is_left ? slot->of / TS_MARKS_PER_NODE : slot->of]);
  if (!is_left)
    return g_strdup_printf (_ ("No play has come to “%s” the right number of times."), name);
  return need.side >= 0 ? g_strdup_printf (_ ("No play has been to “%s” by then."), name)
                        : g_strdup_printf (_ ("Every play has been to “%s” by then."), name);
}

char *
ts_unknown_item_explain (const TsUnknownItem *self, const TsModel *model)
{
  const char *list = ts_variables_get (ts_story_get_variables (model->story), self->variable)->name;
  g_autofree char *item = ts_quote (self->item);
  g_autofree char *similar = self->similar ? ts_quote (self->similar) : NULL;

  return similar ? g_strdup_printf (_ ("Nothing ever puts “%s” in “%s”. Did you mean “%s”?"), item,
                                    list, similar)
                 : g_strdup_printf (_ ("Nothing ever puts “%s” in “%s”."), item, list);
}

static char *
word_item (const TsModel *model, TsNeed need, const Setters *setters)
{
  const TsCoreSlot *slot = ts_model_slot (model, need.slot);
  const char *list = ts_model_get_variable (model, need.slot)->name;
  TsUnknownItem unknown = { slot->of, ts_value_get_text (slot->item, model->pool) };
  g_autofree char *item = ts_quote (unknown.item);

  if (need.is_counted)
    return g_strdup_printf (_ ("“%s” never holds the number of items that is needed."), list);
  if (need.side < 0)
    return g_strdup_printf (_ ("“%s” is always in “%s” by then."), item, list);
  if (setters->any || ts_value_is_true (slot->initial))
    return g_strdup_printf (_ ("“%s” is never in “%s” by then."), item, list);

  for (TS_EACH (const TsUnknownItem, each, model->unknown_items))
    if (each->variable == unknown.variable && g_str_equal (each->item, unknown.item))
      unknown = *each;
  return ts_unknown_item_explain (&unknown, model);
}

static char *
word_need (const TsVariable *variable, int side, const Setters *setters)
{
  const char *name = variable->name;

  if (variable->type == TS_TYPE_BOOLEAN && side != 0)
    {
      if (setters->any || ts_value_is_true (variable->initial) == (side > 0))
        return side > 0 ? g_strdup_printf (_ ("“%s” is never true by then."), name)
                        : g_strdup_printf (_ ("“%s” is never false by then."), name);
      return side > 0 ? g_strdup_printf (_ ("Nothing ever makes “%s” true."), name)
                      : g_strdup_printf (_ ("Nothing ever makes “%s” false."), name);
    }
  if (!setters->any)
    return g_strdup_printf (_ ("Nothing ever changes “%s”."), name);
  return side > 0   ? g_strdup_printf (_ ("“%s” is never high enough."), name)
         : side < 0 ? g_strdup_printf (_ ("“%s” is never low enough."), name)
                    : g_strdup_printf (_ ("“%s” never has the value that is needed."), name);
}

static void
explain_need (TsBlockers *self, TsNeed need, guint depth, TsCause *cause)
{
  const Setters *setters = &self->setters[need.slot][need.side >= 0];
  const TsCoreSlot *slot = ts_model_slot (self->model, need.slot);

  if (!(need.is_counted && slot->kind == TS_SLOT_ITEM) && setters->any && !setters->any_runs &&
      depth < MAX_DEPTH)
    (setters->test == NO_TEST ? explain_node : explain_test) (
        self, setters->test == NO_TEST ? setters->node : setters->test, depth + 1, cause);
  if (!cause->why)
    cause->why =
        slot->kind == TS_SLOT_VARIABLE
            ? word_need (ts_model_get_variable (self->model, need.slot), need.side, setters)
        : slot->kind == TS_SLOT_ITEM ? word_item (self->model, need, setters)
                                     : word_visit (self->model, need);
  ts_cause_add_slot (cause, need.slot);
}

static void
explain_test (TsBlockers *self, guint test, guint depth, TsCause *cause)
{
  TsTest dead = ts_model_get_test (self->model, test);
  guint64 failed = g_array_index (self->verdict->failed_parts, guint64, test);
  g_autoptr (GArray) slots = g_array_new (FALSE, FALSE, sizeof (guint32));
  const TsExpr *parts[TS_MAX_PARTS];
  g_autofree char *names = NULL;
  TsNeed need = { TS_NO_SLOT };

  if (dead.node != TS_NO_NODE && ts_verdict_node (self->verdict, dead.node) == TS_NEVER)
    {
      explain_node (self, dead.node, depth, cause);
      return;
    }

  for (guint n = ts_condition_list_parts (dead.condition, parts), i = 0; i < n; i++)
    if (failed >> i & 1)
      {
        ts_expr_list_slots (parts[i], slots);
        need = need.slot == TS_NO_SLOT ? ts_need_find (parts[i], TRUE) : need;
      }
  if (need.slot == TS_NO_SLOT)
    ts_expr_list_slots (dead.condition, slots);

  if (need.slot != TS_NO_SLOT)
    explain_need (self, need, depth, cause);
  else if (slots->len == 1)
    explain_need (self, (TsNeed){ g_array_index (slots, guint32, 0) }, MAX_DEPTH, cause);
  for (TS_EACH (const guint32, slot, slots))
    ts_cause_add_slot (cause, *slot);

  names = cause->why ? NULL : ts_slots_quote (cause->slots, self->model);
  if (names)
    cause->why = g_strdup_printf (
        _ ("Each part of the condition on %s can hold, but never all at the same time."), names);
}

TsCause
ts_blockers_explain_test (TsBlockers *self, guint test)
{
  TsCause cause = ts_cause_new ();

  if (!self->setters)
    survey (self);
  explain_test (self, test, 0, &cause);
  return cause;
}

TsCause
ts_blockers_explain_node (TsBlockers *self, guint node)
{
  TsCause cause = ts_cause_new ();

  if (!self->setters)
    survey (self);
  explain_node (self, node, 0, &cause);
  return cause;
}
