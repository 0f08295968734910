/* Places and people that no die gave. A change returns a new settlement, whose last_id or
 * last_person_id is the new one's, or NULL with an error in words fit to show. */
#pragma once

#include "settlement/people/census.h"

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

/* A place of the user's own, which gets words like any other. "The Gilded Eel" is its name too,
 * unless that is in use; "Tavern" or "a dragon stable" says only what it is; and "Tavern: The
 * Gilded Eel" says both. */
TsSettlement *ts_settlement_add_custom (const TsSettlement *self, const char *entry,
                                        GError **error);

/* The entries ("Tavern") that Add Essentials would add. The lexicon owns the texts. */
GPtrArray *ts_settlement_list_missing_essentials (const TsSettlement *self);
TsSettlement *ts_settlement_add_essentials (const TsSettlement *self, GError **error);

/* "Aldric Voss" or "Aldric Voss, spymaster". An empty text leaves both to the dice. */
TsSettlement *ts_settlement_add_person (const TsSettlement *self, const char *text, GError **error);

/* Somebody passing through, who is the same for the same settlement and number. To show a stranger
 * without keeping them, read the result and let it go. */
TsSettlement *ts_settlement_add_stranger (const TsSettlement *self, guint number, GError **error);

/* Makes somebody of the census a notable, with the name, age, work and house that they had. */
TsSettlement *ts_settlement_add_resident (const TsSettlement *self, const TsResident *resident,
                                          GError **error);
