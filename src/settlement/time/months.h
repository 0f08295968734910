/* Lives through one month of a settlement, which the caller alone holds: what is due, and as much
 * else as its size calls for. */
#pragma once

#include "settlement/time/happening.h"

/* It takes the happening. */
typedef void (*TsHappenedFunc) (gpointer data, TsHappening *happening, const char *changes);

/* Refuses, with TS_ERROR_LIMIT, if so many months might bring too many events or people. */
gboolean ts_months_check_room (const TsSettlement *town, guint months, GError **error);

void ts_months_set_date (TsSettlement *town, TsDate date);

/* The month of its date, with dice that follow from its seed and that date. */
void ts_months_live (TsSettlement **town, TsLineUses *uses, TsHappenedFunc happened, gpointer data);

/* Makes something other than old happen, in words that others does not have; or returns NULL. */
TsHappening *ts_months_draw_other (TsSettlement **town, const TsHappening *old,
                                   const TsSettlement *others, TsRandom *random,
                                   gboolean must_be_quiet, char **changes);
