#include "story/parse.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/words.h"
#include "story/node.h"

typedef struct
{
  const TsStory *story;
  TsVariables *variables;
  const char *text;
  TsToken next;
  TsSlip *slip;
  guint depth;
  gboolean in_condition; /* "=" compares */
  gboolean may_roll;
} Parser;

/* From the loosest to the tightest. */
typedef enum
{
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_NOT,
  LEVEL_COMPARE,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_OPERAND
} Level;

/* Longer spellings come before their prefixes. */
static const struct
{
  const char *spelling;
  Level level;
  TsOperator op;
} operators[] = {
  { "or", LEVEL_OR, TS_OP_OR },           { "||", LEVEL_OR, TS_OP_OR },
  { "and", LEVEL_AND, TS_OP_AND },        { "&&", LEVEL_AND, TS_OP_AND },
  { "==", LEVEL_COMPARE, TS_OP_EQUAL },   { "!=", LEVEL_COMPARE, TS_OP_UNEQUAL },
  { "<=", LEVEL_COMPARE, TS_OP_AT_MOST }, { ">=", LEVEL_COMPARE, TS_OP_AT_LEAST },
  { "<", LEVEL_COMPARE, TS_OP_LESS },     { ">", LEVEL_COMPARE, TS_OP_MORE },
  { "=", LEVEL_COMPARE, TS_OP_EQUAL },    { "+", LEVEL_SUM, TS_OP_ADD },
  { "-", LEVEL_SUM, TS_OP_SUBTRACT },     { "*", LEVEL_PRODUCT, TS_OP_MULTIPLY },
  { "/", LEVEL_PRODUCT, TS_OP_DIVIDE },
};

/* What people write from habit, and what it is called here. */
static const char *const habits[][2] = {
  { "=>", ">=" }, { "=<", "<=" },   { "<>", "!=" }, { "≥", ">=" },  { "≤", "<=" },
  { "≠", "!=" },  { "−", "-" },     { "–", "-" },   { "×", "*" },   { "&", "and" },
  { "|", "or" },  { "AND", "and" }, { "OR", "or" }, { "is", "==" }, { "=", "==" },
  { "‘", "'" },   { "’", "'" },     { "“", "'" },   { "”", "'" },
};

static TsExpr *parse_level (Parser *self, Level level);

void
ts_slip_set (TsSlip *self, TsProblemCode code, gsize offset, const char *format, ...)
{
  va_list args;

  if (self->message)
    return;

  va_start (args, format);
  *self = (TsSlip){ code, offset, g_strdup_vprintf (format, args) };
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
new_expr (TsExpr fields)
{
  for (const TsExpr *operand = fields.first; operand; operand = operand->next)
    fields.has_dice |= operand->has_dice;
  return g_memdup2 (&fields, sizeof fields);
}

static TsExpr *
new_constant (TsValue value)
{
  return new_expr ((TsExpr){ TS_EXPR_CONSTANT, ts_value_get_type (value), .value = value });
}

/* Takes both. */
static TsExpr *
new_pair (TsExpr *left, TsOperator op, TsExpr *right)
{
  left->next = right;
  right->join = op;
  return new_expr ((TsExpr){ TS_EXPR_CHAIN, TS_TYPE_INTEGER, .first = left });
}

static const char *
describe (TsValueType type)
{
  return type == TS_TYPE_INTEGER   ? _ ("a number")
         : type == TS_TYPE_BOOLEAN ? _ ("a true-or-false value")
                                   : _ ("a text");
}

static gboolean
check_condition (Parser *self, const char *where, TsValueType type)
{
  return type != TS_TYPE_TEXT ||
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
check_operands (Parser *self, const char *where, TsOperator op, TsValueType left, TsValueType right)
{
  if (op == TS_OP_OR || op == TS_OP_AND)
    return check_condition (self, where, left) && check_condition (self, where, right);
  if (op == TS_OP_EQUAL || op == TS_OP_UNEQUAL)
    return left == right ||
           FAIL (self, where, _ ("This compares %s with %s. Both sides must be of one kind."),
                 describe (left), describe (right));
  return check_number (self, where, left) && check_number (self, where, right);
}

static TsExpr *
parse_nested (Parser *self, Level level)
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
parse_visited (Parser *self)
{
  const char *where = self->next.start;
  g_autofree char *id =
      at_text (self)
          ? take_token (self)
          : fail_unexpected (
                self, _ ("Give the passage’s name between quotes, like this: visited('yard')"));
  g_autofree char *message = NULL;
  guint node = id ? ts_story_find (self->story, id) : TS_NO_NODE;

  if (node != TS_NO_NODE)
    return expect_close (self)
               ? new_expr ((TsExpr){ TS_EXPR_VISITED, TS_TYPE_BOOLEAN, .index = node })
               : NULL;

  if (id)
    {
      message = ts_node_explain_missing (self->story, id);
      ts_slip_set (self->slip, TS_PROBLEM_MISSING_NODE, where - self->text, "%s", message);
    }
  return NULL;
}

/* Returns the first, with the others after it. usage is a whole sentence. */
static TsExpr *
parse_arguments (Parser *self, guint n, gboolean first_is_condition, const char *usage)
{
  g_autoptr (TsExpr) first = NULL;
  TsExpr **tail = &first;
  gboolean in_condition = self->in_condition;

  for (guint i = 0; i < n; i++, tail = &(*tail)->next)
    {
      self->in_condition = in_condition || (i == 0 && first_is_condition);
      *tail = parse_nested (self, LEVEL_OR);
      self->in_condition = in_condition;
      if (!*tail)
        return NULL;
      if (!ts_token_take (&self->next, i + 1 < n ? "," : ")"))
        return fail_unexpected (self, usage);
    }
  return g_steal_pointer (&first);
}

static TsExpr *
parse_when (Parser *self, const char *where)
{
  g_autoptr (TsExpr) condition = parse_arguments (
      self, 3, TRUE, _ ("Give a condition and two values, like this: when(key, 1, 2)"));
  TsValueType type;

  if (!condition || !check_condition (self, where, condition->type))
    return NULL;

  type = condition->next->type;
  if (type != condition->next->next->type)
    return FAIL (self, where, _ ("This gives either %s or %s. Both must be of one kind."),
                 describe (type), describe (condition->next->next->type));
  return new_expr ((TsExpr){ TS_EXPR_WHEN, type, .first = g_steal_pointer (&condition) });
}

static TsExpr *
parse_call (Parser *self, const char *where, const char *name)
{
  g_autoptr (TsExpr) first = NULL;
  g_autofree char *shown = NULL;

  if (g_str_equal (name, "visited"))
    return parse_visited (self);
  if (g_str_equal (name, "when"))
    return parse_when (self, where);
  if (!g_str_equal (name, "min") && !g_str_equal (name, "max"))
    {
      shown = ts_quote (name);
      return FAIL (
          self, where,
          _ ("There is no “%s( )”. You can use visited, min, max and when, or dice such as d6."),
          shown);
    }

  first = parse_arguments (self, 2, FALSE, _ ("Give two numbers, like this: min(gold, 5)"));
  if (!first || !check_operands (self, where, TS_OP_MIN, first->type, first->next->type))
    return NULL;

  first->next->join = g_str_equal (name, "min") ? TS_OP_MIN : TS_OP_MAX;
  return new_expr ((TsExpr){ TS_EXPR_CHAIN, TS_TYPE_INTEGER, .first = g_steal_pointer (&first) });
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

  return new_expr ((TsExpr){ TS_EXPR_DICE, TS_TYPE_INTEGER, .dice = (int) count,
                             .faces = (int) faces, .has_dice = TRUE });
}

static TsExpr *
parse_variable (Parser *self, const char *where, const char *name)
{
  guint index = ts_variables_find (self->variables, name);
  g_autofree char *lower = NULL;
  g_autofree char *shown = NULL;
  const char *meant;

  if (index != TS_NO_VARIABLE)
    return new_expr ((TsExpr){ TS_EXPR_VARIABLE, ts_variables_get (self->variables, index)->type,
                               .index = index });

  lower = g_ascii_strdown (name, -1);
  shown = ts_quote (name);
  meant = ts_is_keyword (lower) || ts_is_dice (lower)
              ? lower
              : ts_variables_suggest (self->variables, name);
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
  return new_constant (ts_value_from_number (g_ascii_strtoll (word, NULL, 10)));
}

static TsExpr *
parse_operand (Parser *self)
{
  g_autoptr (TsExpr) inner = NULL;
  g_autofree char *text = NULL;
  const char *where = self->next.start;

  if (ts_token_take (&self->next, "-"))
    {
      inner = parse_nested (self, LEVEL_OPERAND);
      if (!inner || !check_number (self, where, inner->type))
        return NULL;
      return new_pair (new_constant (ts_value_from_number (0)), TS_OP_SUBTRACT,
                       g_steal_pointer (&inner));
    }
  if (ts_token_take (&self->next, "("))
    {
      inner = parse_nested (self, LEVEL_OR);
      return inner && expect_close (self) ? g_steal_pointer (&inner) : NULL;
    }
  if (!at_text (self))
    return parse_word (self);

  text = take_token (self);
  return text ? new_constant (ts_value_from_text (text, ts_story_get_pool (self->story))) : NULL;
}

static TsExpr *
parse_not (Parser *self)
{
  g_autoptr (TsExpr) inner = NULL;
  const char *where = self->next.start;

  if (!ts_token_take (&self->next, "not") && !ts_token_take (&self->next, "!"))
    return parse_level (self, LEVEL_COMPARE);

  inner = parse_nested (self, LEVEL_NOT);
  if (!inner || !check_condition (self, where, inner->type))
    return NULL;
  return new_expr ((TsExpr){ TS_EXPR_NOT, TS_TYPE_BOOLEAN, .first = g_steal_pointer (&inner) });
}

static gboolean
take_operator (Parser *self, Level level, TsOperator *op, const char **where)
{
  if (ts_token_is (&self->next, "=>") || ts_token_is (&self->next, "=<") ||
      ts_token_is (&self->next, "<>"))
    return FALSE;

  *where = self->next.start;
  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++)
    if (operators[i].level == level &&
        (self->in_condition || !g_str_equal (operators[i].spelling, "=")) &&
        ts_token_take (&self->next, operators[i].spelling))
      {
        *op = operators[i].op;
        return TRUE;
      }
  return FALSE;
}

static TsExpr *
parse_chain (Parser *self, Level level)
{
  g_autoptr (TsExpr) first = parse_level (self, level + 1);
  TsExpr *last = first;
  TsValueType type;
  const char *where;
  TsOperator op;

  if (!first)
    return NULL;

  for (type = first->type; take_operator (self, level, &op, &where); last = last->next)
    {
      last->next = parse_level (self, level + 1);
      if (!last->next)
        return NULL;
      if (level == LEVEL_COMPARE && last != first && last->next->type == TS_TYPE_INTEGER)
        return FAIL (self, where,
                     _ ("Compare two things at a time, like this: gold > 1 and gold < 5"));
      if (!check_operands (self, where, op, type, last->next->type))
        return NULL;

      last->next->join = op;
      type = level <= LEVEL_COMPARE ? TS_TYPE_BOOLEAN : TS_TYPE_INTEGER;
    }
  return last == first
             ? g_steal_pointer (&first)
             : new_expr ((TsExpr){ TS_EXPR_CHAIN, type, .first = g_steal_pointer (&first) });
}

static TsExpr *
parse_level (Parser *self, Level level)
{
  if (level == LEVEL_OPERAND)
    return parse_operand (self);
  return level == LEVEL_NOT ? parse_not (self) : parse_chain (self, level);
}

static TsExpr *
parse_whole (Parser *self)
{
  g_autoptr (TsExpr) expr = parse_level (self, LEVEL_OR);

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
  Parser self = { story, ts_story_get_variables (story),
                  text,  ts_token_read (text),
                  slip,  .in_condition = TRUE };
  g_autoptr (TsExpr) expr = parse_whole (&self);

  return expr && check_condition (&self, text, expr->type) ? g_steal_pointer (&expr) : NULL;
}

TsExpr *
ts_parse_value (const TsStory *story, const char *text, TsSlip *slip)
{
  return parse_whole (
      &(Parser){ story, ts_story_get_variables (story), text, ts_token_read (text), slip });
}

static TsAssignment *
parse_assignment (Parser *self)
{
  const char *usage = _ ("Write a change like this: gold += 2; key = true");
  const char *where = self->next.start;
  g_autofree char *name = self->next.kind == TS_TOKEN_WORD ? take_token (self) : NULL;
  g_autoptr (TsExpr) variable = !name                     ? fail_unexpected (self, usage)
                                : g_ascii_isdigit (*name) ? FAIL (self, where, "%s", usage)
                                                          : parse_variable (self, where, name);
  g_autoptr (TsExpr) value = NULL;
  TsAssignment *assignment;
  TsOperator op;

  if (!variable)
    return NULL;

  op = ts_token_take (&self->next, "+=")   ? TS_OP_ADD
       : ts_token_take (&self->next, "-=") ? TS_OP_SUBTRACT
                                           : TS_OP_EQUAL;
  if (op == TS_OP_EQUAL && (ts_token_is (&self->next, "==") || !ts_token_take (&self->next, "=")))
    return fail_unexpected (self, usage);

  value = parse_level (self, LEVEL_OR);
  if (!value ||
      (op != TS_OP_EQUAL && !check_operands (self, where, op, variable->type, value->type)))
    return NULL;
  if (self->next.kind != TS_TOKEN_END && !ts_token_is (&self->next, ";"))
    return fail_unexpected (self, _ ("Put a semicolon (;) between one change and the next."));
  if (value->type != variable->type)
    return FAIL (
        self, where,
        _ ("This variable holds %s, so it cannot be given %s. Its kind is that of its starting value."),
        describe (variable->type), describe (value->type));

  assignment = g_new0 (TsAssignment, 1);
  assignment->variable = variable->index;
  assignment->value = op == TS_OP_EQUAL
                          ? g_steal_pointer (&value)
                          : new_pair (g_steal_pointer (&variable), op, g_steal_pointer (&value));
  return assignment;
}

TsAssignment *
ts_parse_assignments (const TsStory *story, const char *text, TsSlip *slip)
{
  Parser self = { story,           ts_story_get_variables (story), text, ts_token_read (text), slip,
                  .may_roll = TRUE };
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
