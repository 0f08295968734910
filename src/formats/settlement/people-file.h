/* The members of a .settlement file that hold its people, and all else that came with them: its
 * character and date, ties, factions, rumours, neighbours, names on the map, ruins and the words of
 * the census. */
#pragma once

#include "formats/settlement/members.h"

/* The town has its places and its plan already. */
void ts_members_take_people (TsMembers *self, JsonNode *root, TsSettlement *town);
void ts_members_put_people (JsonBuilder *builder, const TsSettlement *town);
