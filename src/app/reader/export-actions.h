/* The reader's commands for writing a story in another format, and a play as a transcript. */
#pragma once

#include "app/reader/reader-parts.h"

void ts_story_export_actions_add (TsReaderParts *self);
