/* The Settlement Builder's window. */
#pragma once

#include <adwaita.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_BUILDER_WINDOW (ts_builder_window_get_type ())
G_DECLARE_FINAL_TYPE (TsBuilderWindow, ts_builder_window, TS, BUILDER_WINDOW, AdwApplicationWindow)

TsWorkspace *ts_builder_window_get_workspace (TsBuilderWindow *self);
TsSettlementView *ts_builder_window_get_view (TsBuilderWindow *self);

/* A settlement, or else a file or folder of tables, which is previewed first. */
void ts_builder_window_open (TsBuilderWindow *self, GFile *file);

/* With NULL, to the settlement's own file. A suffix such as ".txt" exports instead. */
void ts_builder_window_save (TsBuilderWindow *self, GFile *file);
void ts_builder_window_save_tables (TsBuilderWindow *self, GFile *file);
