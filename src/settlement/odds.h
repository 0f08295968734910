/* How likely each entry of a set is under its dice options, and the throw of a die by those odds.
 */
#pragma once

#include "base/random.h"
#include "settlement/settlement.h"

/* How many faces the built-in table of this size has. */
guint ts_size_get_standard_faces (TsSize size);

/* The odds for settlements of one size. It borrows the set. */
typedef struct
{
  const TsTableSet *set;
  TsSize size;
  double n_throws; /* with those that no_repeats throws again; infinite if every entry comes up */
} TsOdds;

TsOdds ts_odds_for_size (const TsTableSet *set, TsSize size);

/* The chance, from 0 to 1, that a settlement has an entry of this table at least once. With
 * no_repeats and unequal faces it is a close estimate. */
double ts_odds_get_chance (const TsOdds *self, TsSize table, guint faces);

/* A face of this size's die, for one more place of the town. */
guint ts_odds_throw (const TsSettlement *town, TsSize size, TsRandom *random);

/* A sentence about the first die in which one table crowds out another, or NULL if none does. */
char *ts_odds_describe_swamping (const TsTableSet *set);
