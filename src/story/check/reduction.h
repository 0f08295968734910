/* What a search may leave out of its states without changing the answers that are wanted. */
#pragma once

#include "story/check/model.h"

typedef struct
{
  TsValue low, high;
} TsCap;

typedef struct
{
  const TsModel *model;

  /* Either may be NULL, and both are the caller's. */
  const guint8 *asked;  /* for each probe: whether its answer is wanted, besides the guards' */
  const guint8 *hidden; /* for each slot: whether to ignore it, and so the conditions on it */

  guint live_words;
  guint64 *live;   /* for each node, a bit for each slot that a condition ahead can depend on */
  guint8 *matters; /* for each assignment: whether any condition can depend on it */
  TsCap *caps; /* for each slot: no condition can tell a number beyond these from the cap itself */
} TsReduction;

/* No slot that is left in sight may be given a value that depends on a hidden one. */
TsReduction ts_reduction_find (const TsModel *model, const guint8 *asked, const guint8 *hidden,
                               GCancellable *cancellable);
void ts_reduction_clear (TsReduction *self);

static inline gboolean
ts_bits_get (const guint64 *bits, guint index)
{
  return bits[index / 64] >> index % 64 & 1;
}

static inline void
ts_bits_set (guint64 *bits, guint index, gboolean value)
{
  bits[index / 64] = (bits[index / 64] & ~((guint64) 1 << index % 64)) | (guint64) (value != FALSE)
                                                                             << index % 64;
}

static inline guint64 *
ts_reduction_live_at (const TsReduction *self, guint node)
{
  return self->live + (gsize) node * self->live_words;
}

static inline gboolean
ts_reduction_is_live (const TsReduction *self, guint node, guint slot)
{
  return !self->live || ts_bits_get (ts_reduction_live_at (self, node), slot);
}

/* Whether it reads a hidden slot. */
gboolean ts_reduction_hides (const TsReduction *self, const TsExpr *expr);

/* Whether states hold all that this probe needs, be it asked or not. */
gboolean ts_reduction_answers (const TsReduction *self, guint probe);

/* The TsAssignments that matter, and the TsExprs of the guards and of the probes that are asked. */
GPtrArray *ts_reduction_list_assignments (const TsReduction *self);
GPtrArray *ts_reduction_list_conditions (const TsReduction *self);

/* liveness.c: fills in live and matters. */
void ts_reduction_find_live_slots (TsReduction *self, GCancellable *cancellable);

/* counters.c: fills in caps. */
void ts_reduction_find_caps (TsReduction *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsReduction, ts_reduction_clear)
