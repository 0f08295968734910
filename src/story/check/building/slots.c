/* Rewrites expressions and assignments so that they read and write nothing but slots. */
#include "story/check/building/builder.h"
#include "story/collections.h"

static guint32
add_slot (TsBuilder *self, TsCoreSlot slot)
{
  g_array_append_val (self->model->slots, slot);
  return self->model->n_slots++;
}

guint32
ts_builder_add_own_slot (TsBuilder *self, TsValue initial)
{
  return add_slot (self, (TsCoreSlot){ TS_SLOT_OWN, .initial = initial });
}

guint32
ts_builder_get_depth (TsBuilder *self)
{
  if (self->depth == TS_NO_SLOT)
    self->depth = ts_builder_add_own_slot (self, ts_value_from_number (0));
  return self->depth;
}

static TsValue
adopt (const TsBuilder *self, TsValue value)
{
  return ts_value_copy (value, ts_story_get_pool (self->model->story), self->model->pool);
}

static gboolean
holds_item (const TsBuilder *self, TsValue list, TsValue item)
{
  return ts_value_is_true (ts_list_has (item, list, ts_story_get_pool (self->model->story)));
}

void
ts_builder_add_variables (TsBuilder *self)
{
  const TsVariables *variables = ts_story_get_variables (self->model->story);

  for (guint v = 0; v < ts_variables_count (variables); v++)
    add_slot (self, (TsCoreSlot){ TS_SLOT_VARIABLE, v,
                                  adopt (self, ts_variables_get (variables, v)->initial),
                                  .is_sparse = self->survey->uses[v].is_typed &&
                                               !self->survey->uses[v].is_reckoned });

  for (guint v = 0; v < ts_variables_count (variables); v++)
    {
      self->first_items[v] = self->model->n_slots;
      if (self->survey->uses[v].is_flags)
        for (TS_EACH (const TsValue, item, self->survey->uses[v].family->texts))
          add_slot (self, (TsCoreSlot){ TS_SLOT_ITEM, v,
                                        ts_value_from_flag (holds_item (
                                            self, ts_variables_get (variables, v)->initial, *item)),
                                        adopt (self, *item) });
    }
}

static guint32
find_slot (TsBuilder *self, TsCoreSlot slot)
{
  gint64 key = (gint64) (slot.kind == TS_SLOT_MARK ? 0 : slot.modulus + 1) << 32 | slot.of;
  guint32 found = GPOINTER_TO_UINT (g_hash_table_lookup (self->slots, &key)) - 1;

  if (found == TS_NO_SLOT)
    {
      found = add_slot (self, slot);
      g_hash_table_insert (self->slots, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (found + 1));
    }
  return found;
}

static guint32
slot_of_mark (TsBuilder *self, guint32 mark)
{
  return find_slot (self, (TsCoreSlot){ TS_SLOT_MARK, mark, ts_value_from_flag (FALSE) });
}

static guint32
slot_of_visits (TsBuilder *self, const TsExpr *visits, guint here, int modulus)
{
  return find_slot (self,
                    (TsCoreSlot){ TS_SLOT_VISITS, visits->index == TS_HERE ? here : visits->index,
                                  .modulus = modulus });
}

TsExpr *
ts_builder_read (const TsBuilder *self, guint32 slot)
{
  return ts_expr_new (TS_EXPR_VARIABLE,
                      ts_value_get_type (ts_model_slot (self->model, slot)->initial),
                      .index = slot);
}

/* Lists that are kept as flags */

/* NULL unless it is a list that is made from any such. */
static const TsFamily *
find_flags (const TsBuilder *self, const TsExpr *expr)
{
  const TsFamily *family = NULL;

  if (expr->type != TS_TYPE_LIST)
    return NULL;
  if (expr->kind == TS_EXPR_VARIABLE && self->survey->uses[expr->index].is_flags)
    return self->survey->uses[expr->index].family;
  for (const TsExpr *operand = expr->first; operand && !family; operand = operand->next)
    family = find_flags (self, operand);
  return family;
}

static guint32
slot_of_item (const TsBuilder *self, guint variable, TsValue item)
{
  return self->first_items[variable] - 1 +
         GPOINTER_TO_UINT (g_hash_table_lookup (self->survey->uses[variable].family->places,
                                                GUINT_TO_POINTER (ts_value_pack (item))));
}

/* Takes had and named: whether the list had the item, and whether it is the one gained or lost. */
static TsExpr *
change_flag (TsExpr *had, TsExpr *named, gboolean gains)
{
  gboolean is_named = named->kind == TS_EXPR_CONSTANT && ts_value_is_true (named->value);

  if (named->kind != TS_EXPR_CONSTANT)
    return gains ? ts_expr_or (named, had) : ts_expr_and (ts_expr_apply ("not", named, NULL), had);

  ts_expr_free (named);
  if (is_named)
    ts_expr_free (had);
  return is_named ? ts_expr_new_flag (gains) : had;
}

/* Whether a list has the item, or a text is it. */
static TsExpr *
translate_has (TsBuilder *self, const TsExpr *expr, TsValue item, guint here)
{
  TsExpr *result;

  self->budget--;
  if (expr->kind == TS_EXPR_CONSTANT)
    return ts_expr_new_flag (expr->type == TS_TYPE_LIST ? holds_item (self, expr->value, item)
                                                        : ts_value_equal (expr->value, item));
  if (expr->type == TS_TYPE_TEXT)
    return ts_expr_apply ("==", ts_builder_translate (self, expr, here),
                          ts_expr_new_constant (adopt (self, item)));
  if (expr->kind == TS_EXPR_VARIABLE)
    return ts_builder_read (self, slot_of_item (self, expr->index, item));
  if (expr->kind == TS_EXPR_WHEN)
    {
      TsExpr *condition = ts_builder_translate (self, expr->first, here);
      TsExpr *then = translate_has (self, expr->first->next, item, here);

      return ts_expr_when (condition, then,
                           translate_has (self, expr->first->next->next, item, here));
    }

  result = translate_has (self, expr->first, item, here);
  for (const TsExpr *operand = expr->first->next; operand; operand = operand->next)
    result = change_flag (result, translate_has (self, operand, item, here),
                          operand->join->apply == ts_list_add);
  return result;
}

static TsExpr *
translate_in (TsBuilder *self, const TsExpr *text, const TsExpr *list, guint here)
{
  TsExpr *any = NULL;

  if (text->kind == TS_EXPR_CONSTANT)
    return translate_has (self, list, text->value, here);

  for (TS_EACH (const TsValue, item, find_flags (self, list)->texts))
    {
      TsExpr *is_named = translate_has (self, text, *item, here);

      any = ts_expr_or (ts_expr_and (is_named, translate_has (self, list, *item, here)), any);
    }
  return any ? any : ts_expr_new_flag (FALSE);
}

static TsExpr *
translate_count (TsBuilder *self, const TsExpr *list, guint here)
{
  TsExpr *first = ts_expr_new_number (0);
  TsExpr *last = first;

  for (TS_EACH (const TsValue, item, find_flags (self, list)->texts))
    {
      last = last->next = ts_expr_when (translate_has (self, list, *item, here),
                                        ts_expr_new_number (1), ts_expr_new_number (0));
      last->join = ts_operator_get ("+");
    }
  return first->next ? ts_expr_new_operation (last->join, first) : first;
}

/* Expressions */

/* What the first two operands of a chain come to, if slots have that ready; or NULL. */
static TsExpr *
translate_pair (TsBuilder *self, const TsExpr *chain, guint here)
{
  const TsExpr *first = chain->first, *second = first->next;

  /* So that a cycle needs no count without end. */
  if (first->kind == TS_EXPR_VISITS && chain->op->trend == TS_TREND_REMAINDER &&
      second->kind == TS_EXPR_CONSTANT && ts_value_get_number (second->value) > 0)
    return ts_builder_read (
        self, slot_of_visits (self, first, here, ts_value_get_number (second->value)));
  if (chain->op->apply == ts_list_has && find_flags (self, second))
    return translate_in (self, first, second, here);
  if (chain->op->apply == ts_list_lacks && find_flags (self, second))
    return ts_expr_apply ("not", translate_in (self, first, second, here), NULL);
  return NULL;
}

static TsExpr *
translate_operation (TsBuilder *self, const TsExpr *expr, guint here)
{
  TsExpr *first = expr->kind == TS_EXPR_CHAIN ? translate_pair (self, expr, here) : NULL;
  const TsExpr *rest = first ? expr->first->next->next : expr->first->next;
  TsExpr *last;

  if (first && !rest)
    return first;
  if (expr->op->apply == ts_list_count && find_flags (self, expr->first))
    return translate_count (self, expr->first, here);

  last = first = first ? first : ts_builder_translate (self, expr->first, here);
  for (; rest; rest = rest->next)
    {
      last = last->next = ts_builder_translate (self, rest, here);
      last->join = rest->join;
    }
  return ts_expr_new (expr->kind, expr->type,
                      .op = expr->kind == TS_EXPR_CHAIN ? first->next->join : expr->op,
                      .has_dice = expr->has_dice, .first = first);
}

static TsExpr *
new_dice (TsBuilder *self, int dice, int faces)
{
  return ts_expr_new (TS_EXPR_DICE, TS_TYPE_INTEGER, .dice = dice, .faces = faces, .has_dice = TRUE,
                      .serial = self->model->n_dice++);
}

TsExpr *
ts_builder_translate (TsBuilder *self, const TsExpr *expr, guint here)
{
  if (!expr)
    return NULL;

  self->budget--;
  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      return ts_expr_new_constant (adopt (self, expr->value));
    case TS_EXPR_VARIABLE:
      return ts_builder_read (self, expr->index);
    case TS_EXPR_VISITED:
      return ts_builder_read (self, slot_of_mark (self, ts_mark_visited (expr->index)));
    case TS_EXPR_MARK:
      return ts_builder_read (self, slot_of_mark (self, expr->index));
    case TS_EXPR_VISITS:
      return ts_builder_read (self, slot_of_visits (self, expr, here, 0));
    case TS_EXPR_CALLS:
      return ts_builder_read (self, ts_builder_get_depth (self));
    case TS_EXPR_DICE:
      return new_dice (self, expr->dice, expr->faces);
    case TS_EXPR_UNARY:
    case TS_EXPR_WHEN:
    case TS_EXPR_CHAIN:
      return translate_operation (self, expr, here);
    case TS_EXPR_LUCK: /* only in texts, where no probe is made of it */
      break;
    }
  g_assert_not_reached ();
}

/* Assignments */

static TsAssignment *
new_assignment (TsBuilder *self, guint32 slot, TsExpr *value, TsAssignment *next)
{
  return TS_NEW (TsAssignment, slot, FALSE, value, next, .serial = self->model->n_assignments++);
}

void
ts_assignments_append (TsAssignment **set, TsAssignment *more)
{
  while (*set)
    set = &(*set)->next;
  *set = more;
}

void
ts_builder_assign (TsBuilder *self, TsAssignment **set, guint32 slot, TsExpr *value)
{
  ts_assignments_append (set, new_assignment (self, slot, value, NULL));
}

typedef struct
{
  TsBuilder *builder;
  guint here;
  TsAssignment *marks; /* they go first, since all after a roll is run once for every outcome */
  TsAssignment **tail;
} Set;

static void
append (Set *self, guint32 slot, TsExpr *value)
{
  *self->tail = new_assignment (self->builder, slot, value, NULL);
  self->tail = &(*self->tail)->next;
}

static guint32
get_switch (TsBuilder *self, guint depth)
{
  if (self->switches->len < depth)
    TS_APPEND (self->switches, guint32, ts_builder_add_own_slot (self, ts_value_from_flag (FALSE)));
  return g_array_index (self->switches, guint32, depth - 1);
}

/* depth is how many conditions it is within. */
static void
add_change (Set *self, guint depth, guint32 slot, TsExpr *value)
{
  TsBuilder *builder = self->builder;

  if (value->kind == TS_EXPR_VARIABLE && value->index == slot)
    ts_expr_free (value);
  else if (depth == 0)
    append (self, slot, value);
  else
    append (self, slot,
            ts_expr_when (ts_builder_read (builder, get_switch (builder, depth)), value,
                          ts_builder_read (builder, slot)));
}

/* Whether it only gains and loses items that are written out. */
static gboolean
is_plain_change (const TsAssignment *assignment)
{
  const TsExpr *first = assignment->value->kind == TS_EXPR_CHAIN ? assignment->value->first : NULL;
  gboolean is_plain = first && first->kind == TS_EXPR_VARIABLE && first->index == assignment->index;

  for (const TsExpr *operand = first ? first->next : NULL; operand; operand = operand->next)
    is_plain &= operand->kind == TS_EXPR_CONSTANT && operand->type == TS_TYPE_TEXT;
  return is_plain;
}

static void
add_list_change (Set *self, guint depth, const TsAssignment *assignment)
{
  TsBuilder *builder = self->builder;

  if (is_plain_change (assignment))
    for (const TsExpr *item = assignment->value->first->next; item; item = item->next)
      add_change (self, depth, slot_of_item (builder, assignment->index, item->value),
                  ts_expr_new_flag (item->join->apply == ts_list_add));
  else
    for (TS_EACH (const TsValue, item, builder->survey->uses[assignment->index].family->texts))
      add_change (self, depth, slot_of_item (builder, assignment->index, *item),
                  translate_has (builder, assignment->value, *item, self->here));
}

static void
add_assignments (Set *self, guint depth, const TsAssignment *first)
{
  TsBuilder *builder = self->builder;

  for (const TsAssignment *each = first; each && builder->budget > 0; each = each->next)
    if (each->is_mark)
      self->marks = new_assignment (builder, slot_of_mark (builder, each->index),
                                    ts_expr_new_flag (TRUE), self->marks);
    else if (each->then)
      {
        TsExpr *outer = depth > 0 ? ts_builder_read (builder, get_switch (builder, depth)) : NULL;
        TsExpr *condition = ts_builder_translate (builder, each->value, self->here);

        if (condition->type != TS_TYPE_BOOLEAN)
          condition = ts_expr_apply ("!=", condition, ts_expr_new_number (0));
        append (self, get_switch (builder, depth + 1), ts_expr_and (outer, condition));
        add_assignments (self, depth + 1, each->then);
      }
    else if (builder->survey->uses[each->index].is_flags)
      add_list_change (self, depth, each);
    else if (builder->survey->uses[each->index].is_read || !ts_type_is_pooled (each->value->type))
      add_change (self, depth, each->index,
                  ts_builder_translate (builder, each->value, self->here));
}

TsAssignment *
ts_builder_translate_set (TsBuilder *self, const TsAssignment *first, guint here)
{
  TsAssignment *changes = NULL;
  Set set = { self, here, .tail = &changes };

  add_assignments (&set, 0, first);
  ts_assignments_append (&set.marks, changes);
  return set.marks;
}

static void
assume (TsModel *model, TsAssumption assumption)
{
  for (TS_EACH (const TsAssumption, each, model->assumed))
    if (each->slot == assumption.slot)
      return;
  g_array_append_val (model->assumed, assumption);
}

TsAssignment *
ts_builder_ask (TsBuilder *self, const TsVariable *variable)
{
  TsValuePool *pool = ts_story_get_pool (self->model->story);
  int low, high;
  g_autoptr (GArray) answers = ts_survey_list_answers (self->survey, variable, pool, &low, &high);
  TsExpr *value;

  if (answers)
    {
      TsValue list = ts_value_from_items ((const TsValue *) answers->data, answers->len, pool);

      value = ts_expr_apply ("pick", ts_expr_new_constant (adopt (self, list)),
                             new_dice (self, 1, (int) answers->len));
      value->type = variable->type;
      self->budget -= answers->len;
    }
  else
    {
      value = ts_expr_apply (
          "+", ts_expr_new_number (low),
          ts_expr_apply ("-", new_dice (self, 1, high - low + 1), ts_expr_new_number (1)));
      if (low > variable->low || high < variable->high)
        assume (self->model, (TsAssumption){ variable->index, low, high });
    }
  return new_assignment (self, variable->index, value, NULL);
}

static void
count_entry (TsBuilder *self, TsCoreNode *node, guint32 slot)
{
  int modulus = ts_model_slot (self->model, slot)->modulus;
  TsExpr *count = ts_expr_apply ("+", ts_builder_read (self, slot), ts_expr_new_number (1));

  node->set = new_assignment (
      self, slot, modulus ? ts_expr_apply ("%", count, ts_expr_new_number (modulus)) : count,
      node->set);
}

void
ts_builder_count_visits (TsBuilder *self)
{
  const TsModel *model = self->model;
  g_autofree GSList **counters = g_new0 (GSList *, model->n_passages);
  g_autofree guint32 *flags = g_new0 (guint32, model->n_passages); /* slot + 1 */

  for (guint32 slot = 0; slot < model->n_slots; slot++)
    {
      const TsCoreSlot *info = ts_model_slot (model, slot);

      if (info->kind == TS_SLOT_VISITS)
        counters[info->of] = g_slist_prepend (counters[info->of], GUINT_TO_POINTER (slot));
      else if (info->kind == TS_SLOT_MARK && info->of % TS_MARKS_PER_NODE == 0)
        flags[info->of / TS_MARKS_PER_NODE] = slot + 1;
    }

  for (guint n = 0; n < model->n_nodes; n++)
    {
      TsCoreNode *node = model->nodes[n];

      for (const GSList *l = node->is_entry ? counters[node->passage] : NULL; l; l = l->next)
        count_entry (self, node, GPOINTER_TO_UINT (l->data));
      for (TsCoreOption *option = node->options; option && option < node->options + node->n_options;
           option++)
        if (option->leaves != TS_NO_NODE && flags[option->leaves])
          option->set = new_assignment (self, flags[option->leaves] - 1, ts_expr_new_flag (TRUE),
                                        option->set);
    }
  for (guint p = 0; p < model->n_passages; p++)
    g_slist_free (counters[p]);
}
