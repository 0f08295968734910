/* Makes the ties between people, in a settlement that the caller may change. */
#pragma once

#include "settlement/prose/writer.h"

/* So that other is this to person, in place of any tie that they had. It has no words yet. NULL if
 * there is no room; otherwise valid until the next is added. */
TsTie *ts_ties_add (TsSettlement *town, guint person, guint other, TsTieKind kind);

/* Somebody who is here and is this to the person, or 0. */
guint ts_ties_find_other (const TsSettlement *town, guint person, TsTieKind kind);

/* Whether the two, who have no tie, could have this one, by their ages and their other ties. */
gboolean ts_ties_would_suit (const TsSettlement *town, const TsPerson *person,
                             const TsPerson *other, TsTieKind kind);

/* Drops those whose hook or reason has gone. */
void ts_ties_drop_unfounded (TsSettlement *town);

/* The parts of ts_prose_fill(): the ties that hooks, reasons and history imply; a few more for
 * somebody new; and words for those that have none. */
void ts_ties_follow_texts (TsWriter *writer);
void ts_ties_acquaint (TsWriter *writer, const TsPerson *person);
void ts_ties_tell (TsWriter *writer);
