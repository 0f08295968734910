/* A font file that comes with a story. It is known only to a font map of its own, and under a name
 * of our own, so it can take the place of no other font. */
#pragma once

#include <pango/pangocairo.h>

#include "formats/story/story-file.h"
#include "story/look.h"

/* The system's fonts and the story's. NULL if it has none that can be used. Blocks. */
PangoFontMap *ts_story_file_load_font (const TsStoryFile *self, GError **error);

/* The look's families, after its font file if it has one. */
char *ts_look_dup_families (const TsLook *look);
