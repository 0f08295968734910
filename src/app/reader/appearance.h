/* How a story looks: its own look, and over that the player's paper, typeface and text size. */
#pragma once

#include <adwaita.h>

#include "formats/story/story-file.h"

/* Adds the actions paper, typeface, mute, show-variables, and larger-, smaller- and normal-text. */
void ts_appearance_add_actions (GActionMap *window, GSettings *settings);

/* file may be NULL. The header takes a story's colours only while it is being played. */
void ts_appearance_apply (GtkWidget *window, GSettings *settings, TsStoryFile *file,
                          gboolean playing);
