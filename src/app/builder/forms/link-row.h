/* One row of a TsLinkList. */
#pragma once

#include <gtk/gtk.h>

#define TS_TYPE_LINK_ROW (ts_link_row_get_type ())
G_DECLARE_FINAL_TYPE (TsLinkRow, ts_link_row, TS, LINK_ROW, GtkListBoxRow)

/* It has no button until one is shown again. */
void ts_link_row_show (TsLinkRow *self, const char *title, const char *about, const char *action,
                       GVariant *target);
void ts_link_row_show_button (TsLinkRow *self, const char *icon, const char *label,
                              const char *action, GVariant *target);

/* Hides a button that was not shown again. */
void ts_link_row_finish (TsLinkRow *self);
