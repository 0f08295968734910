/* What a player types for a choice that asks. It is only ever a value, and is never parsed as more.
 */
#pragma once

#include "story/variables.h"

#define TS_MAX_ANSWER 200 /* characters */

/* Spaces round it are dropped, and a line end or a tab in it is a space. FALSE, with
 * TS_ERROR_USAGE and a message for the player, if the variable cannot have it. */
gboolean ts_answer_read (const TsVariable *variable, const char *typed, TsValuePool *pool,
                         TsValue *value, GError **error);
