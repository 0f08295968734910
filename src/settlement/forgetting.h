/* Takes a thing, and every mention of it, out of a settlement that the caller may change. What is
 * typed, locked or news reads as it did. Other texts are left blank, for ts_prose_fill() to write
 * again. */
#pragma once

#include "settlement/settlement.h"

/* A person's ties go too, and so does a place's keeper, unless the user wrote or locked them. */
void ts_settlement_forget (TsSettlement *self, TsThing thing);

/* These leave the id, with no words, for another to take; a hook may go on mentioning it. What the
 * user wrote moves to the settlement's notes, but a typed name, role or age stays, unless a new die
 * will make the place something else. entry is the one that gave the place, or NULL. */
void ts_settlement_blank_place (TsSettlement *self, TsPlace *place, const TsEntry *entry);
void ts_settlement_blank_person (TsSettlement *self, TsPerson *person);
void ts_settlement_blank_faction (TsSettlement *self, TsFaction *faction);
