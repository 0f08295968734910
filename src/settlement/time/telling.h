/* The words of a happening and of its cause, from the lines that the history has used least. */
#pragma once

#include "settlement/prose/writer.h"
#include "settlement/time/kinds.h"

/* How often each line has been used, by its pattern. */
typedef GHashTable TsLineUses;

TsLineUses *ts_line_uses_new (const TsSettlement *town);

/* Both return FALSE if there is no line that fits. */
gboolean ts_tell_happening (TsWriter *writer, TsLineUses *uses, const TsHappeningKind *kind,
                            const TsParties *parties, TsText *text);
gboolean ts_tell_cause (TsWriter *writer, TsLineUses *uses, const TsHappeningKind *kind,
                        const TsParties *parties, TsText *cause);

/* Adds a sentence for each post that has changed hands since before. */
void ts_tell_successions (TsWriter *writer, TsLineUses *uses, const TsSettlement *before,
                          TsEvent *event);
