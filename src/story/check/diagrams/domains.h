/* The values that each slot may take in the diagrams, and the bits that stand for them. A domain is
 * a guess. A search notes each value that falls outside, and is run again with wider ones. */
#pragma once

#include "story/check/reduction.h"
#include "story/check/walker.h"

typedef struct
{
  TsValueType type;
  TsValue initial;
  guint size;     /* how many values it has */
  GArray *listed; /* TsValue: its values, if it is a text, a list or a sparse number */
  int low;        /* of a number or a flag, whose values are low, low + stride, … */
  guint stride;
  TsRange caps;   /* a number beyond these is held at them */
  TsRange bounds; /* it can never be beyond these */
  int largest;    /* of the constants that it meets, without their signs */

  guint n_bits;
  guint first_bit; /* the highest */

  TsSpread missed; /* its own ends, and the numbers that fell outside it */
  gboolean has_missed;
} TsDomain;

typedef struct
{
  guint n_slots;
  TsDomain *slots;
  GArray *order; /* guint32: the slots that have bits, from the top of a diagram down */
  guint n_bits;
} TsDomains;

TsDomains ts_domains_guess (const TsReduction *reduction, const TsSpread *spreads);
void ts_domains_clear (TsDomains *self);

/* Gives each slot its bits. FALSE if there would be too many values or bits. */
gboolean ts_domains_lay_out (TsDomains *self, const TsReduction *reduction);

TsValue ts_domain_get (const TsDomain *self, guint index);

static inline int
ts_domain_get_high (const TsDomain *self)
{
  return self->low + (int) ((self->size - 1) * self->stride);
}

/* The index of a value, once it is capped; or -1. */
int ts_domain_find (const TsDomain *self, TsValue value);

void ts_domain_miss (TsDomain *self, TsValue value);

/* Whether it has missed only numbers beyond its ends, and those are far beyond any that the story
 * speaks of. */
gboolean ts_domain_is_ample (const TsDomain *self);

/* The indexes of the values for which an ample domain is answerable: those up to half way to an end
 * that was passed. Nearer the end, a play may seem lost only because it cannot go on. */
TsRange ts_domain_get_trusted (const TsDomain *self);

/* Takes in what it missed, and a good deal more. */
void ts_domain_widen (TsDomain *self);

/* order.c */
GArray *ts_domains_find_order (const TsDomains *domains, const TsReduction *reduction);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsDomains, ts_domains_clear)
