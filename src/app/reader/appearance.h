/* How a story looks: its paper, typeface and text size. */
#pragma once

#include <adwaita.h>

/* Adds the actions paper, typeface, show-variables, and larger-, smaller- and normal-text. */
void ts_appearance_add_actions (GActionMap *window, GSettings *settings);

/* Gives the window the style classes that the settings call for. The paper shows only on a story.
 */
void ts_appearance_apply (GtkWidget *window, GSettings *settings, gboolean playing);
