#include "story/operators.h"

#include <glib/gi18n.h>

#include "story/collections.h"

/* clang-format off */
#define A ((gint64) ts_value_get_number (left))
#define B ((gint64) ts_value_get_number (right))
#define DEFINE(name, type, result) \
  static TsValue name (TsValue left, TsValue right, TsValuePool *pool) \
  { return ts_value_from_##type (result); }

DEFINE (either, flag, ts_value_is_true (left) || ts_value_is_true (right))
DEFINE (both, flag, ts_value_is_true (left) && ts_value_is_true (right))
DEFINE (invert, flag, !ts_value_is_true (left))
DEFINE (equal, flag, ts_value_equal (left, right))
DEFINE (unequal, flag, !ts_value_equal (left, right))
DEFINE (at_most, flag, A <= B)
DEFINE (at_least, flag, A >= B)
DEFINE (less, flag, A < B)
DEFINE (more, flag, A > B)
DEFINE (add, number, A + B)
DEFINE (subtract, number, A - B)
DEFINE (multiply, number, A * B)
DEFINE (divide, number, B == 0 ? 0 : A / B)
DEFINE (modulo, number, B == 0 ? 0 : A % B)
DEFINE (negate, number, -A)
DEFINE (smaller, number, MIN (A, B))
DEFINE (larger, number, MAX (A, B))

#define LOGIC TS_EXPR_CHAIN, { TS_TAKES_CONDITION, TS_TAKES_CONDITION }, TS_TYPE_BOOLEAN
#define EQUALITY TS_EXPR_CHAIN, { TS_TAKES_ANY, TS_TAKES_SAME }, TS_TYPE_BOOLEAN
#define ORDERING TS_EXPR_CHAIN, { TS_TAKES_NUMBER, TS_TAKES_NUMBER }, TS_TYPE_BOOLEAN
#define ARITHMETIC TS_EXPR_CHAIN, { TS_TAKES_NUMBER, TS_TAKES_NUMBER }, TS_TYPE_INTEGER
#define TEXTS(left, right) TS_EXPR_CHAIN, { TS_TAKES_##left, TS_TAKES_##right }, TS_TYPE_TEXT
#define ITEMS TS_EXPR_CHAIN, { TS_TAKES_LIST, TS_TAKES_ITEMS }, TS_TYPE_LIST
#define MEMBERSHIP TS_EXPR_CHAIN, { TS_TAKES_TEXT, TS_TAKES_LIST }, TS_TYPE_BOOLEAN

/* Longer spellings come before their prefixes. In JavaScript, "| 0" rounds toward zero, and makes 0
 * of a division by zero. */
const TsOperator ts_operators[] = {
  { "or",  { "or", "||" },  TS_LEVEL_OR,      LOGIC,      either,   TS_TREND_UNKNOWN,    "# or #" },
  { "and", { "and", "&&" }, TS_LEVEL_AND,     LOGIC,      both,     TS_TREND_UNKNOWN,    "# and #" },
  { "==",  { "==", "=" },   TS_LEVEL_COMPARE, EQUALITY,   equal,    TS_TREND_ORDER,      "# is #" },
  { "!=",  { "!=" },        TS_LEVEL_COMPARE, EQUALITY,   unequal,  TS_TREND_ORDER,      "# isnot #" },
  { "<=",  { "<=" },        TS_LEVEL_COMPARE, ORDERING,   at_most,  TS_TREND_ORDER,      "# lte #" },
  { ">=",  { ">=" },        TS_LEVEL_COMPARE, ORDERING,   at_least, TS_TREND_ORDER,      "# gte #" },
  { "<",   { "<" },         TS_LEVEL_COMPARE, ORDERING,   less,     TS_TREND_ORDER,      "# lt #" },
  { ">",   { ">" },         TS_LEVEL_COMPARE, ORDERING,   more,     TS_TREND_ORDER,      "# gt #" },
  { "in", { "in" }, TS_LEVEL_COMPARE, MEMBERSHIP, ts_list_has,
    .sugarcube = "setup.has(#, #)", .format = 2 },
  { "not in", { "not in" }, TS_LEVEL_COMPARE, MEMBERSHIP, ts_list_lacks,
    .sugarcube = "not setup.has(#, #)", .format = 2 },
  { "+",   { "+" },         TS_LEVEL_SUM,     ARITHMETIC, add,      TS_TREND_SUM,        "# + #" },
  { "concatenate", { "+" }, TS_LEVEL_SUM, TEXTS (WORDS, WORDS), ts_text_join,
    .sugarcube = "# + #", .format = 2 },
  { "gain", { "+" }, TS_LEVEL_SUM, ITEMS, ts_list_add, .sugarcube = "setup.gain(#, #)", .format = 2 },
  { "-",   { "-" },         TS_LEVEL_SUM,     ARITHMETIC, subtract, TS_TREND_DIFFERENCE, "# - #" },
  { "lose", { "-" }, TS_LEVEL_SUM, ITEMS, ts_list_remove, .sugarcube = "setup.lose(#, #)", .format = 2 },
  { "*",   { "*" },         TS_LEVEL_PRODUCT, ARITHMETIC, multiply, TS_TREND_MONOTONIC,  "# * #" },
  { "/",   { "/" },         TS_LEVEL_PRODUCT, ARITHMETIC, divide,   TS_TREND_QUOTIENT,   "(# / # | 0)" },
  { "%",   { "%" },         TS_LEVEL_PRODUCT, ARITHMETIC, modulo,   TS_TREND_REMAINDER,  "(# % # | 0)",
    .format = 2 },
  { "min", { "min" },       TS_LEVEL_OPERAND, ARITHMETIC, smaller,  TS_TREND_MONOTONIC,  "Math.min(#, #)",
    N_ ("Give two numbers, like this: min(gold, 5)") },
  { "max", { "max" },       TS_LEVEL_OPERAND, ARITHMETIC, larger,   TS_TREND_MONOTONIC,  "Math.max(#, #)",
    N_ ("Give two numbers, like this: min(gold, 5)") },
  { "not", { "not", "!" }, TS_LEVEL_NOT, TS_EXPR_UNARY, { TS_TAKES_CONDITION }, TS_TYPE_BOOLEAN, invert,
    TS_TREND_UNKNOWN, "not #" },
  { "negate", { "-" }, TS_LEVEL_NEGATE, TS_EXPR_UNARY, { TS_TAKES_NUMBER }, TS_TYPE_INTEGER, negate,
    TS_TREND_MONOTONIC, "0 - #" },
  { "count", { "count" }, TS_LEVEL_OPERAND, TS_EXPR_UNARY, { TS_TAKES_LIST }, TS_TYPE_INTEGER,
    ts_list_count, TS_TREND_UNKNOWN, "#.length", N_ ("Give a list, like this: count(bag)"), 2 },
  { "capital", { "capital" }, TS_LEVEL_OPERAND, TS_EXPR_UNARY, { TS_TAKES_TEXT }, TS_TYPE_TEXT,
    ts_text_capital, TS_TREND_UNKNOWN, "setup.capital(#)", N_ ("Give a text, like this: capital(name)"), 2 },
  { "join", { "join" }, TS_LEVEL_OPERAND, TEXTS (LIST, TEXT), ts_list_join, TS_TREND_UNKNOWN,
    "setup.join(#, #)", N_ ("Give a list, and what goes before its last item, like this: join(bag, ' and ')"), 2 },
  { "item", { "item" }, TS_LEVEL_OPERAND, TEXTS (LIST, NUMBER), ts_list_item, TS_TREND_UNKNOWN,
    "setup.item(#, #)", N_ ("Give a list, and a place in it from 1, like this: item(bag, 1)"), 2 },
  { "matches", { "matches" }, TS_LEVEL_OPERAND, TS_EXPR_CHAIN, { TS_TAKES_TEXT, TS_TAKES_TEXTS },
    TS_TYPE_BOOLEAN, ts_text_matches, TS_TREND_UNKNOWN, "setup.matches(#, #)",
    N_ ("Give a text, and then each answer that is right, like this: matches(word, 'echo', 'an echo')"), 2 },
  { "when", { "when" }, TS_LEVEL_OPERAND, TS_EXPR_WHEN,
    { TS_TAKES_CONDITION, TS_TAKES_ANY, TS_TAKES_SAME }, .sugarcube = "# ? # : #",
    .usage = N_ ("Give a condition and two values, like this: when(key, 1, 2)") },
  { "visited", { "visited" }, TS_LEVEL_OPERAND, TS_EXPR_VISITED, { TS_TAKES_PASSAGE }, TS_TYPE_BOOLEAN,
    .usage = N_ ("Give the passage’s name between quotes, like this: visited('yard')") },
  { "visits", { "visits" }, TS_LEVEL_OPERAND, TS_EXPR_VISITS, { TS_TAKES_PASSAGE }, TS_TYPE_INTEGER,
    .usage = N_ ("Give the passage’s name between quotes, or nothing for this one, like this: visits('yard')"),
    .format = 2 },

  /* No story can spell this. With it the checker chooses among the answers that may be typed. */
  { "pick", { NULL }, TS_LEVEL_OPERAND, TEXTS (LIST, NUMBER), ts_list_pick },
  { NULL },
};
/* clang-format on */

static gboolean
has_notation (const TsOperator *op, TsNotation notation)
{
  return notation == (op->level == TS_LEVEL_OPERAND ? TS_NOTATION_CALL
                      : op->kind == TS_EXPR_UNARY   ? TS_NOTATION_PREFIX
                                                    : TS_NOTATION_INFIX);
}

/* A space in a spelling stands for any gap between two words. */
static gboolean
take_spelling (TsToken *token, const char *spelling)
{
  const char *gap;
  char first[8];
  TsToken after = *token;

  if (!spelling || *spelling != *token->start)
    return FALSE;

  gap = strchr (spelling, ' ');
  if (!gap)
    return ts_token_take (token, spelling);

  g_strlcpy (first, spelling, gap - spelling + 1);
  if (!ts_token_take (&after, first) || !ts_token_take (&after, gap + 1))
    return FALSE;
  *token = after;
  return TRUE;
}

const TsOperator *
ts_operator_take (TsToken *token, TsNotation notation)
{
  for (const TsOperator *op = ts_operators; op->name && token->kind != TS_TOKEN_END; op++)
    if (has_notation (op, notation) &&
        (take_spelling (token, op->spellings[0]) || take_spelling (token, op->spellings[1])))
      return op;
  return NULL;
}

const TsOperator *
ts_operator_find (const char *spelling, TsNotation notation)
{
  TsToken token = ts_token_read (spelling);
  const TsOperator *op = ts_operator_take (&token, notation);

  return token.kind == TS_TOKEN_END ? op : NULL;
}

const TsOperator *
ts_operator_get_overload (const TsOperator *self)
{
  return g_strcmp0 (self[1].spellings[0], self->spellings[0]) == 0 ? self + 1 : NULL;
}

const TsOperator *
ts_operator_get (const char *name)
{
  const TsOperator *op = ts_operators;

  while (!g_str_equal (op->name, name))
    op++;
  return op;
}

TsExpr *
ts_expr_apply (const char *name, TsExpr *first, TsExpr *second)
{
  first->next = second;
  return ts_expr_new_operation (ts_operator_get (name), first);
}

TsExpr *
ts_expr_when (TsExpr *condition, TsExpr *then, TsExpr *otherwise)
{
  then->next = otherwise;
  return ts_expr_apply ("when", condition, then);
}

/* A chain grows at its front, so that a long one is neither deep nor slow to make. */
static TsExpr *
link_up (const char *name, TsExpr *first, TsExpr *second)
{
  if (!first || !second)
    return first ? first : second;
  if (second->kind != TS_EXPR_CHAIN || second->op != ts_operator_get (name))
    return ts_expr_apply (name, first, second);

  second->first->join = second->op;
  first->next = second->first;
  second->first = first;
  second->has_dice |= first->has_dice;
  return second;
}

TsExpr *
ts_expr_and (TsExpr *first, TsExpr *second)
{
  return link_up ("and", first, second);
}

TsExpr *
ts_expr_or (TsExpr *first, TsExpr *second)
{
  return link_up ("or", first, second);
}
