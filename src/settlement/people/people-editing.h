/* What a game master changes by hand in people, ties, factions and rumours, beyond what editing.h
 * does for all things alike. Each returns a new settlement, or NULL with words fit to show. An id
 * that names nothing changes nothing. */
#pragma once

#include "settlement/settlement.h"

/* A new name, age, words and ties; they keep their posts and their house. A typed name, role or age
 * stays, and what else the user wrote of them moves to the settlement's notes. */
TsSettlement *ts_settlement_reroll_person (const TsSettlement *self, guint id, GError **error);

/* A new name and aim, and for its opponent too, unless that is locked. */
TsSettlement *ts_settlement_reroll_faction (const TsSettlement *self, guint id, GError **error);

TsSettlement *ts_settlement_set_age (const TsSettlement *self, guint id, guint age, GError **error);

/* Whether the players' version has the person's trait. */
TsSettlement *ts_settlement_set_trait_seen (const TsSettlement *self, guint id, gboolean is_seen);

/* The posts of one who dies or leaves go to heirs. One who comes back does not get them again. */
TsSettlement *ts_settlement_set_presence (const TsSettlement *self, guint id, TsPresence presence,
                                          GError **error);

TsSettlement *ts_settlement_set_ruler (const TsSettlement *self, guint person, GError **error);
TsSettlement *ts_settlement_set_keeper (const TsSettlement *self, guint place, guint person,
                                        GError **error);

/* So that other is this to person. It replaces any tie that they had, unless that is locked, and
 * keeps words that the user wrote. */
TsSettlement *ts_settlement_set_tie (const TsSettlement *self, guint person, guint other,
                                     TsTieKind kind, GError **error);

/* Two that want opposed things, at the end of the list. */
TsSettlement *ts_settlement_add_factions (const TsSettlement *self, GError **error);

/* A faction of 0 is none. */
TsSettlement *ts_settlement_set_membership (const TsSettlement *self, guint person, guint faction);
TsSettlement *ts_settlement_set_leader (const TsSettlement *self, guint faction, guint person);

/* From then on the rumour is the user's own. */
TsSettlement *ts_settlement_set_rumour_true (const TsSettlement *self, guint id, gboolean is_true);
