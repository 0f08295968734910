/* The Settlement Builder's window. */
#pragma once

#include "app/builder/builder-parts.h"

#define TS_TYPE_BUILDER_WINDOW (ts_builder_window_get_type ())
G_DECLARE_FINAL_TYPE (TsBuilderWindow, ts_builder_window, TS, BUILDER_WINDOW, AdwApplicationWindow)

TsBuilderParts *ts_builder_window_get_parts (TsBuilderWindow *self);
