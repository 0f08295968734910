/* A button that shows a theme, half in light and half in dark. */
#pragma once

#include <gtk/gtk.h>

#include "story/theme.h"

/* The action gets the theme's name. */
GtkWidget *ts_theme_swatch_new (const TsStoryTheme *theme, const char *action);
