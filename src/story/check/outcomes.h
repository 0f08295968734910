/* Every value that an expression with dice can have, each with one way to roll it. */
#pragma once

#include "story/expression.h"

#define TS_NO_THROWS G_MAXUINT32

/* What one dice term added up to. */
typedef struct
{
  const TsExpr *dice;
  gint32 sum;
} TsThrow;

typedef struct
{
  gint32 value;
  guint32 throws; /* a handle in the cup */
} TsOutcomeOfDice;

/* Holds the throws behind a batch of outcomes, and counts the work that they took. */
typedef struct _TsCup TsCup;

TsCup *ts_cup_new (void);
void ts_cup_free (TsCup *self);

/* Forgets every handle, and allows this much more work. */
void ts_cup_reset (TsCup *self, guint64 work);

/* FALSE, now and until the next reset, once the work that was allowed has run out. */
gboolean ts_cup_spend (TsCup *self, guint64 work);
guint64 ts_cup_get_work_done (const TsCup *self);

/* TsOutcomeOfDice, with distinct values. Only some of them if the work runs out. */
GArray *ts_cup_roll (TsCup *self, const TsExpr *expr, TsWorld *world);

guint32 ts_cup_join (TsCup *self, guint32 throws, guint32 more);

/* Appends the TsThrows behind a handle, in no order. */
void ts_cup_list (const TsCup *self, guint32 throws, GArray *list);
