/* When things happened: the years of each era, of each place, and of the events that the history
 * tells. The events are left blank, for prose/fill.h to write. */
#pragma once

#include "base/random.h"
#include "settlement/settlement.h"

/* Gives years to the era of this size, which follows the one before. */
void ts_timeline_add_era (TsSettlement *town, TsSize size, TsRandom *random);

/* Sets founded and year for each place whose year is 0. */
void ts_timeline_date_places (TsSettlement *town, TsRandom *random);

void ts_timeline_add_events (TsSettlement *town, TsSize size, TsRandom *random);

/* Tells of the opening of a few places of each era, where it tells of too few. */
void ts_timeline_add_openings (TsSettlement *town, TsSize size, TsRandom *random);

/* After every event of that date or earlier. */
TsEvent *ts_timeline_insert (TsSettlement *town, TsEvent event);

/* The walls and the citadel that it builds at this size, which ts_timeline_add_events() tells too.
 */
void ts_timeline_add_defences (TsSettlement *town, TsSize size);

/* The ring whose wall takes in a place that was built outside, or TS_N_RINGS for none. */
guint ts_place_find_enclosure (const TsPlace *place, const TsSettlement *town);
