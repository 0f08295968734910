/* A font file that comes with a story. It is known only inside the window that shows the story, and
 * under a name of our own, so it can take the place of no other font. */
#pragma once

#include <gtk/gtk.h>

#include "story/look.h"

/* Loads the file on a worker, unless it is the one that the window has. With a NULL path, or one
 * that cannot be used, the window has none. */
void ts_story_font_load (GtkWidget *window, GFile *story, const char *path);

/* The look's families, after its font file if it has one. */
char *ts_story_font_dup_families (const TsLook *look);
