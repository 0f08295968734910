/* The header button that mutes a story, and the playing of its sounds and music. It shows only
 * while a story that has any is being played. */
#pragma once

#include "app/reader/reader-pages.h"
#include "app/reader/speaker.h"

#define TS_TYPE_SOUND_BUTTON (ts_sound_button_get_type ())
G_DECLARE_FINAL_TYPE (TsSoundButton, ts_sound_button, TS, SOUND_BUTTON, AdwBin)

void ts_sound_button_attach (TsSoundButton *self, TsReaderPages *pages, GSettings *settings);

TsSpeaker *ts_sound_button_get_speaker (TsSoundButton *self, gboolean of_music);
