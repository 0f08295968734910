/* Conditions and assignments as diagrams.
 *
 * An expression becomes the list of the values that it can have, each with the states in which it
 * can. Lists are combined by the same functions that a play uses, so the two cannot disagree, and a
 * new operator needs nothing here. */
#pragma once

#include "story/check/diagrams/domains.h"
#include "story/check/diagrams/sets.h"

/* Where a condition may hold and where it must. They differ only if it reads a hidden slot. */
typedef struct
{
  TsSet may, must;
} TsTruth;

/* One assignment. Each bit of a slot has a twin for its new value. */
typedef struct
{
  guint32 slot;
  GArray *reads;      /* guint32 slots */
  gboolean reads_own; /* if not, the new value is in the slot's own bits and not in their twins */
  TsSet exact;        /* the states, each with every new value that is in the domain */
  TsSet held;         /* likewise, but with a number beyond the domain held at its end */
  TsSet escaping;     /* the states that can get a value that is not in the domain */
  GArray *escapes;    /* those values, with their states */
} TsRelation;

typedef struct _TsFormulas TsFormulas;

/* All that it returns is its own, and lasts as long as it does. */
TsFormulas *ts_formulas_new (const TsReduction *reduction, TsDomains *domains);
void ts_formulas_free (TsFormulas *self);

TsTruth ts_formulas_get_truth (TsFormulas *self, const TsExpr *condition);
const TsRelation *ts_formulas_get_relation (TsFormulas *self, const TsAssignment *assignment);

/* The states in which a slot has one of the values from first up to last, by their indexes. The
 * caller owns it. */
TsSet ts_formulas_select (TsFormulas *self, guint32 slot, guint first, guint last);

/* The cube of the bits of each slot for which slots has a 1. The caller owns it. */
TsSet ts_formulas_list_bits (TsFormulas *self, const guint64 *slots);

/* Each runs the relation on *states. Forward, it then forgets the bits in the cube, and tells the
 * slot's domain of what it missed. */
void ts_formulas_run (TsFormulas *self, const TsRelation *relation, TsSet forgotten, TsSet *states);
void ts_formulas_run_back (TsFormulas *self, const TsRelation *relation, gboolean is_held,
                           TsSet *states);

/* Between a set of one state and the values of its slots. Encoding takes the slots for which slots
 * has a 1, or all if it is NULL, and the caller owns the result. */
TsSet ts_formulas_encode (TsFormulas *self, const TsValue *values, const guint64 *slots);
void ts_formulas_decode (TsFormulas *self, TsSet state, TsValue *values);
gboolean ts_formulas_contain (TsFormulas *self, TsSet set, const TsValue *values);
