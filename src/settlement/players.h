/* What the players may know of a settlement. Every export, copy and view for players is made from
 * this alone. */
#pragma once

#include "settlement/settlement.h"

/* A new settlement, into which only what they may know is copied: nothing secret, no text that
 * speaks of a secret, and no hook, note, want, rumour, hidden trait or future event. It has no
 * seed, dice or tables, and no gaps in its numbers. A place has the same number and id in both;
 * other things get new ids. It plans the map first if there is none, so that its places stand where
 * the game master's do. */
TsSettlement *ts_settlement_for_players (const TsSettlement *self);

/* The same, with all that they have not discovered taken for a secret, and so with numbers of its
 * own. A faction is discovered with any of its members. */
TsSettlement *ts_settlement_as_discovered (const TsSettlement *self);

/* What a place, person or event of ts_settlement_for_players() was copied from; or else the town.
 */
TsThing ts_settlement_find_original (const TsSettlement *self, TsThing theirs);
