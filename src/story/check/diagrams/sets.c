#include "story/check/diagrams/sets.h"

#include <math.h>

/* With its share of the caches, a node takes 38 bytes. */
#define FIRST_NODES 200000
#define MAX_NODES 10000000
#define NODES_PER_CACHE_ENTRY 8

/* Beyond this many variables, BuDDy's plain count overflows a double on the way. */
#define MAX_COUNTED_VARIABLES 1000

static struct
{
  gboolean is_broken;
  guint64 other_work;
  guint64 allowed;
} state;

static void
on_error (int code)
{
  state.is_broken = TRUE;
}

static guint64
count_work (void)
{
  bddStat stats;

  bdd_stats (&stats);
  return stats.produced + state.other_work;
}

void
ts_sets_open (guint n_bits, guint64 work)
{
  g_auto (TsSet) every_bit = TS_ALL;

  state.is_broken = FALSE;
  state.other_work = 0;
  if (bdd_init (FIRST_NODES, FIRST_NODES / NODES_PER_CACHE_ENTRY) < 0)
    g_error ("There is no memory for decision diagrams");
  bdd_error_hook (on_error);
  bdd_gbc_hook (NULL);
  bdd_setmaxnodenum (MAX_NODES);
  bdd_setmaxincrease (MAX_NODES);
  bdd_setminfreenodes (70);
  bdd_setcacheratio (NODES_PER_CACHE_ENTRY);
  bdd_setvarnum (2 * (int) MAX (n_bits, 1));

  /* BuDDy's collector can read a place on its stack before that is first written. This goes as deep
   * as any operation can, and so writes them all. */
  for (int variable = bdd_varnum (); variable-- > 0;)
    ts_set_narrow (&every_bit, bdd_ithvar (variable));
  bdd_not (every_bit);
  ts_sets_allow (work);
}

guint64
ts_sets_close (void)
{
  guint64 work = count_work () + FIRST_NODES / 4;

  bdd_done ();
  return work;
}

gboolean
ts_sets_are_broken (void)
{
  return state.is_broken;
}

gboolean
ts_sets_spend (guint64 work)
{
  state.other_work += work;
  return !state.is_broken && count_work () <= state.allowed;
}

void
ts_sets_allow (guint64 work)
{
  state.allowed = count_work () + work;
}

double
ts_set_count (TsSet set, TsSet bits)
{
  if (set == TS_NONE || bits == TS_ALL)
    return set != TS_NONE;
  if (bdd_varnum () <= MAX_COUNTED_VARIABLES)
    return bdd_satcountset (set, bits);
  return MIN (round (exp2 (bdd_satcountlnset (set, bits))), G_MAXDOUBLE / G_MAXUINT);
}
