/* The dice: xoshiro128**, so that a seed gives the same results on every machine, and can give them
 * in JavaScript too. The state is a plain value: copy it to take a snapshot. */
#pragma once

#include <glib.h>

/* The largest integer that JSON and JavaScript hold exactly. */
#define TS_SEED_MAX ((G_GUINT64_CONSTANT (1) << 53) - 1)

typedef struct
{
  guint32 state[4];
} TsRandom;

/* Each purpose ("dice", "names") has a stream of its own, so that one never shifts another. */
TsRandom ts_random_stream (guint64 seed, const char *purpose);
guint32 ts_random_next (TsRandom *self);

/* 0 to bound - 1, each equally likely. */
guint32 ts_random_below (TsRandom *self, guint32 bound);

/* One to one, and with no likeness left between numbers that were alike. */
guint32 ts_random_scramble (guint32 x);

/* An unpredictable seed, short enough to read out. */
guint64 ts_random_new_seed (void);
