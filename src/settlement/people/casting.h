/* Who a settlement has: keepers, a ruler, other notables and factions. For a settlement that the
 * caller may change. Those that are added have no words, which prose/fill.h writes. */
#pragma once

#include "settlement/prose/writer.h"

/* Gives the person an id. The result is valid until the next is added. */
TsPerson *ts_cast_add (TsSettlement *town, TsPerson person);

/* Refuses, with TS_ERROR_LIMIT, to go past TS_MAX_PEOPLE. */
gboolean ts_cast_check_room (const TsSettlement *town, guint n_more, GError **error);

/* The place's keeper, who is added if it has none. */
TsPerson *ts_cast_keeper (TsSettlement *town, TsPlace *place);

/* How many notables a settlement of this size has, besides its keepers and its ruler. */
guint ts_size_count_notables (TsSize size);

/* Adds the notables and factions that the settlement's size calls for. */
void ts_cast_populate (TsSettlement *town);

/* Two factions that want opposed things, if there is room. */
void ts_cast_add_quarrel (TsSettlement *town);

/* The parts of ts_prose_fill(). A keeper for each place and a ruler; an age and a gender, and now
 * and then a relative; members and a leader for each faction that has none. */
void ts_cast_fill_posts (TsSettlement *town);
void ts_cast_draw_person (TsWriter *writer, TsPerson *person);
void ts_cast_fill_factions (TsWriter *writer);
