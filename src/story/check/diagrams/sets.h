/* Sets of states, as BuDDy's diagrams. A TsSet that is stored or returned holds a reference, since
 * any operation may collect those that have none. */
#pragma once

#include <bdd.h>
#include <glib.h>

typedef BDD TsSet;

#define TS_NONE 0
#define TS_ALL 1

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (TsSet, bdd_delref, TS_NONE)

/* No set outlives ts_sets_close(), so those that last till then need not be let go. */
void ts_sets_open (guint n_bits, guint max_nodes, guint64 work);

/* Returns the work that was done. */
guint64 ts_sets_close (void);

/* Whether memory ran out. Every set that was made since may be nonsense. */
gboolean ts_sets_are_broken (void);

/* Counts work besides the making of nodes. FALSE once none is left, or the sets are broken. */
gboolean ts_sets_spend (guint64 work);

/* From now on, so much more is left. */
void ts_sets_allow (guint64 work);

/* How many ways there are to give values to the bits in the cube and be in the set. */
double ts_set_count (TsSet set, TsSet bits);

/* Whether they share a state. It makes no nodes, and stops at the first such state. */
gboolean ts_sets_meet (TsSet a, TsSet b);

/* A cube of some of the states that they share, or TS_NONE. */
TsSet ts_sets_find_shared (TsSet a, TsSet b);

/* Takes the result of one of BuDDy's operations, in place of what *set held. */
static inline void
ts_set_become (TsSet *set, BDD result)
{
  bdd_addref (result);
  bdd_delref (*set);
  *set = result;
}

static inline void
ts_set_add (TsSet *set, TsSet other)
{
  ts_set_become (set, bdd_or (*set, other));
}

static inline void
ts_set_narrow (TsSet *set, TsSet other)
{
  ts_set_become (set, bdd_and (*set, other));
}

static inline TsSet
ts_set_both (TsSet a, TsSet b)
{
  return bdd_addref (bdd_and (a, b));
}

static inline TsSet
ts_set_without (TsSet a, TsSet b)
{
  return bdd_addref (bdd_apply (a, b, bddop_diff));
}
