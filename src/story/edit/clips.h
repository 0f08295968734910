/* Copies passages and choices, within a story or into another. A clip is the text of a small story
 * that has only them, and the variables that they use. */
#pragma once

#include "story/edit/edit.h"

char *ts_clip_passages (TsStory *story, const char *const *ids);

/* node is NULL for one of the story's own options. */
char *ts_clip_option (TsStory *story, const char *node, guint option);

/* Passages go after node in the file, and choices after its own. A passage whose name is taken gets
 * a new one, which the others follow, and so does a variable of another kind. Returns the ids of
 * the new passages, none if the clip held choices, or NULL if the edit has failed. */
GStrv ts_edit_paste (TsEdit *self, const char *node, const char *text);

/* splitting.c. The text from this byte on goes to a new passage, with the choices, and a choice
 * leads there. Returns its id, or NULL if the edit has failed. */
char *ts_edit_split_node (TsEdit *self, const char *id, gsize offset);
