/* A story as one web page that plays it offline: the player in data/web, the story, its files. */
#pragma once

#include "formats/formats.h"

/* Takes a TsStoryFile. If that is untitled, or its file is NULL, no file is looked for. */
GBytes *ts_story_export_html (gconstpointer story_file, const TsExportOptions *options);
