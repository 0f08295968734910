/* The builder's commands for the user's own tables, which it also remembers for the next run. */
#pragma once

#include "app/builder/builder-parts.h"

void ts_table_actions_add (TsBuilderParts *self);
