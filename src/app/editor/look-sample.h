/* The story's cover and a made-up passage, as its look shows them in light or in dark. */
#pragma once

#include <gtk/gtk.h>

#include "formats/story/story-file.h"

#define TS_TYPE_LOOK_SAMPLE (ts_look_sample_get_type ())
G_DECLARE_FINAL_TYPE (TsLookSample, ts_look_sample, TS, LOOK_SAMPLE, GtkBox)

void ts_look_sample_show (TsLookSample *self, TsStoryFile *file);
