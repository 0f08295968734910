/* Plays one of a story's sound files at a time.
 *
 * Property: "path", of the one that is playing or about to; NULL in silence.
 * Signal: failed (const char *advice), for the story's author */
#pragma once

#include <gtk/gtk.h>

#include "formats/story/story-file.h"

#define TS_TYPE_SPEAKER (ts_speaker_get_type ())
G_DECLARE_FINAL_TYPE (TsSpeaker, ts_speaker, TS, SPEAKER, GObject)

TsSpeaker *ts_speaker_new (gboolean loops);

/* From its beginning, in place of what is playing. A NULL path only stops that. */
void ts_speaker_play (TsSpeaker *self, TsStoryFile *story, const char *path);
void ts_speaker_stop (TsSpeaker *self);

const char *ts_speaker_get_path (TsSpeaker *self);
