/* A story's pictures, decoded for printing. */
#pragma once

#include <cairo.h>

#include "formats/story/story-file.h"

/* An image surface with enough pixels for a page, and no more. NULL if it cannot be had. */
cairo_surface_t *ts_picture_load_for_print (const TsStoryFile *story, const char *path);
