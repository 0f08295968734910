/* A story's cover: its picture, title, author and blurb. */
#pragma once

#include <gtk/gtk.h>

#include "formats/story/story-file.h"

#define TS_TYPE_COVER (ts_cover_get_type ())
G_DECLARE_FINAL_TYPE (TsCover, ts_cover, TS, COVER, GtkBox)

void ts_cover_show (TsCover *self, TsStoryFile *file, gboolean is_for_author);
