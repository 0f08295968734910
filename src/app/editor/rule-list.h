/* The rules of one member: a choice's branches, diverts, or effects that have conditions. */
#pragma once

#include "app/editor/field.h"

#define TS_TYPE_RULE_LIST (ts_rule_list_get_type ())
G_DECLARE_FINAL_TYPE (TsRuleList, ts_rule_list, TS, RULE_LIST, GtkBox)

/* It is hidden while there are none. heir gets the focus when the last one goes. */
void ts_rule_list_show (TsRuleList *self, TsEditorState *state, TsOwner owner, const char *key,
                        gpointer heir);

/* Adds one to the member that it last showed, and puts the focus in its condition. */
void ts_rule_list_add (TsRuleList *self);

/* Its TsRuleRow, or NULL if there is no such rule. */
gpointer ts_rule_list_get_row (TsRuleList *self, guint rule);
