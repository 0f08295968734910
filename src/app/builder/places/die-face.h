/* Draws the die that gave a place, in the CSS colour; or a mark, for one included by hand. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

#define TS_TYPE_DIE_FACE (ts_die_face_get_type ())
G_DECLARE_FINAL_TYPE (TsDieFace, ts_die_face, TS, DIE_FACE, GtkWidget)

void ts_die_face_show (TsDieFace *self, const TsPlace *place, TsDie die);
