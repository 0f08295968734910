/* Holds a header bar's title. A long one takes the room that the buttons leave, not theirs. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_TITLE_BIN (ts_title_bin_get_type ())
G_DECLARE_FINAL_TYPE (TsTitleBin, ts_title_bin, TS, TITLE_BIN, AdwBin)
