/* A story as a gamebook to print: cover, rules, adventure sheet and shuffled sections. */
#pragma once

#include "formats/formats.h"

/* Takes a TsStoryFile. NULL if it passes the limits in gamebook.h. */
GBytes *ts_story_export_gamebook (gconstpointer story_file, const TsExportOptions *options);
