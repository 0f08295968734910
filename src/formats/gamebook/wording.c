/* Conditions and values in plain words. */
#include <glib/gi18n.h>

#include "formats/gamebook/writer.h"
#include "story/operators.h"

#define MAX_EASY_OPERANDS 4

static const char *say_value (const TsWriter *self, const TsExpr *expr, TsLevel level);

const TsVariable *
ts_writer_get_variable (const TsWriter *self, guint index)
{
  return ts_variables_get (ts_story_get_variables (self->book->story), index);
}

/* NULL unless expr is a variable. */
static const TsVariable *
as_variable (const TsWriter *self, const TsExpr *expr)
{
  return expr->kind == TS_EXPR_VARIABLE ? ts_writer_get_variable (self, expr->index) : NULL;
}

static const char *
get_text (const TsWriter *self, TsValue text)
{
  return ts_value_get_text (text, ts_story_get_pool (self->book->story));
}

const char *
ts_say_dice (const TsWriter *self, const TsExpr *dice)
{
  GArray *kinds = self->book->dice;
  guint place = 0;
  const char *count = dice->dice == 2   ? C_ ("dice", "two")
                      : dice->dice == 3 ? C_ ("dice", "three")
                                        : ts_say (self, "%d", dice->dice);

  while (place < kinds->len && g_array_index (kinds, int, place) < dice->faces)
    place++;
  if (place == kinds->len || g_array_index (kinds, int, place) != dice->faces)
    g_array_insert_val (kinds, place, dice->faces);

  if (dice->faces == 6)
    return dice->dice == 1 ? _ ("one die") : ts_say (self, _ ("%s dice"), count);
  return dice->dice == 1 ? ts_say (self, _ ("one %d-sided die"), dice->faces)
                         : ts_say (self, _ ("%s %d-sided dice"), count, dice->faces);
}

const char *
ts_say_where_visited (const TsWriter *self)
{
  self->book->needs |= TS_NEEDS_VISITS;

  return self->is_inside
             /* Translators: this and "to %s" follow "visit" or "visits", as in "on your first visit
                here". */
             ? C_ ("visit", "here")
             : ts_say (self, C_ ("visit", "to %s"),
                       ts_writer_say_passage (self, TS_VOICE_MENTION, self->node->index));
}

const char *
ts_say_thing (const TsWriter *self, const TsVariable *list, TsValue item)
{
  const char *words = get_text (self, item);
  const char *name = ts_sheet_name_text (self->book->sheet, list, item);

  /* A name, or several words, may not want an article. */
  if (strchr (words, ' ') || !g_unichar_islower (g_utf8_get_char (words)))
    return name;

  /* Translators: any thing that a reader carries. Leave out the article if it would vary. */
  return ts_say (self, C_ ("thing", "the %s"), name);
}

static const char *
say_items (const TsWriter *self, TsValue list)
{
  guint n;
  const TsValue *items = ts_value_get_items (list, ts_story_get_pool (self->book->story), &n);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    g_string_append_printf (all, "%s%s", i > 0 ? ", " : "",
                            ts_sheet_name_text (self->book->sheet, NULL, items[i]));
  return n > 0 ? ts_say (self, "%s", all->str) : C_ ("list", "nothing");
}

static const char *
say_constant (const TsWriter *self, const TsExpr *expr)
{
  int number = ts_value_get_number (expr->value);

  if (expr->type == TS_TYPE_TEXT)
    return ts_sheet_name_text (self->book->sheet, NULL, expr->value);
  if (expr->type == TS_TYPE_LIST)
    return say_items (self, expr->value);
  return ts_say (self, "%s%d", number < 0 ? "−" : "", ABS (number));
}

static const char *
say_visits (const TsWriter *self, const TsExpr *expr)
{
  guint node = expr->index == TS_HERE ? self->node->index : expr->index;

  return self->book->survey->passages[node].n_ways_in == 0
             ? "0"
             : ts_sheet_name_visits (self->book->sheet, self->book->node_sections[node]);
}

/* Words hold their operands less tightly than signs do, so they need more brackets. */
static TsLevel
get_level (const TsOperator *op)
{
  return op->gives == TS_TYPE_INTEGER && op->level != TS_LEVEL_OPERAND &&
                 op->trend != TS_TREND_REMAINDER
             ? op->level
             : TS_LEVEL_COMPARE;
}

static const char *
say_operation (const TsWriter *self, const TsOperator *op, const char *left, const char *right)
{
  if (op->trend == TS_TREND_QUOTIENT || op->trend == TS_TREND_REMAINDER)
    self->book->needs |= TS_NEEDS_DIVISION;

  if (g_str_equal (op->name, "%"))
    return ts_say (self, _ ("the remainder when %s is divided by %s"), left, right);
  if (g_str_equal (op->name, "min"))
    return ts_say (self, _ ("the smaller of %s and %s"), left, right);
  if (g_str_equal (op->name, "max"))
    return ts_say (self, _ ("the larger of %s and %s"), left, right);
  if (g_str_equal (op->name, "concatenate"))
    return ts_say (self, _ ("%s followed by %s"), left, right);
  if (g_str_equal (op->name, "item"))
    return ts_say (self, _ ("the thing under %s at place %s"), left, right);
  if (g_str_equal (op->name, "gain"))
    return ts_say (self, _ ("%s together with %s"), left, right);
  if (g_str_equal (op->name, "lose"))
    return ts_say (self, _ ("%s without %s"), left, right);
  return ts_say (self, "%s %s %s", left,
                 *op->name == '*'   ? "×"
                 : *op->name == '/' ? "÷"
                 : *op->name == '-' ? "−"
                                    : "+",
                 right);
}

static const char *
bracket (const TsWriter *self, const char *words, gboolean is_needed)
{
  return is_needed ? ts_say (self, "(%s)", words) : words;
}

static TsLevel
get_left_level (const TsOperator *op)
{
  return get_level (op) == TS_LEVEL_COMPARE ? TS_LEVEL_OPERAND : op->level;
}

static const char *
say_chain (const TsWriter *self, const TsExpr *expr, TsLevel level)
{
  const char *words = say_value (self, expr->first, get_left_level (expr->op));
  TsLevel own = TS_LEVEL_OPERAND;

  for (const TsExpr *operand = expr->first->next; operand; operand = operand->next)
    {
      const TsOperator *op = operand->join;

      words = say_operation (
          self, op, bracket (self, words, own < get_left_level (op)),
          say_value (self, operand, MIN (get_left_level (op) + 1, TS_LEVEL_OPERAND)));
      own = get_level (op);
    }
  return bracket (self, words, own < level);
}

/* In brackets if it holds together less tightly than level. */
static const char *
say_value (const TsWriter *self, const TsExpr *expr, TsLevel level)
{
  const TsExpr *first = expr->first;

  if (expr->type == TS_TYPE_BOOLEAN)
    return ts_say (self, _ ("whether %s"), ts_say_condition (self, expr, TRUE));
  if (expr->kind == TS_EXPR_VARIABLE)
    return ts_sheet_name (self->book->sheet, as_variable (self, expr));
  if (expr->kind == TS_EXPR_VISITS)
    return say_visits (self, expr);
  if (expr->kind == TS_EXPR_DICE)
    return ts_say (self, _ ("the roll of %s"), ts_say_dice (self, expr));
  if (!first)
    return bracket (self, say_constant (self, expr),
                    expr->type == TS_TYPE_LIST && level > TS_LEVEL_COMPARE);

  if (expr->kind == TS_EXPR_WHEN)
    return ts_say (
        self, _ ("(%s if %s, otherwise %s)"), say_value (self, first->next, TS_LEVEL_SUM),
        ts_say_condition (self, first, TRUE), say_value (self, first->next->next, TS_LEVEL_SUM));
  if (ts_expr_is (expr, "negate"))
    return bracket (self, ts_say (self, "−%s", say_value (self, first, TS_LEVEL_OPERAND)),
                    level > TS_LEVEL_SUM);
  if (ts_expr_is (expr, "count"))
    return ts_say (self, _ ("the number of things under %s"),
                   say_value (self, first, TS_LEVEL_OPERAND));

  /* Capitals and commas are left to whoever holds the pencil. */
  if (ts_expr_is (expr, "capital") || ts_expr_is (expr, "join"))
    return say_value (self, first, level);
  return say_chain (self, expr, level);
}

static guint
count_operands (const TsExpr *expr)
{
  guint n = !expr->first && expr->type == TS_TYPE_INTEGER;

  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    n += operand->type == TS_TYPE_BOOLEAN ? 0 : count_operands (operand);
  return n;
}

const char *
ts_say_value (const TsWriter *self, const TsExpr *expr)
{
  if (count_operands (expr) > MAX_EASY_OPERANDS)
    ts_writer_note_lack (self, TS_LACK_EASY_SUM);
  return say_value (self, expr, TS_LEVEL_COMPARE);
}

static const char *
say_code_word (const TsWriter *self, const char *word, gboolean holds)
{
  return holds ? ts_say (self, _ ("you have the code word %s"), word)
               : ts_say (self, _ ("you do not have the code word %s"), word);
}

/* The code word that a condition comes to, or NULL. holds becomes whether it must be ticked. */
static const char *
find_code_word (const TsWriter *self, const TsExpr *expr, gboolean *holds)
{
  const TsVariable *flag;

  for (; ts_expr_is (expr, "not"); expr = expr->first)
    *holds = !*holds;
  if (expr->kind == TS_EXPR_VISITED || expr->kind == TS_EXPR_MARK)
    return ts_sheet_name_mark (self->book->sheet, expr->kind == TS_EXPR_MARK
                                                      ? expr->index
                                                      : ts_mark_visited (expr->index));

  flag = expr->type == TS_TYPE_BOOLEAN ? as_variable (self, expr) : NULL;
  if (!flag || ts_sheet_is_plain (self->book->sheet, flag))
    return NULL;

  *holds = *holds != ts_value_is_true (flag->initial);
  return ts_sheet_name (self->book->sheet, flag);
}

static const char *
say_flag (const TsWriter *self, const TsVariable *flag, gboolean holds)
{
  const char *name = ts_sheet_name (self->book->sheet, flag);

  return holds ? ts_say (self, _ ("%s is ticked"), name)
               : ts_say (self, _ ("%s is not ticked"), name);
}

static const char *
say_same (const TsWriter *self, const char *left, const char *right, gboolean holds)
{
  return holds ? ts_say (self, _ ("%s is %s"), left, right)
               : ts_say (self, _ ("%s is not %s"), left, right);
}

const char *
ts_say_holding (const TsWriter *self, const TsVariable *variable, TsValue text, gboolean holds)
{
  return say_same (self, ts_sheet_name (self->book->sheet, variable),
                   *get_text (self, text) ? ts_sheet_name_text (self->book->sheet, variable, text)
                                          : C_ ("box", "blank"),
                   holds);
}

static const char *
say_membership (const TsWriter *self, const TsExpr *item, const TsExpr *list, gboolean holds)
{
  const TsVariable *variable = item->kind == TS_EXPR_CONSTANT ? as_variable (self, list) : NULL;
  const char *name = say_value (self, list, TS_LEVEL_OPERAND);
  const char *thing = variable ? ts_sheet_name_text (self->book->sheet, variable, item->value)
                               : say_value (self, item, TS_LEVEL_OPERAND);

  if (variable && ts_sheet_is_only_list (self->book->sheet, variable))
    return holds ? ts_say (self, _ ("you have %s"), ts_say_thing (self, variable, item->value))
                 : ts_say (self, _ ("you do not have %s"),
                           ts_say_thing (self, variable, item->value));
  if (variable)
    return holds ? ts_say (self, _ ("you have %s under %s"), thing, name)
                 : ts_say (self, _ ("you do not have %s under %s"), thing, name);
  return holds ? ts_say (self, _ ("%s is among %s"), thing, name)
               : ts_say (self, _ ("%s is not among %s"), thing, name);
}

static const char *
say_match (const TsWriter *self, const TsExpr *text, TsValue answers, gboolean holds)
{
  const char *left = ts_say_value (self, text);
  guint n;

  ts_value_get_items (answers, ts_story_get_pool (self->book->story), &n);
  if (n == 1)
    return say_same (self, left, say_items (self, answers), holds);
  return holds ? ts_say (self, _ ("%s is one of %s"), left, say_items (self, answers))
               : ts_say (self, _ ("%s is none of %s"), left, say_items (self, answers));
}

static const char *
say_order (const TsWriter *self, const char *sign, const char *left, const char *right,
           gboolean holds)
{
  gboolean is_more = (*sign == '>') == holds;
  gboolean may_equal = (sign[1] == '=') == holds;

  if (is_more)
    return may_equal ? ts_say (self, _ ("%s is at least %s"), left, right)
                     : ts_say (self, _ ("%s is more than %s"), left, right);
  return may_equal ? ts_say (self, _ ("%s is at most %s"), left, right)
                   : ts_say (self, _ ("%s is less than %s"), left, right);
}

/* For an order that asks whether a list has at least so many things. */
static const char *
say_count (const TsWriter *self, const TsExpr *expr, gboolean holds)
{
  const char *sign = expr->op->name;
  const char *list = say_value (self, expr->first->first, TS_LEVEL_OPERAND);
  int least = ts_value_get_number (expr->first->next->value) + ((*sign == '>') != (sign[1] == '='));

  if ((*sign == '>') == holds)
    return least == 1 ? ts_say (self, _ ("you have anything under %s"), list)
                      : ts_say (self, _ ("you have at least %d things under %s"), least, list);
  return least == 1 ? ts_say (self, _ ("you have nothing under %s"), list)
                    : ts_say (self, _ ("you have fewer than %d things under %s"), least, list);
}

static const char *say_condition (const TsWriter *self, const TsExpr *expr, gboolean holds,
                                  const char *within);

/* A right answer has to be printed, where a screen keeps it to itself. */
static void
note_if_typed (const TsWriter *self, const TsExpr *left, const TsExpr *right)
{
  if (left->kind == TS_EXPR_VARIABLE && self->book->survey->variables[left->index].is_asked &&
      right->kind == TS_EXPR_CONSTANT &&
      (right->type != TS_TYPE_TEXT || *get_text (self, right->value)))
    ts_writer_note_lack (self, TS_LACK_SECRET_ANSWER);
}

static const char *
say_comparison (const TsWriter *self, const TsExpr *expr, gboolean holds, const char *within)
{
  const TsExpr *left = expr->first, *right = left->next;
  const char *name = expr->op->name;
  gboolean is_same = holds == g_str_equal (name, "==");

  if (strchr ("<>", *name) && ts_expr_is (left, "count") && right->kind == TS_EXPR_CONSTANT)
    return say_count (self, expr, holds);
  if (strchr ("<>", *name))
    return say_order (self, name, ts_say_value (self, left), ts_say_value (self, right), holds);
  if (g_str_has_suffix (name, "in"))
    return say_membership (self, left, right, holds == g_str_equal (name, "in"));

  note_if_typed (self, left, right);
  if (g_str_equal (name, "matches"))
    return right->kind == TS_EXPR_CONSTANT ? say_match (self, left, right->value, holds)
                                           : say_membership (self, left, right, holds);
  if (left->type == TS_TYPE_BOOLEAN && right->kind == TS_EXPR_CONSTANT)
    return say_condition (self, left, is_same == ts_value_is_true (right->value), within);
  if (left->type == TS_TYPE_BOOLEAN)
    return ts_say (self,
                   is_same ? _ ("both or neither of (%s) and (%s) are so")
                           : _ ("just one of (%s) and (%s) is so"),
                   ts_say_condition (self, left, TRUE), ts_say_condition (self, right, TRUE));
  if (left->type == TS_TYPE_TEXT && as_variable (self, left) && right->kind == TS_EXPR_CONSTANT)
    return ts_say_holding (self, as_variable (self, left), right->value, is_same);
  return say_same (self, ts_say_value (self, left), ts_say_value (self, right), is_same);
}

/* "a == b == c" is "(a == b) == c". */
static const char *
say_comparisons (const TsWriter *self, const TsExpr *expr, gboolean holds)
{
  TsExpr left = *expr->first, right = *left.next, pair = *expr;
  const char *words;

  left.next = &right;
  right.next = NULL;
  pair.first = &left;
  words = say_comparison (self, &pair, TRUE, NULL);
  for (const TsExpr *operand = expr->first->next->next; operand; operand = operand->next)
    words = ts_say (self,
                    (*operand->join->name == '=') == (holds || operand->next)
                        ? _ ("both or neither of (%s) and (%s) are so")
                        : _ ("just one of (%s) and (%s) is so"),
                    words, ts_say_condition (self, operand, TRUE));
  return words;
}

/* "Not" goes down to the operands. within names the join that expr is an operand of, if any. */
static const char *
say_logic (const TsWriter *self, const TsExpr *expr, gboolean holds, const char *within)
{
  gboolean needs_all = (expr->op->level == TS_LEVEL_AND) == holds;
  const char *join = needs_all ? "and" : "or";
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  g_autoptr (GPtrArray) lacked = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *list = NULL;
  const char *words;

  /* Code words that one must not have are gathered at the end. */
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    {
      gboolean is_ticked = holds;
      const char *word = needs_all ? find_code_word (self, operand, &is_ticked) : NULL;

      if (word && !is_ticked)
        g_ptr_array_add (lacked, (gpointer) word);
      else
        g_ptr_array_add (parts, (gpointer) say_condition (self, operand, holds, join));
    }
  list = lacked->len > 0 ? g_strjoinv (", ", (GStrv) lacked->pdata) : NULL;
  if (list)
    g_ptr_array_add (
        parts, (gpointer) (lacked->len == 1
                               ? say_code_word (self, list, FALSE)
                               : ts_say (self, _ ("you have none of the code words %s"), list)));

  words = parts->pdata[0];
  for (guint i = 1; i < parts->len; i++)
    words =
        ts_say (self, needs_all ? C_ ("conditions", "%s and %s") : C_ ("conditions", "%s or %s"),
                words, (const char *) parts->pdata[i]);
  return bracket (self, words, parts->len > 1 && within && !g_str_equal (within, join));
}

static const char *
say_condition (const TsWriter *self, const TsExpr *expr, gboolean holds, const char *within)
{
  gboolean is_ticked = holds, is_first;
  const char *word = find_code_word (self, expr, &is_ticked);

  if (word)
    return say_code_word (self, word, is_ticked);
  if (expr->type == TS_TYPE_INTEGER)
    return say_same (self, ts_say_value (self, expr), "0", !holds);
  if (expr->kind == TS_EXPR_VARIABLE)
    return say_flag (self, as_variable (self, expr), holds);
  if (!expr->first)
    return say_same (self, "1", "1", holds == ts_value_is_true (expr->value));

  if (ts_expr_asks_if_first_visit (expr, self->node->index, &is_first))
    return ts_say (self,
                   is_first == holds ? _ ("this is your first visit %s")
                                     : _ ("this is not your first visit %s"),
                   ts_say_where_visited (self));
  if (expr->kind == TS_EXPR_WHEN)
    return ts_say (self, _ ("(%s if %s, otherwise %s)"),
                   say_condition (self, expr->first->next, holds, ""),
                   ts_say_condition (self, expr->first, TRUE),
                   say_condition (self, expr->first->next->next, holds, ""));
  if (ts_expr_is (expr, "not"))
    return say_condition (self, expr->first, !holds, within);
  if (ts_expr_is_logic (expr))
    return say_logic (self, expr, holds, within);
  return expr->first->next->next ? say_comparisons (self, expr, holds)
                                 : say_comparison (self, expr, holds, within);
}

const char *
ts_say_condition (const TsWriter *self, const TsExpr *expr, gboolean holds)
{
  self->book->needs |= TS_NEEDS_CONDITIONS;
  return say_condition (self, expr, holds, NULL);
}
