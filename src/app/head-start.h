/* Brings the first window sooner, by doing some of its work on another core while the main thread
 * reads libadwaita's style sheet and builds widgets. Call these once each, in this order. */
#pragma once

#include <gtk/gtk.h>

/* A wrong guess costs only time. */
typedef enum
{
  TS_FIRST_START_PAGE = 1 << 0,
  TS_FIRST_STORY = 1 << 1,
  TS_FIRST_BUILDER = 1 << 2,
} TsFirstWindow;

/* As gtk_init(), for a program that starts libadwaita next. */
void ts_head_start_init_gtk (void);

/* A font map serves one thread at a time, so no text may be set until the next call returns. */
void ts_head_start_load_fonts (TsFirstWindow window);

/* Waits for the fonts, and starts on their glyphs, the icon theme and the builder's words. Call it
 * after the last resource path is added, since each makes GTK read the icon theme afresh. */
void ts_head_start_load_rest (void);
