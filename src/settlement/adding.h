/* Places that no die gave. A change returns a new settlement, whose last_id is the new place's, or
 * NULL with an error in words fit to show. */
#pragma once

#include "settlement/settlement.h"

/* An entry that may be added by hand. The text belongs to the settlement's tables. */
typedef struct
{
  const char *entry;
  TsSize table;
  TsOrigin origin;
} TsEntryOffer;

/* TsEntryOffer, in the order of the tables, each text once. */
GArray *ts_settlement_list_offers (const TsSettlement *self);

/* Adds the entry on offer that has this text, in any letter case. */
TsSettlement *ts_settlement_include (const TsSettlement *self, const char *entry, GError **error);

/* The place with exactly this text that was included or is a landmark, or NULL. */
const TsPlace *ts_settlement_find_included (const TsSettlement *self, const char *entry);

/* A place of the user's own, such as "Dragon Stable". It gets words like any other. */
TsSettlement *ts_settlement_add_custom (const TsSettlement *self, const char *entry,
                                        GError **error);

/* The entries ("Tavern") that Add Essentials would add. The lexicon owns the texts. */
GPtrArray *ts_settlement_list_missing_essentials (const TsSettlement *self);
TsSettlement *ts_settlement_add_essentials (const TsSettlement *self, GError **error);
