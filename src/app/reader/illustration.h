/* A passage's picture, read and decoded on a worker; or its description and why it is not shown. */
#pragma once

#include <gtk/gtk.h>

#include "formats/story/story-file.h"

#define TS_TYPE_ILLUSTRATION (ts_illustration_get_type ())
G_DECLARE_FINAL_TYPE (TsIllustration, ts_illustration, TS, ILLUSTRATION, GtkBox)

/* path is from the folder of story, and NULL for no picture. Only an author is told what to mend.
 */
void ts_illustration_show (TsIllustration *self, TsStoryFile *story, const char *path,
                           const char *description, gboolean is_for_author);

/* For one that must leave room for the text below it. */
void ts_illustration_set_small (TsIllustration *self, gboolean is_small);
