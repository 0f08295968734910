/* Every word of a story once, by chapter, to be read through. Each takes a TsStoryFile. */
#pragma once

#include "formats/formats.h"

GBytes *ts_story_export_proof_text (gconstpointer story_file, const TsExportOptions *options);
GBytes *ts_story_export_proof_markdown (gconstpointer story_file, const TsExportOptions *options);
