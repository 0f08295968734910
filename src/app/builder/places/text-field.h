/* One text or number of a settlement, which takes effect as it is typed. In the players' version it
 * is plain text, and hidden if it is empty.
 *
 * Properties: "label", and "reroll-label", which adds a button that activates "win.reroll-text". */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_TEXT_FIELD (ts_text_field_get_type ())
G_DECLARE_FINAL_TYPE (TsTextField, ts_text_field, TS, TEXT_FIELD, GtkBox)

/* Leaves a text that is being typed alone. */
void ts_text_field_show (TsTextField *self, TsSettlementView *view, TsTyped typed);
void ts_text_field_set_locked (TsTextField *self, gboolean is_locked);

/* FALSE if nothing can be typed. */
gboolean ts_text_field_focus (TsTextField *self);
