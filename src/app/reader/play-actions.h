/* The reader's commands for playing a story, and for its problems. */
#pragma once

#include "app/reader/reader-parts.h"

void ts_play_actions_add (TsReaderParts *self);
