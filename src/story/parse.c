#include "story/parse.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/node.h"
#include "story/operators.h"

typedef struct
{
  const TsStory *story;
  const char *text;
  TsToken next;
  TsSlip *slip;
  guint depth;
  gboolean in_condition; /* "=" compares */
  gboolean may_roll;
} Parser;

/* What people write from habit, and what it is called here. */
static const char *const habits[][2] = {
  { "=>", ">=" }, { "=<", "<=" },   { "<>", "!=" }, { "≥", ">=" },  { "≤", "<=" },
  { "≠", "!=" },  { "−", "-" },     { "–", "-" },   { "×", "*" },   { "&", "and" },
  { "|", "or" },  { "AND", "and" }, { "OR", "or" }, { "is", "==" }, { "=", "==" },
  { "‘", "'" },   { "’", "'" },     { "“", "'" },   { "”", "'" },
};

static TsExpr *parse_level (Parser *self, TsLevel level);

void
ts_slip_set (TsSlip *self, TsProblemCode code, gsize offset, const char *format, ...)
{
  va_list args;

  if (self->message)
    return;

  va_start (args, format);
  *self = (TsSlip){ code, offset, g_strdup_vprintf (format, args), self->excess };
  va_end (args);
}

void
ts_slip_clear (TsSlip *self)
{
  g_clear_pointer (&self->message, g_free);
}

/* Evaluates to NULL. */
#define FAIL(self, where, ...)                                                                     \
  (ts_slip_set ((self)->slip, TS_PROBLEM_BAD_EXPRESSION, (where) - (self)->text, __VA_ARGS__), NULL)

/* expected is a whole sentence. */
static gpointer
fail_unexpected (Parser *self, const char *expected)
{
  g_autofree char *rest = NULL;

  if (ts_token_is (&self->next, "$"))
    return FAIL (self, self->next.start, _ ("Write a variable’s name without the $."));
  if (ts_token_is (&self->next, "%"))
    return FAIL (
        self, self->next.start,
        _ ("There is no %% here. For a remainder write a - a / b * b, and for percentile dice d100."));

  for (gsize i = 0; i < G_N_ELEMENTS (habits) && !ts_token_is (&self->next, "=="); i++)
    if (ts_token_is (&self->next, habits[i][0]))
      return FAIL (self, self->next.start, _ ("Write %s here, in place of %s."), habits[i][1],
                   habits[i][0]);

  if (self->next.kind == TS_TOKEN_END)
    return FAIL (self, self->next.start, _ ("This stops too early. %s"), expected);

  rest = ts_words_shorten (self->next.start, 20);
  return FAIL (self, self->next.start, _ ("“%s” cannot stand here. %s"), rest, expected);
}

static TsExpr *
new_constant (TsValue value)
{
  return ts_expr_new (TS_EXPR_CONSTANT, ts_value_get_type (value), .value = value);
}

static const char *
describe (TsValueType type)
{
  switch (type)
    {
    case TS_TYPE_INTEGER:
      return _ ("a number");
    case TS_TYPE_BOOLEAN:
      return _ ("a true-or-false value");
    case TS_TYPE_TEXT:
      return _ ("a text");
    }
  g_assert_not_reached ();
}

static gboolean
check_condition (Parser *self, const char *where, TsValueType type)
{
  return type == TS_TYPE_BOOLEAN || type == TS_TYPE_INTEGER ||
         FAIL (
             self, where,
             _ ("A text is neither true nor false. Compare it with another, like this: name == 'Ann'"));
}

static gboolean
check_number (Parser *self, const char *where, TsValueType type)
{
  if (type == TS_TYPE_TEXT)
    (void) FAIL (
        self, where,
        _ ("This works only with numbers, but is given a text. A variable is a text if its starting value has quotation marks: write 3, not \"3\"."));
  return type == TS_TYPE_INTEGER ||
         FAIL (self, where, _ ("This works only with numbers, but is given %s."), describe (type));
}

static gboolean
check_operand (Parser *self, const char *where, const TsOperator *op, guint index,
               TsValueType before, TsValueType type)
{
  switch (op->takes[index])
    {
    case TS_TAKES_CONDITION:
      return check_condition (self, where, type);
    case TS_TAKES_NUMBER:
      return check_number (self, where, type);
    case TS_TAKES_SAME:
      return type == before ||
             FAIL (self, where,
                   op->kind == TS_EXPR_WHEN
                       ? _ ("This gives either %s or %s. Both must be of one kind.")
                       : _ ("This compares %s with %s. Both sides must be of one kind."),
                   describe (before), describe (type));
    case TS_TAKES_ANY:
    case TS_TAKES_PASSAGE:
      break;
    }
  return TRUE;
}

/* Takes the operands, which are NULL after a slip. */
static TsExpr *
new_operation (Parser *self, const char *where, const TsOperator *op, TsExpr *operands)
{
  g_autoptr (TsExpr) first = operands;
  guint index = 0;

  for (const TsExpr *operand = first, *before = first; operand;
       before = operand, operand = operand->next)
    if (!check_operand (self, where, op, index++, before->type, operand->type))
      return NULL;
  return first ? ts_expr_new_operation (op, g_steal_pointer (&first)) : NULL;
}

static TsExpr *
parse_nested (Parser *self, TsLevel level)
{
  TsExpr *expr = NULL;

  if (++self->depth > TS_MAX_NESTING)
    ts_slip_set (self->slip, TS_PROBLEM_LIMIT, self->next.start - self->text,
                 _ ("This is nested more than 64 deep, the most that Talestead reads."));
  else
    expr = parse_level (self, level);
  self->depth--;
  return expr;
}

static char *
take_token (Parser *self)
{
  TsToken token = self->next;

  if (token.kind == TS_TOKEN_UNCLOSED_TEXT)
    return FAIL (self, token.start,
                 _ ("This text has no closing %c. To have one inside the text, write it twice."),
                 *token.start);

  self->next = ts_token_read (token.end);
  return ts_token_dup (&token);
}

static gboolean
at_text (Parser *self)
{
  return self->next.kind == TS_TOKEN_TEXT || self->next.kind == TS_TOKEN_UNCLOSED_TEXT;
}

static gboolean
expect_close (Parser *self)
{
  return ts_token_take (&self->next, ")") ||
         fail_unexpected (self, _ ("A closing bracket is missing: )"));
}

static TsExpr *
parse_passage (Parser *self, const TsOperator *op)
{
  const char *where = self->next.start;
  g_autofree char *id = at_text (self) ? take_token (self) : fail_unexpected (self, _ (op->usage));
  g_autofree char *message = NULL;
  guint node = id ? ts_story_find (self->story, id) : TS_NO_NODE;

  if (node != TS_NO_NODE)
    return expect_close (self) ? ts_expr_new (op->kind, op->gives, .index = node) : NULL;

  if (id)
    {
      message = ts_node_explain_missing (self->story, id);
      ts_slip_set (self->slip, TS_PROBLEM_MISSING_NODE, where - self->text, "%s", message);
    }
  return NULL;
}

/* Returns the first, with the others after it. */
static TsExpr *
parse_arguments (Parser *self, const TsOperator *op)
{
  g_autoptr (TsExpr) first = NULL;
  TsExpr **tail = &first;
  gboolean in_condition = self->in_condition;

  for (const TsTakes *takes = op->takes; *takes; takes++, tail = &(*tail)->next)
    {
      self->in_condition = in_condition || *takes == TS_TAKES_CONDITION;
      *tail = parse_nested (self, TS_LEVEL_OR);
      self->in_condition = in_condition;
      if (!*tail)
        return NULL;
      if (!ts_token_take (&self->next, takes[1] ? "," : ")"))
        return fail_unexpected (self, _ (op->usage));
    }
  return g_steal_pointer (&first);
}

static TsExpr *
parse_call (Parser *self, const char *where, const char *name)
{
  const TsOperator *op = ts_operator_find (name, TS_NOTATION_CALL);
  g_autofree char *shown = op ? NULL : ts_quote (name);

  if (!op)
    return FAIL (
        self, where,
        _ ("There is no “%s( )”. You can use visited, min, max and when, or dice such as d6."),
        shown);
  return op->takes[0] == TS_TAKES_PASSAGE
             ? parse_passage (self, op)
             : new_operation (self, where, op, parse_arguments (self, op));
}

static TsExpr *
parse_dice (Parser *self, const char *where, const char *word)
{
  guint64 count = *word == 'd' ? 1 : g_ascii_strtoull (word, NULL, 10);
  guint64 faces = g_ascii_strtoull (strchr (word, 'd') + 1, NULL, 10);

  if (!self->may_roll)
    return FAIL (
        self, where,
        _ ("Dice can be rolled only in “set”. Roll into a variable there, like this: roll = d6. Then use that variable here."));
  if (count == 0 || faces == 0)
    return FAIL (self, where, _ ("Roll at least one die, with at least one face, like this: 2d6"));
  if (count > TS_MAX_DICE || faces > TS_MAX_FACES)
    {
      ts_slip_set (self->slip, TS_PROBLEM_LIMIT, where - self->text,
                   _ ("At most 100 dice can be rolled at once, each with at most 1,000 faces."));
      return NULL;
    }

  return ts_expr_new (TS_EXPR_DICE, TS_TYPE_INTEGER, .dice = (int) count, .faces = (int) faces,
                      .has_dice = TRUE);
}

static TsExpr *
parse_variable (Parser *self, const char *where, const char *name)
{
  const TsVariables *variables = ts_story_get_variables (self->story);
  guint index = ts_variables_find (variables, name);
  g_autofree char *lower = NULL;
  g_autofree char *shown = NULL;
  const char *meant;

  if (index != TS_NO_VARIABLE)
    return ts_expr_new (TS_EXPR_VARIABLE, ts_variables_get (variables, index)->type,
                        .index = index);

  lower = g_ascii_strdown (name, -1);
  shown = ts_quote (name);
  meant =
      ts_is_keyword (lower) || ts_is_dice (lower) ? lower : ts_variables_suggest (variables, name);
  if (meant && !g_str_equal (meant, name))
    return FAIL (self, where, _ ("There is no variable called “%s”. Did you mean “%s”?"), shown,
                 meant);
  return FAIL (
      self, where,
      _ ("There is no variable called “%s”. Add it under “variables” with its starting value or, if it is a text, put it between 'quotes'."),
      shown);
}

static TsExpr *
parse_word (Parser *self)
{
  const char *where = self->next.start, *end = self->next.end;
  g_autofree char *word = ts_token_dup (&self->next);
  gint64 number;

  if (ts_token_take (&self->next, "true") || ts_token_take (&self->next, "false"))
    return new_constant (ts_value_from_flag (*word == 't'));
  if (self->next.kind != TS_TOKEN_WORD || ts_is_keyword (word))
    return fail_unexpected (self, _ ("A number, a text or a variable is needed."));

  self->next = ts_token_read (end);
  if (ts_is_dice (word))
    return parse_dice (self, where, word);
  if (word[strspn (word, G_CSET_DIGITS)])
    return ts_token_take (&self->next, "(") ? parse_call (self, where, word)
                                            : parse_variable (self, where, word);

  if (*end == '.' && g_ascii_isdigit (end[1]))
    return FAIL (self, where,
                 _ ("Only whole numbers can be used. Count in smaller units, such as pennies."));

  number = g_ascii_strtoll (word, NULL, 10);
  if (number > TS_MAX_INTEGER && !self->slip->excess)
    self->slip->excess = 1 + (where - self->text);
  return new_constant (ts_value_from_number (number));
}

static TsExpr *
parse_operand (Parser *self, TsLevel level)
{
  g_autoptr (TsExpr) inner = NULL;
  g_autofree char *text = NULL;
  const char *where = self->next.start;
  TsToken after = self->next;
  const TsOperator *op = ts_operator_take (&after, TS_NOTATION_PREFIX);

  if (op && op->level >= level)
    {
      self->next = after;
      return new_operation (self, where, op, parse_nested (self, op->level));
    }
  if (ts_token_take (&self->next, "("))
    {
      inner = parse_nested (self, TS_LEVEL_OR);
      return inner && expect_close (self) ? g_steal_pointer (&inner) : NULL;
    }
  if (!at_text (self))
    return parse_word (self);

  text = take_token (self);
  return text ? new_constant (ts_value_from_text (text, ts_story_get_pool (self->story))) : NULL;
}

/* The one that comes next, if any, and the token after it. */
static const TsOperator *
peek_infix (const Parser *self, TsToken *after)
{
  *after = self->next;
  if (ts_token_is (after, "=>") || ts_token_is (after, "=<") || ts_token_is (after, "<>") ||
      (!self->in_condition && ts_token_is (after, "=") && !ts_token_is (after, "==")))
    return NULL;
  return ts_operator_take (after, TS_NOTATION_INFIX);
}

/* Operators of one level that follow one another make one chain. */
static TsExpr *
parse_level (Parser *self, TsLevel level)
{
  g_autoptr (TsExpr) expr = parse_operand (self, level);
  TsExpr *last = NULL;
  TsToken after;

  for (const TsOperator *op; expr && (op = peek_infix (self, &after)) && op->level >= level;)
    {
      const char *where = self->next.start;
      gboolean goes_on = last && last->join->level == op->level;
      g_autoptr (TsExpr) right = NULL;

      self->next = after;
      right = parse_level (self, op->level + 1);
      if (right && goes_on && op->level == TS_LEVEL_COMPARE && right->type == TS_TYPE_INTEGER)
        return FAIL (self, where,
                     _ ("Compare two things at a time, like this: gold > 1 and gold < 5"));
      if (!right || !check_operand (self, where, op, 0, expr->type, expr->type) ||
          !check_operand (self, where, op, 1, expr->type, right->type))
        return NULL;

      right->join = op;
      (goes_on ? last : expr)->next = right;
      last = g_steal_pointer (&right);
      if (!goes_on)
        expr = ts_expr_new_operation (op, expr);
      expr->type = op->gives;
      expr->has_dice |= last->has_dice;
    }
  return g_steal_pointer (&expr);
}

static TsExpr *
parse_whole (Parser *self)
{
  g_autoptr (TsExpr) expr = parse_level (self, TS_LEVEL_OR);

  if (expr && self->next.kind != TS_TOKEN_END)
    return fail_unexpected (
        self, self->in_condition
                  ? _ ("Join conditions with “and” or “or”.")
                  : _ ("One value goes between { and }. Write {{ for the sign itself."));
  return g_steal_pointer (&expr);
}

TsExpr *
ts_parse_condition (const TsStory *story, const char *text, TsSlip *slip)
{
  Parser self = { story, text, ts_token_read (text), slip, .in_condition = TRUE };
  g_autoptr (TsExpr) expr = parse_whole (&self);

  return expr && check_condition (&self, text, expr->type) ? g_steal_pointer (&expr) : NULL;
}

TsExpr *
ts_parse_value (const TsStory *story, const char *text, TsSlip *slip)
{
  return parse_whole (&(Parser){ story, text, ts_token_read (text), slip });
}

static TsAssignment *
parse_assignment (Parser *self)
{
  const char *usage = N_ ("Write a change like this: gold += 2; key = true");
  const char *where = self->next.start;
  g_autofree char *name = self->next.kind == TS_TOKEN_WORD ? take_token (self) : NULL;
  g_autoptr (TsExpr) variable = !name                     ? fail_unexpected (self, _ (usage))
                                : g_ascii_isdigit (*name) ? FAIL (self, where, "%s", _ (usage))
                                                          : parse_variable (self, where, name);
  g_autoptr (TsExpr) value = NULL;
  const TsOperator *op = NULL;
  TsAssignment assignment;

  if (!variable)
    return NULL;

  if (ts_token_is (&self->next, "+=") || ts_token_is (&self->next, "-="))
    op = ts_operator_take (&self->next, TS_NOTATION_INFIX);
  if ((!op && ts_token_is (&self->next, "==")) || !ts_token_take (&self->next, "="))
    return fail_unexpected (self, _ (usage));

  value = parse_level (self, TS_LEVEL_OR);
  if (value && op)
    value = new_operation (
        self, where, op,
        ts_expr_new (TS_EXPR_VARIABLE, variable->type, .index = variable->index, .next = value));
  if (!value)
    return NULL;
  if (self->next.kind != TS_TOKEN_END && !ts_token_is (&self->next, ";"))
    return fail_unexpected (self, _ ("Put a semicolon (;) between one change and the next."));
  if (value->type != variable->type)
    return FAIL (
        self, where,
        _ ("This variable holds %s, so it cannot be given %s. Its kind is that of its starting value."),
        describe (variable->type), describe (value->type));

  assignment = (TsAssignment){ variable->index, .value = g_steal_pointer (&value) };
  return g_memdup2 (&assignment, sizeof assignment);
}

TsAssignment *
ts_parse_assignments (const TsStory *story, const char *text, TsSlip *slip)
{
  Parser self = { story, text, ts_token_read (text), slip, .may_roll = TRUE };
  TsAssignment *first = NULL;
  TsAssignment **tail = &first;

  while (self.next.kind != TS_TOKEN_END)
    {
      if (ts_token_take (&self.next, ";"))
        continue;

      *tail = parse_assignment (&self);
      if (!*tail)
        {
          ts_assignments_free (first);
          return NULL;
        }
      tail = &(*tail)->next;
    }
  return first;
}
