/* One rule: its condition, and the passage or the effects that follow from it. */
#pragma once

#include "app/editor/field.h"

#define TS_TYPE_RULE_ROW (ts_rule_row_get_type ())
G_DECLARE_FINAL_TYPE (TsRuleRow, ts_rule_row, TS, RULE_ROW, GtkBox)

/* key is that of the member, which has n_rules. */
void ts_rule_row_show (TsRuleRow *self, TsEditorState *state, TsOwner owner, const char *key,
                       guint rule, guint n_rules);
void ts_rule_row_focus_condition (TsRuleRow *self);
TsField *ts_rule_row_get_effects (TsRuleRow *self);
