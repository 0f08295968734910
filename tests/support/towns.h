/* Settlements from the built-in tables and words. */
#pragma once

#include "formats/settlement/settlement-file.h"
#include "formats/settlement/tables/table-reader.h"
#include "formats/settlement/words/word-files.h"
#include "settlement/map/siting.h"
#include "settlement/rolling.h"

/* Replaces *town with what was made from it, which must be something. */
static inline void
ts_test_step (TsSettlement **town, TsSettlement *next)
{
  g_assert_nonnull (next);
  ts_settlement_unref (*town);
  *town = next;
}

/* Rolled at one size and grown to another. The terrain follows the seed. */
static inline TsSettlement *
ts_test_town (TsSize first, TsSize size, guint seed)
{
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load_built_in ();
  TsRollOptions options = { first, seed, .has_terrain = TRUE, .terrain = seed % TS_N_TERRAINS };
  TsSettlement *town = ts_settlement_roll (tables, lexicon, &options, NULL);

  while (town->size < size)
    ts_test_step (&town, ts_settlement_grow (town, NULL, NULL));
  return town;
}

static inline TsSettlement *
ts_test_mapped_town (TsSize size, guint seed)
{
  g_autoptr (TsSettlement) town = ts_test_town (size, size, seed);

  return ts_settlement_with_map (town);
}

static inline void
ts_assert_same_town (const TsSettlement *a, const TsSettlement *b)
{
  g_autoptr (GBytes) first = ts_settlement_to_bytes (a);
  g_autoptr (GBytes) second = ts_settlement_to_bytes (b);

  g_assert_true (g_bytes_equal (first, second));
}
