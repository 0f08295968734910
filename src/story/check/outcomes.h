/* Every value that an expression with dice can have, each with one way to roll it. */
#pragma once

#include "story/expression.h"

#define TS_NO_THROWS G_MAXUINT32

/* What one dice term added up to. */
typedef struct
{
  guint32 serial;
  int sum; /* never 0 */
} TsThrow;

typedef struct
{
  TsValue value;
  guint32 throws; /* a handle in the log */
} TsOutcomeOfDice;

/* Holds the throws behind a batch of outcomes, and counts the work that they took. */
typedef struct _TsThrowLog TsThrowLog;

TsThrowLog *ts_throw_log_new (void);
void ts_throw_log_free (TsThrowLog *self);

/* Forgets every handle, and allows this much more work. */
void ts_throw_log_reset (TsThrowLog *self, guint64 work);

/* FALSE, now and until the next reset, once the work that was allowed has run out. */
gboolean ts_throw_log_spend (TsThrowLog *self, guint64 work);
guint64 ts_throw_log_get_work_done (const TsThrowLog *self);

/* TsOutcomeOfDice, with distinct values. Only some of them if the work runs out. */
GArray *ts_throw_log_roll (TsThrowLog *self, const TsExpr *expr, TsWorld *world);

guint32 ts_throw_log_join (TsThrowLog *self, guint32 throws, guint32 more);

/* Appends the TsThrows behind a handle, in no order. */
void ts_throw_log_list (const TsThrowLog *self, guint32 throws, GArray *list);
