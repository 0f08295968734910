/* The reader's commands for going into, and working in, edit mode. */
#pragma once

#include "app/reader/reader-parts.h"

void ts_edit_actions_add (TsReaderParts *self);
