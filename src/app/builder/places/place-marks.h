/* The marks beside the name of a place or any other thing: not rolled, discovered, secret, locked.
 */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

#define TS_TYPE_PLACE_MARKS (ts_place_marks_get_type ())
G_DECLARE_FINAL_TYPE (TsPlaceMarks, ts_place_marks, TS, PLACE_MARKS, GtkBox)

/* Also gives the row that holds the marks its accessible name: text, and then the marks in words.
 */
void ts_place_marks_show (TsPlaceMarks *self, const TsSettlement *town, TsThing thing,
                          const char *text);
