/* Conditions, values and assignments, as trees whose types have been checked. */
#pragma once

#include "story/marks.h"
#include "story/variables.h"

typedef enum
{
  TS_EXPR_CONSTANT, /* value */
  TS_EXPR_VARIABLE, /* index */
  TS_EXPR_VISITED,  /* index is the node's */
  TS_EXPR_VISITS,   /* likewise, or TS_HERE */
  TS_EXPR_CALLS,    /* how many calls have not been returned from */
  TS_EXPR_LUCK,     /* from 0 to faces - 1, by the world's luck and its own salt */
  TS_EXPR_MARK,     /* whether the play has the mark of this index */
  TS_EXPR_DICE,     /* so many dice of so many faces */
  TS_EXPR_UNARY,    /* op, on one operand */
  TS_EXPR_WHEN,     /* op, on three operands */
  TS_EXPR_CHAIN,    /* operands joined from left to right, so that a long sum is not a deep tree */
} TsExprKind;

#define TS_HERE G_MAXUINT

typedef struct _TsOperator TsOperator;
typedef struct _TsExpr TsExpr;
struct _TsExpr
{
  TsExprKind kind;
  TsValueType type;
  union
  {
    TsValue value;
    guint index;
    const TsOperator *op; /* of a chain, the first join */
    struct
    {
      union
      {
        int dice;
        guint32 salt;
      };
      int faces;
    };
  };
  const TsOperator *join; /* in a chain, what joins it to the operands before it */
  gboolean has_dice;
  guint serial;  /* of dice in the checker's own nodes: their number among the story's */
  TsExpr *first; /* operand */
  TsExpr *next;  /* operand of the same parent */
};

/* "gold += 1" is held as "gold = gold + 1". */
typedef struct _TsAssignment TsAssignment;
struct _TsAssignment
{
  guint index;
  gboolean is_mark; /* index is a mark's, and value is true: a mark is never taken back */
  TsExpr *value;
  TsAssignment *next;
  TsAssignment *then; /* if it has these, it only runs them, and only if value holds */
  guint serial;       /* in the checker's own nodes: its number among the story's */
};

/* What an expression is worked out against. */
typedef struct _TsWorld TsWorld;
struct _TsWorld
{
  TsValue *values;
  TsMarks **marks;
  int (*roll) (TsWorld *self, const TsExpr *dice);
  TsValuePool *pool;
  guint here; /* the node */
  guint n_calls;
  guint32 luck;
  gboolean has_limits; /* on the length of texts and lists, which format 1 does not set */
};

/* From its kind, its type, and the members that the kind has. */
#define ts_expr_new(...) ((TsExpr *) g_memdup2 (&(TsExpr){ __VA_ARGS__ }, sizeof (TsExpr)))

TsExpr *ts_expr_new_constant (TsValue value);
#define ts_expr_new_number(number) ts_expr_new_constant (ts_value_from_number (number))
#define ts_expr_new_flag(flag) ts_expr_new_constant (ts_value_from_flag (flag))

/* With its operands, but not those after it. NULL for NULL. */
TsExpr *ts_expr_copy (const TsExpr *self);

/* Whether it or any operand is of this kind, or is visits() with no id. Each takes NULL. */
gboolean ts_expr_has_kind (const TsExpr *self, TsExprKind kind);
gboolean ts_expr_asks_about_here (const TsExpr *self);

/* Takes the operands: first, and those that follow it. */
TsExpr *ts_expr_new_operation (const TsOperator *op, TsExpr *first);

/* "and", "or" and when() work out, and roll, only the operands that they need. */
TsValue ts_expr_evaluate (const TsExpr *self, TsWorld *world);

/* Stops short of one that would make a text or a list too long, and returns that; or else NULL. */
const TsAssignment *ts_assignments_run (const TsAssignment *first, TsWorld *world);

/* An absent condition holds. */
static inline gboolean
ts_expr_holds (const TsExpr *self, TsWorld *world)
{
  return !self || ts_value_is_true (ts_expr_evaluate (self, world));
}

/* Each takes NULL, and frees all that follow too. */
void ts_expr_free (TsExpr *self);
void ts_assignments_free (TsAssignment *first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsExpr, ts_expr_free)
