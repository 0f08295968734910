/* Reads a TownSizes file: lines such as "Thorp || 20 - 80" that set the sizes' populations. */
#pragma once

#include "base/problems.h"
#include "settlement/size.h"

/* Replaces those of the TS_N_SIZES bands that the file gives. */
void ts_band_list_read (TsSource *source, TsBand *bands, TsProblems *problems);

/* Adds an error if no size can have this band. */
gboolean ts_band_check (TsSource *source, gsize offset, TsSize size, TsBand band,
                        TsProblems *problems);
