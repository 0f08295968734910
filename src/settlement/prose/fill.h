/* Writes what a settlement lacks. To have a text written again, clear it and call this. */
#pragma once

#include "settlement/prose/writer.h"

/* Each text that is empty and that the user has not emptied, and what follows from those: people
 * for posts that have none, ties and rumours. An event for which there are no words is left out.
 * before is as for ts_writer_init(). */
void ts_prose_fill (TsSettlement *town, const TsSettlement *before, const char *stream);

/* The same after a change by hand, with words that differ each time. */
void ts_prose_refill (TsSettlement *town, const TsSettlement *before);

/* The same with a writer that the caller goes on using. */
void ts_prose_fill_with (TsWriter *writer);

/* Only what format 1 had no place for, so that every word of such a file stays as it is. */
void ts_prose_fill_new_parts (TsSettlement *town);

/* The parts of that. */
void ts_prose_name_town (TsWriter *writer, TsText *name, TsSize size);
void ts_prose_name_person (TsWriter *writer, TsPerson *person);
void ts_prose_name_place (TsWriter *writer, TsPlace *place);
void ts_prose_tell_place (TsWriter *writer, TsPlace *place);
void ts_prose_stock_place (TsWriter *writer, TsPlace *place);
void ts_prose_give_role (TsWriter *writer, TsPerson *person);
void ts_prose_tell_person (TsWriter *writer, TsPerson *person);
void ts_prose_tell_factions (TsWriter *writer);
gboolean ts_prose_tell_event (TsWriter *writer, TsEvent *event);
void ts_prose_spread_rumours (TsWriter *writer);

/* From the list of the place's trade, this often in a hundred, and otherwise from the general one.
 */
gboolean ts_prose_write_for_trade (TsWriter *writer, const char *list, guint percent,
                                   const TsSetting *setting, TsText *text);

/* For ts_writer_pick_place(): whether a place that is no secret opened before another. */
gboolean ts_place_is_known_before (const TsPlace *self, gconstpointer other);

/* "rival", "kin" or "new", if its reason is that there was another of its kind; or NULL. */
const char *ts_place_find_relation (const TsPlace *self, const TsLexicon *lexicon);
