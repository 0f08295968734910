/* The form for what is selected: any thing, a house, or else the town itself. */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_DETAILS_PANE (ts_details_pane_get_type ())
G_DECLARE_FINAL_TYPE (TsDetailsPane, ts_details_pane, TS, DETAILS_PANE, GtkBox)

/* A pane that lies over the sheet can be closed even when it shows the town. */
void ts_details_pane_show (TsDetailsPane *self, TsSettlementView *view, gboolean is_folded);

/* Takes the focus to where no key can change anything by accident. */
void ts_details_pane_enter (TsDetailsPane *self);

/* Takes the focus to the main text of the form. */
void ts_details_pane_focus (TsDetailsPane *self);
