/* What a game master can do to each kind of thing as a whole. */
#pragma once

#include "settlement/settlement.h"

/* What can be locked can be removed too. */
gboolean ts_kind_can_be_locked (TsKind kind);
gboolean ts_kind_can_be_secret (TsKind kind);
gboolean ts_kind_can_be_rerolled (TsKind kind);

/* Of a kind that can be. NULL, with words fit to show, if it is refused. */
TsSettlement *ts_thing_reroll (TsThing self, const TsSettlement *town, GError **error);

/* The thing in whose form it is listed: a rumour's place, a tie's first person, or else the town.
 */
TsThing ts_thing_get_holder (TsThing self, const TsSettlement *town);
