/* The user's own words in the builder: their folder, reading them as they change, and their faults.
 */
#pragma once

#include "app/builder/builder-parts.h"

/* For the first roll, so it blocks. NULL if the user has no words. */
TsLexicon *ts_word_actions_read_first (TsBuilderParts *self);

void ts_word_actions_add (TsBuilderParts *self);
