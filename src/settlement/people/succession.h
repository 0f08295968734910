/* What becomes of a place, a faction or the rule when somebody gives it up, for a settlement that
 * the caller may change. Texts that would be untrue are left blank for ts_prose_fill(), unless they
 * are typed or locked. Any of these may add a person, which moves the others. */
#pragma once

#include "settlement/settlement.h"

/* Whether time must leave them as they are: the user wrote or locked them, or a post of theirs. */
gboolean ts_person_is_fixed (const TsPerson *self, const TsSettlement *town);

/* Whether they could take a place or the rule: an adult who is here, and has neither. */
gboolean ts_person_is_free (const TsPerson *self, const TsSettlement *town);

/* Whether their role is that of a post which they have given up. */
gboolean ts_person_is_retired (const TsPerson *self);

/* A free relative or apprentice, or else a child or cousin who is added, and has no words yet. */
guint ts_settlement_find_heir (TsSettlement *self, guint person, guint luck);

/* Whoever had the post stays, as its former holder. */
void ts_settlement_hand_over_place (TsSettlement *self, guint place, guint person);
void ts_settlement_hand_over_rule (TsSettlement *self, guint person);

/* Hands the person's place and rule, if they have them, to heirs. */
void ts_settlement_bequeath (TsSettlement *self, guint person, guint luck);

/* Leaves the person's posts empty, for ts_prose_fill() to give to somebody new. */
void ts_settlement_vacate_posts (TsSettlement *self, guint person);

/* Somebody dies or leaves. Their posts are left empty, so hand those over first. Of their rolled
 * ties, only those of family stay. */
void ts_settlement_depart (TsSettlement *self, guint person, TsPresence presence, TsDate date);
void ts_settlement_bring_back (TsSettlement *self, guint person);

/* A child's rolled words are left blank. */
void ts_settlement_come_of_age (TsSettlement *self, guint id);

/* After the date has moved: children come of age, and those past any natural age have died and left
 * their posts to heirs. */
void ts_settlement_let_age (TsSettlement *self);

/* Leaves blank the rolled words that are marked for the young, of those who no longer are. */
void ts_settlement_outgrow_words (TsSettlement *self);
