/* A notable or a faction in the list of people. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

#define TS_TYPE_PERSON_ROW (ts_person_row_get_type ())
G_DECLARE_FINAL_TYPE (TsPersonRow, ts_person_row, TS, PERSON_ROW, GtkListBoxRow)

void ts_person_row_show (TsPersonRow *self, const TsSettlement *town, TsThing thing);
