/* Gives a window the font file that comes with its story. */
#pragma once

#include <gtk/gtk.h>

#include "formats/story/font-map.h"

/* Loads the file on a worker, unless it is the one that the window has. With a NULL path, or one
 * that cannot be used, the window has none. */
void ts_story_font_load (GtkWidget *window, TsStoryFile *story, const char *path);
