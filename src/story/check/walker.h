/* Plays a model one choice at a time with real dice, far faster than a TsPlay, and can step back.
 */
#pragma once

#include "base/random.h"
#include "story/check/outcomes.h"
#include "story/check/ranges.h"

/* The values that a number was seen to take. */
typedef struct
{
  TsRange range;
  guint stride; /* they differ by multiples of this; 0 if there was only one */
} TsSpread;

void ts_spread_add (TsSpread *self, int number);

typedef struct
{
  TsWorld world;
  const TsModel *model;
  const TsCoreNode *node; /* NULL before the start */
  TsRandom random;
  guint32 loading;   /* 0 for fair dice; any other picks a way to load them */
  guint slot;        /* the one that dice are being rolled for */
  GArray *given;     /* TsThrow: what these dice are to show in the next choice */
  GArray *throws;    /* TsThrow, of the last choice */
  GArray *changes;   /* TsEntry: the values that were overwritten, oldest first */
  TsSpread *spreads; /* for each slot */
  guint64 work;
} TsWalker;

void ts_walker_init (TsWalker *self, const TsModel *model, guint64 seed);
void ts_walker_clear (TsWalker *self);

void ts_walker_restart (TsWalker *self);
void ts_walker_take (TsWalker *self, guint option);

/* If it is at a silent node, goes on to the next. A circle of them may have no end. */
gboolean ts_walker_pass (TsWalker *self);
#define TS_MAX_PASSES (4 * TS_MAX_DIVERTS)

/* Back to the moment when it was at node, with so many changes. */
void ts_walker_go_back (TsWalker *self, const TsCoreNode *node, guint n_changes);

/* The options that can be taken. Returns how many. */
guint ts_walker_list_options (TsWalker *self, guint16 options[TS_MAX_OFFERS]);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsWalker, ts_walker_clear)
