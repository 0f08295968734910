/* Makes a place what its entry says it is. */
#pragma once

#include "settlement/settlement.h"

/* The site of an entry that its table gives none. */
TsSite ts_site_guess (const TsLexicon *lexicon, const char *entry);

/* Sets the entry and all that follows from it: trade, noun, site and look. */
void ts_place_set_entry (TsPlace *self, const TsSettlement *town, const char *entry);

/* The same for a place that is new, which is a secret if its trade is. It gets a keeper,
 * unless it has one. */
void ts_place_start (TsPlace *self, TsSettlement *town, const char *entry);

/* Gives a place what its table says of it, as the user's own words. The second place of an entry
 * does not get the name or the owner of the first. */
void ts_place_take_details (TsPlace *self, TsSettlement *town, const TsEntry *entry);

/* The entry that gave a place, or NULL if the town's tables do not have it. */
const TsEntry *ts_place_find_entry (const TsPlace *self, const TsSettlement *town);

/* Refuses, with TS_ERROR_LIMIT, to go past TS_MAX_PLACES, or with their keepers past TS_MAX_PEOPLE.
 */
gboolean ts_settlement_check_room (const TsSettlement *self, guint n_more, GError **error);

/* Refuses a thing that is locked, for what would roll it again. */
gboolean ts_settlement_check_unlocked (const TsSettlement *self, TsThing thing, GError **error);

gboolean ts_place_is_ruin (const TsPlace *self);

/* A ruin, or of no trade that we know. It may be a plague pit, so nothing is made light of there.
 */
gboolean ts_place_is_sober (const TsPlace *self);
