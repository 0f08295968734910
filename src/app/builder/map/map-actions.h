/* The builder's commands for the map. */
#pragma once

#include "app/builder/builder-parts.h"

void ts_map_actions_add (TsBuilderParts *self);
