/* The one table of operators and built-ins. */
#pragma once

#include "story/expression.h"

/* In a file that takes expressions apart, a switch names every case, even if it has a default. */
#pragma GCC diagnostic error "-Wswitch"
#pragma GCC diagnostic error "-Wswitch-enum"

/* From the loosest to the tightest. */
typedef enum
{
  TS_LEVEL_OR,
  TS_LEVEL_AND,
  TS_LEVEL_NOT,
  TS_LEVEL_COMPARE,
  TS_LEVEL_SUM,
  TS_LEVEL_PRODUCT,
  TS_LEVEL_NEGATE,
  TS_LEVEL_OPERAND, /* a built-in, a name, or anything in brackets */
} TsLevel;

typedef enum
{
  TS_TAKES_CONDITION = 1,
  TS_TAKES_NUMBER,
  TS_TAKES_TEXT,
  TS_TAKES_WORDS, /* a text or a number */
  TS_TAKES_LIST,
  TS_TAKES_ITEMS, /* a text or a list */
  TS_TAKES_TEXTS, /* all the arguments that are left, which the parser makes into one list */
  TS_TAKES_ANY,
  TS_TAKES_SAME,    /* the type of the operand before it */
  TS_TAKES_PASSAGE, /* its id, between quotes */
} TsTakes;

/* What the checker may assume of the result. */
typedef enum
{
  TS_TREND_UNKNOWN,
  TS_TREND_ORDER,     /* it depends only on which operand is larger, if either */
  TS_TREND_MONOTONIC, /* its extremes are at those of the operands, as for the three below */
  TS_TREND_SUM,
  TS_TREND_DIFFERENCE,
  TS_TREND_QUOTIENT, /* unless the divisor can be near 0 */
  TS_TREND_REMAINDER,
} TsTrend;

struct _TsOperator
{
  const char *name; /* its own, also in the web player's trees */
  const char *spellings[2];
  TsLevel level;
  TsExprKind kind;   /* of the expression that it makes */
  TsTakes takes[4];  /* one for each operand, and then 0 */
  TsValueType gives; /* unless the kind is TS_EXPR_WHEN */
  TsValue (*apply) (TsValue left, TsValue right, TsValuePool *pool); /* a lone operand is left */
  TsTrend trend;
  const char *sugarcube; /* with a # for each operand */
  const char *usage;     /* of a built-in, untranslated */
  guint format;          /* the first version of the format that has it, if not all do */
};

/* Ends in a row with no name. Those that share a spelling stand together, and take other types. */
extern const TsOperator ts_operators[];

typedef enum
{
  TS_NOTATION_PREFIX,
  TS_NOTATION_INFIX,
  TS_NOTATION_CALL,
} TsNotation;

/* The first that is spelt at token, which moves past it; or NULL. */
const TsOperator *ts_operator_take (TsToken *token, TsNotation notation);
const TsOperator *ts_operator_find (const char *spelling, TsNotation notation);

/* The next with the same spelling, or NULL. */
const TsOperator *ts_operator_get_overload (const TsOperator *self);

/* By its name, which must be one. */
const TsOperator *ts_operator_get (const char *name);

/* The operation of that name on operands, which it takes. second is NULL if it has only one. */
TsExpr *ts_expr_apply (const char *name, TsExpr *first, TsExpr *second);
TsExpr *ts_expr_when (TsExpr *condition, TsExpr *then, TsExpr *otherwise);

/* Takes both conditions. NULL, for one that always holds, may be given and returned. */
TsExpr *ts_expr_and (TsExpr *first, TsExpr *second);

/* Here NULL stands for one that never does. */
TsExpr *ts_expr_or (TsExpr *first, TsExpr *second);

/* Whether it is made with "and", "or" or "not". */
static inline gboolean
ts_expr_is_logic (const TsExpr *self)
{
  return (self->kind == TS_EXPR_CHAIN || self->kind == TS_EXPR_UNARY) &&
         self->op->level <= TS_LEVEL_NOT;
}

/* Whether left alone settles the result. */
static inline gboolean
ts_operator_is_settled (const TsOperator *self, TsValue left)
{
  return self->level <= TS_LEVEL_AND && ts_value_is_true (left) == (self->level == TS_LEVEL_OR);
}
