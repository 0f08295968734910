/* The builder's commands for rolling and changing a settlement. */
#pragma once

#include "app/builder/builder-parts.h"

void ts_town_actions_add (TsBuilderParts *self);
