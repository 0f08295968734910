/* A strip under the header bar for a state that lasts, with one button. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_BANNER (ts_banner_get_type ())
G_DECLARE_FINAL_TYPE (TsBanner, ts_banner, TS, BANNER, AdwBin)

/* With a NULL button_label there is no button. */
void ts_banner_show (TsBanner *self, const char *text, const char *button_label,
                     const char *action);
/* A quieter button before the first, until the banner is next shown. */
void ts_banner_add_button (TsBanner *self, const char *label, const char *action);
/* A title over a text, with a button for "win.dismiss". */
void ts_banner_show_notice (TsBanner *self, const char *title, const char *text);
void ts_banner_hide (TsBanner *self);

/* NULL while it is hidden. */
const char *ts_banner_get_text (TsBanner *self);
