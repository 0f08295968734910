/* Writes what a settlement lacks. To have a text written again, clear it and call this. */
#pragma once

#include "settlement/prose/writer.h"

/* Each text that is empty and that the user has not emptied. An event for which there are no words
 * is left out. before is as for ts_writer_init(). */
void ts_prose_fill (TsSettlement *town, const TsSettlement *before, const char *stream);

/* The same after a change by hand, with words that differ each time. */
void ts_prose_refill (TsSettlement *town, const TsSettlement *before);

/* The parts of that. */
gboolean ts_text_is_blank (const TsText *text);
void ts_prose_name_town (TsWriter *writer);
void ts_prose_name_place (TsWriter *writer, TsPlace *place);
void ts_prose_tell_place (TsWriter *writer, TsPlace *place);
gboolean ts_prose_tell_event (TsWriter *writer, TsEvent *event);

/* From the list of the place's trade, this often in a hundred, and otherwise from the general one.
 */
gboolean ts_prose_write_for_trade (TsWriter *writer, const char *list, guint percent,
                                   const TsSetting *setting, TsText *text);

/* For ts_writer_pick_place(): whether a place that is no secret opened before another. */
gboolean ts_place_is_known_before (const TsPlace *self, gconstpointer other);
