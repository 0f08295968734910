#include "story/check/store.h"

#include <string.h>

#define MAX_NUMBER_BYTES 5

typedef struct
{
  guint32 hash;
  guint32 state; /* plus 1; 0 for an empty bucket */
} Bucket;

struct _TsStore
{
  guint8 *keys; /* of all the states, end to end */
  gsize length, capacity;
  GArray *starts; /* guint32: where each key starts, and where the next will */

  Bucket *buckets;
  guint32 mask;
};

TsStore *
ts_store_new (void)
{
  TsStore *self = g_new0 (TsStore, 1);

  self->starts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), 1);
  self->mask = 63;
  self->buckets = g_new0 (Bucket, self->mask + 1);
  return self;
}

void
ts_store_free (TsStore *self)
{
  g_free (self->keys);
  g_array_unref (self->starts);
  g_free (self->buckets);
  g_free (self);
}

/* Seven bits to a byte. */
static inline guint8 *
pack (guint8 *out, guint32 number)
{
  for (; number >= 0x80; number >>= 7)
    *out++ = number | 0x80;
  *out++ = number;
  return out;
}

static guint32
unpack (const guint8 **in)
{
  guint32 number = 0;

  for (int shift = 0;; shift += 7)
    {
      guint8 byte = *(*in)++;

      number |= (guint32) (byte & 0x7f) << shift;
      if (byte < 0x80)
        return number;
    }
}

static guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 32;
}

/* Writes the key after the last one, where it stays if the state is new. Returns its length. */
static gsize
write_key (TsStore *self, guint32 node, const TsEntry *entries, guint n_entries, guint32 *hash)
{
  gsize most = self->length + (1 + (gsize) 2 * n_entries) * MAX_NUMBER_BYTES;
  guint64 mixed = mix (1, node);
  guint32 last_slot = 0;
  guint8 *out;

  if (most > self->capacity)
    {
      self->capacity = most + most / 2;
      self->keys = g_realloc (self->keys, self->capacity);
    }

  out = pack (self->keys + self->length, node);
  for (const TsEntry *entry = entries; entry < entries + n_entries; entry++)
    {
      guint32 value = ts_value_pack (entry->value);

      out = pack (pack (out, entry->slot - last_slot), value);
      mixed = mix (mixed, (guint64) entry->slot << 32 | value);
      last_slot = entry->slot;
    }
  *hash = (guint32) mix (mixed, 0);
  return out - (self->keys + self->length);
}

static void
grow (TsStore *self)
{
  g_autofree Bucket *old = self->buckets;
  gsize n_old = (gsize) self->mask + 1;

  self->mask = self->mask * 2 + 1;
  self->buckets = g_new0 (Bucket, n_old * 2);
  for (gsize i = 0; i < n_old; i++)
    {
      guint32 at = old[i].hash & self->mask;

      while (old[i].state && self->buckets[at].state)
        at = (at + 1) & self->mask;
      if (old[i].state)
        self->buckets[at] = old[i];
    }
}

static guint32
start_of (const TsStore *self, guint32 state)
{
  return g_array_index (self->starts, guint32, state);
}

guint32
ts_store_find (TsStore *self, guint32 node, const TsEntry *entries, guint n_entries,
               gboolean may_add)
{
  guint32 hash, at, end;
  gsize length = write_key (self, node, entries, n_entries, &hash);
  guint32 state = self->starts->len - 1;

  for (at = hash & self->mask; self->buckets[at].state; at = (at + 1) & self->mask)
    {
      guint32 other = self->buckets[at].state - 1;

      if (self->buckets[at].hash == hash &&
          start_of (self, other + 1) - start_of (self, other) == length &&
          memcmp (self->keys + start_of (self, other), self->keys + self->length, length) == 0)
        return other;
    }
  if (!may_add)
    return TS_NO_STATE;

  self->buckets[at] = (Bucket){ hash, state + 1 };
  end = self->length += length;
  g_array_append_val (self->starts, end);
  if (state > self->mask / 2)
    grow (self);
  return state;
}

guint
ts_store_get (const TsStore *self, guint32 state, TsEntry *entries)
{
  const guint8 *in = self->keys + start_of (self, state);
  const guint8 *end = self->keys + start_of (self, state + 1);
  guint32 slot = 0;
  guint n = 0;

  for (unpack (&in); in < end; n++)
    {
      slot += unpack (&in);
      entries[n] = (TsEntry){ slot, ts_value_unpack (unpack (&in)) };
    }
  return n;
}

gsize
ts_store_count_bytes (const TsStore *self)
{
  return self->length;
}
