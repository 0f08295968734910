#include "story/operators.h"

#include <glib/gi18n.h>

/* clang-format off */
#define A ((gint64) ts_value_get_number (left))
#define B ((gint64) ts_value_get_number (right))
#define DEFINE(name, type, result) \
  static TsValue name (TsValue left, TsValue right) { return ts_value_from_##type (result); }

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
DEFINE (negate, number, -A)
DEFINE (smaller, number, MIN (A, B))
DEFINE (larger, number, MAX (A, B))

#define LOGIC TS_EXPR_CHAIN, { TS_TAKES_CONDITION, TS_TAKES_CONDITION }, TS_TYPE_BOOLEAN
#define EQUALITY TS_EXPR_CHAIN, { TS_TAKES_ANY, TS_TAKES_SAME }, TS_TYPE_BOOLEAN
#define ORDERING TS_EXPR_CHAIN, { TS_TAKES_NUMBER, TS_TAKES_NUMBER }, TS_TYPE_BOOLEAN
#define ARITHMETIC TS_EXPR_CHAIN, { TS_TAKES_NUMBER, TS_TAKES_NUMBER }, TS_TYPE_INTEGER

/* Longer spellings come before their prefixes. In JavaScript, "| 0" rounds toward zero, and makes 0
 * of a division by zero. */
const TsOperator ts_operators[] = {
  { "or",  "||", TS_LEVEL_OR,      LOGIC,      either,   TS_TREND_UNKNOWN,    "# or #" },
  { "and", "&&", TS_LEVEL_AND,     LOGIC,      both,     TS_TREND_UNKNOWN,    "# and #" },
  { "==",  "=",  TS_LEVEL_COMPARE, EQUALITY,   equal,    TS_TREND_ORDER,      "# is #" },
  { "!=",  NULL, TS_LEVEL_COMPARE, EQUALITY,   unequal,  TS_TREND_ORDER,      "# isnot #" },
  { "<=",  NULL, TS_LEVEL_COMPARE, ORDERING,   at_most,  TS_TREND_ORDER,      "# lte #" },
  { ">=",  NULL, TS_LEVEL_COMPARE, ORDERING,   at_least, TS_TREND_ORDER,      "# gte #" },
  { "<",   NULL, TS_LEVEL_COMPARE, ORDERING,   less,     TS_TREND_ORDER,      "# lt #" },
  { ">",   NULL, TS_LEVEL_COMPARE, ORDERING,   more,     TS_TREND_ORDER,      "# gt #" },
  { "+",   NULL, TS_LEVEL_SUM,     ARITHMETIC, add,      TS_TREND_SUM,        "# + #" },
  { "-",   NULL, TS_LEVEL_SUM,     ARITHMETIC, subtract, TS_TREND_DIFFERENCE, "# - #" },
  { "*",   NULL, TS_LEVEL_PRODUCT, ARITHMETIC, multiply, TS_TREND_MONOTONIC,  "# * #" },
  { "/",   NULL, TS_LEVEL_PRODUCT, ARITHMETIC, divide,   TS_TREND_QUOTIENT,   "(# / # | 0)" },
  { "min", NULL, TS_LEVEL_OPERAND, ARITHMETIC, smaller,  TS_TREND_MONOTONIC,  "Math.min(#, #)",
    N_ ("Give two numbers, like this: min(gold, 5)") },
  { "max", NULL, TS_LEVEL_OPERAND, ARITHMETIC, larger,   TS_TREND_MONOTONIC,  "Math.max(#, #)",
    N_ ("Give two numbers, like this: min(gold, 5)") },
  { "not", "!",  TS_LEVEL_NOT, TS_EXPR_UNARY, { TS_TAKES_CONDITION }, TS_TYPE_BOOLEAN, invert,
    TS_TREND_UNKNOWN, "not #" },
  { "-",   NULL, TS_LEVEL_NEGATE, TS_EXPR_UNARY, { TS_TAKES_NUMBER }, TS_TYPE_INTEGER, negate,
    TS_TREND_MONOTONIC, "0 - #" },
  { "when", NULL, TS_LEVEL_OPERAND, TS_EXPR_WHEN,
    { TS_TAKES_CONDITION, TS_TAKES_ANY, TS_TAKES_SAME }, .sugarcube = "# ? # : #",
    .usage = N_ ("Give a condition and two values, like this: when(key, 1, 2)") },
  { "visited", NULL, TS_LEVEL_OPERAND, TS_EXPR_VISITED, { TS_TAKES_PASSAGE }, TS_TYPE_BOOLEAN,
    .usage = N_ ("Give the passage’s name between quotes, like this: visited('yard')") },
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

const TsOperator *
ts_operator_take (TsToken *token, TsNotation notation)
{
  for (const TsOperator *op = ts_operators; op->name && token->kind != TS_TOKEN_END; op++)
    if (has_notation (op, notation) &&
        (ts_token_take (token, op->name) || (op->alias && ts_token_take (token, op->alias))))
      return op;
  return NULL;
}

const TsOperator *
ts_operator_find (const char *name, TsNotation notation)
{
  TsToken token = ts_token_read (name);
  const TsOperator *op = ts_operator_take (&token, notation);

  return token.kind == TS_TOKEN_END ? op : NULL;
}
