/* The builder's command for letting time pass: win.pass-time. */
#pragma once

#include "app/builder/builder-parts.h"

void ts_time_actions_add (TsBuilderParts *self);
