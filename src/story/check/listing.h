/* The search that lists states one by one, breadth first. It is the quickest for a small story, and
 * its routes are the shortest. */
#pragma once

#include "story/check/links.h"
#include "story/check/reduction.h"
#include "story/check/store.h"
#include "story/check/verdict.h"

/* Few states can still mean a great many transitions, so there is a limit on those too. */
typedef struct
{
  guint states;
  guint64 work;
  guint64 work_of_a_roll; /* in which it cannot be cancelled */
} TsListingLimit;

/* With no probes asked of the reduction it looks for everything, and otherwise only for those. */
void ts_listing_search (const TsReduction *reduction, TsListingLimit limit, TsVerdict *verdict,
                        GCancellable *cancellable);

/* The rest is for its own files. */

typedef enum
{
  TS_STATE_ENDING = 1 << 0,
  TS_STATE_WIN = 1 << 1,
  TS_STATE_STUCK = 1 << 2,
  TS_STATE_OPEN = 1 << 3, /* anything might follow: the search stopped here, or met an error */
} TsStateFlags;

/* States are numbered in the order of arrival, so following parents gives a shortest route. */
typedef struct
{
  guint32 node;
  guint32 parent; /* the state from which the search first came here; TS_NO_STATE at the start */
  guint32 step;   /* in the verdict, or TS_NO_STEP until it is needed there */
  guint32 first_throw; /* of those that led here from parent, which end at the next state's first */
  guint16 option;      /* the one taken in parent */
  guint8 flags;
  guint8 is_silent; /* as its node is */
} TsState;

/* Tries each option, and each roll of its dice, from one state at a time. */
typedef struct _TsLister TsLister;
struct _TsLister
{
  TsWorld world; /* its values are those of every slot */
  const TsReduction *reduction;
  const TsModel *model;
  TsStore *store;
  TsThrowLog *throw_log;
  GArray *states; /* TsState */
  GArray *throws; /* TsThrow */

  /* Called for each outcome of an option, with next as the way there. The state may be TS_NO_STATE.
   */
  void (*arrived) (TsLister *self, guint32 state, guint32 throws);

  guint n_shown;    /* the states that are not silent */
  guint max_states; /* of those */
  guint64 max_work;
  guint64 max_work_of_a_roll;
  gsize max_bytes;
  guint64 work;

  TsValue *initial; /* for each slot, within its caps */
  TsEntry *entries; /* of the state being left */
  guint n_entries;
  TsEntry *next_entries;

  /* The transition being tried. */
  TsState next;
  TsEntry *touched; /* the slots that it writes, in order, with their values from before */
  guint n_touched;
  const TsAssignment **steps;
  guint n_steps;
  guint max_steps;
  gboolean cut_short;
};

void ts_lister_init (TsLister *self, const TsReduction *reduction, TsListingLimit limit);
void ts_lister_clear (TsLister *self);

/* Gives world that state's values. */
void ts_lister_load (TsLister *self, guint32 state);

/* From the state that is loaded; or with TS_NO_STATE, into the start. FALSE if a limit kept it from
 * following every outcome. */
gboolean ts_lister_take (TsLister *self, guint32 from, guint option);

/* The state of a play that is at node with these values, or TS_NO_STATE. */
guint32 ts_lister_find (TsLister *self, guint node, const TsValue *values);

/* sampling.c. For a listing that has finished. sources are its links, reversed. */
void ts_listing_sample_texts (TsLister *lister, const TsLinks *sources, TsVerdict *verdict,
                              GCancellable *cancellable);

static inline TsState *
ts_lister_state (const TsLister *self, guint32 index)
{
  return &g_array_index (self->states, TsState, index);
}
