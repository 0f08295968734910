/* The list of sizes, each with its population and dice. Choosing one activates "win.size". */
#pragma once

#include <adwaita.h>

#include "settlement/settlement.h"

#define TS_TYPE_SIZE_PICKER (ts_size_picker_get_type ())
G_DECLARE_FINAL_TYPE (TsSizePicker, ts_size_picker, TS, SIZE_PICKER, GtkBox)

void ts_size_picker_show (TsSizePicker *self, const TsSettlement *settlement);
