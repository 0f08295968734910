#include "story/check/diagrams/sets.h"

#include <math.h>

#define FIRST_NODES 200000
#define NODES_PER_CACHE_ENTRY 16

/* Beyond this many variables, BuDDy's plain count overflows a double on the way. */
#define MAX_COUNTED_VARIABLES 1000

#define DEAD_END_BITS 18

/* Two sets that were found to share nothing, in one search. */
typedef struct
{
  TsSet a, b;
  guint search;
} DeadEnd;

static struct
{
  DeadEnd dead_ends[1 << DEAD_END_BITS];
  guint search;
  gboolean is_broken;
  guint max_nodes;
  guint64 other_work;
  guint64 allowed;
} state;

static void
on_error (int code)
{
  state.is_broken = TRUE;
}

/* A table that is nearly full would spend all its time being swept. */
static void
on_collection (int is_before, bddGbcStat *stats)
{
  state.is_broken |=
      !is_before && (guint) (stats->nodes - stats->freenodes) > state.max_nodes / 10 * 7;
}

static guint64
count_work (void)
{
  bddStat stats;

  bdd_stats (&stats);
  return stats.produced + state.other_work;
}

void
ts_sets_open (guint n_bits, guint max_nodes, guint64 work)
{
  g_auto (TsSet) every_bit = TS_ALL;

  state.is_broken = FALSE;
  state.max_nodes = max_nodes;
  state.other_work = 0;
  if (bdd_init (FIRST_NODES, FIRST_NODES / NODES_PER_CACHE_ENTRY) < 0)
    g_error ("There is no memory for decision diagrams");
  bdd_error_hook (on_error);
  bdd_gbc_hook (on_collection);
  bdd_setmaxnodenum ((int) max_nodes);
  bdd_setmaxincrease ((int) max_nodes);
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

/* Narrows *path, if it is given, to the way that was found. */
static gboolean
find_shared (TsSet a, TsSet b, TsSet *path)
{
  DeadEnd *dead_end =
      &state.dead_ends[((guint) a * 0x9e3779b1u + (guint) b * 0x85ebca6bu) >> (32 - DEAD_END_BITS)];
  int of_a, of_b, variable;

  if (a == TS_NONE || b == TS_NONE ||
      (dead_end->a == a && dead_end->b == b && dead_end->search == state.search))
    return FALSE;
  if (path ? a == TS_ALL && b == TS_ALL : a == TS_ALL || b == TS_ALL || a == b)
    return TRUE;

  of_a = a == TS_ALL ? G_MAXINT : bdd_var (a);
  of_b = b == TS_ALL ? G_MAXINT : bdd_var (b);
  variable = MIN (of_a, of_b);
  for (int is_set = FALSE; is_set <= TRUE; is_set++)
    {
      BDD (*branch) (BDD) = is_set ? bdd_high : bdd_low;

      if (!find_shared (of_a == variable ? branch (a) : a, of_b == variable ? branch (b) : b, path))
        continue;
      if (path)
        ts_set_narrow (path, (is_set ? bdd_ithvar : bdd_nithvar) (variable));
      return TRUE;
    }

  *dead_end = (DeadEnd){ a, b, state.search };
  state.other_work += (a & 7) == 0; /* a step here costs far less than a new node */
  return FALSE;
}

gboolean
ts_sets_meet (TsSet a, TsSet b)
{
  state.search++;
  return find_shared (a, b, NULL);
}

TsSet
ts_sets_find_shared (TsSet a, TsSet b)
{
  TsSet path = TS_ALL;

  state.search++;
  return find_shared (a, b, &path) ? path : TS_NONE;
}
