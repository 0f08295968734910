/* The states that each node can be in, and those from which a play can still get somewhere. */
#pragma once

#include "story/check/diagrams/formulas.h"
#include "story/check/verdict.h"

typedef struct
{
  const TsAssignment *assignment;
  const TsRelation *relation;
  TsSet forgotten; /* the cube of the bits that nothing after it needs */
} TsStage;

/* An option, or the way into the start. That comes from one more node, after the story's last. */
typedef struct
{
  guint32 from;
  guint32 to; /* TS_NO_NODE if it cannot be taken */
  guint32 option;
  guint32 group; /* those of a loop share one, and so do those that lead into it */
  guint32 rank;  /* within the group */

  GArray *stages; /* TsStage; NULL until the rest is worked out */
  TsTruth guard;
  TsSet forgotten; /* after the guard */
  guint n_changes; /* that the set which it starts from had had, when it was last run */
} TsMove;

/* A node's states, as they were each time that they grew. */
typedef struct
{
  TsSet states;
  const TsMove *move; /* that brought the new ones */
  guint time;
} TsGrowth;

typedef struct
{
  const TsModel *model;
  const TsReduction *reduction;
  TsDomains *domains;
  TsFormulas *formulas;
  TsVerdict *verdict;

  TsMove *moves;       /* for each option, and then the start's */
  GPtrArray *schedule; /* those that can be taken, in the best order to run them */
  GArray **growths;    /* for each node, or NULL */
  TsSet *reached;      /* for each node */
  guint time;
  double n_states;
  gboolean is_counting; /* no set is kept for longer than it takes to pass it on */
  gboolean is_bounded;  /* spreading back keeps to the states that are reached */
  gboolean is_assumed;  /* some number leaves its domain, and such plays are left out */
  gboolean is_in_order; /* a growth's time is the fewest choices that reach its new states */
} TsReachable;

void ts_reachable_init (TsReachable *self, const TsReduction *reduction, TsDomains *domains,
                        TsVerdict *verdict);
void ts_reachable_clear (TsReachable *self);

/* Each returns FALSE if the work ran out first. */
gboolean ts_reachable_spread (TsReachable *self);

/* The same, but only for n_states, in far less memory. It stops once that is more than enough. */
gboolean ts_reachable_count (TsReachable *self, double enough);

/* Starts again, one choice at a time. That gives shortest routes, but far more tangled sets. */
gboolean ts_reachable_spread_in_order (TsReachable *self);

/* Adds to each node's set the states from which some play surely gets into one of the sets. */
gboolean ts_reachable_spread_back (TsReachable *self, TsSet *sets);

/* The states of a node that spreading back takes account of. */
static inline TsSet
ts_reachable_get_scope (const TsReachable *self, guint node)
{
  return self->is_bounded ? self->reached[node] : TS_ALL;
}

/* moves.c */
GPtrArray *ts_reachable_list_moves (TsReachable *self);
TsMove *ts_reachable_get_move (TsReachable *self, guint index);

/* The caller owns the results. */
TsSet ts_reachable_run (TsReachable *self, const TsMove *move, TsSet states);
TsSet ts_reachable_run_back (TsReachable *self, const TsMove *move, gboolean is_held, TsSet states);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsReachable, ts_reachable_clear)
