/* The roll that gave a place, and a field for each of its texts. */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/workspace.h"

#define TS_TYPE_PLACE_FORM (ts_place_form_get_type ())
G_DECLARE_FINAL_TYPE (TsPlaceForm, ts_place_form, TS, PLACE_FORM, GtkBox)

void ts_place_form_show (TsPlaceForm *self, TsWorkspace *workspace, const TsPlace *place);
void ts_place_form_focus (TsPlaceForm *self);
