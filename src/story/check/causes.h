/* Says why a problem arises. That a problem is real is proved; its cause is the likeliest one. */
#pragma once

#include "story/check/ranges.h"
#include "story/check/verdict.h"

typedef struct
{
  char *why;     /* a sentence, or NULL */
  GArray *slots; /* guint32: those that decide it, the most telling first */
} TsCause;

TsCause ts_cause_new (void);
void ts_cause_clear (TsCause *self);
void ts_cause_add_slot (TsCause *self, guint32 slot);

/* Gives the problem, which may be NULL, the sentence and the variables. */
void ts_cause_tell (const TsCause *self, const TsModel *model, TsProblem *problem);

/* The variables among these guint32 slots, quoted and with commas between. NULL if there are none.
 */
char *ts_slots_quote (const GArray *slots, const TsModel *model);

char *ts_unknown_item_explain (const TsUnknownItem *self, const TsModel *model);

/* What a simple condition wants of one slot. */
typedef struct
{
  guint32 slot;        /* TS_NO_SLOT if it reads none */
  int side;            /* 1 for more, or true; -1 for less, or false; 0 for some one value */
  gboolean is_counted; /* it is only one of many that are added up */
} TsNeed;

TsNeed ts_need_find (const TsExpr *condition, gboolean holds);

/* Why something never happens. It is followed back to its root, so that a forgotten key, the door
 * that it would open and the rooms behind that all have one cause. */
typedef struct _TsBlockers TsBlockers;

TsBlockers *ts_blockers_new (const TsModel *model, const TsVerdict *verdict);
void ts_blockers_free (TsBlockers *self);
TsCause ts_blockers_explain_test (TsBlockers *self, guint test);
TsCause ts_blockers_explain_node (TsBlockers *self, guint node);

/* doom.c. Why a step led to a fault, given every slot's value before and after it. */
typedef struct _TsDoom TsDoom;

TsDoom *ts_doom_new (const TsModel *model);
void ts_doom_free (TsDoom *self);
TsCause ts_doom_explain (TsDoom *self, TsFaultKind kind, guint node, const TsValue *before,
                         const TsValue *after);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsCause, ts_cause_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsBlockers, ts_blockers_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsDoom, ts_doom_free)
