/* Edits of how a story is presented that are more than writing a text. */
#pragma once

#include "story/edit/edit.h"

/* Whether the passage stops the music, in place of any that it starts. */
void ts_edit_set_silence (TsEdit *self, const char *node, gboolean is_silent);

/* Gives the story a new lasting id, in place of any that it has. */
void ts_edit_renew_id (TsEdit *self);

/* Gives one to a story that lacks it, if the edit has changed the title, author or look that before
 * had. Those are the edits of a story that is being made ready for others, and already touch the
 * head of its file. */
void ts_edit_supply_id (TsEdit *self, TsStory *before);
