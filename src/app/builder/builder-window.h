/* The Settlement Builder's window. */
#pragma once

#include <adwaita.h>

#include "document/settlement/settlement-document.h"

#define TS_TYPE_BUILDER_WINDOW (ts_builder_window_get_type ())
G_DECLARE_FINAL_TYPE (TsBuilderWindow, ts_builder_window, TS, BUILDER_WINDOW, AdwApplicationWindow)

TsSettlementDocument *ts_builder_window_get_document (TsBuilderWindow *self);

/* Rolls from the tables in this folder or file, once they have been read. */
void ts_builder_window_open (TsBuilderWindow *self, GFile *file);

void ts_builder_window_save (TsBuilderWindow *self, GFile *file);
void ts_builder_window_save_tables (TsBuilderWindow *self, GFile *file);
