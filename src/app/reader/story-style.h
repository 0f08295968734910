/* Dresses one widget's pages in a story's look, and leaves those of other widgets alone. The style
 * sheet is ours: all that a story adds to it are numbers and checked names. */
#pragma once

#include <gtk/gtk.h>

#include "story/look.h"

typedef struct
{
  const char *page_class; /* of the pages inside the widget */
  const char *families;   /* as in TsLook; NULL for the system's font */
  TsColours colours;
  gboolean keeps_system_colours; /* of colours, only the backing is then used */
  gboolean colours_header;
} TsStoryStyle;

/* In place of the style that it had. It lasts as long as the widget. */
void ts_story_style_apply (GtkWidget *widget, const TsStoryTheme *theme, const TsStoryStyle *style);
