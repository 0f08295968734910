/* Random numbers as a map wants them. */
#pragma once

#include "base/random.h"

static inline double
ts_random_between (TsRandom *self, double min, double max)
{
  return min + (max - min) * (ts_random_next (self) / 4294967296.0);
}

static inline gboolean
ts_random_chance (TsRandom *self, double chance)
{
  return ts_random_between (self, 0, 1) < chance;
}

/* From 0 to 1, and always the same for the same two numbers, so that a tree stays where it is
 * whatever else is drawn. */
static inline double
ts_scatter (guint32 a, guint32 b)
{
  guint32 x = a * 0x9e3779b1U + b * 0x85ebca6bU + 0x27d4eb2fU;

  x = (x ^ (x >> 15)) * 0x2c1b3c6dU;
  x = (x ^ (x >> 12)) * 0x297a2d39U;
  return (x ^ (x >> 15)) / 4294967296.0;
}
