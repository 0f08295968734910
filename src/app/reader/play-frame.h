/* What stays put round a story as it is read: its status line, and its panel of stats,
 * which folds away where it would crowd the story.
 *
 * Property: content, the widget in the middle */
#pragma once

#include <adwaita.h>

#include "story/scene.h"

#define TS_TYPE_PLAY_FRAME (ts_play_frame_get_type ())
G_DECLARE_FINAL_TYPE (TsPlayFrame, ts_play_frame, TS, PLAY_FRAME, GtkBox)

void ts_play_frame_show (TsPlayFrame *self, const TsScene *scene);
