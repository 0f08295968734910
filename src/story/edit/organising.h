/* Edits of many passages at once. Each takes time in proportion to the story, and passes over an id
 * that names no passage. */
#pragma once

#include "story/edit/edit.h"

/* organising.c. An empty name takes them out of their chapters. A passage that changes its chapter
 * loses its pin, which counts the rows of the old one. */
void ts_edit_set_chapter (TsEdit *self, const char *const *ids, const char *name);

/* An empty new_name dissolves the chapter, and that of another merges the two. */
void ts_edit_rename_chapter (TsEdit *self, const char *name, const char *new_name);

void ts_edit_set_todo (TsEdit *self, const char *const *ids, gboolean is_todo);

/* pins has one for each id, or is NULL to unpin them. */
void ts_edit_set_pins (TsEdit *self, const char *const *ids, const TsBoxPin *pins);

/* removal.c. with_links also removes the choices, branches, diverts and includes that name them. */
void ts_edit_remove_nodes (TsEdit *self, const char *const *ids, gboolean with_links);
