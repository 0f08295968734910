/* A settlement's land, defences, roads and voice, as a game master sees and changes them. */
#pragma once

#include "settlement/rolling.h"

#define TS_CHARACTER_TYPE "(usu(bbub)u)"

TsCharacter ts_character_of (const TsSettlement *town);

/* Changes only what differs. NULL if nothing does. */
TsSettlement *ts_character_apply (TsCharacter self, const TsSettlement *town);

/* Adds words for each choice that is not the usual one. */
void ts_character_describe (TsCharacter self, GStrvBuilder *words);

/* For actions. Numbers that are too large are taken as the largest. */
GVariant *ts_character_to_variant (TsCharacter self);
TsCharacter ts_character_from_variant (GVariant *variant);

char *ts_culture_dup_label (const char *key);
