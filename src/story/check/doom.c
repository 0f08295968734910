/* Why a play can no longer win, or end, or go on.
 *
 * From the play's values, bounds are found on all that can still follow. If even those bounds leave
 * the way barred, the cause is a slot that would open it if it could be anything. If they do not,
 * the trouble is one of amounts: something has been spent that the guards ahead want. */
#include <glib/gi18n.h>

#include "story/check/causes.h"
#include "story/operators.h"

/* In options looked at, for all the faults of a story. Later ones get the simpler reasoning. */
#define BUDGET 3000000
#define MAX_SUSPECTS 24

enum
{
  WANTS_LESS = 1 << 0,
  WANTS_MORE = 1 << 1,
  IS_AMOUNT = 1 << 2, /* it is added to or taken from, where a roll is only ever replaced */
};

struct _TsDoom
{
  const TsModel *model;
  guint64 work;
  TsValue *initial;
  guint8 *links_to_goal[TS_N_FAULTS]; /* for each node; NULL until it is needed */
  guint8 *wants[TS_N_FAULTS];         /* for each slot: what the guards on those links want of it */

  /* Of the present fault. */
  TsFaultKind kind;
  guint node;
  const TsValue *before;
  const TsValue *after;
};

TsDoom *
ts_doom_new (const TsModel *model)
{
  return TS_NEW (TsDoom, model, .initial = ts_model_dup_initial (model));
}

void
ts_doom_free (TsDoom *self)
{
  for (TsFaultKind kind = 0; kind < TS_N_FAULTS; kind++)
    {
      g_free (self->links_to_goal[kind]);
      g_free (self->wants[kind]);
    }
  g_free (self->initial);
  g_free (self);
}

static gboolean
is_goal (const TsDoom *self, const TsCoreNode *node)
{
  return self->kind == TS_FAULT_STUCK ||
         (self->kind == TS_FAULT_TRAP ? node->is_ending : node->outcome == TS_OUTCOME_WIN);
}

static void
note_wants (guint8 *wants, const TsExpr *condition, gboolean holds)
{
  gboolean is_logic = ts_expr_is_logic (condition);
  TsNeed need = is_logic ? (TsNeed){ TS_NO_SLOT } : ts_need_find (condition, holds);

  if (need.slot != TS_NO_SLOT)
    wants[need.slot] |= (need.side >= 0 ? WANTS_MORE : 0) | (need.side <= 0 ? WANTS_LESS : 0);
  for (const TsExpr *part = is_logic ? condition->first : NULL; part; part = part->next)
    note_wants (wants, part, holds != (condition->kind == TS_EXPR_UNARY));
}

static void
note_amounts (guint8 *wants, const GPtrArray *assignments)
{
  g_autoptr (GArray) read = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (TS_EACH_POINTER (const TsAssignment, assignment, assignments))
    {
      ts_expr_list_slots (assignment->value, g_array_set_size (read, 0));
      wants[assignment->index] |= ts_slots_contain (read, assignment->index) ? IS_AMOUNT : 0;
    }
}

static void
survey (TsDoom *self)
{
  const TsModel *model = self->model;
  g_autoptr (GPtrArray) assignments = g_ptr_array_new ();
  guint8 *links = self->links_to_goal[self->kind] = g_new (guint8, model->n_nodes);

  for (guint n = 0; n < model->n_nodes; n++)
    links[n] = is_goal (self, model->nodes[n]);
  ts_model_spread (model, links, FALSE);

  self->wants[self->kind] = g_new0 (guint8, model->n_slots + 1);
  for (guint n = 0; n < model->n_nodes; n++)
    for (guint i = 0; i < model->nodes[n]->n_options; i++)
      {
        const TsCoreOption *option = &model->nodes[n]->options[i];

        if (option->condition && option->target != TS_NO_NODE && links[option->target])
          note_wants (self->wants[self->kind], option->condition, TRUE);
        ts_model_list_assignments (model, option, assignments);
        note_amounts (self->wants[self->kind], assignments);
      }
}

static void
note_barring (const TsRange *ranges, const TsExpr *guard, GArray *barring)
{
  const TsExpr *parts[TS_MAX_PARTS];

  for (guint n = ts_condition_list_parts (guard, parts), i = 0; i < n; i++)
    if (barring->len < MAX_SUSPECTS && !ts_ranges_allow (ranges, parts[i]))
      ts_expr_list_slots (parts[i], barring);
}

/* Whether the bounds leave a way to a goal, if freed, which may be TS_NO_SLOT, can be anything.
 * If not, barring gets the slots of the guards that never open. */
static gboolean
may_escape (TsDoom *self, guint32 freed, GArray *barring)
{
  const TsModel *model = self->model;
  g_autofree TsRange *ranges = g_new (TsRange, model->n_slots + 1);
  g_autofree guint8 *is_reached = g_new0 (guint8, model->n_nodes);
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();
  g_autoptr (GPtrArray) assignments = g_ptr_array_new ();
  gboolean changed = TRUE;

  for (guint32 slot = 0; slot < model->n_slots; slot++)
    ranges[slot] = slot == freed ? TS_ANY_RANGE : ts_range_only (self->after[slot]);
  g_ptr_array_add (reached, model->nodes[self->node]);
  is_reached[self->node] = TRUE;
  self->work += (model->n_slots + model->n_nodes) / 16;

  for (guint round = 0; changed; round++)
    {
      changed = FALSE;
      g_array_set_size (barring, 0);
      for (guint r = 0; r < reached->len; r++)
        for (guint i = 0; i < ((const TsCoreNode *) reached->pdata[r])->n_options; i++)
          {
            const TsCoreOption *option = &((const TsCoreNode *) reached->pdata[r])->options[i];

            if (++self->work > BUDGET)
              return TRUE;
            if (option->target == TS_NO_NODE || !self->links_to_goal[self->kind][option->target])
              continue;
            if (!ts_ranges_allow (ranges, option->condition))
              {
                note_barring (ranges, option->condition, barring);
                continue;
              }
            if (is_goal (self, model->nodes[option->target]))
              return TRUE;

            ts_model_list_assignments (model, option, assignments);
            for (TS_EACH_POINTER (const TsAssignment, assignment, assignments))
              changed |= ts_ranges_widen (ranges, assignment, round < TS_PATIENT_ROUNDS);
            if (!is_reached[option->target])
              g_ptr_array_add (reached, model->nodes[option->target]);
            is_reached[option->target] = TRUE;
          }
    }
  return FALSE;
}

/* 1 if it has risen since then, -1 if it has fallen, or else 0. */
static int
find_change (const TsDoom *self, guint32 slot, const TsValue *then)
{
  return TS_COMPARE (ts_range_only (self->after[slot]).low, ts_range_only (then[slot]).low);
}

static gboolean
has_worsened (const TsDoom *self, guint32 slot, const TsValue *since)
{
  int change = find_change (self, slot, since);

  return change != 0 && self->wants[self->kind][slot] & (change < 0 ? WANTS_MORE : WANTS_LESS);
}

static gboolean
is_number (const TsDoom *self, guint32 slot)
{
  return ts_value_get_type (self->after[slot]) == TS_TYPE_INTEGER;
}

static gboolean
is_spent (const TsDoom *self, guint32 slot, const TsValue *since)
{
  return ts_model_get_variable (self->model, slot) && has_worsened (self, slot, since) &&
         (!is_number (self, slot) || self->wants[self->kind][slot] & IS_AMOUNT);
}

/* The higher, the more telling. */
static int
rank (const TsDoom *self, guint32 slot)
{
  if (!ts_model_get_variable (self->model, slot))
    return 0;
  return 1 + 4 * has_worsened (self, slot, self->before) +
         2 * has_worsened (self, slot, self->initial) + is_number (self, slot);
}

static int
compare_suspects (gconstpointer a, gconstpointer b, gpointer self)
{
  return rank (self, *(const guint32 *) b) - rank (self, *(const guint32 *) a);
}

static char *
word (const TsDoom *self, guint32 slot)
{
  const char *name = ts_model_get_variable (self->model, slot)->name;
  const TsCoreSlot *info = ts_model_slot (self->model, slot);
  g_autofree char *item = info->kind == TS_SLOT_ITEM
                              ? ts_quote (ts_value_get_text (info->item, self->model->pool))
                              : NULL;
  const TsValue *since = has_worsened (self, slot, self->before) ? self->before : self->initial;
  int change = has_worsened (self, slot, since) ? find_change (self, slot, since) : 0;

  if (item)
    return ts_value_is_true (self->after[slot])
               ? g_strdup_printf (_ ("“%s” is in “%s”, and cannot be taken out in time."), item,
                                  name)
               : g_strdup_printf (_ ("“%s” is not in “%s”, and cannot be gained in time."), item,
                                  name);
  if (ts_value_get_type (self->after[slot]) == TS_TYPE_BOOLEAN)
    return ts_value_is_true (self->after[slot])
               ? g_strdup_printf (_ ("“%s” is true, and cannot be made false in time."), name)
               : g_strdup_printf (_ ("“%s” is false, and cannot be made true in time."), name);
  if (is_number (self, slot) && change != 0)
    return change < 0 ? g_strdup_printf (_ ("“%s” runs out."), name)
                      : g_strdup_printf (_ ("“%s” gets too high."), name);
  return g_strdup_printf (_ ("“%s” cannot get the value that is needed."), name);
}

static GArray *
list_suspects (TsDoom *self)
{
  g_autoptr (GArray) barring = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) ignored = g_array_new (FALSE, FALSE, sizeof (guint32));
  GArray *suspects = g_array_new (FALSE, FALSE, sizeof (guint32));

  if (self->work <= BUDGET && !may_escape (self, TS_NO_SLOT, barring))
    {
      for (TS_EACH (const guint32, slot, barring))
        if (ts_model_get_variable (self->model, *slot) && may_escape (self, *slot, ignored))
          g_array_append_val (suspects, *slot);
      return suspects->len > 0 ? suspects
                               : g_array_append_vals (suspects, barring->data, barring->len);
    }

  for (guint32 slot = 0; slot < self->model->n_slots; slot++)
    if (is_spent (self, slot, self->before))
      g_array_append_val (suspects, slot);
  for (guint32 slot = 0, n = suspects->len; slot < self->model->n_slots && n == 0; slot++)
    if (is_number (self, slot) && is_spent (self, slot, self->initial))
      g_array_append_val (suspects, slot);
  return suspects;
}

TsCause
ts_doom_explain (TsDoom *self, TsFaultKind kind, guint node, const TsValue *before,
                 const TsValue *after)
{
  TsCause cause = ts_cause_new ();
  g_autoptr (GArray) suspects = NULL;

  self->kind = kind;
  self->node = node;
  self->before = before;
  self->after = after;
  if (!self->wants[kind])
    survey (self);

  suspects = list_suspects (self);
  g_array_sort_with_data (suspects, compare_suspects, self);
  for (TS_EACH (const guint32, slot, suspects))
    if (ts_model_get_variable (self->model, *slot))
      ts_cause_add_slot (&cause, *slot);
  if (cause.slots->len > 0)
    cause.why = word (self, g_array_index (cause.slots, guint32, 0));
  return cause;
}
