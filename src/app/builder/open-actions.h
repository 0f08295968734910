/* The builder's commands for opening settlements and tables, and for getting unsaved work back. */
#pragma once

#include "app/builder/builder-parts.h"

void ts_open_actions_add (TsBuilderParts *self);

/* A settlement, or else a file or folder of tables, which is previewed first. */
void ts_open_actions_open (TsBuilderParts *self, GFile *file);

/* file is the one that the draft is of, or NULL. */
void ts_open_actions_restore (TsBuilderParts *self, GFile *draft, GFile *file);
