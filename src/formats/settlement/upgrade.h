/* Opens a file from before there were people. Every word and every house stays as it was. */
#pragma once

#include "formats/settlement/members.h"

/* Makes a place's owner its keeper. They get the place's id, by which such a file mentions them. */
void ts_upgrade_read_owner (TsMembers *members, JsonNode *node, TsSettlement *town, TsPlace *place);

/* When all is read: gives the town what it lacks. */
void ts_upgrade_add_people (TsSettlement *town);
