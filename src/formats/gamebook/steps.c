/* Assignments as instructions, and instructions as paragraphs. */
#include <glib/gi18n.h>

#include "formats/gamebook/writer.h"
#include "story/operators.h"

#define MAX_DISCREET_STEPS 2

/* How a value is applied. */
typedef enum
{
  TAKE = -1,
  REPLACE,
  ADD,
} Change;

static void add_change (const TsWriter *self, GArray *steps, const TsVariable *variable,
                        Change change, const TsExpr *value);

void
ts_steps_add_led (GArray *steps, const char *lead, GArray *inner)
{
  if (inner->len > 0)
    TS_APPEND (steps, TsStep, lead, TRUE);
  for (TS_EACH (const TsStep, step, inner))
    TS_APPEND (steps, TsStep, step->words, step->is_lead, step->depth + 1);
  g_array_unref (inner);
}

/* Takes then and otherwise. */
static void
add_fork (const TsWriter *self, GArray *steps, const TsExpr *condition, GArray *then,
          GArray *otherwise)
{
  gboolean has_then = then->len > 0;
  const char *lead = has_then || otherwise->len > 0
                         ? ts_say (self, _ ("if %s"), ts_say_condition (self, condition, has_then))
                         : NULL;

  ts_steps_add_led (steps, lead, then);
  ts_steps_add_led (steps, has_then ? _ ("otherwise") : lead, otherwise);
}

void
ts_steps_add_mark (const TsWriter *self, GArray *steps, guint32 mark)
{
  ts_steps_add (steps, ts_say (self, _ ("tick the code word %s"),
                               ts_sheet_name_mark (self->book->sheet, mark)));
}

static GArray *
add_flag (const TsWriter *self, GArray *steps, const TsVariable *flag, gboolean holds)
{
  const char *name = ts_sheet_name (self->book->sheet, flag);

  if (ts_sheet_is_plain (self->book->sheet, flag))
    return ts_steps_add (
        steps, ts_say (self, holds ? _ ("tick %s") : _ ("rub out the tick for %s"), name));
  return ts_steps_add (steps, ts_say (self,
                                      holds != ts_value_is_true (flag->initial)
                                          ? _ ("tick the code word %s")
                                          : _ ("rub out the code word %s"),
                                      name));
}

static const char *
say_amount (const TsWriter *self, const TsVariable *variable, Change change, const TsExpr *value)
{
  const char *name = ts_sheet_name (self->book->sheet, variable);
  const char *amount;

  if (value->kind == TS_EXPR_DICE)
    return ts_say (self,
                   change == ADD    ? _ ("roll %s and add the total to %s")
                   : change == TAKE ? _ ("roll %s and take the total from %s")
                                    : _ ("roll %s and note the total under %s"),
                   ts_say_dice (self, value), name);

  amount = ts_say_value (self, value);
  if (change == REPLACE)
    return ts_say (self, _ ("set %s to %s"), name, amount);
  if (value->kind == TS_EXPR_CONSTANT && ts_sheet_is_plain (self->book->sheet, variable) &&
      !strchr (name, ' '))
    return ts_say (self, change == ADD ? _ ("gain %s %s") : _ ("lose %s %s"), amount, name);
  return ts_say (self, change == ADD ? _ ("add %s to %s") : _ ("take %s from %s"), amount, name);
}

static const char *
say_item (const TsWriter *self, const TsVariable *list, Change change, TsValue item)
{
  const char *name = ts_sheet_name (self->book->sheet, list);

  if (ts_sheet_is_only_list (self->book->sheet, list))
    return ts_say (self, change == TAKE ? _ ("lose %s") : _ ("gain %s"),
                   ts_say_thing (self, list, item));
  return ts_say (self, change == TAKE ? _ ("rub out %s under %s") : _ ("write %s under %s"),
                 ts_sheet_name_text (self->book->sheet, list, item), name);
}

static void
add_texts (const TsWriter *self, GArray *steps, const TsVariable *variable, Change change,
           const TsExpr *constant)
{
  TsValuePool *pool = ts_story_get_pool (self->book->story);
  const char *name = ts_sheet_name (self->book->sheet, variable);
  const TsValue *items = &constant->value;
  guint n = 1;

  if (variable->type == TS_TYPE_TEXT && *ts_value_get_text (*items, pool))
    {
      ts_steps_add (steps, ts_say (self, _ ("set %s to %s"), name,
                                   ts_sheet_name_text (self->book->sheet, variable, *items)));
      return;
    }

  if (change == REPLACE)
    ts_steps_add (steps, ts_say (self, _ ("rub out everything under %s"), name));
  if (constant->type == TS_TYPE_LIST)
    items = ts_value_get_items (constant->value, pool, &n);
  for (guint i = 0; i < n && variable->type == TS_TYPE_LIST; i++)
    ts_steps_add (steps, say_item (self, variable, change, items[i]));
}

static gboolean
is_itself (const TsExpr *expr, const TsVariable *variable)
{
  return expr->kind == TS_EXPR_VARIABLE && expr->index == variable->index;
}

/* Whether value is the variable with something added or taken, in steps that can be done in turn.
 */
static gboolean
is_adjustment (const TsExpr *value, const TsVariable *variable)
{
  if (value->kind != TS_EXPR_CHAIN || value->op->level != TS_LEVEL_SUM ||
      value->type == TS_TYPE_TEXT || !is_itself (value->first, variable))
    return FALSE;

  /* A number is held within its range once, at the end. */
  for (const TsExpr *operand = value->first->next->next; operand; operand = operand->next)
    if (value->type != TS_TYPE_LIST || operand->kind != TS_EXPR_CONSTANT)
      return FALSE;
  return TRUE;
}

static GArray *
list_change (const TsWriter *self, const TsVariable *variable, Change change, const TsExpr *value)
{
  GArray *steps = ts_steps_new ();

  add_change (self, steps, variable, change, value);
  return steps;
}

static gboolean
changes_nothing (const TsVariable *variable, Change change, const TsExpr *value)
{
  return change == REPLACE ? is_itself (value, variable)
                           : value->kind == TS_EXPR_CONSTANT &&
                                 ts_value_equal (value->value, ts_value_from_number (0));
}

static void
add_change (const TsWriter *self, GArray *steps, const TsVariable *variable, Change change,
            const TsExpr *value)
{
  if (changes_nothing (variable, change, value))
    return;

  if (value->kind == TS_EXPR_WHEN)
    {
      GArray *then = list_change (self, variable, change, value->first->next);

      add_fork (self, steps, value->first, then,
                list_change (self, variable, change, value->first->next->next));
    }
  else if (change == REPLACE && is_adjustment (value, variable))
    for (const TsExpr *operand = value->first->next; operand; operand = operand->next)
      add_change (self, steps, variable, *operand->join->spellings[0] == '+' ? ADD : TAKE, operand);
  else if (variable->type == TS_TYPE_BOOLEAN && value->kind == TS_EXPR_CONSTANT)
    add_flag (self, steps, variable, ts_value_is_true (value->value));
  else if (variable->type == TS_TYPE_BOOLEAN)
    add_fork (self, steps, value, add_flag (self, ts_steps_new (), variable, TRUE),
              add_flag (self, ts_steps_new (), variable, FALSE));
  else if (ts_type_is_pooled (variable->type) && value->kind == TS_EXPR_CONSTANT)
    add_texts (self, steps, variable, change, value);
  else if (!ts_expr_is (value, "capital") || !is_itself (value->first, variable))
    ts_steps_add (steps, say_amount (self, variable, change, value));
}

static gboolean
is_kept (const TsWriter *self, const TsAssignment *assignment)
{
  return !assignment->is_mark &&
         (assignment->value->has_dice ||
          ts_sheet_keeps (self->book->sheet, ts_writer_get_variable (self, assignment->index)));
}

void
ts_steps_add_set (const TsWriter *self, GArray *steps, const TsAssignment *first)
{
  for (const TsAssignment *each = first; each; each = each->next)
    if (each->then)
      {
        GArray *then = ts_steps_new ();

        ts_steps_add_set (self, then, each->then);
        add_fork (self, steps, each->value, then, ts_steps_new ());
      }
    else if (is_kept (self, each))
      {
        const TsVariable *variable = ts_writer_get_variable (self, each->index);

        add_change (self, steps, variable, REPLACE, ts_expr_without_range (each->value, variable));
      }
}

gboolean
ts_set_is_discreet (const TsWriter *self, const TsAssignment *first)
{
  guint n = 0;

  for (const TsAssignment *each = first; each; each = each->next)
    if (each->then ||
        (is_kept (self, each) &&
         (each->value->kind != TS_EXPR_CONSTANT || ++n > MAX_DISCREET_STEPS ||
          ts_sheet_is_plain (self->book->sheet, ts_writer_get_variable (self, each->index)))))
      return FALSE;
  return TRUE;
}

const char *
ts_steps_join (const TsWriter *self, const TsStep *first, guint n)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    g_string_append_printf (all, "%s%s", i > 0 ? "; " : "", first[i].words);
  return ts_say (self, "%s", all->str);
}

/* How many steps from first on are clauses at this depth. */
static guint
count_clauses (const TsStep *first, const TsStep *end, guint depth)
{
  const TsStep *step = first;

  while (step < end && !step->is_lead && step->depth == depth)
    step++;
  return step - first;
}

static const char *
say_sentences (const TsWriter *self, const TsStep *first, guint n)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    g_string_append_printf (all, "%s%s.", i > 0 ? " " : "", ts_say_capital (self, first[i].words));
  return ts_say (self, "%s", all->str);
}

void
ts_lines_add_steps (const TsWriter *self, GArray *lines, GArray *steps)
{
  for (guint i = 0, n; i < steps->len; i += n)
    {
      const TsStep *step = &g_array_index (steps, TsStep, i), *end = step + (steps->len - i);
      guint lead = step->is_lead ? 1 : 0;
      const char *words;

      n = lead + count_clauses (step + lead, end, step->depth + lead);
      if (!lead)
        words = say_sentences (self, step, n);
      else if (step + n == end || step[n].depth <= step->depth)
        /* Translators: a condition, and what to do: "If you have the key, turn to 42." */
        words = ts_say (self, C_ ("instruction", "%s, %s."), ts_say_capital (self, step->words),
                        ts_steps_join (self, step + 1, n - 1));
      else
        {
          words = ts_say (self, "%s:", ts_say_capital (self, step->words));
          n = 1;
        }
      TS_APPEND (lines, TsBookLine, TS_LINE_RULE, step->depth,
                 ts_say_in (self, TS_VOICE_RULE, words), step->is_lead);
    }
  g_array_set_size (steps, 0);
}
