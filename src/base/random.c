#include "base/random.h"

static guint32
rotate (guint32 x, int bits)
{
  return (x << bits) | (x >> (32 - bits));
}

/* MurmurHash3's finalizer. */
guint32
ts_random_scramble (guint32 x)
{
  x = (x ^ (x >> 16)) * 0x85ebca6bU;
  x = (x ^ (x >> 13)) * 0xc2b2ae35U;
  return x ^ (x >> 16);
}

TsRandom
ts_random_stream (guint64 seed, const char *purpose)
{
  guint32 hash = 0x811c9dc5U; /* FNV-1a */
  TsRandom self;

  for (const char *p = purpose; *p; p++)
    hash = (hash ^ (guchar) *p) * 0x01000193U;

  /* The last word keeps the state from being all zero, where the generator would stay. */
  self.state[0] = ts_random_scramble ((guint32) seed + 0x9e3779b9U);
  self.state[1] = ts_random_scramble ((guint32) (seed >> 32) + self.state[0]);
  self.state[2] = ts_random_scramble (hash + self.state[1]);
  self.state[3] = ts_random_scramble (self.state[2] + 0x9e3779b9U) | 1;

  for (int i = 0; i < 8; i++)
    ts_random_next (&self);
  return self;
}

guint32
ts_random_next (TsRandom *self)
{
  guint32 *s = self->state;
  guint32 result = rotate (s[1] * 5, 7) * 9;
  guint32 shifted = s[1] << 9;

  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = rotate (s[3], 11);
  return result;
}

guint32
ts_random_below (TsRandom *self, guint32 bound)
{
  g_return_val_if_fail (bound > 0, 0);

  /* Draws below this would make the low results slightly more likely. */
  guint32 unfair = -bound % bound;
  guint32 draw;

  do
    draw = ts_random_next (self);
  while (draw < unfair);
  return draw % bound;
}

guint64
ts_random_new_seed (void)
{
  return (guint64) g_random_int_range (0, 1000000000);
}
