/* A settlement's story, with the maps that show where the player is. */
#pragma once

#include "formats/formats.h"
#include "formats/story/story-file.h"

/* An unsaved story that carries its pictures. */
TsStoryFile *ts_walk_new (const TsSettlement *settlement, const TsExportOptions *options);
