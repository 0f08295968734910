/* Somebody passing through, at a glance. They are not in the settlement unless they are kept. */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_STRANGER_BAR (ts_stranger_bar_get_type ())
G_DECLARE_FINAL_TYPE (TsStrangerBar, ts_stranger_bar, TS, STRANGER_BAR, GtkBox)

/* Hidden at first. It hides again for another town, and from the players. */
GtkWidget *ts_stranger_bar_new (TsSettlementView *view);
gboolean ts_stranger_bar_show_next (TsStrangerBar *self, GError **error);
void ts_stranger_bar_dismiss (TsStrangerBar *self);

/* Dismisses it. Returns the present settlement with the stranger added, or NULL if none is on show.
 */
TsSettlement *ts_stranger_bar_take (TsStrangerBar *self);
