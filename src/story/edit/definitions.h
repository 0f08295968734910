/* Edits to a story's variables, and to the items of its lists. */
#pragma once

#include "story/edit/edit.h"

/* What was typed, with "_" for its spaces and hyphens. */
char *ts_variable_name_from (const char *typed);

/* What players read for a variable that has no label of its own: "Cellar key" for cellar_key. NULL
 * for one whose name starts with "_". */
char *ts_variable_suggest_label (const char *name);

/* NULL if there is none. */
const TsVariable *ts_edit_find_variable (const TsStory *story, const char *name);

/* It starts as 0, false or empty. Where the format has labels, a number or a list gets one if
 * is_shown. A first variable turns markup on, and escapes every text. */
void ts_edit_add_variable (TsEdit *self, const char *name, TsValueType type, gboolean is_shown);
void ts_edit_remove_variable (TsEdit *self, const char *name);
void ts_edit_rename_variable (TsEdit *self, const char *name, const char *new_name);

/* value is as from ts_value_format(). Not for a list. */
void ts_edit_set_variable (TsEdit *self, const char *name, const char *value);

/* key is "min" or "max". An empty text takes either away. The start moves into the range. */
void ts_edit_bound_variable (TsEdit *self, const char *name, const char *key, const char *text);
void ts_edit_label_variable (TsEdit *self, const char *name, const char *label);

/* Makes an option ask for a variable, which is made as a text if it is new. "" stops it asking. */
void ts_edit_ask_for (TsEdit *self, const TsAddress *address, const char *name);

/* Every item that the story names with this list, or with any for NULL, in the order of the file.
 */
GPtrArray *ts_edit_list_items (TsStory *story, const char *list);
void ts_edit_start_with_item (TsEdit *self, const char *list, const char *item, gboolean has_it);

/* In every list. */
void ts_edit_rename_item (TsEdit *self, const char *item, const char *new_item);
