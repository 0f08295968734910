/* The button for one choice: its key as a badge, its label, and why it cannot be taken. */
#pragma once

#include <gtk/gtk.h>

#include "story/scene.h"

#define TS_TYPE_CHOICE_BUTTON (ts_choice_button_get_type ())
G_DECLARE_FINAL_TYPE (TsChoiceButton, ts_choice_button, TS, CHOICE_BUTTON, GtkButton)

GtkWidget *ts_choice_button_new (const TsChoice *choice);
