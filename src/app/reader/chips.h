/* Short texts, each on a tag of its own, in rows that wrap as words do. */
#pragma once

#include <gtk/gtk.h>

#define TS_TYPE_CHIPS (ts_chips_get_type ())
G_DECLARE_FINAL_TYPE (TsChips, ts_chips, TS, CHIPS, GtkBox)

/* style is a CSS class for it, or NULL. Past a hundred or so, one chip of "…" stands for the rest.
 */
void ts_chips_add (TsChips *self, const char *text, const char *style);
